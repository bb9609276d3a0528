import { describe, expect, test } from 'vitest';
import { importShips, loadDesign, loadScenario } from '../../../engine/index.ts';
import { workspace } from '../../support/command.ts';

const CUTTER = `{ book: cepheus, name: Cutter, tons: 50, tl: 9, thrust: 4, weapons: ['single turret (pulse laser)'] }`;
const cutter = loadDesign({ file: 'cutter.yaml', content: CUTTER });
const carrying = (design) => `{ name: Carrier, tl: 12, tons: 800, craft: [{ design: ${design} }] }`;
const battle = (side, more = '') => ({
  file: 's.yaml',
  content: `sides:\n  - units: [{ design: scout, at: [9, 0] }]\n  - ${side}\n${more}`,
});
const withShip = (design) => battle(`units: [{ at: [0, 0], design: ${design} }]`);

describe('a ship in a book’s terms is the same written in place as in a file', () => {
  test('as a unit, whose notes are told at its line', () => {
    const warnings = [];
    const { sides } = loadScenario(withShip(CUTTER), { onWarning: (each) => warnings.push(each) });
    expect(sides[1].units[0].design).toEqual(cutter);
    expect(warnings[0]).toMatchObject({
      file: 's.yaml',
      line: 3,
      message: 'no armour is given, so it has a bare hull',
    });
  });

  test('as a landed ship', () => {
    const source = battle(`landed: [{ at: [1, 0], design: ${CUTTER} }]`, 'map: "....\\n...."');
    expect(loadScenario(source).sides[1].figures[0].design).toEqual(cutter);
  });

  test('as a craft, in a scenario, a design or an import', () => {
    const source = { file: 'carrier.yaml', content: carrying(CUTTER) };
    const carriers = [
      loadScenario(withShip(carrying(CUTTER))).sides[1].units[0].design,
      loadDesign(source),
      importShips(source).ships[0].design,
    ];
    for (const { craft } of carriers) expect(craft[0].design).toEqual(cutter);
  });

  test('and a mistake in it is told at its line', () => {
    expect(() => loadScenario(withShip(CUTTER.replace('thrust: 4', 'thrust: brisk')))).toThrow(
      /^s\.yaml:3: in "Cutter", its thrust, "brisk", is not a number/,
    );
  });
});

test('a crew may be pasted in place, as a design may', () => {
  const crew = '"Ysolde Marr 7A8B97 Age 34\\nPilot-3, Navigation-1"';
  const { sides } = loadScenario(battle(`units: [{ at: [0, 0], design: scout, crew: ${crew} }]`));
  expect(sides[1].units[0].members).toMatchObject([{ name: 'Ysolde Marr', station: 'pilot' }]);
});

describe('a craft’s design in another file', () => {
  const FILES = {
    'ships/carrier.yaml': carrying('boats/cutter.yaml'),
    'ships/boats/cutter.yaml': CUTTER,
    'ships/loop.yaml': carrying('loop.yaml'),
    's.yaml': withShip('ships/carrier.yaml').content,
  };

  test('is found from the folder of the file that names it', async () => {
    const { json } = workspace(FILES);
    expect((await json('check', 's.yaml', 'ships/carrier.yaml')).ok).toBe(true);
    const [{ craft }] = (await json('import', 'ships/carrier.yaml')).designs;
    expect(craft[0].design).toMatchObject({ name: 'Cutter', tons: 50 });
  });

  test('cannot lead back to itself', async () => {
    const { stderr } = await workspace(FILES).run('check', 'ships/loop.yaml');
    expect(stderr).toBe('ships/loop.yaml:1: a craft cannot carry craft of its own\n');
  });
});

test.each([
  ['check craft.yaml', 'unknown design "fighter."; did you mean "fighter"?'],
  ['check unit.yaml', 'unknown design "scout."; did you mean "scout"?'],
  ['run duel.', 'did you mean "duel"?'],
  ['run duel --bot red=flee.', 'did you mean "flee"?'],
  ['run duel --house-rules as-written.', 'did you mean "as-written"?'],
])('in %s, a full stop after a stock name is a slip, and no path', async (line, message) => {
  const files = { 'craft.yaml': carrying('fighter.'), 'unit.yaml': withShip('scout.').content };
  expect((await workspace(files).run(...line.split(' '))).stderr).toContain(message);
});
