// One campaign on a server. It carries out what the campaign's links ask, keeps its card, and reports
// its battles when they end. The command may change the same log meanwhile, so that is watched.

import { statSync, unwatchFile, watchFile } from 'node:fs';
import { resolve } from 'node:path';
import { isEqual } from 'es-toolkit';
import { InputError, parsed } from '#engine/base';
import { digestOf, readRecording, sideRecording, sizeRefusal, type Seating } from '#engine/files';
import { Room, type Answer, type Errand, type Link } from '#engine/play';
import {
  campaignRequestSchema,
  reportRefusal,
  staleRefusal,
  type Campaign,
  type CampaignAction,
  type CampaignLobby,
  type CampaignRequest,
} from '#engine/campaign';
import {
  changeCampaign,
  openCampaign,
  recordingFileOf,
  reportBattle,
} from '../files/campaign-file.ts';
import { readWhole } from '../files/read.ts';
import { newSeed } from '../seed.ts';
import { ABANDONED, writeCampaignCard, type CampaignCard } from './campaign-card.ts';
import { campaignLobby, wayBack } from './campaign-links.ts';
import { seatPlayer, withPick } from './campaign-players.ts';
import { reportFault } from './faults.ts';
import type { Folder } from './folder.ts';
import { tokenFrom } from './links.ts';
import type { ServedBattle } from './served-battle.ts';

/** How often the log is looked at for changes by another program. */
const WATCH_MS = 500;

/** What a campaign needs of its server's battles. */
export interface Battles {
  load(stem: string): ServedBattle | undefined;
  hasLink(token: string): boolean;
  add(room: Room, opening: { bots: Seating['bots']; stem: string; links: readonly Link[] }): void;
  refreshAll(): void;
}

export class ServedCampaign {
  readonly #folder: Folder;
  readonly #battles: Battles;
  readonly #onChange: () => void;
  #card: CampaignCard;
  #campaign: Campaign;

  /** `onChange` is called whenever a link might be told something new. Throws an {@link InputError} if the log cannot be read. */
  constructor(card: CampaignCard, folder: Folder, battles: Battles, onChange: () => void) {
    this.#card = card;
    this.#folder = folder;
    this.#battles = battles;
    this.#onChange = onChange;
    this.#campaign = this.#read();
    watchFile(this.file, { interval: WATCH_MS, persistent: false }, this.#readAgain);
  }

  get card(): CampaignCard {
    return this.#card;
  }

  get file(): string {
    return resolve(this.#folder.path, this.#card.file);
  }

  get state(): Campaign['state'] {
    return this.#campaign.state;
  }

  /** The stem of the battle that is under way. */
  get sceneStem(): string | undefined {
    return this.#card.ending === null ? this.#card.scenes.at(-1) : undefined;
  }

  stop(): void {
    unwatchFile(this.file, this.#readAgain);
  }

  has(token: string): boolean {
    const { referee, party, players } = this.#card;
    return token === referee || token === party || players.some((each) => each.token === token);
  }

  lobbyFor(token: string, browser: string | undefined): CampaignLobby {
    return campaignLobby(this, this.#battleUnderWay(), { token, browser });
  }

  /** Notes the browser that a player is using. */
  remember(token: string, browser: string | undefined): void {
    const players = this.#card.players.map((each) =>
      each.token === token && browser !== undefined ? { ...each, browser } : each,
    );
    this.#change({ players });
  }

  /** Carries out what one of its links asks. Throws an {@link InputError} if it cannot be done. */
  run(errand: Errand, token: string, key: string): Answer {
    const request =
      errand.type === 'campaign'
        ? parsed('request', campaignRequestSchema, errand.request)
        : undefined;
    if (request?.type === 'pick' && token !== this.#card.referee)
      return this.#pick(request, token, key);
    if (request?.type === 'replay') return { text: this.#recording(request.hash, token) };
    if (token !== this.#card.referee) throw new InputError('That is for the referee.');
    if (errand.type === 'revoke') return this.revoke(errand.token);
    if (errand.type === 'open') return this.#openScene(errand, key);
    if (request?.type === 'download') return { text: this.#campaign.text };
    if (request?.type === 'abandon') this.#abandon();
    else if (request?.type === 'act') this.#act(request.action, request.after);
    else throw new InputError('That cannot be asked of a campaign.');
    return {};
  }

  /** Its players are led back from the scene to the campaign. */
  #abandon(): void {
    this.#change({ ending: this.#card.ending ?? ABANDONED });
    this.#battles.refreshAll();
  }

  /** Ends one of its links. For the referee's or the party's, it gives the new one. */
  revoke(token: string): Answer {
    const { referee, party, players, scenes } = this.#card;
    if (token === referee || token === party) {
      const next = newSeed();
      // The links to its battles lead back to the campaign, and so would give the new one away.
      for (const battle of scenes.flatMap((stem) => this.#battles.load(stem) ?? []))
        for (const link of battle.card.links)
          if (wayBack(this, battle, link)?.token === token && link.role.is !== 'player')
            battle.revoke(link.token);
      this.#change(token === referee ? { referee: next } : { party: next });
      return { token: next };
    }
    const battle = this.#battleUnderWay();
    battle?.revoke(tokenFrom(token, battle.stem));
    this.#change({ players: players.filter((each) => each.token !== token) });
    return {};
  }

  /** Makes a battle that is in the folder its next scene, and seats its players. */
  adopt(stem: string): void {
    if (stem !== this.#card.scenes.at(-1))
      this.#change({ scenes: [...this.#card.scenes, stem], ending: null });
    this.catchUp();
    this.#battles.refreshAll();
  }

  /** Seats whoever has no seat in the battle that is under way, and reports it if it has ended. A kill may have come between any two of those steps. */
  catchUp(): void {
    const battle = this.#battleUnderWay();
    if (!battle) return;
    for (const player of this.#card.players) seatPlayer(this, battle, player);
    this.noteBattle(battle);
    this.#onChange();
  }

  /** Called whenever one of its battles has changed. Only the latest can be ended, or opened again. */
  noteBattle({ stem, room }: Pick<ServedBattle, 'stem' | 'room'>): void {
    const { scenes, ending: reported } = this.#card;
    if (stem !== scenes.at(-1) || reported === ABANDONED || !room.scenario.scene?.campaign) return;
    const ending = room.state.outcome && digestOf(JSON.stringify(room.state));
    if (ending === reported) return;
    if (ending !== null)
      this.#campaign = reportBattle(this.file, room.recording, `${stem}.jsonl`).campaign;
    this.#change({ ending });
  }

  /** Why the campaign could not take a scenario as its next scene, if it could not. */
  sceneRefusal(scenario: Room['scenario']): string | undefined {
    const battle = this.#battleUnderWay();
    if (battle) return `${battle.card.name} is under way. End it or abandon it first.`;
    return sizeRefusal(scenario) ?? reportRefusal(scenario, this.state);
  }

  #read(): Campaign {
    const campaign = openCampaign(this.file);
    if (campaign.state.id !== this.#card.id)
      throw new InputError({
        file: this.file,
        message: 'this is no longer the campaign that was served from here',
      });
    return campaign;
  }

  readonly #readAgain = (): void => {
    try {
      if (statSync(this.file).size === Buffer.byteLength(this.#campaign.text)) return;
      this.#campaign = this.#read();
      this.#onChange();
    } catch (error) {
      reportFault(error);
    }
  };

  #change(changes: Partial<CampaignCard>): void {
    const card = { ...this.#card, ...changes };
    if (isEqual(card, this.#card)) return;
    writeCampaignCard(this.#folder, card);
    this.#card = card;
    this.#onChange();
  }

  #battleUnderWay(): ServedBattle | undefined {
    const stem = this.sceneStem;
    return stem === undefined ? undefined : this.#battles.load(stem);
  }

  #act(action: CampaignAction, after: number): void {
    const battle = this.#battleUnderWay();
    if (battle && action.type !== 'pay' && action.type !== 'earn')
      throw new InputError(`${battle.card.name} is under way. End it or abandon it first.`);
    this.#campaign = changeCampaign(this.file, (campaign) => {
      const refusal = staleRefusal(campaign.state, after);
      if (refusal !== undefined) throw new InputError(refusal);
      try {
        campaign.act(action);
      } catch (error) {
        // What is wrong with pasted text is the referee's to hear, though it names a file.
        throw error instanceof InputError ? new InputError(error.message) : error;
      }
    }).campaign;
    this.#onChange();
  }

  #openScene({ scenario, bots }: Extract<Errand, { type: 'open' }>, key: string): Answer {
    const token = tokenFrom(this.#card.referee, key);
    if (this.#battles.hasLink(token)) return { token };
    this.#readAgain();
    const refusal = this.sceneRefusal(scenario);
    if (refusal !== undefined) throw new InputError(refusal);
    const stem = this.#folder.unusedStem(scenario.name);
    this.#battles.add(Room.start(scenario, newSeed()), {
      bots,
      stem,
      links: [{ token, role: { is: 'referee' } }],
    });
    this.adopt(stem);
    return { token };
  }

  /** From the party's link this makes a new player with a link of their own. From a player's, it changes whom they play. */
  #pick(request: Extract<CampaignRequest, { type: 'pick' }>, by: string, key: string): Answer {
    const { party } = this.#card;
    const token = by === party ? tokenFrom(party, key) : by;
    const isKnown = this.#card.players.some((each) => each.token === token);
    if (isKnown && by === party) return { token };
    const { players, player } = withPick(this, token, request);
    this.#change({ players });
    const battle = this.#battleUnderWay();
    if (battle) seatPlayer(this, battle, player, { isMoving: isKnown });
    this.#onChange();
    return { token };
  }

  /** The referee is given the whole of a past battle, and anybody else what the party knew of it. */
  #recording(hash: string, token: string): string {
    const isReferee = token === this.#card.referee;
    const battle = this.state.battles.find(
      (each) => each.hash === hash && (isReferee || each.side !== null),
    );
    if (!battle) throw new InputError('The campaign has no such battle.');
    const file = recordingFileOf(this.file, hash);
    const text = readWhole(file);
    return isReferee || battle.side === null
      ? text
      : [...sideRecording(readRecording(text, file), battle.side)].join('');
  }
}
