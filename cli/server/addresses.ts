import type { IncomingHttpHeaders } from 'node:http';
import { isIP } from 'node:net';
import type { NetworkInterfaceInfo } from 'node:os';

// What a server is called, and whom it answers.

/** The address of this machine that a phone in the same house is likeliest to reach. */
export function lanAddress(
  interfaces: NodeJS.Dict<readonly NetworkInterfaceInfo[]>,
): string | undefined {
  const addresses = Object.entries(interfaces).flatMap(([name, all = []]) =>
    // A container's bridge or a VPN has a private address too, which no phone can reach.
    /^(docker|br-|veth|virbr|vmnet|vboxnet|u?tun|tap|wg|tailscale)/i.test(name)
      ? []
      : all
          .filter(({ family, internal }) => family === 'IPv4' && !internal)
          .map(({ address }) => address),
  );
  const usable = addresses.filter((address) => !address.startsWith('169.254.'));
  return usable.find((address) => address.startsWith('192.168.')) ?? usable[0];
}

/**
 * Why a request is not for this server, if it is not. Another site's page can reach it by a name of its own
 * that it has pointed here, which shows in Host, or by this server's own address, which shows in Origin.
 * Nobody can point an IP address elsewhere, so any is taken.
 */
export function strangeness(
  { host = '', origin }: IncomingHttpHeaders,
  url: string,
  names: readonly string[],
): string | undefined {
  const [own, asked] = [
    new URL(url),
    /^[\w.:[\]-]+$/.test(host) ? URL.parse(`http://${host}`) : null,
  ];
  const name = asked?.hostname.replace(/^\[(.*)\]$/, '$1') ?? '';
  if (!asked || !(isIP(name) || ['localhost', own.hostname, ...names].includes(name)))
    return 'This server does not go by that name. Its referee can give it one with --public-url.';
  if (origin === undefined || origin === own.origin || URL.parse(origin)?.host === asked.host)
    return undefined;
  return 'This server takes requests only from its own page.';
}
