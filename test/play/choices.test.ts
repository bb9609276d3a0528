import { Subject } from 'rxjs';
import { describe, expect, test } from 'vitest';
import { targetsOf } from '#engine/rules';
import { Game, stockScenario, view } from '../../engine/index.ts';
import { OrderBook } from '../../engine/play/client/order-book.ts';
import {
  aimAll,
  amend,
  bestShot,
  hasChoice,
  suggestOrders,
  unitsToOrder,
} from '../../engine/play/ordering/choices.ts';
import { draftKey } from '../../engine/play/room/shared-with-clients.ts';
import { change, fire, knockOut, pair, play, ship, situation } from '../support/situation.ts';
import { edited } from '../support/telling.ts';

const unit = 'blue/A';
const blue = (state) => view({ ...state, awaiting: ['blue'] }, 'blue');
const ids = (things) => things.map(({ id }) => id);
const burn = (q) => ({ type: 'burn', unit, burn: [q, 0] });
const BEAMS = { batteries: [{ weapon: 'beam-laser', guns: 3, count: 2 }] };

test('the targets are live contacts and the flights of others', () => {
  const start = situation('fire', {
    blue: [ship('A', [0, 0])],
    red: [ship('B', [10, 0]), ship('C', [12, 0])],
  });
  const { after } = play(start, {
    blue: [fire('missile-1')],
    red: [{ ...fire('missile-1'), unit: 'red/B' }],
  });
  const lost = edited(after, { type: 'reveal', side: 'blue', unit: 'red/C', level: 'none' });
  expect(targetsOf(blue(lost))).toMatchObject([{ id: 'C1' }, { at: [10, 0], missiles: 3 }]);
});

test('only ships in the fight take orders', () => {
  const start = situation('movement', {
    blue: [ship('A', [0, 0]), ship('D', [1, 0])],
    red: [ship('B', [10, 0])],
  });
  expect(
    ids(unitsToOrder(blue(edited(start, { type: 'adjust', unit, status: 'struck' })))),
  ).toEqual(['blue/D']);
});

describe('play stops', () => {
  test('for movement and fire, but not for missiles or sensors', () => {
    expect(
      ['movement', 'fire', 'missiles', 'sensors'].map((phase) => hasChoice(blue(pair(phase, 10)))),
    ).toEqual([true, true, false, false]);
  });

  test('for fire only if there is a lock', () => {
    expect(hasChoice(blue(pair('fire', 10, { sees: 'detected' })))).toBe(false);
  });

  test('only for a side that is awaited', () => {
    expect(hasChoice(view({ ...pair('movement', 10), awaiting: ['red'] }, 'blue'))).toBe(false);
  });
});

describe('the suggested orders', () => {
  const shots = (state) => suggestOrders(blue(state)).map(({ battery }) => battery);
  const start = pair('fire', 10, { a: BEAMS });

  test('hold fire on a ship that has hove to', () => {
    const { after } = play(pair('movement', 10, { a: BEAMS }), {
      red: [{ type: 'heaveTo', unit: 'red/B', on: true }],
    });
    expect(shots(start)).toEqual(['beam-laser-1', 'beam-laser-2']);
    expect([after.phase, shots(after)]).toEqual(['fire', []]);
  });

  test('keep up a jump plot, until the ship has burned', () => {
    const plotting = (more) =>
      suggestOrders(
        blue(change(pair('movement', 10), 'A', (draft) => Object.assign(draft, more))),
      ).filter(({ type }) => type === 'plotJump');
    expect(plotting({ plotted: 3 })).toEqual([{ type: 'plotJump', unit }]);
    expect(plotting({ plotted: 3, burn: [1, 0] })).toEqual([]);
    expect(plotting({ plotted: 0 })).toEqual([]);
  });
});

describe('a draft', () => {
  const start = pair('fire', 10, { a: BEAMS });
  const both = [fire('beam-laser-1'), fire('beam-laser-2')];
  const draftOf = (state, own?) => {
    const status = {
      wait: { for: 'orders' },
      player: { seat: { side: 'blue' }, crew: [], returned: null },
    };
    const drafts = { orders: { [draftKey(state)]: own }, courses: {} };
    return new OrderBook({ status, snapshot: blue(state) }, new Subject(), drafts).sheet.draft;
  };

  test('starts from the suggested orders, unless the seat has its own', () => {
    expect(draftOf(start)).toMatchObject(both);
    expect(draftOf(start, [])).toEqual([]);
  });

  test('loses what no longer fits', () => {
    expect(draftOf(knockOut(start, 'A', 'beam-laser-1'), both)).toEqual([fire('beam-laser-2')]);
  });
});

describe('an amendment', () => {
  const moving = blue(pair('movement', 10));

  test('replaces the order on the same matter, and keeps the rest', () => {
    const offer = { type: 'offerClose', unit, target: 'C1' };
    expect(amend(moving, [burn(1), offer], burn(2))).toEqual([offer, burn(2)]);
  });

  test('takes each battery as a matter of its own', () => {
    const pinpoint = fire('beam-laser-1', 'C1', { pinpoint: true });
    expect(amend(blue(pair('fire', 10)), [fire(), fire('beam-laser-2')], pinpoint)).toEqual([
      fire('beam-laser-2'),
      pinpoint,
    ]);
  });

  test('drops an order that it rules out', () => {
    const dark = { type: 'runDark', unit, dark: true };
    expect(amend(moving, [burn(1)], dark)).toEqual([dark]);
  });

  test('is refused with its reason', () => {
    expect(amend(moving, [burn(1)], { type: 'undock', unit })).toEqual({
      refused: 'the ship is not docked',
    });
  });
});

describe('laying a ship’s guns', () => {
  test('picks pinpoint only where it does more', () => {
    // Penetration 48 does half damage to armour 46. Against 60 it does the minimum, unless that is halved.
    const best = (armour) =>
      bestShot(
        blue(pair('fire', 10, { sees: 'identified', b: { armour } })),
        unit,
        'beam-laser-1',
        'C1',
      ).order;
    expect([best(46), best(60)]).toEqual([fire(), fire('beam-laser-1', 'C1', { pinpoint: true })]);
  });

  const all = (state, orders = []) => aimAll(blue(state), orders, blue(state).units[0], 'C1');

  test('gives the only shot to the best battery', () => {
    const batteries = [{ weapon: 'beam-laser' }, { weapon: 'pulse-laser', guns: 3 }];
    expect(all(pair('fire', 10, { a: { batteries, gunners: 0 } }))).toEqual([
      fire('pulse-laser-1'),
    ]);
  });

  test('leaves a battery that cannot reach on the target that it had', () => {
    const batteries = [
      { weapon: 'beam-laser', guns: 3 },
      { weapon: 'plasma-gun', guns: 3 },
    ];
    const state = situation('fire', {
      blue: [ship('A', [0, 0], { batteries })],
      red: [ship('B', [20, 0]), ship('C', [5, 0])],
    });
    const [far, near] = [20, 5].map((q) => blue(state).contacts.find(({ at }) => at[0] === q).id);
    const had = [fire('beam-laser-1', near), fire('plasma-gun-1', near)];
    expect(aimAll(blue(state), had, blue(state).units[0], far)).toMatchObject([
      fire('beam-laser-1', far),
      fire('plasma-gun-1', near),
    ]);
  });

  test('is refused for a ship with no guns', () => {
    expect(all(pair('fire', 10, { a: { batteries: [] } }))).toEqual({
      refused: 'the ship is unarmed',
    });
  });
});

test('a ship that is told to stand by for inspection has heaving to filled in', () => {
  const game = Game.start(stockScenario('customs-stop'), '1', { crew: 'person' });
  const known = () => view(game.state, 'crew');
  while (known().phase !== 'movement' || !known().units[0].inspection) game.play({ crew: [] });
  expect(suggestOrders(known())).toContainEqual({
    type: 'heaveTo',
    unit: 'crew/Kestrel',
    on: true,
  });
});
