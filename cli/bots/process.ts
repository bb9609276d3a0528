// Runs a bot that a user wrote as a child process, and asks it for orders. A bot that crashes,
// takes too long or gives a malformed answer forfeits the battle. `processes.ts` uses it for local
// battles, and `seated.ts` for `join --bot`.

import { spawn, type ChildProcessWithoutNullStreams } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { attempt, isEqual, omit } from 'es-toolkit';
import { z } from 'zod';
import { complaint, LIMITS, quote } from '#engine/base';
import { orderSchema, type Die, type Order, type View } from '#engine/rules';
import { BOTS } from '#engine/bots';
import { Forfeit } from '#engine/play';
import { replyTo, type Occasion } from '#engine/trials';
import { asciiJson } from '../output.ts';
import type { OwnBot } from './code.ts';
import { kill, noteProcess } from './orphans.ts';
import { ThinkingClock } from './thinking-clock.ts';

const SEEDS = 2 ** 31;
const LAST_WORDS = 400;
/** A program may take this much longer over its first answer, to start up. */
const START_UP_MS = 5000;

/** How long a bot may take over each answer, and where its standard error goes. */
export interface Patience {
  readonly seconds: number;
  /** Given whatever the bot writes to standard error. */
  readonly onRemark?: (text: string) => void;
}

/** A user's bot in a child process: one line of JSON goes to it for each step, and its orders come back. It may ask questions first. */
export class BotProcess {
  readonly #bot: OwnBot;
  readonly #patience: Patience;
  #child: ChildProcessWithoutNullStreams | undefined;
  #heard = '';
  #remarks = '';
  /** While the bot thinks, this takes each line that it writes, or else its forfeit. */
  #listener: ((line: string | Forfeit) => void) | undefined;
  #fault: Forfeit | undefined;
  /** The rules that the program has said that it will keep, and so is not sent again. */
  #keptRules: View['rules'] | undefined;

  constructor(bot: OwnBot, patience: Patience) {
    this.#bot = bot;
    this.#patience = patience;
  }

  /** Asks the bot for its orders. After a forfeit the process is killed, and the next battle starts another. */
  readonly captain = async (view: View, die: Die): Promise<Order[]> => {
    try {
      const isKnown = this.#child !== undefined && isEqual(view.rules, this.#keptRules);
      // `standard` throws first. A program that takes its orders then fights the very battle that it
      // would, so a match shows only what the program has changed.
      const usual = this.#bot.kind === 'command' ? BOTS.standard.play(view, die) : undefined;
      const seed = die(SEEDS);
      const step = { view: isKnown ? omit(view, ['rules']) : view, seed };
      const line = await this.#ask(step, { view, seed: String(seed), usual });
      const { orders, keepsRules } = answerIn(line);
      this.#keptRules = keepsRules ? view.rules : undefined;
      return orders;
    } catch (error) {
      this.stop();
      throw error;
    }
  };

  stop(): void {
    const child = this.#child;
    [this.#child, this.#fault] = [undefined, undefined];
    if (child?.pid === undefined) return;
    if (!hasLostItsId(child)) kill(child.pid);
    for (const stream of child.stdio) stream?.destroy();
  }

  /** Sends a step to the bot, answers its questions about the view, and gives the line that has its orders. */
  #ask(step: object, occasion: Occasion): Promise<string> {
    const { seconds } = this.#patience;
    const allowed = 1000 * seconds + (this.#child ? 0 : START_UP_MS);
    const { stdin } = (this.#child ??= this.#start());
    return new Promise((resolve, reject) => {
      const timeUp = (): void => {
        const hint = this.#bot.kind === 'command' ? ' Does it flush its output?' : '';
        this.#fail(`its bot gave no answer in ${seconds} s.${hint}`);
      };
      const clock = new ThinkingClock(allowed, timeUp);
      this.#listener = (line) => {
        const question = typeof line === 'string' ? questionIn(line) : undefined;
        if (question) {
          const reply = clock.answering(() => replyTo(question, occasion));
          if (clock.msLeft > 0) stdin.write(`${asciiJson(reply)}\n`);
          else this.#fail(`its bot’s questions took more than ${seconds} s to answer.`);
          return;
        }
        clock.stop();
        this.#listener = undefined;
        if (typeof line === 'string') resolve(line);
        else reject(line);
      };
      if (this.#fault) this.#listener(this.#fault);
      else stdin.write(`${asciiJson(step)}\n`);
    });
  }

  #fail(reason: string): void {
    this.#fault ??= new Forfeit(reason);
    this.#listener?.(this.#fault);
  }

  #start(): ChildProcessWithoutNullStreams {
    const { kind, text } = this.#bot;
    // In a group of its own, all that it starts can be killed with it, and Ctrl-C does not reach it.
    // On Windows a hidden console of its own keeps Ctrl-C from it.
    const apart = process.platform === 'win32' ? { windowsHide: true } : { detached: true };
    const host = fileURLToPath(new URL('bot-host.js', import.meta.url));
    const child =
      kind === 'module'
        ? spawn(process.execPath, [host, text], apart)
        : spawn(text, { ...apart, shell: true });
    [this.#heard, this.#remarks] = ['', ''];
    const { pid } = child;
    if (pid !== undefined) noteProcess(pid);
    child.on('exit', () => {
      if (pid !== undefined && hasLostItsId(child)) noteProcess(-pid);
    });
    const isCurrent = (): boolean => this.#child === child;
    child.stdout.setEncoding('utf8').on('data', (text: string) => {
      if (isCurrent()) this.#hear(text);
    });
    child.stderr.setEncoding('utf8').on('data', (text: string) => {
      if (!isCurrent()) return;
      this.#remarks = (this.#remarks + text).slice(-LAST_WORDS);
      this.#patience.onRemark?.(text);
    });
    // A closed pipe means that it has gone, which `close` reports better.
    child.stdin.on('error', () => undefined);
    child.on('error', ({ message }) => {
      if (isCurrent()) this.#fail(`its bot could not be started: ${message}`);
    });
    child.on('close', (code, signal) => {
      const ending = signal ? `was killed by ${signal}` : `exited with code ${code ?? 0}`;
      const words = this.#remarks.trim().split('\n').at(-1);
      if (isCurrent()) this.#fail(`its bot ${ending}${words ? `: ${words}` : '.'}`);
    });
    return child;
  }

  #hear(text: string): void {
    if (this.#fault) return;
    const lines = (this.#heard + text).split('\n');
    this.#heard = lines.pop() ?? '';
    if (this.#heard.length > LIMITS.fileBytes)
      this.#fail('its bot wrote a line of more than 1 MB.');
    for (const line of lines.map((each) => each.trim()).filter(Boolean)) {
      if (this.#listener) this.#listener(line);
      else this.#fail(`its bot wrote ${quote(line)} unasked.`);
    }
  }
}

/** Windows soon gives a dead process's id to another program, which must not be killed in its place. */
function hasLostItsId({ exitCode, signalCode }: ChildProcessWithoutNullStreams): boolean {
  return process.platform === 'win32' && (exitCode ?? signalCode) !== null;
}

const askingSchema = z.looseObject({ ask: z.unknown().nonoptional() });

/** What a line asks, if it is a question. Whether it is a sound one is for the engine to say. */
function questionIn(line: string): object | undefined {
  const [, question] = attempt(() => askingSchema.safeParse(JSON.parse(line)).data);
  return question ?? undefined;
}

const leanSchema = z.object({ orders: z.unknown(), keepsRules: z.boolean() });

function answerIn(line: string): { orders: Order[]; keepsRules: boolean } {
  const wrong = (why: string): Forfeit => new Forfeit(`its bot answered ${quote(line)}, ${why}`);
  let answer: unknown;
  try {
    answer = JSON.parse(line);
  } catch {
    throw wrong('which is not JSON. Remarks belong on standard error.');
  }
  const { orders, keepsRules } = leanSchema.safeParse(answer).data ?? {
    orders: answer,
    keepsRules: false,
  };
  if (!Array.isArray(orders)) throw wrong('which is not a list of orders.');
  const { data, error } = z.array(orderSchema).safeParse(orders, { reportInput: true });
  const [issue] = error?.issues ?? [];
  if (issue) throw wrong(`but ${['orders', ...issue.path].join('.')} ${complaint(issue)}`);
  return { orders: data ?? [], keepsRules };
}
