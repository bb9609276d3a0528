// Functions that a browser runs on a player's console, to measure it.

/** What is wrong with the console as it is laid out now: too many words, or anything that a thumb could not reach. */
export function consoleFaults() {
  const MOST_WORDS = 50;
  const THUMB = 44;
  const bridge = document.querySelector('.bridge');
  // A figure counts as a word.
  const words = bridge.innerText.split(/\s+/).filter((word) => /[\p{L}\d]/u.test(word));
  const faults = words.length > MOST_WORDS ? [`${words.length} words: ${words.join(' ')}`] : [];
  for (const element of [
    document.documentElement,
    bridge,
    ...bridge.querySelectorAll('main, .prose, button'),
  ])
    if (
      element.scrollHeight > element.clientHeight + 1 ||
      element.scrollWidth > element.clientWidth + 1
    )
      faults.push(`${element.className || element.tagName} overflows: ${element.innerText}`);
  for (const control of bridge.querySelectorAll('button, .result')) {
    const { top, bottom, left, right, x, y, width, height } = control.getBoundingClientRect();
    const isInView = top >= 0 && left >= 0 && bottom <= innerHeight && right <= innerWidth;
    const isOnTop = control.contains(document.elementFromPoint(x + width / 2, y + height / 2));
    const isLarge = control.matches('.result') || Math.min(width, height) >= THUMB;
    if (!isInView || !isOnTop || !isLarge)
      faults.push(`out of reach: ${control.outerHTML.slice(0, 80)}`);
  }
  const picture = bridge.querySelector('.picture');
  if (picture && picture.clientHeight < 120) faults.push(`a picture of ${picture.clientHeight} px`);
  return faults;
}

/** The words of the player's own result, and the faces of the first throw in it. */
export function resultShown() {
  const result = document.querySelector('.result');
  const dice = result?.querySelector('.thrown')?.querySelectorAll('.die') ?? [];
  return (
    result && {
      words: result.querySelector('p').textContent,
      faces: [...dice].map(({ ariaLabel }) => Number(ariaLabel.match(/\d+$/)[0])),
    }
  );
}

/** Counts the frames that the page asks for, and the notes that it sounds. Run it before the page loads. */
export function countWork() {
  window.work = { frames: 0, notes: 0 };
  const ask = window.requestAnimationFrame;
  window.requestAnimationFrame = (draw) => {
    window.work.frames += 1;
    return ask(draw);
  };
  const { start } = OscillatorNode.prototype;
  OscillatorNode.prototype.start = function (when) {
    window.work.notes += 1;
    start.call(this, when);
  };
}
