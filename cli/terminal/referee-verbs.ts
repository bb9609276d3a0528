import type { Edit } from '../../engine/battle/edits.ts';
import { levelSchema } from '../../engine/battle/level.ts';
import { dmScopeSchema } from '../../engine/battle/referee-dm.ts';
import type { Ship } from '../../engine/battle/ship.ts';
import { stanceSchema } from '../../engine/battle/stance.ts';
import { unitById, type State } from '../../engine/battle/state.ts';
import { InputError } from '../../engine/errors.ts';
import { describeVoided } from '../../engine/narration/table-dice.ts';
import { list } from '../../engine/narration/words.ts';
import { withEdit } from '../../engine/recording/sitting.ts';
import { freeName } from '../../engine/referee/refusals.ts';
import { STOCK } from '../../engine/scenario/stock.ts';
import { findDesign } from '../files.ts';
import { shipNames, sideNames, systemNames } from './names.ts';
import { verb, type Verb } from './verb.ts';
import { plain, type Words } from './words.ts';

function refereeing(usage: string, does: string, run: Verb['run']): Verb {
  return verb(`ref ${usage}`, does, (table, words) => {
    if (!table.sitting.refereed)
      throw new InputError('that is for the referee; play with --referee');
    return run(table, words);
  });
}

function editing(usage: string, does: string, read: (words: Words, state: State) => Edit): Verb {
  return refereeing(usage, does, (table, words) => {
    const edit = read(words, table.game.state);
    words.end();
    const { sitting, drafts, voided } = withEdit(table.game, table.sitting, edit);
    table.proceed(sitting, { ...drafts, ...table.ownDrafts });
    return voided > 0 ? [describeVoided(voided)] : [];
  });
}

function ship(words: Words, state: State): Ship {
  return unitById(state, words.one('ship', shipNames(state)).id);
}

function side(words: Words, state: State): string {
  return words.one('side', sideNames(state));
}

const SKILLS = ['gunnery', 'sensorOps', 'pilot', 'engineering', 'morale'] as const;

function adjustment(words: Words, { id: unit, crew, batteries }: Ship): Edit {
  const loaded = batteries.filter(({ ammunition }) => ammunition !== null);
  const figures = plain(['gunners', 'plotted', ...SKILLS]);
  const flags = plain(['dark', 'brokenOff', 'fighting', 'struck', 'escaped']);
  const choices = [...figures, ...flags, ...systemNames(loaded)];
  const what = words.maybe(choices);
  if (what === undefined)
    throw new InputError(`say what to set: ${choices.map(({ names }) => names[0]).join(', ')}`);
  if (what === 'dark' || what === 'brokenOff')
    return { type: 'adjust', unit, [what]: words.switch() };
  if (what === 'fighting' || what === 'struck' || what === 'escaped')
    return { type: 'adjust', unit, status: what };
  const value = words.number('the new figure');
  if (what === 'gunners' || what === 'plotted') return { type: 'adjust', unit, [what]: value };
  return Object.hasOwn(crew, what)
    ? { type: 'adjust', unit, crew: { ...crew, [what]: value } }
    : { type: 'supply', unit, battery: what, ammunition: value };
}

function dm(words: Words, { id: unit }: Ship): Edit {
  const value = words.number('the DM');
  const on = words.maybe(plain(['on']), 'whole')
    ? words.one('kind of throw', plain(dmScopeSchema.options))
    : 'tasks';
  const turns = words.maybeNumber();
  if (turns !== undefined) words.one('unit of time', plain(['turns']));
  return {
    type: 'giveDm',
    unit,
    value,
    on,
    reason: words.text('the reason'),
    ...(turns !== undefined && { turns }),
  };
}

export const REFEREE_VERBS: readonly Verb[] = [
  refereeing('run', 'go on to the next contact or shot, with filled-in orders', (table, words) => {
    words.end();
    const given = { ...table.sitting.given, ...table.drafts };
    table.proceed({ ...table.sitting, given, pace: 'running' });
    return [];
  }),
  refereeing(
    'pause [on|off]',
    'stop at every phase, and not only for orders and new turns',
    (table, words) => {
      const pausesEveryPhase = words.switch();
      words.end();
      table.sitting = { ...table.sitting, pausesEveryPhase };
      return [`Play will ${pausesEveryPhase ? '' : 'not '}stop at every phase.`];
    },
  ),
  refereeing(
    'dice [SIDE…]',
    "take these sides' dice from the table; with none, roll them all",
    (table, words) => {
      const tableDice: string[] = [];
      while (!words.isDone) tableDice.push(side(words, table.game.state));
      table.sitting = { ...table.sitting, tableDice };
      if (table.wait.for === 'dice') table.proceed(table.sitting);
      return [
        `${tableDice.length > 0 ? `The dice of ${list(tableDice)}` : 'No dice'} are thrown at the table.`,
      ];
    },
  ),
  editing(
    'place SIDE DESIGN Q R [Q R] [NAME]',
    'bring in a ship, with a vector if you like',
    (words, state) => {
      const owner = side(words, state);
      const design = findDesign(
        words.maybe(plain(STOCK.designs)) ?? words.word('a stock design or a file'),
        state.rules,
      );
      const [at, vector] = [words.hex('the hex'), words.maybeHex()];
      const name = words.isDone ? freeName(state, owner, design) : words.text('a name');
      return { type: 'place', side: owner, name, design, at, ...(vector && { vector }) };
    },
  ),
  editing('move SHIP Q R', 'put a ship in another hex', (words, state) => ({
    type: 'move',
    unit: ship(words, state).id,
    at: words.hex('the hex'),
  })),
  editing('vector SHIP Q R', 'give it another vector', (words, state) => ({
    type: 'move',
    unit: ship(words, state).id,
    vector: words.hex('the vector'),
  })),
  editing('damage SHIP [SYSTEM] POINTS', 'damage a system, or the hull', (words, state) => {
    const { id: unit, systems } = ship(words, state);
    const points = words.maybeNumber();
    const system = points === undefined ? words.one('system', systemNames(systems)) : 'hull';
    return { type: 'damage', unit, system, points: points ?? words.number('the points') };
  }),
  editing(
    'repair SHIP [SYSTEM] [POINTS]',
    'mend a system, or the whole ship, even a wreck',
    (words, state) => {
      const { id: unit, systems } = ship(words, state);
      const [system, points] = [words.maybe(systemNames(systems)), words.maybeNumber()];
      return {
        type: 'mend',
        unit,
        ...(system !== undefined && { system }),
        ...(points !== undefined && { points }),
      };
    },
  ),
  editing('capture SHIP SIDE', 'give a ship to a side as its prize', (words, state) => ({
    type: 'capture',
    unit: ship(words, state).id,
    side: side(words, state),
  })),
  editing('remove SHIP', 'take a ship or a flight off the map', (words, state) => {
    const ships = shipNames(state).map(({ names, value }) => ({ names, value: value.id }));
    const flights = state.flights.map(({ id, tag }) => ({ names: [tag], value: id }));
    return { type: 'remove', unit: words.one('ship or flight', [...ships, ...flights]) };
  }),
  editing(
    'set SHIP WHAT [VALUE]',
    'set gunners, a skill, morale, a magazine, plotted, dark, broken off, fighting, struck or escaped',
    (words, state) => adjustment(words, ship(words, state)),
  ),
  editing(
    'reveal SHIP SIDE [LEVEL]',
    'show a ship to a side: detected (the default), locked, identified or none',
    (words, state) => {
      const { id: unit, side: owner } = ship(words, state);
      const to = words.one(
        'other side',
        sideNames(state).filter(({ value }) => value !== owner),
      );
      return {
        type: 'reveal',
        unit,
        side: to,
        level: words.isDone ? 'detected' : words.one('level', plain(levelSchema.options)),
      };
    },
  ),
  editing(
    'dm SHIP DM [on KIND] [N turns] REASON',
    `add a DM on ${dmScopeSchema.options.join(', ')}; 0 lifts it`,
    (words, state) => dm(words, ship(words, state)),
  ),
  editing('note TEXT', 'leave a secret note in the log', (words) => ({
    type: 'note',
    text: words.text('the note'),
  })),
  editing('tell SIDE TEXT', "leave a note in a side's log", (words, state) => ({
    type: 'note',
    sides: [side(words, state)],
    text: words.text('the note'),
  })),
  editing(
    'stance SIDE SIDE STANCE',
    'make two sides hostile, neutral or allied',
    (words, state) => ({
      type: 'setStance',
      side: side(words, state),
      other: side(words, state),
      stance: words.one('stance', plain(stanceSchema.options)),
    }),
  ),
  editing('play [on|off]', 'let no turn end the battle, or reopen one that has ended', (words) => ({
    type: 'playOn',
    on: words.switch(),
  })),
  editing('end [SIDE]', 'end the battle, with that winner or in a draw', (words, state) => ({
    type: 'end',
    winner: words.isDone ? null : side(words, state),
  })),
];
