import { expect, test } from 'vitest';
import { Game, loadDesign, setUp, STOCK, stockScenario } from '../../engine/index.ts';
import { wholePercents } from '../../engine/narration/shares.ts';
import { scenarioCautions } from '../../engine/files/scenario/cautions.ts';
import { designCautions } from '../../engine/files/scenario/design-cautions.ts';
import { operatorAt } from '../../engine/rules/systems/stations.ts';
import { STANDARD_RULES } from '../../engine/rules/tables/rules.ts';
import { vary } from '../../engine/trials/vary.ts';
import { workspace } from '../support/command.ts';
import { fleets, PICKET, ship } from '../support/situation.ts';

// No setting, edit, skill or name is accepted and then ignored in silence.

const crewed = (crew, more) =>
  fleets({ blue: [ship('A', [0, 0], { crew })], red: [ship('B', [9, 0])], ...more });

test.each([
  [{ Gunner: 3 }, { gunnery: 3 }],
  [{ Sensors: 5 }, { 'sensor-ops': 5 }],
  [{ Engineer: 3 }, { engineering: 3 }],
  [{ Medic: 3 }, { 'first-aid': 3 }],
  [
    { Leadership: 1, Piloting: 2 },
    { leader: 1, pilot: 2 },
  ],
  [{ Gunner: 3, gunnery: 1 }, { gunnery: 3 }],
])('the skills %j are %j', (skills, meant) => {
  expect(
    setUp(crewed({ members: [{ station: 'gunner', skills }] })).units[0].members[0].design.skills,
  ).toEqual(meant);
});

test.each([
  ['pilot', 'pilot'],
  ['gunnery', 'gunner'],
  ['sensorOps', 'sensors'],
  ['engineering', 'engineer'],
  ['morale', 'captain'],
])('setting or sweeping the crew’s %s is refused with the name of the %s', (figure, station) => {
  const scenario = crewed({ members: [{ name: 'Ilse', station }] });
  const game = Game.start(scenario, '1');
  const crew = { ...game.state.units[0].crew, [figure]: 5 };
  expect(() => game.edit({ type: 'adjust', unit: 'blue/A', crew })).toThrow('worked by Ilse');
  expect(() => vary(scenario, `A.${figure}`, 5)).toThrow('worked by Ilse');
  expect(() => game.edit({ type: 'adjust', unit: 'red/B', crew })).not.toThrow();
});

test('a member’s own skill can be swept', () => {
  const varied = vary(
    crewed({ members: [{ name: 'Ilse', station: 'pilot', skills: { pilot: 1 } }] }),
    'Ilse.pilot',
    4,
  );
  expect(operatorAt(setUp(varied).units[0], 'pilot', varied.rules).level).toBe(4);
});

test('check warns of a changed figure in a house rule that is off', () => {
  const cautionsWith = (jinking) => scenarioCautions(crewed({}, { houseRules: { jinking } }));
  const missiles = { homing: 1 };
  expect(cautionsWith({ missiles })).toEqual([expect.stringContaining('"jinking" do nothing')]);
  expect(cautionsWith({ missiles, on: true })).toEqual([]);
});

test('armour cannot stop all of a hit whose penetration is greater than the armour', () => {
  const houseRules = { armourByDegrees: { on: true, nothingAt: 150 } };
  expect(() => crewed({}, { houseRules })).toThrow(/nothingAt/);
});

test('check warns of a figure that a member overrides, and of an objective past the turn limit', () => {
  const scenario = crewed(
    { pilot: 3, members: [{ name: 'Ilse', station: 'pilot', skills: { pilot: 1 } }] },
    { turnLimit: 5 },
  );
  const sides = scenario.sides.with(1, { ...scenario.sides[1], objective: { survive: 6 } });
  expect(scenarioCautions({ ...scenario, sides })).toEqual([
    expect.stringContaining('"pilot" does nothing'),
    expect.stringContaining('cannot survive until turn 6'),
  ]);
});

test.each([
  [{ armour: 2 }, "Mongoose's armour 2 would be 44"],
  [{ tl: 7, armour: 150, jump: 0 }, 'armour 150, far beyond'],
  [{ thrust: 20 }, 'a thrust of 20G'],
  [{ tl: 9, jump: 6 }, 'jump 6, far beyond TL9'],
  [{ tons: 50, jump: 1, batteries: [] }, 'no hull under 100 can jump'],
  [{ batteries: [{ weapon: 'beam-laser', guns: 30, count: 2 }] }, '60 guns in turrets'],
  [{ batteries: [{ weapon: 'particle-accelerator' }] }, 'takes TL14'],
])('check warns of the design %j', (changes, words) => {
  const design = loadDesign({ file: 'd.json', content: JSON.stringify({ ...PICKET, ...changes }) });
  expect(designCautions(design, STANDARD_RULES)).toEqual([expect.stringContaining(words)]);
});

test('and of nothing in stock', () => {
  expect(STOCK.scenarios.flatMap((id) => scenarioCautions(stockScenario(id)))).toEqual([]);
});

test.each(['run', 'batch --battles 1 --workers 1', 'view --no-open'])(
  '%s gives the warnings of check',
  async (line) => {
    const sides = [[{ station: 'marine', skills: { rifel: 3 } }], []].map((crew) => ({
      units: [{ design: 'scout', at: [0, 0], crew }],
    }));
    const { stderr } = await workspace({ 's.json': JSON.stringify({ turnLimit: 1, sides }) }).run(
      ...line.split(' '),
      's.json',
    );
    expect(stderr).toContain('"rifel", which does nothing; did you mean "rifle"?');
  },
);

test('a sweep says when every value gave the very same battles', async () => {
  const { stdout } = await workspace().run(
    ...'sweep duel --vary Vigilant.leader=0,5 --battles 2 --workers 1 --house-rules as-written'.split(
      ' ',
    ),
  );
  expect(stdout).toContain('Every value gave the very same battles');
});

test.each([
  ['run duel --bot red=flee --bot Red=drift', '--bot is given twice'],
  ['play duel --side red --bot red=flee', 'cannot have both'],
  ['crew scout --system storyteller --career navy --career army', 'only one career'],
  ['batch duel --battles 1.000', 'could be read two ways'],
  ['sweep duel --vary Vigilant.tons=1,000,2,000', 'no commas between their thousands'],
])('%s is refused', async (line, message) => {
  expect(await workspace().run(...line.split(' '))).toMatchObject({
    status: 2,
    stderr: expect.stringContaining(message),
  });
});

test('whole percentages never add up to more than 100', () => {
  expect([
    wholePercents([99, 101], 200),
    wholePercents([1, 1, 1], 3),
    wholePercents([3, 3], 4),
  ]).toEqual([
    [50, 50],
    [34, 33, 33],
    [75, 75],
  ]);
});
