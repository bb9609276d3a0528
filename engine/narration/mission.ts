import type { Objective, World } from '../battle/setting.ts';
import { hex, hexes } from './words.ts';

/** What a side must do to win, if there is more to it than being the last in the fight. */
export function describeObjective({
  escape,
  disable,
  reach,
  survive,
}: Objective): string | undefined {
  const nameIn = (id: string): string => id.slice(id.indexOf('/') + 1);
  const ways = [
    escape !== undefined && `get ${nameIn(escape)} away`,
    disable !== undefined && `put ${nameIn(disable)} out of the fight`,
    reach &&
      `end a turn ${reach.within > 0 ? `within ${hexes(reach.within)} of` : 'at'} ${hex(reach.at)}`,
    survive !== undefined && `last until the end of turn ${survive}`,
  ].filter(Boolean);
  return ways.length > 0 ? `Objective: ${ways.join(', or ')}.` : undefined;
}

export function describeWorld({ name, at, radius, gravity, noJumpWithin }: World): string {
  const limit = noJumpWithin > 0 ? `; no jump within ${hexes(noJumpWithin)}` : '';
  return `${name} is at ${hex(at)}: radius ${hexes(radius)}, ${gravity}G${limit}.`;
}
