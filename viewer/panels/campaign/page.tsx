// A campaign's page. Its referee runs it from here, and a player sees their sheet, the ship and the story.

import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { credits } from '#engine/base';
import { rulesOfFile } from '#engine/files';
import { campaignOn, downloadCampaign, undoLast } from '../../model/campaign/actions.ts';
import { showStart } from '../../model/matches.ts';
import { attempt } from '../../model/notices.ts';
import type { ScreenProps } from '../controls.tsx';
import { useViewer } from '../viewer-context.ts';
import { Downtime } from './downtime.tsx';
import { Ledger } from './ledger.tsx';
import { People } from './people.tsx';
import { OwnCharacter, Players } from './players.tsx';
import { NextScene } from './scenes.tsx';
import { Ships } from './ships.tsx';
import { Story } from './story.tsx';

export function CampaignPage({ screen }: ScreenProps): JSX.Element {
  const viewer = useViewer();
  const state = campaignOn(screen);
  const rules = useMemo(() => rulesOfFile(state.rules), [JSON.stringify(state.rules)]);
  const { served, feed } = screen;
  const lobby = served?.campaign ?? null;
  const isReferee = lobby === null || lobby.is === 'referee';
  const props = { state, rules, isReferee };
  const last = state.story.length > 1 ? state.story.at(-1) : undefined;
  return (
    <div class="campaign">
      <header>
        {(!served || isReferee) && (
          <button onClick={() => attempt(viewer, () => showStart(viewer))}>Battles</button>
        )}
        <h1>{state.name}</h1>
        <p class="standing">
          Day {state.day} · {credits(state.credits)}
        </p>
        {isReferee && (
          <>
            <button
              disabled={!last}
              title={last?.text}
              onClick={() => attempt(viewer, () => undoLast(viewer))}
            >
              Undo
            </button>
            <button onClick={() => attempt(viewer, () => downloadCampaign(viewer))}>
              Download
            </button>
          </>
        )}
      </header>
      {feed === 'lost' && (
        <p class="call lost" role="status">
          The connection is lost. Trying again.
        </p>
      )}
      <main>
        <div>
          {isReferee ? (
            <NextScene {...props} scene={lobby?.scene ?? null} />
          ) : (
            <OwnCharacter {...props} lobby={lobby} />
          )}
          <Ships {...props} />
          <People {...props} players={lobby?.players ?? []} />
        </div>
        <div>
          {isReferee && lobby && served?.lobby && <Players campaign={lobby} lobby={served.lobby} />}
          {isReferee && <Downtime {...props} />}
          <Story {...props} />
          <Ledger {...props} />
        </div>
      </main>
    </div>
  );
}
