// Starts a campaign's next scene: a stock scenario, a file, or a set-up of the referee's own. A scene
// of this browser's campaign is played here, and one of a server's is hosted there.

import { must } from '#engine/base';
import {
  fileOfScenario,
  scenarioFileSchema,
  type Scenario,
  type ScenarioFile,
} from '#engine/files';
import {
  botsAgainst,
  fleetOf,
  partyAlone,
  partySidesIn,
  type CampaignState,
} from '#engine/campaign';
import { resize } from '../ground-planning.ts';
import { showPlanned, showScenario } from '../matches.ts';
import { sceneKey, type CampaignHome } from '../plan.ts';
import { enterSetUp } from '../planning.ts';
import { ask, joinServed, linkTo } from '../served.ts';
import type { Viewer } from '../viewer.ts';
import { campaignOn } from './actions.ts';
import { campaignAddress, showCampaign } from './opening.ts';

/** The campaign that is on the screen, and the way back to it. */
export function homeOf({ screen }: Viewer): CampaignHome {
  const state = campaignOn(screen);
  const token = screen.served?.token;
  return { state, token, address: token === undefined ? campaignAddress(state) : `#${token}` };
}

/** A scene's set-up has the same address as its campaign, so the address bar cannot lead back. */
export async function backToCampaign(
  viewer: Viewer,
  { state, token }: CampaignHome,
): Promise<void> {
  if (token === undefined) await showCampaign(viewer, state.id);
  else joinServed(viewer, { token });
}

export async function startScene(
  viewer: Viewer,
  { state, token, address }: CampaignHome,
  scenario: Scenario,
): Promise<void> {
  if (token === undefined) {
    const { plan } = viewer.screen;
    if (plan) showPlanned(viewer, scenario, plan);
    else showScenario(viewer, scenario, { kind: 'page' });
    viewer.update({ wayBack: address });
    return;
  }
  const bots = botsAgainst(scenario, state.party);
  const line = viewer.browser.connect(linkTo(viewer, token));
  try {
    viewer.browser.address.go(
      `#${must(await ask(viewer, { type: 'open', scenario, bots }, line), 'token')}`,
    );
  } finally {
    line.close();
  }
}

/** A scene as a file to change, with the party as its first side. A side that the campaign has not met stays new to it. */
function fileOfScene(scenario: Scenario, { party }: CampaignState): ScenarioFile {
  const file = fileOfScenario(scenario);
  const cast = Object.keys(scenario.scene?.cast ?? {});
  const own = partySidesIn(scenario, party);
  const sides = file.sides.map((side, index) => {
    const { id } = must(scenario.sides[index], 'side');
    const isNew = !own.includes(id) && !cast.some((key) => key.startsWith(`${id}/`));
    return { isParty: own.includes(id), side: { ...side, ...(isNew && { new: true }) } };
  });
  const ordered = sides.toSorted((a, b) => Number(b.isParty) - Number(a.isParty));
  return { ...file, expect: undefined, sides: ordered.map(({ side }) => side) };
}

/** Opens a scene on the set-up page. */
export function changeScene(viewer: Viewer, campaign: CampaignHome, scenario: Scenario): void {
  const file = fileOfScene(scenario, campaign.state);
  enterSetUp(viewer, { key: sceneKey(campaign.state), campaign, file, part: { kind: 'battle' } });
}

/** Opens the set-up page where it was left since the last battle, or else with the party and nobody against it. */
export async function setUpScene(viewer: Viewer, kind: 'battle' | 'encounter'): Promise<void> {
  const campaign = homeOf(viewer);
  const { state } = campaign;
  const key = sceneKey(state);
  const [stored] = await viewer.plans.read(key).catch(() => []);
  const file = scenarioFileSchema.safeParse(stored).data ?? emptyScene(state);
  enterSetUp(viewer, { key, campaign, file, part: { kind } });
}

/** The party's ships against nobody. A party with no ship that can fight is given a map instead. */
function emptyScene(state: CampaignState): ScenarioFile {
  const name = `Scene ${state.battles.length + 1}`;
  const strangers = { name: 'Strangers', new: true };
  if (fleetOf(state).able.length > 0) {
    const { sides, ...file } = fileOfScene(partyAlone(state), state);
    return scenarioFileSchema.parse({ ...file, name, sides: [sides[0], strangers] });
  }
  const party = state.sides.find(({ id }) => id === state.party);
  const file = scenarioFileSchema.parse({
    name,
    sides: [{ id: state.party, name: party?.name }, strangers],
  });
  resize(file);
  return file;
}
