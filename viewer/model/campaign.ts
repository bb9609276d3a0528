// From one battle's end to the set-up of the next.

import {
  type aftermath,
  readRecording,
  Room,
  scenarioFileSchema,
  writtenRules,
  type Aftermath,
} from '#engine/host';
import { InputError, must } from '#engine/model';
import { host, hurry } from './host.ts';
import { signOn } from './importing.ts';
import { newFile, showPlan } from './planning.ts';
import { PLANS } from './saves.ts';
import { randomName } from './storage.ts';

export type Battle = Parameters<typeof aftermath>[0];

/** The whole of the battle that this page holds. */
export function battleFought(): Battle {
  const { source } = host();
  hurry(Infinity);
  const recording = source instanceof Room ? readRecording(source.recording) : undefined;
  if (recording?.kind !== 'battle')
    throw new InputError('One side’s recording does not say what became of the rest.');
  return recording;
}

/** Opens a new set-up, under the same rules, whose first side is what is left of this one. Those who are ashore join its first ship. */
export async function setUpNext(
  { scenario }: Battle,
  { file }: Aftermath,
  id: string,
): Promise<void> {
  const { units, people } = must(
    file.sides.find((side) => side.id === id),
    'side',
  );
  const name = scenario.sides.find((side) => side.id === id)?.name ?? id;
  const other = newFile()
    .sides.map((side) => side.name)
    .findLast((each) => each !== name);
  const next = scenarioFileSchema.parse({
    name: `After ${scenario.name.replace(/^After /, '')}`.slice(0, 100),
    ...writtenRules(scenario.rules),
    sides: [
      { name, units: units.map((unit, place) => ({ ...unit, at: [-20 - 3 * place, 6 * place] })) },
      { name: other },
    ],
  });
  const first = next.sides[0]?.units[0];
  if (first && people.length > 0)
    signOn(
      first,
      people.map((each) => ({ ...each, station: 'marine' })),
    );
  const key = randomName();
  await PLANS.write(key, scenarioFileSchema.parse(next));
  await showPlan(key);
}
