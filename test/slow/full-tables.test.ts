// Random people sit down at random stations of every stock scenario, in a room that is opened as a server opens it.

import fc from 'fast-check';
import { expect, test } from 'vitest';
import { narrate, observe, Room, STOCK, stockScenario, view } from '../../engine/index.ts';
import { openSeating, withSeat } from '../../engine/play/lobby/seating.ts';
import { newsFor, scenesSince } from '../../engine/narration/news.ts';
import { hasChoice } from '../../engine/play/ordering/choices.ts';
import { worksOnlyGuns } from '../../engine/play/seating/seats.ts';
import { runs, seeds } from '../support/arbitrary.ts';
import { seated } from '../support/room.ts';

const STATIONS = ['captain', 'pilot', 'sensors', 'gunner', 'engineer', 'medic', 'marine'];
const PLAYERS_A_SIDE = 4;

/** The stations of the people whom `boarding` lists by post, as a reader of that file would take them. */
const STATION_OF = {
  'Captain Anya': 'captain',
  Pilot: 'pilot',
  Engineer: 'engineer',
  Gunner: 'gunner',
  Steward: 'marine',
};

/** Events that only keep the books, or whose news is in the line of another event or in a heading. */
const TOLD_ELSEWHERE = new Set([
  // The time, which is in the headings.
  ...['SidesAwaited', 'TurnBegan', 'RoundBegan', 'PhaseBegan'],
  // What is on the plot, which the sweep's own events tell.
  ...['ContactSighted', 'ContactPlotted', 'SidesKnown'],
  // Parts of an attack, of a piece of work, or of a boarding.
  ...['Bombarded', 'WeaponUsed', 'MeleeJoined', 'CoversOpened', 'PartySent', 'MemberChanged'],
  // The count of levels that a psion has still to mend. The trick and each level mended are told.
  'MendingSet',
]);

/** For each side, which of its players holds each station, or null for none. A side with no players is a bot's. */
const tables = (sides) =>
  fc.record({
    seed: seeds,
    holders: fc
      .tuple(
        ...sides.map(() =>
          fc.option(
            fc.tuple(...STATIONS.map(() => fc.option(fc.nat(PLAYERS_A_SIDE - 1), { freq: 4 }))),
            { freq: 3 },
          ),
        ),
      )
      .filter((all) => all.flat().some((player) => player !== null)),
  });

function seatsOf(sides, holders) {
  return sides.flatMap((side, index) =>
    Array.from({ length: PLAYERS_A_SIDE }, (_, player) => ({
      id: `/${side}-${player}`,
      side,
      stations: STATIONS.filter((_, station) => holders[index]?.[station] === player),
    })).filter(({ stations }) => stations.length > 0),
  );
}

/** Each sits down and commits at once, and only then does each say that they are ready. Nothing is played until the last has. */
async function gather(scenario, seed, seats) {
  const sides = [...new Set(seats.map(({ side }) => side))];
  const room = Room.start(scenario, seed, openSeating(sides, {}));
  room.act({ type: 'gather' });
  room.act({ type: 'go' });
  room.proceed();
  // A room opens by playing up to the first choice that any of these sides has. For most that is the opening sweep alone.
  const opening = room.frames.length;
  const choices = room.frames.filter(
    ({ before }) => before.turn > 0 && sides.some((side) => hasChoice(view(before, side))),
  );
  expect(choices.length, 'steps played before anybody sat down').toBe(0);
  const expectNothingPlayed = () =>
    expect(room.frames.length - opening, 'steps played before the start').toBe(0);
  const players = [];
  for (const seat of seats) {
    room.act({ type: 'arrange', seating: { players: withSeat(room.seating, seat) } });
    const player = { seat, client: seated(room, seat.id), read: new Set() };
    players.push(player);
    if (player.client.status.wait.for === 'orders') await player.client.commit();
    expectNothingPlayed();
  }
  for (const { client } of players) {
    expectNothingPlayed();
    expect(await client.send({ type: 'ready', on: true })).toBeUndefined();
  }
  return { room, players, opening };
}

/** A side's named characters who can now move, each with the id of the unit that they order and their station. */
function charactersToMove({ phase, units, figures, maps }, side) {
  if (phase === 'movement')
    return units
      .filter((ship) => ship.side === side && ship.status === 'fighting')
      .flatMap(({ id, members }) => members.map(({ name, station }) => ({ name, id, station })))
      .filter(({ station }) => station !== 'medic' && station !== 'marine');
  if (phase !== 'move') return [];
  const isFoughtOn = ({ map }) => maps.find(({ id }) => id === map).contested !== false;
  return figures
    .filter((each) => each.side === side && each.condition === 'fit' && isFoughtOn(each))
    .flatMap(({ id, name, map, berth, riding }) => {
      if (map === 'ground') return riding ? [] : { id, name, station: 'marine' };
      if (!berth) return [];
      const { members } = units.find((ship) => ship.id === berth.ship);
      const member = members.find((each) => each.name === berth.name);
      return { id, name, station: member?.station ?? STATION_OF[berth.name] };
    });
}

/** The names of the characters whose players were asked, over all the battles. */
const asked = new Set();

function expectEachAsked(state, players) {
  for (const { seat, client } of players) {
    const theirs = (client.orders.sheet?.units ?? []).map(({ id }) => id);
    if (state.phase === 'fire' && theirs.length > 0 && worksOnlyGuns(seat))
      asked.add('a gunner fire');
    for (const { id, name, station } of charactersToMove(state, seat.side)) {
      const holder = players.find(
        (each) => each.seat.side === seat.side && each.seat.stations.includes(station),
      );
      // A gunner is asked after the move, and only rarely before it.
      const isSpared = state.phase === 'movement' && worksOnlyGuns(seat);
      if (holder?.seat === seat) {
        if (isSpared) continue;
        expect(theirs, `${name}'s player is asked for ${id}`).toContain(id);
        asked.add(`${name} ${state.phase}`);
      } else if (holder && state.phase === 'move') {
        expect(theirs, `only ${name}'s own player is asked`).not.toContain(id);
      }
    }
  }
}

const linesOf = (seat, scenes) =>
  newsFor(seat, scenes).periods.flatMap(({ title, lines }) =>
    lines.map((line) => `${title}: ${JSON.stringify(line)}`),
  );

/** A player reads the news that their page shows just now. */
function readNews({ seat, client, read }) {
  const scenes = scenesSince(client.frames, client.status.player.since);
  for (const { lines } of newsFor(seat, scenes).periods)
    for (const { text } of lines) read.add(text);
}

/** Every line of the side's log was in the news that its player was shown, and every kind of event makes a line. */
function expectAllTold(room, { seat, read }) {
  const { side } = seat;
  const scenes = room.frames
    .filter(({ before }) => before.turn > 0)
    .map((frame) => ({
      before: view(frame.before, side),
      events: observe(frame, side),
      after: view(frame.after, side),
    }));
  const lines = scenes.flatMap(narrate).map(({ text }) => text);
  expect(lines.filter((text) => !read.has(text))).toEqual([]);
  const kinds = new Set(scenes.flatMap(({ events }) => events.map(({ type }) => type)));
  const isTold = (kind) =>
    scenes.some((scene) => {
      const events = scene.events.filter(({ type }) => type !== kind);
      if (events.length === scene.events.length) return false;
      return linesOf(seat, [scene]).join() !== linesOf(seat, [{ ...scene, events }]).join();
    });
  expect([...kinds].filter((kind) => !TOLD_ELSEWHERE.has(kind) && !isTold(kind))).toEqual([]);
}

/** The players give the orders that are filled in, until the battle is over. */
async function play({ room, players, opening }) {
  // Each step is looked at before anybody commits for it, except the first, for which they did so as they sat down.
  let checked = opening;
  while (!room.state.outcome) {
    if (checked < room.frames.length) expectEachAsked(room.state, players);
    checked = room.frames.length;
    const next = players.find(({ client }) => ['orders', 'go'].includes(client.status.wait.for));
    readNews(next);
    expect(await next.client.commit()).toBeUndefined();
  }
  players.forEach(readNews);
}

/** A table that is always tried, so that every character of `boarding` has a player. */
const FULL_CREW = [0, 1, 1, 2, 3, null, 3];

test.each(STOCK.scenarios)(
  'in %s nothing is played before the start, each character’s player is asked, and the news has everything',
  async (name) => {
    const stock = stockScenario(name);
    const turnLimit = Math.min(stock.turnLimit, name === 'fleet' ? 3 : 10);
    const sides = stock.sides.map(({ id }) => id);
    await fc.assert(
      fc.asyncProperty(tables(sides), async ({ seed, holders }) => {
        const seats = seatsOf(sides, holders);
        const table = await gather({ ...stock, turnLimit }, seed, seats);
        await play(table);
        for (const player of table.players) expectAllTold(table.room, player);
      }),
      {
        numRuns: 1 + runs(2),
        examples: [[{ seed: '1', holders: [FULL_CREW] }]],
        endOnFailure: true,
      },
    );
  },
);

// Were no battle to reach a deck, the test above would have checked nothing there.
test('those battles had named characters to ask, at their stations and on a deck', () => {
  const onDeck = Object.keys(STATION_OF).map((name) => `${name} move`);
  expect([...asked]).toEqual(
    expect.arrayContaining(['Vance movement', 'a gunner fire', ...onDeck]),
  );
});
