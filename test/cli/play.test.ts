import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { describe, expect, test } from 'vitest';
import { readRecording, replay } from '../../engine/index.ts';
import { BIN, workspace } from '../support/command.ts';
import { kept } from '../support/kept.ts';
import { ship } from '../support/situation.ts';

const AS_WRITTEN = ['--house-rules', 'as-written'];
const BLUE = ['play', 'duel', '--side', 'blue', '--seed', '5', ...AS_WRITTEN];
const REFEREE = ['play', 'duel', '--referee', '--seed', '5', ...AS_WRITTEN];
const go = (times) => Array(times).fill('go');
const stepsIn = (text) => readRecording(text).steps;
const ordersIn = (text, side) => stepsIn(text).flatMap(({ orders }) => orders[side] ?? []);

describe('a player', () => {
  test('is asked which, when an order could mean more than one contact', async () => {
    const scenario = {
      houseRules: 'action-stations',
      sides: [
        { id: 'blue', units: [ship('A', [0, 0])], contacts: [{ unit: 'B' }, { unit: 'C' }] },
        { id: 'red', units: [ship('B', [9, 0]), ship('C', [9, 1])] },
      ],
    };
    const { pipe } = workspace({ 's.json': JSON.stringify(scenario) });
    const { stderr } = await pipe('jink 20', ...'play s.json --side blue --seed 1'.split(' '));
    expect(stderr).toMatch(/say which contact/);
  });

  test('takes the early end, which is no edit by a referee', async () => {
    const unarmed = (id, name, at, enemy) => ({
      id,
      units: [ship(name, at, { batteries: [] })],
      contacts: [{ unit: enemy, level: 'identified' }],
    });
    const sides = [unarmed('blue', 'A', [0, 0], 'B'), unarmed('red', 'B', [9, 0], 'A')];
    const { pipe, read, json } = workspace({
      's.json': JSON.stringify({ houseRules: 'action-stations', sides }),
    });
    await pipe(
      ['go', 'end'],
      ...'play s.json --side blue --bot red=drift --seed 1 --record r.jsonl'.split(' '),
    );
    expect(stepsIn(read('r.jsonl')).at(-1).edit).toMatchObject({ type: 'endEarly' });
    expect(await json('verify', 'r.jsonl')).toMatchObject({ ok: true, edits: 0, finished: true });
  });

  test('may leave out the only target, and go straight on to the kind of shot', async () => {
    const { pipe, read } = workspace();
    const typed = ['go', 'fire beam laser 1 pinpoint', 'fire beam laser 2 power', 'go'];
    const { stderr } = await pipe(
      typed.join('\n'),
      ...'play duel --side blue --seed 3 --record r.jsonl'.split(' '),
    );
    expect(stderr).not.toMatch(/unknown target/);
    expect(ordersIn(read('r.jsonl'), 'blue')).toEqual(
      expect.arrayContaining([
        expect.objectContaining({ battery: 'beam-laser-1', target: 'C1', pinpoint: true }),
        expect.objectContaining({ battery: 'beam-laser-2', target: 'C1', location: 'power' }),
      ]),
    );
  });

  test('sees what a jink and each station’s action would do, and gives them', async () => {
    const { pipe, read } = workspace();
    const typed = [
      'actions',
      'jink 20 mastiff',
      'jam mastiff',
      'lead Imre',
      'idle engineer',
      'odds mastiff',
      'snap mastiff',
      '',
    ];
    const { stdout, stderr } = await pipe(
      typed,
      ...'play all-hands --side crew --seed 5'.split(' '),
    );
    expect(stderr).toBe('');
    expect(stdout).toMatch(/^Sensors: Sable\n +\*? +paint \w+ C\d +\d+%/m);
    expect(stdout).toMatch(/Mastiff C1 at you, \dG across: about \d+% → \d+% to hit, damage/);
    expect(stdout).toMatch(/All beams at Mastiff C1: .*in passing; .*if they wait/);
    expect(stepsIn(read('all-hands.jsonl'))[1].orders.crew).toMatchObject([
      { type: 'interrupt', battery: 'beam-laser-1' },
      { type: 'interrupt', battery: 'beam-laser-2' },
      { type: 'burn' },
      { type: 'jam', target: 'C1' },
      { type: 'lead', station: 'gunner' },
    ]);
  });

  test('gets a map, odds and help, and their orders are the ones given', async () => {
    const { pipe, read } = workspace();
    const typed = [
      'help',
      'burn (3, 1)',
      '',
      'odds',
      'hold',
      'FIRE beam laser 2 patrol pinpoint',
      '',
    ];
    const { status, stdout, stderr } = await pipe(typed, ...BLUE);
    expect([status, stderr]).toEqual([0, '']);
    expect(stdout).toMatch(/A {2}Vigilant +at \(-16, 0\) +vector \(2, 0\)/);
    expect(stdout).toMatch(/\. A \. a \. .* b \. B \./);
    expect(stdout).toMatch(/^ {2}burn Q R +add this to the vector/m);
    expect(stdout).toContain('and end at (-14, 0) on vector (5, 1).');
    expect(stdout).toMatch(/Beam laser 1.*: \d+% to hit, mean damage .*\n +Task: /);
    expect(stdout).not.toContain('Magpie');
    expect(ordersIn(read('duel.jsonl'), 'blue')).toEqual([
      { type: 'burn', unit: 'blue/Vigilant', burn: [3, 1] },
      {
        type: 'fire',
        unit: 'blue/Vigilant',
        battery: 'beam-laser-2',
        target: 'C1',
        pinpoint: true,
      },
    ]);
  });

  test('can play to the end from a pipe, and the recording verifies', async () => {
    const { pipe, json } = workspace();
    const result = JSON.parse((await pipe(go(150), ...BLUE, '--json')).stdout);
    expect(result).toMatchObject({ file: 'duel.jsonl', finished: true, refused: 0 });
    expect(await json('verify', 'duel.jsonl')).toMatchObject({
      ok: true,
      finished: true,
      hash: result.hash,
    });
  });

  test('is told of each line that is refused, and loses no order by it', async () => {
    const { pipe, read } = workspace();
    const typed = [
      'burn 1 0',
      'burn 9 0',
      'burn 1',
      'burm',
      'fire',
      'ref note x',
      '3 4',
      'coast now',
      '',
    ];
    const { status, stderr } = await pipe(typed, ...BLUE);
    expect([status, ...stderr.trimEnd().split('\n')]).toEqual([
      2,
      'input:2: that is a 9G burn, and the ship has 4G',
      'input:3: give the second half of the pair, as a number',
      'input:4: unknown command "burm"; did you mean "burn"? (try "help")',
      'input:5: that order belongs to the fire phase',
      'input:6: that is for the referee; play with --referee',
      'input:7: no dice are wanted just now',
      'input:8: "now" was not understood',
    ]);
    expect(ordersIn(read('duel.jsonl'), 'blue')).toMatchObject([{ burn: [1, 0] }]);
  });

  test('may keep their commands in a file with a byte-order mark, Windows line ends and comments', async () => {
    const { pipe } = workspace();
    const hashOf = async (typed) => JSON.parse((await pipe(typed, ...BLUE, '--json')).stdout).hash;
    expect(await hashOf('\uFEFFBurn 1, −1\r\n# Close slowly.\r\n  go  \r')).toBe(
      await hashOf(['burn 1 -1', 'go']),
    );
  });

  test('gets the same dice after an undo', async () => {
    const { pipe, read } = workspace();
    await pipe(go(4), ...BLUE, '--record', 'plain.jsonl');
    await pipe([...go(4), 'undo', 'undo', 'redo', 'go'], ...BLUE, '--record', 'undone.jsonl');
    const [plain, undone] = ['plain', 'undone'].map((name) => read(`${name}.jsonl`));
    expect(undone).toContain('"rewind"');
    expect(stepsIn(undone).map(({ events }) => events)).toEqual(
      stepsIn(plain).map(({ events }) => events),
    );
  });

  test('and another at one keyboard are each asked in turn', async () => {
    const { pipe, read } = workspace();
    await pipe(['burn 1 0', '', 'burn 0 1', ''], ...BLUE, '--side', 'Red');
    expect(stepsIn(read('duel.jsonl'))[1].orders).toMatchObject({
      blue: [{ burn: [1, 0] }],
      red: [{ burn: [0, 1] }],
    });
  });
});

describe('the save', () => {
  test('has the orders that were typed and not given', async () => {
    const folder = workspace();
    await folder.pipe(['burn 0 3', 'quit'], 'play', 'duel', '--side', 'blue', '--seed', '1');
    await folder.pipe(['go'], 'play', 'duel.jsonl');
    expect(readRecording(folder.read('duel.jsonl')).steps[1].orders.blue).toContainEqual(
      expect.objectContaining({ burn: [0, 3] }),
    );
  });

  test('goes on as if unbroken, even from a torn last line', async () => {
    const { pipe, read, write } = workspace();
    await pipe(go(8), ...BLUE, '--record', 'whole.jsonl');
    await pipe(go(3), ...BLUE, '--record', 'parts.jsonl');
    write('torn.jsonl', `${read('parts.jsonl')}{"type":"st`);
    const resume = async (file) => (await pipe(go(5), 'play', file, '--side', 'blue')).stderr;
    expect([await resume('parts.jsonl'), await resume('torn.jsonl')]).toEqual([
      '',
      expect.stringContaining('torn.jsonl:'),
    ]);
    expect([read('parts.jsonl'), read('torn.jsonl')]).toEqual(Array(2).fill(read('whole.jsonl')));
  });

  test('is written before the next prompt, so a killed process loses nothing', async () => {
    const { folder, json } = workspace();
    const child = spawn(process.execPath, [BIN, ...BLUE], { cwd: folder });
    child.stdin.write('go\n');
    let said = '';
    for await (const chunk of child.stdout) {
      if ((said += chunk).includes('fire orders for turn 1')) break;
    }
    child.kill('SIGKILL');
    await once(child, 'close');
    expect(await json('verify', 'duel.jsonl')).toMatchObject({ ok: true, steps: 2 });
  });

  test('never takes the place of another battle', async () => {
    const { pipe, read } = workspace();
    await pipe(go(2), ...BLUE);
    const kept = read('duel.jsonl');
    expect((await pipe([], ...BLUE)).stdout).toContain('Saved in duel-2.jsonl');
    expect(await pipe([], ...BLUE, '--record', 'duel.jsonl')).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('--force'),
    });
    expect(
      (await pipe(go(1), 'play', 'duel.jsonl', '--side', 'red', '--turn', '0')).stdout,
    ).toContain('Saved in duel-3.jsonl');
    expect(
      (await pipe([], 'play', 'duel.jsonl', '--referee', '--turn', '0', '--record', 'duel.jsonl'))
        .status,
    ).toBe(2);
    expect(read('duel.jsonl')).toBe(kept);
  });
});

describe('a referee', () => {
  test('can make every kind of edit', async () => {
    const { pipe, read, json } = workspace();
    const [A, B] = ['blue/Vigilant', 'red/Magpie'];
    const edits = {
      'place red cors 5 5 1 0 Night jar': {
        type: 'place',
        name: 'Night jar',
        at: [5, 5],
        vector: [1, 0],
      },
      'move vig -5 0': { type: 'move', unit: A, at: [-5, 0] },
      'vector Magpie (0, -3)': { type: 'move', unit: B, vector: [0, -3] },
      'damage magpie power plant 50': { type: 'damage', unit: B, system: 'power', points: 50 },
      'repair magpie': { type: 'mend', unit: B },
      'set vig gunnery 4': { type: 'adjust', crew: { gunnery: 4 } },
      'set night status struck': { type: 'adjust', status: 'struck' },
      'set night fighting': { type: 'adjust', status: 'fighting' },
      'set vig missile 1 3': { type: 'supply', battery: 'missile-1', ammunition: 3 },
      'reveal night blue locked': {
        type: 'reveal',
        unit: 'red/Night jar',
        side: 'blue',
        level: 'locked',
      },
      'dm vig -2 on attack 2 turns smoke, and panic': {
        value: -2,
        on: 'attack',
        turns: 2,
        reason: 'smoke, and panic',
      },
      'note A trap.': { type: 'note', text: 'A trap.' },
      'tell raiders Run!': { type: 'note', sides: ['red'], text: 'Run!' },
      'stance blue red neutral': { type: 'setStance', stance: 'neutral' },
      'capture night blue': { type: 'capture', side: 'blue' },
      'remove night jar': { type: 'remove', unit: 'red/Night jar' },
      'end red': { type: 'end', winner: 'red' },
      'play on': { type: 'playOn', on: true },
    };
    const typed = Object.keys(edits).map((line) => `ref ${line}`);
    expect((await pipe(['go', ...typed, 'go'], ...REFEREE)).stderr).toBe('');
    expect(stepsIn(read('duel.jsonl')).flatMap(({ edit }) => edit ?? [])).toMatchObject(
      Object.values(edits),
    );
    expect(await json('verify', 'duel.jsonl')).toMatchObject({ ok: true, edits: typed.length });
  });

  test('enters the table’s dice, takes one back, and forks what came of them', async () => {
    const { pipe, read, json } = workspace();
    const typed = ['go', '1 1', 'undo', '6 5', '3', 'ref move vig 0 0', 'ref dice', 'go', 'go'];
    const { stdout, stderr } = await pipe(typed, ...REFEREE, '--dice', 'blue', '--all-dice');
    expect(stderr).toBe('');
    expect(stdout).toContain('Throw 2D for Vigilant: active EMS sweep.');
    expect(stepsIn(read('duel.jsonl'))[0].thrown.map(({ faces }) => faces)).toEqual([
      [6, 5],
      [1, 2],
    ]);
    const { hash } = await json(
      'fork',
      'duel.jsonl',
      '--turn',
      '1',
      '--seed',
      'x',
      '--record',
      'f.jsonl',
    );
    expect(await json('verify', 'f.jsonl')).toMatchObject({
      ok: true,
      finished: true,
      hash,
      edits: 1,
      tableThrows: 2,
    });
    expect([...replay(readRecording(read('f.jsonl')))][2].after.units[0].at).toEqual([2, 0]);
  });

  test('has orders filled in afresh after an edit, unless a person has changed them', async () => {
    const burnAfter = async (...typed) => {
      const { pipe, read } = workspace();
      await pipe(['go', ...typed, 'ref move Magpie -90 0', 'go'], ...REFEREE, '--side', 'blue');
      return ordersIn(read('duel.jsonl'), 'blue')[0].burn;
    };
    expect([await burnAfter(), await burnAfter('burn 0 1')]).toEqual([
      [-4, 0],
      [0, 1],
    ]);
  });

  test('is needed to throw for a side that no person commands', async () => {
    expect(await workspace().pipe([], ...BLUE, '--dice', 'red')).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('Only a referee can throw for "red"'),
    });
  });
});

test('control characters in a note do not reach the terminal', async () => {
  const { stdout, stderr } = await workspace().pipe(['ref note \u001b[2Jgone'], ...REFEREE);
  expect(stdout).toContain('gone');
  expect(stdout + stderr).not.toContain('\u001b');
});

test('one side’s recording is forked as a what-if, and needs a turn to be played from', async () => {
  const { run, json, pipe, read } = workspace({ 'side.jsonl': kept('side.jsonl.gz') });
  const { hash } = await json(
    'fork',
    'side.jsonl',
    '--turn',
    '2',
    '--seed',
    'x',
    '--record',
    'f.jsonl',
  );
  expect(await json('verify', 'f.jsonl')).toMatchObject({ ok: true, finished: true, hash });
  expect(stepsIn(read('f.jsonl'))[0]).toMatchObject({ turn: 3, phase: 'movement' });
  expect((await run('play', 'side.jsonl', '--side', 'navy')).stderr).toContain('add --turn');
  const { stdout, status } = await pipe(
    ['go'],
    'play',
    'side.jsonl',
    '--side',
    'navy',
    '--turn',
    '2',
  );
  expect([status, stdout, read('side.jsonl')]).toEqual([
    0,
    expect.stringContaining('Heron, movement>'),
    kept('side.jsonl.gz'),
  ]);
});

test.each([
  ['help ref set', 'help set', /^ {2}ref set /m],
  ['help ref', 'help referee', /^ {2}ref move /m],
])('"%s" is the same as "%s"', async (typed, usual, wanted) => {
  const { stdout, stderr } = await workspace().pipe([typed], ...REFEREE);
  expect(stderr).toBe('');
  expect(stdout).toMatch(wanted);
  expect(stdout.replace(typed, usual)).toBe((await workspace().pipe([usual], ...REFEREE)).stdout);
});
