import { describe, expect, test } from 'vitest';
import { newProgram } from '../../cli/program.ts';
import { inTurn, workspace } from '../support/command.ts';
import { exportsOf } from '../support/exports.ts';
import { kept } from '../support/kept.ts';

// The reports in api/ are what programs may rely on. `npm run regenerate` rewrites them, and a
// line that it takes out or changes is a broken promise.

const report = (lines, file) =>
  expect(`${lines.join('\n')}\n`).toMatchFileSnapshot(`../../api/${file}`);

describe('the library', () => {
  let known;
  const exported = () => (known ??= exportsOf(['engine/index.ts', 'cli/vitest.ts']));

  test('is as its report says', () =>
    report(
      exported().flatMap(({ lines }) => lines),
      'library.txt',
    ));

  test('has a doc comment on each export', () => {
    expect(
      exported()
        .filter(({ comment }) => comment === '')
        .map(({ name }) => name),
    ).toEqual([]);
  });
});

function usageOf(command, above = []) {
  const path = [...above, command.name()];
  const given = command.registeredArguments.map(
    ({ required, variadic }) => (required ? '<word>' : '[word]') + (variadic ? '...' : ''),
  );
  const options = command.options.map(({ flags, mandatory, argChoices }) =>
    [
      ...path,
      flags,
      ...(mandatory ? ['(required)'] : []),
      ...(argChoices ? [argChoices.join('|')] : []),
    ].join(' '),
  );
  return [
    [...path, ...given].join(' '),
    ...options.sort(),
    ...command.commands.flatMap((each) => usageOf(each, path)),
  ];
}

test('the commands and their options are as their report says', async () =>
  report(usageOf(await newProgram()), 'commands.txt'));

/** Under these, the keys are the names of sides, ships and the like. */
const KEYED_BY_NAME =
  /\.(wins|winRates|survival|reasons|examples|lengths|skills|damage|ammunition)$/;

function fieldsOf(value, path) {
  if (value === null) return [];
  if (Array.isArray(value))
    return [`${path}: list`, ...value.flatMap((item) => fieldsOf(item, `${path}[]`))];
  if (typeof value !== 'object') return [`${path}: ${typeof value}`];
  return Object.entries(value).flatMap(([key, part]) =>
    fieldsOf(part, `${path}.${KEYED_BY_NAME.test(path) ? '*' : key}`),
  );
}

const FEW = '--battles 4 --workers 1';
const COMMANDS = {
  run: 'duel --seed 5 --record duel.jsonl',
  replay: 'duel.jsonl',
  verify: 'duel.jsonl',
  fork: 'duel.jsonl --turn 5 --record fork.jsonl',
  play: 'duel.jsonl --side blue',
  view: 'duel.jsonl --no-open --out duel.html',
  aftermath: 'duel.jsonl',
  list: '',
  check: 'small.yaml',
  import: 'ship.txt',
  crew: 'scout --seed 1',
  batch: `duel ${FEW}`,
  // In these battles a ship meets each of four fates.
  test: 'small.yaml --battles 20 --workers 1',
  match: `duel --bots standard,drift ${FEW}`,
  'match --gate': `gas-giant --bots drift,standard --seed 1 ${FEW}`,
  tournament: `--bots drift,standard ${FEW}`,
  sweep: `duel --vary turnLimit=2 ${FEW}`,
  'odds task': '--difficulty average --dm 1',
  'odds cti': '--skill 1 --characteristic 7 --target 8',
  'odds t5': '--dice 2 --target 8',
  'odds pool': '--dice 4 --target 6',
  'odds shot': '--from scout --at corsair --range 5',
  'odds scales': '',
  'odds win': 'duel.jsonl --turn 5 --playouts 2',
  'roll task': '--difficulty average --seed 1',
  'roll cti': '--skill 1 --characteristic 7 --target 8 --seed 1',
  'roll t5': '--dice 2 --target 8 --seed 1',
  'roll pool': '--dice 4 --target 6 --seed 1',
  'roll healing': '--level wounded --endurance 3 --days 40 --seed 1',
  merge: 'shard.json --partial',
};

test('the fields of their JSON are as their report says', async () => {
  const { run } = workspace({
    'small.yaml': kept('small.yaml'),
    'ship.txt': kept('profile.txt'),
    'shard.json': kept('shard.json.gz'),
  });
  const fields = await inTurn(Object.entries(COMMANDS), async ([name, rest]) => {
    const { status, stdout, stderr } = await run(...`${name} ${rest} --json`.split(/ +/));
    expect(status, `${name}: ${stderr}`).toBe(name.endsWith('--gate') ? 1 : 0);
    return [...new Set(fieldsOf(JSON.parse(stdout), `${name} `))].sort();
  });
  return report(fields.flat(), 'json.txt');
});
