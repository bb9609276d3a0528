// `vectorlock campaign` starts a campaign, shows it, and does what a referee does between its battles.
// Each verb that changes it is one action of the library's `Campaign`.

import { Argument, InvalidArgumentError, Option, type Command } from 'commander';
import { InputError, LIMITS, match } from '#engine/base';
import { stationSchema, type Station, type SystemName } from '#engine/rules';
import { textOf } from '#engine/files';
import { CAREER_NAMES, type CampaignAction } from '#engine/campaign';
import { describeBill, describeFact, describeShortfall } from '#engine/narration';
import { addReading } from '../campaign/reading.ts';
import { addStarting, sourceOf } from '../campaign/starting.ts';
import { changeCampaign, openCampaign } from '../files/campaign-file.ts';
import { designsBeside } from '../files/find.ts';
import { findHouseRules, type HouseRulesOption } from '../files/house-rules.ts';
import {
  houseRulesOption,
  jsonOption,
  portOf,
  portOptions,
  readCredits,
  systemOption,
  text,
  whole,
  type JsonOption,
  type PortOptions,
} from '../options.ts';
import { commandLine, EXIT, print, printError, printJson, warn } from '../output.ts';

const STATIONS = stationSchema.options;

function oneOf<Word extends string>(words: readonly Word[]): (typed: string) => Word {
  return (typed) => {
    const word = match(typed, words);
    if (word === undefined)
      throw new InvalidArgumentError(`It must be one of ${words.join(', ')}.`);
    return word;
  };
}

export function addCampaign(program: Command): void {
  const campaign = program
    .command('campaign')
    .description('keep one roster, purse and calendar from battle to battle');
  const verb = (name: string, does: string): Command =>
    campaign
      .command(name)
      .description(does)
      .argument('<file>', 'the campaign')
      .addOption(jsonOption());
  addStarting(verb);
  addReading(verb);
  const refit = verb('refit', 'repair, rearm and treat, and pay for it from the purse');
  for (const option of portOptions()) refit.addOption(option);
  refit
    .option('--days <n>', 'stay at least this long', whole(0, LIMITS.days))
    .option('--side <id>', 'refit another side than the party; it pays for itself', text)
    .option('--within-means', 'do only the work that the purse can pay for', false)
    .option('--estimate', 'only show the bill', false)
    .action(refitParty);
  verb('rest', 'let days pass, for healing and improvement')
    .argument('<days>', 'how many', whole(1, LIMITS.days))
    .action((file: string, days: number, options: JsonOption) =>
      act(file, { type: 'rest', days }, options),
    );
  for (const type of ['pay', 'earn'] as const)
    verb(type, type === 'pay' ? 'pay out of the purse' : 'put money into the purse')
      .argument('<credits>', 'such as 2500, or 1.5MCr', readCredits)
      .argument('[reason...]', 'for the ledger')
      .action((file: string, credits: number, words: string[], options: JsonOption) =>
        act(file, { type, credits, ...(words.length > 0 && { reason: words.join(' ') }) }, options),
      );
  verb('sell', 'sell a prize, or any other ship or vehicle of the party’s')
    .argument('<ship>', 'its name or its id')
    .option(
      '--for <credits>',
      'the price (default: a tenth of what it is worth once repairs are taken off)',
      readCredits,
    )
    .action((file: string, what: string, options: JsonOption & { for?: number }) =>
      act(file, { type: 'sell', what, credits: options.for }, options),
    );
  verb('hire', 'sign on a new character')
    .addArgument(new Argument('<station>', STATIONS.join(', ')).argParser(oneOf(STATIONS)))
    .option('--ship <ship>', 'where they serve (default: the party’s first ship)', text)
    .option('--name <name>', 'what they are called', text)
    .option('--career <career>', CAREER_NAMES.join(', '), oneOf(CAREER_NAMES))
    .action((file: string, station: Station, { json, ...hiring }: JsonOption) =>
      act(file, { type: 'hire', station, ...hiring }, { json }),
    );
  verb('add', 'give the party ships, vehicles or characters')
    .argument('<source...>', 'a design, a crew, or any file that `import` reads')
    .action((file: string, given: string[], options: JsonOption) => {
      const files = given
        .map(sourceOf)
        .map((source) => ({ file: source.file, content: textOf(source) }));
      act(file, { type: 'add', files }, options, given[0]);
    });
  verb('assign', 'move a person to another station or ship, or ashore')
    .argument('<person>', 'their name or their id')
    .option('--ship <ship>', 'the default is the ship that they are on, or else the first', text)
    .option('--station <station>', STATIONS.join(', '), oneOf(STATIONS))
    .addOption(new Option('--ashore', 'take them off their ship').conflicts('ship'))
    .action((file: string, person: string, { ship, station, ashore, json }: Assigning) =>
      act(file, { type: 'assign', person, station, ship: ashore ? null : ship }, { json }),
    );
  verb('rename', 'give a ship, a vehicle or a person a new name')
    .argument('<what>', 'its name or its id')
    .argument('<name>', 'the new one', text)
    .action((file: string, what: string, name: string, options: JsonOption) =>
      act(file, { type: 'rename', what, name }, options),
    );
  verb('dismiss', 'let somebody leave the campaign')
    .argument('<person>', 'their name or their id')
    .action((file: string, person: string, options: JsonOption) =>
      act(file, { type: 'dismiss', person }, options),
    );
  verb('award', 'give a character points to spend, in a rules system that has them')
    .argument('<person>', 'their name or their id')
    .argument('<points>', '1 to 3', whole(1, 3))
    .action((file: string, person: string, points: number, options: JsonOption) =>
      act(file, { type: 'award', person, points }, options),
    );
  verb('rules', 'change the rules that its battles are fought under')
    .addOption(systemOption())
    .addOption(houseRulesOption())
    .action(changeRules);
  verb('undo', 'take back the last thing that happened, even a battle').action(
    (file: string, options: JsonOption) => act(file, { type: 'undo' }, options),
  );
}

interface Assigning extends JsonOption {
  readonly ship?: string;
  readonly station?: Station;
  readonly ashore?: boolean;
}

/** `beside` is a file whose neighbours the action may name. */
function act(file: string, action: CampaignAction, { json }: JsonOption, beside?: string): void {
  const fetching = {
    onWarning: warn,
    ...(beside !== undefined && { readFile: designsBeside(beside) }),
  };
  const { campaign, result } = changeCampaign(file, (each) => each.act(action, fetching));
  const { day, credits } = campaign.state;
  const news = (result.news ?? []).map((each) => each.text);
  if (json) printJson({ type: result.type, text: result.text, news, day, credits });
  else print(describeFact(result, campaign.state));
}

function changeRules(
  file: string,
  options: JsonOption & HouseRulesOption & { system?: SystemName },
): void {
  const { system } = options;
  if ((system ?? options.houseRules) === undefined)
    throw new InputError('Give --system, --house-rules or both.');
  const houseRules = findHouseRules(options).map((each) =>
    typeof each === 'string' ? each : { file: each.file, content: textOf(each) },
  );
  act(file, { type: 'setRules', system, houseRules }, options);
}

interface Refitting extends JsonOption, PortOptions {
  readonly days?: number;
  readonly side?: string;
  readonly withinMeans: boolean;
  readonly estimate: boolean;
}

function refitParty(file: string, options: Refitting): void {
  const { days, side, withinMeans, json } = options;
  const port = portOf(options);
  if (!port)
    throw new InputError('Say where, with --starport and a class from A to E, or with --field.');
  const campaign = openCampaign(file);
  const estimate = campaign.estimate({ port, side });
  const { credits } = campaign.state;
  const isShort = estimate.withinMeans !== undefined && !withinMeans;
  if (!json)
    print(describeBill(withinMeans ? (estimate.withinMeans ?? estimate.whole) : estimate.whole));
  if (!options.estimate && !isShort) {
    act(file, { type: 'refit', port, days, side, withinMeans }, options);
    return;
  }
  if (json) printJson({ ...(!options.estimate && { ok: false }), credits, ...estimate });
  if (!isShort) return;
  const place = port === 'field' ? ['--field'] : ['--starport', port];
  const shortfall = [
    ...describeShortfall(estimate, credits),
    ...(estimate.withinMeans.items.length > 0
      ? [
          `To have that much done: ${commandLine(['campaign', 'refit', file, ...place, '--within-means'])}`,
        ]
      : []),
  ];
  if (options.estimate) print(json ? [] : shortfall);
  else {
    printError(shortfall.join('\n'));
    process.exitCode = EXIT.badInput;
  }
}
