// Saves each change on the set-up page in the browser, and opens a saved set-up again.
// `background-tasks.ts` starts the saving, and the start page and `address.ts` ask for the opening.

import {
  asapScheduler,
  auditTime,
  distinctUntilChanged,
  filter,
  groupBy,
  map,
  mergeMap,
  throttle,
} from 'rxjs';
import { scenarioFileSchema, withCurrentBots, type ScenarioFile, type Source } from '#engine/files';
import { addOwnSets } from './house-rules.ts';
import { readNote, writeNote } from './notes.ts';
import { complain } from './notices.ts';
import type { Plan } from './plan.ts';
import { enterSetUp, newFile, replan, setPlan } from './planning.ts';
import { randomName } from './random-name.ts';
import { USUAL_PLAN } from './saves.ts';
import type { Viewer } from './viewer.ts';

/** A browser that stores nothing starts afresh each time. */
export async function storedFile(viewer: Viewer, key: string): Promise<ScenarioFile> {
  const [stored] = await viewer.plans.read(key).catch(() => []);
  return scenarioFileSchema.safeParse(withCurrentBots(stored)).data ?? newFile();
}

/** Opens the set-up where it was left. */
export async function showPlan(viewer: Viewer, key?: string): Promise<void> {
  const shown = viewer.screen.plan;
  if (shown && (key === undefined || key === shown.key)) return;
  const [stored] = await viewer.plans.read(key ?? USUAL_PLAN).catch(() => []);
  const { data: file = newFile(), error } = scenarioFileSchema.safeParse(withCurrentBots(stored));
  // One that cannot be opened is left as it is, and the new one is kept elsewhere.
  const fault = stored === undefined ? undefined : error?.issues[0];
  enterSetUp(viewer, {
    key: fault ? randomName() : (key ?? USUAL_PLAN),
    file,
    part: { kind: 'battle' },
  });
  if (fault)
    complain(
      viewer,
      `The saved set-up cannot be opened (${fault.path.join('.')}: ${fault.message}), so this is a new one.`,
    );
}

/** When a set-up was last changed in this browser, if that is known. */
export function whenChanged(viewer: Viewer, key: string): string | undefined {
  const time = readNote(viewer, 'browser', `changed ${key}`);
  return time === null ? undefined : new Date(time).toLocaleString();
}

export async function addHouseRules(viewer: Viewer, sources: readonly Source[]): Promise<void> {
  await showPlan(viewer);
  replan(viewer, (file) => {
    addOwnSets(file, sources);
    return { kind: 'battle' };
  });
}

/** Stores every change to a set-up. One that another tab has changed meanwhile is kept apart. */
export function keepPlans(viewer: Viewer): void {
  const keep = async ({ key, file }: Plan): Promise<void> => {
    writeNote(viewer, 'browser', `changed ${key}`, new Date().toISOString());
    if (await viewer.plans.write(key, file)) return;
    const own = randomName();
    const { plan } = viewer.screen;
    const notice =
      'Another tab has changed this set-up, so yours is now kept apart, and listed on the start page.';
    if (plan?.key === key) {
      setPlan(viewer, { ...plan, key: own });
      viewer.update({ notice });
    }
    await viewer.plans.write(own, file);
  };
  const keepOrWarn = (plan: Plan): Promise<void> =>
    keep(plan).catch(() =>
      viewer.update({ notice: 'This set-up could not be saved. Download its YAML to keep it.' }),
    );
  viewer.screen$
    .pipe(
      auditTime(0, asapScheduler),
      map(({ plan }) => plan),
      distinctUntilChanged((a, b) => a?.file === b?.file),
      filter(Boolean),
      groupBy(({ key }) => key),
      // Each change is written at once, unless an earlier one is still being written. Then only the latest waits.
      mergeMap(throttle(keepOrWarn, { leading: true, trailing: true })),
    )
    .subscribe();
}
