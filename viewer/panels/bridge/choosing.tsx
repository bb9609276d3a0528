// A console while its player's orders are wanted. One who has several stations or units goes through
// them one at a time.

import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { must } from '#engine/base';
import { isInRound, type Station } from '#engine/rules';
import { actorOf, type OrderSheet, type Post } from '#engine/play';
import { capital } from '#engine/narration';
import { crewNoteFor } from '../../model/bridge/crewmates.ts';
import { postsOf } from '../../model/bridge/posts.ts';
import { select } from '../../model/cursor.ts';
import { commit, takeEnd } from '../../model/playing.ts';
import { recentScenes } from '../../model/story.ts';
import { useViewer } from '../viewer-context.ts';
import { Touch } from './cards.tsx';
import { consoleAt } from './consoles.tsx';
import { Frame, type BridgeProps } from './frame.tsx';
import { Icon } from './icon.tsx';
import { Bulletin, Result } from './result.tsx';

/** It is made afresh for each step, and so starts each at the first station with nothing tapped. */
export function Choosing({ sheet, ...props }: BridgeProps & { sheet: OrderSheet }): JSX.Element {
  const viewer = useViewer();
  const { screen, served, map } = props;
  const [wanted, setWanted] = useState<Station>();
  const [touched, setTouched] = useState<readonly string[]>([]);
  const [picked, onPick] = useState<string>();
  const posts = postsOf(sheet);
  const ofUnit = posts.filter(({ unit }) => unit === sheet.unit);
  const post = must(ofUnit.find(({ station }) => station === wanted) ?? ofUnit[0], 'post');
  const { station } = post;
  const next = posts[posts.indexOf(post) + 1];
  const turnTo = (to: Post): void => {
    setWanted(to.station);
    select(viewer, to.unit);
  };
  const recent = recentScenes(screen, 1);
  const { call, picture, controls, cards } = consoleAt({
    sheet,
    station,
    map,
    recent,
    picked,
    onPick,
  });
  const note = crewNoteFor(sheet, station, recent.at(-1));
  const isNamed = station === 'marine' || sheet.units.length > 1;
  const here = `${post.unit} ${station}`;
  const touch = {
    isTouched: touched.includes(here),
    onTouch: () => setTouched([...touched, here]),
  };
  const isAsAdvised =
    cards.length > 0 && cards.every(({ isInDraft, isAdvised }) => isInDraft === isAdvised);
  const offer = screen.play?.endOffer;
  const buttons = (
    <>
      {offer && !offer.isTaken && <button onClick={() => takeEnd(viewer)}>End the battle</button>}
      {posts.length > 1 && (
        <button
          class={next ? 'primary' : ''}
          onClick={() => turnTo(next ?? must(posts[0], 'post'))}
        >
          {next ? 'Next' : 'First'}
        </button>
      )}
      <button
        class={next ? '' : 'primary'}
        disabled={served.isSending}
        onClick={() => commit(viewer)}
      >
        {served.isSending ? 'Sending…' : 'Commit'}
        {isAsAdvised && <span aria-hidden="true">&nbsp;★</span>}
      </button>
    </>
  );
  return (
    <Frame
      {...props}
      icon={station}
      call={`${isNamed ? actorOf(sheet).name : capital(station)}: ${call}`}
      cards={cards}
      buttons={buttons}
    >
      {ofUnit.length > 1 && (
        <nav class="stations" aria-label="Your stations">
          {ofUnit.map((each) => (
            <button
              key={each.station}
              aria-label={capital(each.station)}
              aria-pressed={each === post}
              onClick={() => turnTo(each)}
            >
              <Icon name={each.station} />
            </button>
          ))}
        </nav>
      )}
      <Result frames={screen.frames} post={post} isOld={!isInRound(sheet.view.phase)} />
      <Bulletin screen={screen} isBrief />
      <div class="picture">
        {picture}
        {sheet.refusal !== null ? (
          <p class="crew-note clash hud" role="alert">
            {capital(sheet.refusal)}.
          </p>
        ) : (
          note && <p class={note.isClash ? 'crew-note clash hud' : 'crew-note hud'}>{note.words}</p>
        )}
      </div>
      <Touch.Provider value={touch}>{controls}</Touch.Provider>
    </Frame>
  );
}
