import { asapScheduler, auditTime, distinctUntilChanged } from 'rxjs';
import { timeOf } from '../../engine/narration/rounds.ts';
import { verdictOf } from '../../engine/narration/summary.ts';
import { capital } from '../../engine/narration/words.ts';
import { FORMAT } from '../../engine/version.ts';
import { newSave, randomName } from './matches.ts';
import { writeSave, type Save } from './saves.ts';
import { now, screen$, update, type Match, type Screen } from './screen.ts';
import { draftsOf } from './turns.ts';

function isSame(a: Screen, b: Screen): boolean {
  return (
    a.match === b.match &&
    a.frames === b.frames &&
    a.sitting === b.sitting &&
    a.desk?.draft === b.desk?.draft
  );
}

function saveOf(screen: Screen, { title, game, live, opening }: Match): Save {
  const last = screen.frames.at(-1)?.after ?? opening;
  const seats =
    live && game ? game.scenario.sides.map(({ id }) => [id, game.seatOf(id)] as const) : null;
  return {
    format: FORMAT,
    title,
    progress: last.outcome ? verdictOf(last) : capital(timeOf(last)),
    savedAt: Date.now(),
    revision: randomName(),
    seats: seats && Object.fromEntries(seats),
    sitting: screen.sitting,
    drafts: draftsOf(screen),
  };
}

/** Stores every change to a battle that has no other home, and says whether that worked. */
export function runAutosave(): void {
  let stored: Screen['frames'] | undefined;
  let latest: Screen | undefined;
  screen$.pipe(auditTime(0, asapScheduler), distinctUntilChanged(isSame)).subscribe((screen) => {
    const { match, frames } = screen;
    if (match?.origin.kind !== 'save') return;
    latest = screen;
    const report = (saving: Screen['saving']): void => {
      stored = saving === 'saved' ? frames : undefined;
      if (latest === screen && now().match === match) update({ saving });
    };
    if (screen.saving !== 'failed') update({ saving: 'saving' });
    writeSave(
      match.origin.key,
      saveOf(screen, match),
      frames === stored ? undefined : match.recording(),
    ).then(
      (written) => {
        if (written) {
          report('saved');
        } else if (now().match === match) {
          stored = undefined;
          update({
            match: { ...match, origin: newSave() },
            notice: 'Another tab has used this save, so this battle now has one of its own.',
          });
        }
      },
      () => {
        report('failed');
      },
    );
  });
}
