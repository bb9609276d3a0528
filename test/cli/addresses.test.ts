import { expect, test } from 'vitest';
import { lanAddress, strangeness } from '../../cli/server/addresses.ts';
import { Line } from '../../engine/index.ts';

const v4 = (address, internal = false) => [{ address, family: 'IPv4', internal }];

test.each([
  [{ lo: v4('127.0.0.1', true), docker0: v4('172.17.0.1'), wlan0: v4('10.0.0.7') }, '10.0.0.7'],
  [{ eth0: v4('10.8.0.2'), 'Wi-Fi': v4('192.168.1.20') }, '192.168.1.20'],
  [
    { en1: v4('169.254.3.3'), en0: [{ address: 'fe80::1', family: 'IPv6', internal: false }] },
    undefined,
  ],
])('of %j, phones are given %s', (interfaces, address) =>
  expect(lanAddress(interfaces)).toBe(address),
);

test.each([
  ['127.0.0.1:7105', undefined, true],
  ['localhost:7105', 'http://localhost:7105', true],
  ['[::1]:7105', undefined, true],
  ['192.168.1.20:7105', 'http://192.168.1.20:7105', true],
  ['GAMES.example', 'https://games.example', true],
  ['127.0.0.1:7105', 'https://games.example', true],
  ['den.local:7105', 'http://den.local:7105', true],
  ['other.example:7105', 'http://other.example:7105', false],
  ['localhost.other.example', undefined, false],
  ['other.example@127.0.0.1', undefined, false],
  [undefined, undefined, false],
  ['127.0.0.1:7105', 'http://other.example', false],
  ['127.0.0.1:7105', 'http://127.0.0.1:8000', false],
  ['127.0.0.1:7105', 'null', false],
])('Host %s with Origin %s is answered: %s', (host, origin, isAnswered) =>
  expect(strangeness({ host, origin }, 'https://games.example/', ['den.local']) === undefined).toBe(
    isAnswered,
  ),
);

test.each([
  ['http://127.0.0.1:7105/', /is not whole/],
  ['http://127.0.0.1:7105/#0123', /is not whole/],
  [`127.0.0.1:7105/#${'a'.repeat(32)}`, /starts with http/],
  [`http://#${'a'.repeat(32)}`, /address of a server/],
])('%s is no link', (link, message) => expect(() => new Line(link)).toThrow(message));
