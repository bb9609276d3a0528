// The migration for stored data that names a bot which has since been removed: `standard` takes its
// place. Whatever reads a scenario, a recording, a save or a queued job calls it before the schema.

import { mapValues } from 'es-toolkit';
import { foldCase } from '#engine/base';
import { isRetiredBot, type BotId } from '#engine/bots';
import { isMapping } from './document/mapping.ts';

const SUCCESSOR: BotId = 'standard';

/**
 * A copy of a scenario, a line of a recording, a save or a job, with no retired bot in it. It
 * follows only the keys that lead to a bot's name, so a ship or a side may still be called "Search".
 */
export function withCurrentBots(stored: unknown): unknown {
  if (!isMapping(stored)) return stored;
  return mapValues(stored, (value, key) => {
    const folded = foldCase(key);
    if (folded === 'bot') return current(value);
    if (folded === 'bots' || folded === 'seats')
      return isMapping(value) ? mapValues(value, current) : value;
    if (folded === 'sides' && Array.isArray(value)) return value.map(withCurrentBots);
    return folded === 'scenario' || folded === 'set' ? withCurrentBots(value) : value;
  });
}

function current(bot: unknown): unknown {
  return isRetiredBot(bot) ? SUCCESSOR : bot;
}
