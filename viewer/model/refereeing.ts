import type { Edit } from '../../engine/battle/edits.ts';
import { describeVoided } from '../../engine/narration/table-dice.ts';
import { ownDraft } from '../../engine/play/choices.ts';
import type { Seats } from '../../engine/recording/game.ts';
import { halted, withEdit, type Sitting } from '../../engine/recording/sitting.ts';
import { attendedGame, now, update } from './screen.ts';
import { draftsOf, proceed } from './turns.ts';

// What only a referee can do. Orders that are being written outlast all of it.

/** Throws an `InputError` if the edit cannot be made. */
export function rule(edit: Edit): void {
  const game = attendedGame(now());
  if (!game) return;
  const { desk } = now();
  const inHand = desk && ownDraft(desk.view, desk.draft);
  const { sitting, drafts, voided } = withEdit(game, now().sitting, edit);
  update({ picked: null, ...(voided > 0 && { notice: describeVoided(voided) }) });
  proceed(sitting, { ...drafts, ...inHand });
}

export function reseat(seats: Seats): void {
  const { sitting } = now();
  attendedGame(now())?.seat(seats);
  proceed(halted(sitting), { ...sitting.given, ...draftsOf(now()) });
}

/** Changes how the battle is run, without moving it on unless it waits for dice that are no longer wanted. */
export function arrange(changes: Partial<Pick<Sitting, 'tableDice' | 'pausesEveryPhase'>>): void {
  const { sitting, wait } = now();
  if (wait?.for === 'dice') proceed({ ...sitting, ...changes });
  else update({ sitting: { ...sitting, ...changes } });
}
