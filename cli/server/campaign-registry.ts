// Knows the campaigns of a server's folder, and keeps the clients of their links up to date. The
// `BattleRegistry` has one of these, and asks it about any token that is not a battle's.

import { existsSync } from 'node:fs';
import { join, relative, resolve } from 'node:path';
import { isEqual } from 'es-toolkit';
import type { TokenBucket } from 'limiter';
import { count, InputError, parsed } from '#engine/base';
import { readRecording } from '#engine/files';
import { CLOSED, isOpen, type Answer, type Link, type Lobby, type Room } from '#engine/play';
import { Campaign, campaignRequestSchema, partOf } from '#engine/campaign';
import { createCampaign, openCampaign } from '../files/campaign-file.ts';
import { isSameFile } from '../files/claims.ts';
import { newSeed } from '../seed.ts';
import type { Urls } from './addresses.ts';
import { BUSY_LINK, UNKNOWN_LINK } from './attendance.ts';
import {
  campaignCardsIn,
  readCampaignCard,
  writeCampaignCard,
  type CampaignCard,
} from './campaign-card.ts';
import { wayBack } from './campaign-links.ts';
import { FLOOD, type ClientSocket, type SocketHandler, type TurnedAway } from './client-socket.ts';
import { answerTo, reportFault } from './faults.ts';
import type { Folder } from './folder.ts';
import { allowance, CAMPAIGN_CHORES, MOST } from './limits.ts';
import type { ServedBattle } from './served-battle.ts';
import { ServedCampaign, type Battles } from './served-campaign.ts';

/** A client of one of a campaign's links. */
interface Visitor {
  readonly campaign: ServedCampaign;
  readonly client: ClientSocket;
  readonly token: string;
  /** What it was last told, so that a step of a battle that the party knows nothing of sends it nothing. */
  told?: Lobby;
}

export class CampaignRegistry {
  readonly #folder: Folder;
  readonly #urls: Urls;
  readonly #battles: Battles;
  readonly #served = new Map<string, ServedCampaign>();
  readonly #visitors = new Set<Visitor>();
  readonly #chores = new Map<string, TokenBucket>();
  #isNewsDue = false;

  constructor(folder: Folder, urls: Urls, battles: Battles) {
    this.#folder = folder;
    this.#urls = urls;
    this.#battles = battles;
  }

  get all(): ServedCampaign[] {
    return [...this.#served.values()];
  }

  /** Takes up the campaigns that the folder had. One that cannot be read is reported, and left out. */
  resume(): void {
    for (const file of campaignCardsIn(this.#folder)) {
      try {
        this.#serve(readCampaignCard(file)).catchUp();
      } catch (error) {
        reportFault(error);
      }
    }
  }

  /** Serves the campaign in a file. If the folder has served it before, wherever the file then was, its links and players stay. */
  take(file: string, more: Partial<CampaignCard> = {}): ServedCampaign {
    const { id } = openCampaign(file).state;
    const served = this.#served.get(id);
    if (served && isSameFile(served.file, file)) return served;
    const earlier = served?.card ?? this.#cardOf(id);
    const fresh = {
      format: 1,
      id,
      referee: newSeed(),
      party: newSeed(),
      players: [],
      scenes: [],
      ending: null,
    } as const;
    const card = {
      ...(earlier ?? fresh),
      ...more,
      file: relative(resolve(this.#folder.path), resolve(file)),
    };
    writeCampaignCard(this.#folder, card);
    served?.stop();
    const campaign = this.#serve(card);
    campaign.catchUp();
    return campaign;
  }

  /** Begins a campaign with a finished battle. Its players keep their places, and need not join again. */
  beginWith(battle: ServedBattle, request: unknown): Answer {
    const asked = parsed('request', campaignRequestSchema, request);
    if (asked.type !== 'begin') throw new InputError('That is for a campaign’s link.');
    const { stem, room, card } = battle;
    const already = this.#campaignOf(stem);
    if (already) return { token: already.card.referee };
    const recording = readRecording(room.recording);
    if (!room.state.outcome || recording.kind === 'side')
      throw new InputError('The battle is not over.');
    const campaign = Campaign.start(recording, {
      seed: newSeed(),
      party: recording.scenario.scene?.sides[asked.side] ?? asked.side,
    });
    const file = join(
      this.#folder.path,
      'campaigns',
      `${stem}-${campaign.state.id.slice(0, 4)}.jsonl`,
    );
    createCampaign(file, campaign, room.recording);
    const seats = room.seating.players.filter(
      (seat) => seat.side === asked.side && !isOpen(seat) && !seat.isBot,
    );
    const players = seats.map((seat) => ({
      ...partOf(campaign.state, seat),
      token: newSeed(),
      firstSeat: card.links.find(({ role }) => role.is === 'player' && role.seat === seat.id)
        ?.token,
    }));
    return { token: this.take(file, { players, scenes: [stem], ending: 'began' }).card.referee };
  }

  wayBackFrom(stem: string, link: Link, room: Room): Lobby['partOf'] {
    const campaign = this.#campaignOf(stem);
    return campaign && wayBack(campaign, { stem, room }, link);
  }

  noteBattle(battle: Pick<ServedBattle, 'stem' | 'room'>): void {
    this.#campaignOf(battle.stem)?.noteBattle(battle);
  }

  withLink(token: string): ServedCampaign | undefined {
    return this.all.find((each) => each.has(token));
  }

  admit(client: ClientSocket, token: string): SocketHandler | TurnedAway {
    const campaign = this.withLink(token);
    if (!campaign) return UNKNOWN_LINK;
    if (count([...this.#visitors], (each) => each.token === token) >= MOST.socketsALink)
      return BUSY_LINK;
    const visitor: Visitor = { campaign, client, token };
    const isReferee = token === campaign.card.referee;
    this.#visitors.add(visitor);
    answerTo(() => (campaign.remember(token, client.browser), {}));
    return {
      ...(isReferee && { takesLarge: true }),
      tell: (message) => client.send([message]),
      leave: () => this.#visitors.delete(visitor),
      hear: (request) => {
        if (!isReferee && !this.#affords(token)) client.close(CLOSED.flood, FLOOD);
        else if (request.type === 'join') this.#tell(visitor, true);
        else if (request.type === 'ask') {
          const { key, errand } = request;
          const answer = answerTo(() => campaign.run(errand, token, key));
          // Whoever asked should see what came of it by the time that they have their answer.
          if (campaign.has(token)) this.#tell(visitor);
          client.send([{ type: 'answer', key, ...answer }]);
        } else {
          const reason = 'this link is to a campaign, and has no seat in a battle';
          client.send([
            { type: 'refused', id: 'id' in request ? request.id : null, code: 'illegal', reason },
          ]);
        }
      },
    };
  }

  stop(): void {
    for (const campaign of this.all) campaign.stop();
  }

  #cardOf(id: string): CampaignCard | undefined {
    const file = campaignCardsIn(this.#folder).find((each) => each.endsWith(`${id}.campaign.json`));
    return file !== undefined && existsSync(file) ? readCampaignCard(file) : undefined;
  }

  #campaignOf(stem: string): ServedCampaign | undefined {
    return this.all.find(({ card }) => card.scenes.includes(stem));
  }

  #serve(card: CampaignCard): ServedCampaign {
    const campaign = new ServedCampaign(card, this.#folder, this.#battles, () =>
      this.#tellAllSoon(),
    );
    this.#served.set(card.id, campaign);
    return campaign;
  }

  #affords(token: string): boolean {
    const chores = this.#chores.get(token) ?? allowance(CAMPAIGN_CHORES);
    this.#chores.set(token, chores);
    return chores.tryRemoveTokens(1);
  }

  /** One request may change a campaign several times, and only where it ends is sent. */
  #tellAllSoon(): void {
    if (this.#isNewsDue) return;
    this.#isNewsDue = true;
    setImmediate(() => {
      this.#isNewsDue = false;
      for (const visitor of this.#visitors) this.#tell(visitor);
    });
  }

  #tell(visitor: Visitor, evenIfKnown = false): void {
    const { campaign, client, token } = visitor;
    if (!campaign.has(token)) {
      client.close(UNKNOWN_LINK.code, UNKNOWN_LINK.reason);
      return;
    }
    const { main, others } = this.#urls;
    const lobby: Lobby = {
      type: 'lobby',
      role: { is: 'campaign' },
      url: main,
      ...(token === campaign.card.referee && others.length > 0 && { otherUrls: others }),
      seats: [],
      clock: null,
      campaign: campaign.lobbyFor(token, client.browser),
    };
    if (evenIfKnown || !isEqual(lobby, visitor.told)) client.send([lobby]);
    visitor.told = lobby;
  }
}
