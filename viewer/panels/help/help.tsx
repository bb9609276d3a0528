// The contents of the Help dialog. It starts with a list of the guides above the key to the map, and
// shows any page of the manual that the reader opens from there.

import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { ManualPage, type ManualPlace } from './manual-page.tsx';
import { SignsAndKeys } from './signs-and-keys.tsx';

/** The pages that Help lists: the guides, and then ways into the rules and the reference. */
const GUIDES = [
  ['A first battle', 'guides/a-first-battle.md'],
  ['The player’s sheet', 'guides/players-sheet.md'],
  ['Replay, and “what if”', 'guides/replay.md'],
  ['Refereeing a battle', 'guides/refereeing-a-battle.md'],
  ['An evening with phones', 'guides/an-evening-with-phones.md'],
  ['Running a campaign', 'guides/running-a-campaign.md'],
  ['Testing a design', 'guides/testing-a-design.md'],
  ['A bot in TypeScript', 'guides/a-bot-in-typescript.md'],
  ['A bot in Python', 'guides/a-bot-in-python.md'],
  ['A turn, worked through', 'rules/a-turn.md'],
  ['Ship combat', 'rules/ships.md'],
  ['Action stations', 'rules/action-stations.md'],
  ['People and vehicles', 'rules/people.md'],
  ['Viewer', 'reference/viewer.md'],
  ['Glossary', 'reference/glossary.md'],
] as const;

export function Help(): JSX.Element {
  /** The places that the reader has opened, with the one on show last. */
  const [trail, setTrail] = useState<readonly ManualPlace[]>([]);
  const open = (place: ManualPlace): void => setTrail([...trail, place]);
  const shown = trail.at(-1);
  if (shown)
    return <ManualPage place={shown} onOpen={open} onBack={() => setTrail(trail.slice(0, -1))} />;
  return (
    <>
      <nav class="guides" aria-label="Guides">
        {GUIDES.map(([title, page]) => (
          <button key={page} onClick={() => open({ page, heading: '' })}>
            {title}
          </button>
        ))}
      </nav>
      <SignsAndKeys />
    </>
  );
}
