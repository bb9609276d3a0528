// Reads and writes the part of an address that leads to a server's battle. A link for the table's
// screen has a watcher's token, and then that of the side whose code it is to show.

import { tokenSchema } from '#engine/play';

export interface ServedLink {
  readonly token: string;
  /** The token of a side's link, to be shown as a QR code until the battle starts. */
  readonly invitation?: string | undefined;
}

const JOIN = '&join=';

export function readLink(fragment: string): ServedLink | undefined {
  const [token, invitation] = fragment
    .slice(1)
    .toLowerCase()
    .split(JOIN)
    .map((part) => tokenSchema.safeParse(part).data);
  return token === undefined ? undefined : { token, invitation };
}

export function fragmentOf({ token, invitation }: ServedLink): string {
  return invitation === undefined ? `#${token}` : `#${token}${JOIN}${invitation}`;
}
