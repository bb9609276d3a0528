// Sends each key that is pressed to its shortcut in `model/shortcuts.ts`, unless the control in
// focus needs it. `main.tsx` installs the listener when the page loads.

import { actionOfKey } from '../model/shortcuts.ts';
import type { Viewer } from '../model/viewer.ts';

/** Whether the control in focus has its own use for a key. A list that was clicked has none, or stepping would change it. */
function isTaken({ target, key }: KeyboardEvent, isTabbing: boolean): boolean {
  if (!(target instanceof HTMLElement)) return false;
  if (target.matches('form :is(input, select)')) return true;
  if (target.matches('input[type=text]')) return key !== 'Enter';
  if (target.matches('select')) {
    if (key === 'Enter') return false;
    if (isTabbing && !['ArrowLeft', 'ArrowRight', 'Home', 'End'].includes(key)) return true;
    if (!isTabbing) target.blur();
    return false;
  }
  if (target.matches('input[type=number]')) return key !== 'Enter';
  if (target.matches('input[type=checkbox]')) return key === ' ';
  return target.matches('button, summary, a') && (key === ' ' || key === 'Enter');
}

function pressKey(viewer: Viewer, event: KeyboardEvent, isTabbing: boolean): void {
  const { welcome, dialog, notice } = viewer.screen;
  if (event.key === 'Escape' && notice !== null) {
    viewer.update({ notice: null });
    return;
  }
  // AltGr, which some keyboards need for the brackets, comes as Control with Alt.
  const chord = event.metaKey || event.ctrlKey !== event.altKey;
  if (
    !welcome ||
    document.querySelector('dialog[open]') ||
    dialog ||
    chord ||
    isTaken(event, isTabbing)
  )
    return;
  const action = actionOfKey(viewer, event);
  if (!action) return;
  event.preventDefault();
  // A held Enter would play turns that nobody had looked at.
  if (!(event.repeat && event.key === 'Enter')) action();
}

export function listenForKeys(viewer: Viewer): void {
  /** Whether the focus was last moved by the Tab key, and not by a pointer. */
  let isTabbing = false;
  addEventListener('keydown', (event) => {
    isTabbing ||= event.key === 'Tab';
    pressKey(viewer, event, isTabbing);
  });
  addEventListener('pointerdown', () => (isTabbing = false));
  // A button that was clicked would keep the focus, and take Enter and Space for itself.
  addEventListener('click', ({ detail }) => {
    const focused = document.activeElement;
    if (
      detail > 0 &&
      focused instanceof HTMLElement &&
      focused.matches(':is(.battle, .bridge, .table-screen) :is(button, summary):not(dialog *)')
    )
      focused.blur();
  });
}
