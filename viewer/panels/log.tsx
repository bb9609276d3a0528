import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { isView } from '#engine/model';
import { describeObjective, plural, verdictOf, type LogLine, type Scene } from '#engine/words';
import { linesOf, recentScenes, titleOf } from '../model/story.ts';
import type { MomentProps } from './controls.tsx';

/** The log holds only the latest turns until more are asked for, so that seeking stays instant. */
const TURNS_SHOWN = 2;
/** A fleet's step has hundreds of lines. Of one with more than `whole`, only the first few are shown unasked. */
const LINES = { whole: 48, latest: 16, earlier: 4 };

export function Log({ screen, snapshot }: MomentProps): JSX.Element {
  const { welcome, cursor, viewpoint } = screen;
  const [more, setMore] = useState({ snapshot, turns: 0 });
  const turns = TURNS_SHOWN + (more.snapshot === snapshot ? more.turns : 0);
  const scenes = useMemo(() => recentScenes(screen, turns), [snapshot, cursor, turns]);
  const steps = useMemo(
    () =>
      scenes.map((scene, index) => (
        <Step
          key={`${viewpoint ?? ''} ${cursor - scenes.length + index}`}
          scene={scene}
          latest={index === scenes.length - 1}
        />
      )),
    [scenes],
  );
  const scroller = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    // To the end, unless the latest step is so long that its start would be lost.
    const log = scroller.current;
    const latest = log?.querySelector<HTMLElement>('.latest');
    if (log) log.scrollTop = latest && !snapshot.outcome ? latest.offsetTop - 8 : log.scrollHeight;
  }, [snapshot, cursor, screen.tab]);
  const objective = isView(snapshot) ? describeObjective(snapshot.objective, snapshot) : undefined;
  const preface = [welcome?.briefing, objective].filter(Boolean).join(' ');
  return (
    <section class="log" aria-label="Log" ref={scroller} tabIndex={0}>
      {scenes.length < cursor ? (
        <button onClick={() => setMore({ snapshot, turns: turns + 3 })}>Earlier turns</button>
      ) : (
        <p class="quiet">{preface === '' ? 'The battle begins.' : preface}</p>
      )}
      {steps}
      {snapshot.outcome && <p class="verdict">{verdictOf(snapshot)}</p>}
    </section>
  );
}

interface StepProps {
  readonly scene: Scene;
  readonly latest: boolean;
}

function Step({ scene, latest }: StepProps): JSX.Element | null {
  const [unfolded, setUnfolded] = useState(false);
  const [isWhole, setWhole] = useState(false);
  const lines = linesOf(scene);
  if (lines.length === 0 && !latest) return null;
  const routine = lines.filter((line) => line.routine).length;
  const wanted = [...lines.entries()].filter(([, line]) => unfolded || !line.routine);
  const shown =
    isWhole || wanted.length <= LINES.whole
      ? wanted
      : wanted.slice(0, latest ? LINES.latest : LINES.earlier);
  return (
    <div class={latest ? 'step latest' : 'step'}>
      <h3>
        {titleOf(scene)}
        {routine > 0 && (
          <button aria-expanded={unfolded} onClick={() => setUnfolded(!unfolded)}>
            {plural(routine, 'routine line')}
          </button>
        )}
      </h3>
      {shown.map(([index, line]) => (
        <Line key={index} line={line} />
      ))}
      {shown.length < wanted.length && (
        <button onClick={() => setWhole(true)}>{wanted.length - shown.length} more lines</button>
      )}
      {lines.length === 0 && <p class="routine">Nothing happens.</p>}
    </div>
  );
}

/** The words are shown, and open to the dice and their reasons. */
function Line({ line }: { readonly line: LogLine }): JSX.Element {
  const [opened, setOpened] = useState(false);
  const { dice, details, routine } = line;
  // A hex's two numbers are kept on one line.
  const words = line.words.replace(/, (?=-?\d+\))/g, ',\u00A0');
  const reasons = dice === null ? details : [`Throw: ${dice}.`, ...details];
  if (reasons.length === 0) return <p class={routine ? 'routine' : ''}>{words}</p>;
  return (
    <details class={routine ? 'routine' : ''}>
      <summary onClick={() => setOpened(true)}>{words}</summary>
      {opened && reasons.map((reason, index) => <p key={index}>{reason}</p>)}
    </details>
  );
}
