// What the campaign's page does, whether the campaign is kept in this browser or on a server.

import { InputError, must } from '#engine/base';
import type { Answer } from '#engine/play';
import {
  staleRefusal,
  type CampaignAction,
  type CampaignRequest,
  type CampaignState,
  type PlayersPart,
} from '#engine/campaign';
import { showRecording } from '../matches.ts';
import { writeNote } from '../notes.ts';
import type { Screen } from '../screen.ts';
import { answerTo } from '../served.ts';
import type { Viewer } from '../viewer.ts';
import { campaignAddress } from './opening.ts';
import { battleKey, changeCampaign, readCampaign } from './stored.ts';

export function campaignOn({ campaign }: Screen): CampaignState {
  return must(campaign, 'campaign');
}

export function askCampaign(viewer: Viewer, request: CampaignRequest): Promise<Answer> {
  return answerTo(viewer, { type: 'campaign', request });
}

/** Throws an {@link InputError} if it is refused. */
export async function act(viewer: Viewer, action: CampaignAction): Promise<void> {
  const { id, facts } = campaignOn(viewer.screen);
  viewer.update({ notice: null });
  if (viewer.screen.served) {
    await askCampaign(viewer, { type: 'act', action, after: facts });
    return;
  }
  const show = (state: CampaignState): void => {
    if (viewer.mode.kind === 'campaign' && viewer.mode.state.id === id)
      viewer.setMode({ kind: 'campaign', state });
  };
  const changed = await changeCampaign(viewer, id, (campaign) => {
    const refusal = staleRefusal(campaign.state, facts);
    if (refusal === undefined) return void campaign.act(action);
    show(campaign.state);
    throw new InputError(refusal);
  });
  show(changed.state);
}

/** A battle cannot be entered again from the page, so to take one back needs a yes. */
export async function undoLast(viewer: Viewer): Promise<void> {
  const last = campaignOn(viewer.screen).story.at(-1);
  if (last?.battle === undefined || viewer.browser.confirm(`Take this battle back? ${last.text}`))
    await act(viewer, { type: 'undo' });
}

/** Opens one of its battles as a replay, with a way back. */
export async function replayBattle(viewer: Viewer, hash: string): Promise<void> {
  const { served } = viewer.screen;
  const state = campaignOn(viewer.screen);
  const text = served
    ? (await askCampaign(viewer, { type: 'replay', hash })).text
    : (await viewer.campaignBattles.read(battleKey(state.id, hash)))[0];
  if (typeof text !== 'string')
    throw new InputError(
      'This browser does not have that battle’s recording. It is in the folder beside the campaign’s file, and opens if it is dropped on this page.',
    );
  showRecording(viewer, text, { kind: 'page' });
  viewer.update({ wayBack: served ? `#${served.token}` : campaignAddress(state) });
}

export async function downloadCampaign(viewer: Viewer): Promise<void> {
  const { id, name } = campaignOn(viewer.screen);
  const { text } = viewer.screen.served
    ? await askCampaign(viewer, { type: 'download' })
    : await readCampaign(viewer, id);
  viewer.browser.saveAs(name, 'jsonl', must(text, 'log'));
}

/** From the party's link this joins the campaign, and goes on by the player's own link. */
export async function pickCharacter(viewer: Viewer, part: PlayersPart): Promise<void> {
  const { token } = await askCampaign(viewer, { type: 'pick', ...part });
  writeNote(viewer, 'browser', 'name', part.name);
  if (token !== viewer.screen.served?.token)
    viewer.browser.address.redirect(`#${must(token, 'token')}`);
}
