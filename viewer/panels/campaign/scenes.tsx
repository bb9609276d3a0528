// The part of the campaign's page from which its referee starts the next scene.

import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { STOCK, type Scenario } from '#engine/files';
import { stockScenario, type CampaignLobby } from '#engine/campaign';
import { askCampaign } from '../../model/campaign/actions.ts';
import { changeScene, homeOf, setUpScene, startScene } from '../../model/campaign/scenes.ts';
import { attempt } from '../../model/notices.ts';
import { Choice } from '../controls.tsx';
import { OpenFiles } from '../open-files.tsx';
import { useViewer } from '../viewer-context.ts';
import { Section, type CampaignProps } from './parts.tsx';

export function NextScene({
  state,
  scene,
}: CampaignProps & Pick<CampaignLobby, 'scene'>): JSX.Element {
  const viewer = useViewer();
  const stock = useMemo(
    () => [...STOCK.scenes, ...STOCK.scenarios].map((id) => ({ id, ...stockScenario(id) })),
    [],
  );
  const [picked, setPicked] = useState<string>();
  if (scene) return <UnderWay scene={scene} />;
  const unplayed = stock.find(({ name }) => !state.battles.some((battle) => battle.name === name));
  const chosen = stock.find(({ id }) => id === picked) ?? unplayed ?? stock[0];
  const id = chosen?.id ?? '';
  const deployed = (): Scenario => stockScenario(id, { campaign: state });
  return (
    <Section title="The next scene">
      <div class="row">
        <Choice
          label="Scene"
          value={id}
          options={stock.map((each) => [each.id, each.name])}
          onSet={setPicked}
        />
        <button
          onClick={() => attempt(viewer, () => changeScene(viewer, homeOf(viewer), deployed()))}
        >
          Change it
        </button>
        <button
          class="primary"
          onClick={() => attempt(viewer, () => startScene(viewer, homeOf(viewer), deployed()))}
        >
          Start the scene
        </button>
      </div>
      <p class="quiet">{chosen?.description}</p>
      <div class="row">
        <button onClick={() => attempt(viewer, () => setUpScene(viewer, 'encounter'))}>
          Find an encounter
        </button>
        <button onClick={() => attempt(viewer, () => setUpScene(viewer, 'battle'))}>
          Set up a scene
        </button>
        <OpenFiles>Open a scenario</OpenFiles>
      </div>
    </Section>
  );
}

function UnderWay({ scene }: { readonly scene: NonNullable<CampaignLobby['scene']> }): JSX.Element {
  const viewer = useViewer();
  const abandon = async (): Promise<void> => {
    viewer.update({ notice: null });
    if (
      viewer.browser.confirm(`Abandon ${scene.name}? Nothing that has happened in it will count.`)
    )
      await askCampaign(viewer, { type: 'abandon' });
  };
  return (
    <Section title={`${scene.name} is under way`}>
      <div class="row">
        <a class="button primary" href={`#${scene.token ?? ''}`}>
          Go to the battle
        </a>
        <button onClick={() => attempt(viewer, abandon)}>Abandon it</button>
      </div>
    </Section>
  );
}
