// The battles of `vectorlock env`, and the requests by which another program starts, steps and copies
// them. docs/reference/programs.md has the protocol.

import { mapKeys, omit } from 'es-toolkit';
import { z } from 'zod';
import { choose, InputError, LIMITS, parsed, quote, withCommas } from '#engine/base';
import { orderSchema, Simulation, type SideId, type State } from '#engine/rules';
import { INPUT_NAMES } from '#engine/bots';
import { startOf, type Scenario } from '#engine/files';
import { scenarioBots } from '#engine/play';
import { parsePlain } from '../plain-copy.ts';
import { DEFAULT_SEED } from '../result.ts';
import { DrivenBattle, type Arena } from './driven-battle.ts';
import { decisionsUpTo, mostThrustIn } from './numbers.ts';
import { answerTo, QUESTIONS, replyWith, type Reply } from './questions.ts';

/** The most ships and figures in all the battles that are held at once. They take about 20 kB each. */
const MOST_UNITS_HELD = 50_000;
const DECISIONS_A_SHIP = 4;

/** A battle's name, or a seed. A number means the same as its digits. */
const word = z.union([z.string().max(LIMITS.nameLength), z.int()]).transform(String);
const battle = word.default('0');
const whose = { battle, side: z.string() };
const [legal, check, odds, standard, playouts] = QUESTIONS;

const requestSchema = z.discriminatedUnion('ask', [
  z.strictObject({ ask: z.literal('about') }),
  z.strictObject({
    ask: z.literal('reset'),
    battle,
    seed: word.default(DEFAULT_SEED),
    observe: z.enum(['views', 'numbers']).default('views'),
  }),
  z.strictObject({
    ask: z.literal('step'),
    battle,
    orders: z.record(z.string(), z.array(orderSchema)).optional(),
    choices: z.record(z.string(), z.array(z.int().min(0)).max(DECISIONS_A_SHIP)).optional(),
  }),
  z.strictObject({ ask: z.literal('clone'), battle, to: word, seed: word.optional() }),
  z.strictObject({ ask: z.literal('drop'), battle }),
  z.strictObject({ ask: z.literal('view'), ...whose }),
  legal.extend(whose),
  check.extend(whose),
  odds.extend(whose),
  standard.extend(whose),
  playouts.extend(whose),
]);

export class Environment {
  readonly #start: State;
  readonly #name: string;
  readonly #arena: Arena;
  readonly #battles = new Map<string, DrivenBattle>();

  /** The sides that are not `driven` are played by the scenario's bots. */
  constructor(given: Scenario, driven: readonly SideId[]) {
    const scenario = parsePlain<Scenario>(JSON.stringify(given));
    this.#name = scenario.name;
    this.#start = startOf(scenario);
    this.#arena = { driven, botOf: scenarioBots(scenario), mostThrust: mostThrustIn(this.#start) };
  }

  /** Does one request. The reply borrows from its battle, and so must be written out before the next. */
  replyTo(asked: unknown): Reply {
    return replyWith(() => this.#answer(parsed('request', requestSchema, asked)));
  }

  #answer(request: z.infer<typeof requestSchema>): unknown {
    if (request.ask === 'about') return this.#about();
    if (request.ask === 'reset') {
      const { seed, observe } = request;
      const simulation = new Simulation(this.#start, seed);
      return this.#keep(request.battle, new DrivenBattle(this.#arena, simulation, seed, observe));
    }
    const held = this.#battles.get(request.battle);
    if (!held) throw new InputError(`there is no battle ${quote(request.battle)}; reset it first`);
    switch (request.ask) {
      case 'step':
        held.step(
          mapKeys(request.orders ?? {}, (_, side) => this.#sideCalled(side)),
          request.choices ?? {},
        );
        return held.observe();
      case 'clone':
        return this.#keep(request.to, held.clone(request.seed));
      case 'drop':
        return this.#battles.delete(request.battle);
      case 'view':
        return omit(held.viewOf(this.#sideCalled(request.side)), ['rules']);
      case 'legal':
      case 'check':
      case 'odds':
      case 'standard':
      case 'playouts':
        return answerTo(request, {
          view: held.viewOf(this.#sideCalled(request.side)),
          seed: held.seed,
        });
    }
  }

  #sideCalled(typed: string): SideId {
    return choose('driven side', typed, this.#arena.driven);
  }

  #keep(name: string, made: DrivenBattle): unknown {
    const { units, figures } = this.#start;
    const most = Math.floor(MOST_UNITS_HELD / Math.max(1, units.length + figures.length));
    if (!this.#battles.has(name) && this.#battles.size >= most)
      throw new InputError(`at most ${withCommas(most)} of these battles can be held; drop some`);
    this.#battles.set(name, made);
    return made.observe();
  }

  #about(): object {
    const { driven, mostThrust } = this.#arena;
    const { units, rules } = this.#start;
    const shipsOf = (side: SideId): string[] =>
      units.filter((ship) => ship.side === side).map(({ id }) => id);
    return {
      scenario: this.#name,
      sides: Object.fromEntries(driven.map((side) => [side, shipsOf(side)])),
      inputs: INPUT_NAMES,
      decisions: decisionsUpTo(mostThrust),
      rules,
    };
  }
}
