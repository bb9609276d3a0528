// The start page. It lists what is saved in this browser, has buttons to open files or set up a new
// battle, and then shows the stock battles.

import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { saveAs } from '../../browser/save-as.ts';
import { backUp } from '../../model/backup.ts';
import { showCampaign } from '../../model/campaign/opening.ts';
import { deleteCampaign } from '../../model/campaign/stored.ts';
import { resumeSave, showStart } from '../../model/matches.ts';
import { attempt } from '../../model/notices.ts';
import { recordingKey } from '../../model/saves.ts';
import { showPlan, whenChanged } from '../../model/stored-plans.ts';
import { type ScreenProps } from '../controls.tsx';
import { Help } from '../help/help.tsx';
import { Modal } from '../modal.tsx';
import { OpenFiles } from '../open-files.tsx';
import { Hosted } from '../served/hosted.tsx';
import { useViewer } from '../viewer-context.ts';
import { Shelves } from './shelves.tsx';

export function Start({
  screen: { saves, plans, campaigns, hasContent, hosted },
}: ScreenProps): JSX.Element {
  const viewer = useViewer();
  const [isHelpOpen, setHelpOpen] = useState(false);
  const hasKept = saves.length + plans.length + campaigns.length > 0;
  return (
    <div class="start">
      <div class="row spread">
        <h1>Vectorlock</h1>
        <button onClick={() => setHelpOpen(true)}>Help</button>
      </div>
      {isHelpOpen && (
        <Modal title="Help" onClose={() => setHelpOpen(false)}>
          <Help />
        </Modal>
      )}
      <p class="lead">
        Battles for Traveller: ships by vectors and sensors, people and vehicles by sight and cover.
        Watch the bots, or take command.
      </p>
      {hasContent && (
        <p class="lead">
          <a class="button" href="#page">
            Back to the battle in this page
          </a>
        </p>
      )}
      {hosted && <Hosted battles={hosted} />}
      {hasKept && <h2>Saved in this browser</h2>}
      <ul class="saves">
        {campaigns.map(({ id, name, progress }) => (
          <KeptRow
            key={id}
            title={name}
            progress={progress}
            open={() => showCampaign(viewer, id)}
            remove={() => deleteCampaign(viewer, id)}
          />
        ))}
        {saves.map(({ key, title, progress, savedAt, trunk }) => (
          <KeptRow
            key={key}
            title={title}
            when={new Date(savedAt).toLocaleString()}
            progress={trunk === undefined ? progress : `A what-if. ${progress}`}
            open={() => resumeSave(viewer, key)}
            remove={() => viewer.saves.delete(key, recordingKey(key))}
          />
        ))}
        {plans.map(([key, title]) => (
          <KeptRow
            key={key}
            title={title}
            when={whenChanged(viewer, key)}
            progress="Being set up"
            open={() => showPlan(viewer, key)}
            remove={() => viewer.plans.delete(key)}
          />
        ))}
      </ul>
      {hasKept && (
        <div class="row spread backup">
          <p class="quiet">
            A browser may delete these: Safari does after seven days without a visit. Keep a copy,
            and drop it on this page to have them back.
          </p>
          <button
            onClick={() =>
              attempt(viewer, async () => saveAs('vectorlock saves', 'jsonl', await backUp(viewer)))
            }
          >
            Download all saves
          </button>
        </div>
      )}
      <div class="drop">
        <p>Drop or paste your own ships, scenario or recording anywhere on this page.</p>
        <button onClick={() => attempt(viewer, () => showPlan(viewer))}>Set up a battle</button>
        <OpenFiles>Open files</OpenFiles>
      </div>
      <Shelves isHosted={hosted !== null} />
      <footer>
        Rules after the MegaTraveller house rules of William F. Hostman. Traveller is a trademark of
        Mongoose Publishing. This is an unofficial fan project.
      </footer>
    </div>
  );
}

interface KeptProps {
  readonly title: string;
  readonly when?: string | undefined;
  readonly progress: string;
  readonly open: () => Promise<void>;
  readonly remove: () => Promise<void>;
}

function KeptRow({ title, when, progress, open, remove }: KeptProps): JSX.Element {
  const viewer = useViewer();
  const removeIfSure = async (): Promise<void> => {
    if (viewer.browser.confirm(`Delete this save of ${title}?`))
      await remove().then(() => showStart(viewer));
  };
  return (
    <li>
      <div>
        <b>{title}</b> <span class="quiet">{when}</span>
        <p class="quiet">{progress}</p>
      </div>
      <button onClick={() => attempt(viewer, open)}>Continue</button>
      <button onClick={() => attempt(viewer, removeIfSure)}>Delete</button>
    </li>
  );
}
