import { describe, expect, test } from 'vitest';
import { Document, isScalar, visit } from 'yaml';
import {
  loadRules,
  InputError,
  loadDesign,
  loadScenario,
  shotOdds,
  STOCK,
  stockDesign,
  stockScenario,
} from '../../../engine/index.ts';
import { scenarioCautions } from '../../../engine/files/scenario/cautions.ts';
import { jsonSchemas } from '../../../engine/files/scenario/json-schema.ts';
import { STANDARD_TABLES } from '../../../engine/rules/tables/rules.ts';
import { fleets, ship } from '../../support/situation.ts';

const CLEAN = `name: Café raid
sides:
  - id: blue
    units:
      - name: Vigilant
        design: patrol-cruiser
        at: [-20, 0]
        crew: { sensorOps: 2 }
  - id: red
    units:
      - design: { tl: 12, tons: 1200, armour: 40, batteries: [{ weapon: beam-laser }] }
        at: [20, 0]
        dark: true
`;
const load = (content) => loadScenario({ file: 's.yaml', content });
const utf8 = (text) => new TextEncoder().encode(text);

function errorOf(content) {
  try {
    return `loaded ${load(content).name}`;
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return error.message;
  }
}

test('only sides, designs and hexes are required', () => {
  const scout = '{ design: scout, at: [0, 0] }';
  const { sides } = load(`sides: [{ units: [${scout}, ${scout}] }, { units: [${scout}] }]`);
  expect(sides.map(({ id, bot, units }) => [id, bot, ...units.map(({ name }) => name)])).toEqual([
    ['blue', 'standard', 'Scout 1', 'Scout 2'],
    ['red', 'standard', 'Scout'],
  ]);
});

test.each([
  ['Windows line ends', CLEAN.replaceAll('\n', '\r\n')],
  ['old Mac line ends', CLEAN.replaceAll('\n', '\r')],
  ['a byte-order mark', utf8(`\uFEFF${CLEAN}`)],
  ['UTF-16', Buffer.from(`\uFEFF${CLEAN}`, 'utf16le')],
  ['no-break spaces', CLEAN.replaceAll(' ', '\u00A0')],
  ['a code fence', `\`\`\`yaml\n${CLEAN}\`\`\`\n`],
  ['decomposed accents', CLEAN.normalize('NFD')],
  [
    'other spellings',
    CLEAN.replace('patrol-cruiser', 'Patrol Cruiser')
      .replace('armour', 'Armor')
      .replace('sensorOps', 'sensor ops')
      .replace('beam-laser', 'BeamLaser'),
  ],
  [
    'numbers and switches as people type them',
    CLEAN.replace('1200', '"1,200"').replace('-20', '−20').replace('true', 'yes'),
  ],
])('a file with %s is the same scenario', (_, content) => {
  expect(load(content)).toEqual(load(CLEAN));
});

test.each(['007', 'No', '1e3', 'true'])('a ship named %s keeps its name', (name) => {
  expect(load(CLEAN.replace('Vigilant', name)).sides[0].units[0].name).toBe(name);
});

describe('a mistake gets its file, line and cause', () => {
  test.each([
    ['design: patrol', 'desing: patrol', 's.yaml:6: unknown key "desing"; did you mean "design"?'],
    [
      'patrol-cruiser',
      'patrol-cruser',
      's.yaml:6: unknown design "patrol-cruser"; did you mean "patrol-cruiser"?',
    ],
    [
      'beam-laser',
      'bean-laser',
      's.yaml:11: unknown weapon "bean-laser"; did you mean "beam-laser"?',
    ],
    ['sensorOps', 'sensorOp', 's.yaml:8: unknown key "sensorOp"; did you mean "sensorOps"?'],
    ['id: red', 'bot: standrad', 's.yaml:9: unknown bot "standrad"; did you mean "standard"?'],
    ['id: red', 'id: Blue', 's.yaml:9: another side is already called "Blue"'],
    [
      'id: red',
      'contacts: [{ unit: Vigilent }]',
      's.yaml:9: unknown enemy ship "Vigilent"; did you mean "Vigilant"?',
    ],
    [
      '[20, 0]',
      '20, 0',
      's.yaml:12: "at" must be a pair of numbers in brackets, such as [3, -2], not "20, 0"',
    ],
    ['[20, 0]', '[20.5, 0]', 's.yaml:12: an entry of "at" must be a whole number'],
    ['[20, 0]', '[1000001, 0]', 's.yaml:12: an entry of "at" is past the limit of 1,000,000'],
    ['        at: [20, 0]\n', '', 's.yaml:11: "at" is missing'],
    ['1200', '1.200', 's.yaml:11: "1.200" could be read two ways; write it with no point'],
    ['sensorOps: 2', 'sensorOps:2', 's.yaml:8: "sensorOps:2" needs a space after its colon'],
    [
      '{ sensorOps: 2 }',
      '{ pilot: (1, 2) }',
      's.yaml:8: a hex or vector goes in square brackets, such as [3, -2]',
    ],
    ['id: red', 'id: __proto__', 's.yaml:9: "id" is a name kept for the program'],
    [
      'id: red',
      'bot: napoleon',
      's.yaml:9: unknown bot "napoleon"; the choices are standard, novice, random, flee, drift',
    ],
    [
      'name: Café raid',
      'houseRules: { weapons: { beam-lazer: { damage: 9 } } }',
      's.yaml:1: unknown weapon "beam-lazer"; did you mean "beam-laser"? (a new weapon needs a "kind")',
    ],
    ['dark: true', 'at: [1, 1]', 's.yaml:13: "at" is given twice'],
    ['name: Café raid', 'turnLimit: 10001', 's.yaml:1: "turnLimit" is past the limit of 10,000'],
    [
      'name: Café raid',
      'houseRules: { sand: { dificulty: simple } }',
      's.yaml:1: unknown key "dificulty"; did you mean "difficulty"?',
    ],
    [
      'name: Café raid',
      'houseRules: { bands: { medium: 200 } }',
      's.yaml:1: "bands" must rise from short to extreme',
    ],
  ])('%j as %j', (right, wrong, message) => {
    expect(errorOf(CLEAN.replace(right, wrong))).toBe(message);
  });

  test.each([
    [CLEAN.replace('  - id: red', '\t- id: red'), /^s\.yaml:9: this is not valid YAML/],
    [Buffer.from(CLEAN, 'latin1'), /^s\.yaml:1: this is not UTF-8 text/],
    [`format: 2\nwarp: 9\n${CLEAN}`, /^s\.yaml:1: this is format 2/],
    ['tl: 12\ntons: 100\n', /^s\.yaml: this is a design, not a scenario/],
    ['', /^s\.yaml:1: the file is empty/],
    [`${CLEAN}#${'x'.repeat(1_000_000)}`, /limit of 1 MB/],
    [
      `a: &a [x, x]\n${[...'bcdefghijklm'].map((key, n) => `${key}: &${key} [${Array(9).fill(`*${'abcdefghijklm'[n]}`)}]`).join('\n')}`,
      /alias/,
    ],
    [
      `sides:\n${`  - units: [${Array(251).fill('{design: scout, at: [0,0]}')}]\n`.repeat(2)}`,
      /502 units are past the limit of 500/,
    ],
  ])('%#', (content, message) => {
    expect(errorOf(content)).toMatch(message);
  });
});

describe('house rules', () => {
  test('change only the figures that they name, and can add a weapon', () => {
    const railgun = { kind: 'beam', penetration: 200, damage: 10, signature: 'none' };
    const { rules, sides } = fleets({
      houseRules: { weapons: { 'Beam Laser': { damage: 48 }, railgun } },
      blue: [ship('A', [0, 0], { batteries: [{ weapon: 'beam-laser' }, { weapon: 'Railgun' }] })],
      red: [ship('B', [0, 0])],
    });
    expect(rules.weapons['beam-laser']).toMatchObject({ damage: 48, penetration: 84 });
    const [from, at] = sides.map(({ units }) => units[0].design);
    const odds = shotOdds({ from, at, range: 1, rules });
    expect(odds.map((battery) => battery.odds.force.penetration)).toEqual([48, 106]);
  });

  test('leave other scenarios alone', () => {
    load(`${CLEAN}houseRules: { missiles: { thrust: 9 } }`);
    expect(load(CLEAN).rules.missiles.thrust).toBe(6);
  });
});

test('a design in another file is fetched, and its mistakes are placed in that file', () => {
  const content = CLEAN.replace('patrol-cruiser', 'ships/mine.yaml');
  const withShip = (text) => loadScenario({ file: 's.yaml', content }, { readFile: () => text });
  expect(withShip('{"tl": 9, "tons": 50}').sides[0].units[0].design.tons).toBe(50);
  expect(() => withShip('tl: 9\ntonns: 50')).toThrow('ships/mine.yaml:2: unknown key "tonns"');
});

test('a loaded design, written out, loads as itself', () => {
  for (const design of STOCK.designs.map(stockDesign)) {
    expect(loadDesign({ file: 'd.json', content: JSON.stringify(design) })).toEqual(design);
  }
});

test('what cannot work in play is warned of, and no stock scenario has any', () => {
  const blue = [ship('A', [0, 0], { thrust: 0, gunners: 0, sensors: {} })];
  expect(scenarioCautions(fleets({ blue, red: [ship('B', [0, 0])] }))).toEqual([
    'Picket has no thrust, so it cannot manoeuvre',
    'Picket has no sensors, so it can never lock a target',
    'Picket has 3 batteries to fire, but its gunners and bridge can fire only 1 a turn',
  ]);
  expect(STOCK.scenarios.map(stockScenario).flatMap(scenarioCautions)).toEqual([]);
});

test('the published tables are up to date', async () => {
  const tables = new Document(STANDARD_TABLES);
  visit(tables, {
    Collection: (_, node) =>
      void (node.flow = node.items.every((item) => isScalar(item.value ?? item) || isScalar(item))),
  });
  tables.commentBefore = [
    ' The standard figures, as a house-rules file: copy what you would change. docs/rules/ships.md says what each does.',
    ' A row with `from` applies from that value upward, a shift is in levels of difficulty, and a fraction is a whole percentage.',
  ].join('\n');
  const file = tables.toString({ lineWidth: 120 });
  await expect(file).toMatchFileSnapshot('../../../examples/tables.yaml');
  expect(loadRules({ file: 'tables.yaml', content: file })).toEqual(loadRules('as-written'));
});

test.each(Object.entries(jsonSchemas()))('the published %s is up to date', async (file, schema) => {
  await expect(`${JSON.stringify(schema, null, 2)}\n`).toMatchFileSnapshot(
    `../../../schema/${file}`,
  );
});
