import { expect, test } from 'vitest';
import { narrate, STOCK, stockScenario } from '../../engine/index.ts';
import { epilogue, prologue, transcribe } from '../../engine/narration/transcript.ts';
import { record } from '../support/record.ts';
import { fire, pair, play } from '../support/situation.ts';

/** A golden keeps this many lines from each end, so that it stays short enough to read. */
const ENDS = 45;

test.each(STOCK.scenarios)('%s is told as before', async (id) => {
  const { frames, state } = await record(stockScenario(id), 'golden');
  const lines = [
    ...prologue(frames[0].before),
    ...frames.flatMap((frame) => transcribe(frame)),
    ...epilogue(state),
  ];
  const cut = lines.length - 2 * ENDS;
  if (cut > 0) lines.splice(ENDS, cut, '', `[${cut} lines]`, '');
  await expect(`${lines.join('\n')}\n`).toMatchFileSnapshot(`../golden/${id}.txt`);
});

test('a line opens to the dice, the target and every modifier', () => {
  const before = pair('fire', 10);
  const { events, after } = play(
    before,
    { blue: [fire()] },
    { 'to hit': [3, 4], location: [1, 2], which: [3] },
  );
  expect(narrate({ before, events, after })).toMatchObject([
    {
      text: 'A fires beam laser 1 at B (10 hexes, Medium): 1 gun hits. [3+4, DM +5 = 12 against Difficult 11]',
      details: [
        'Task: Difficult, 11 or more. That is Tasking, shifted by locks -1, battery -1.',
        'DMs: Gunnery +2, computer +3.',
        "A success hits with one gun, and each 2 of margin doubles that, up to the battery's guns.",
      ],
      routine: false,
    },
    {
      text: 'B takes 12 points: 12 to computer 3. Hull 3600 of 3600.',
      details: [
        'From A: 24 x 1 (margin 1) x 0.5 (penetration 48 against armour 46) = 12; location 1+2: computer; 3 on a die of 3: computer 3.',
      ],
      routine: false,
    },
  ]);
});

test('a sweep says when its DMs were held, and when the dice failed whatever the total', () => {
  const before = pair('sensors', 10, { a: { computer: 9 } });
  const { events, after } = play(before, {}, { sweep: [1, 1] });
  expect(narrate({ before, events, after })[0]).toMatchObject({
    text: "A's active EMS loses B. [1+1, computer +9]",
    details: [
      expect.stringMatching(/size \+1; DMs held to \+8; total 10 against 3 .* always fails\.$/),
    ],
  });
});
