import { InputError } from '../errors.ts';
import { parsed } from '../play/read-orders.ts';
import { idOf } from '../room/connection.ts';
import type { Message } from '../room/protocol.ts';
import { serverRequestSchema, type ServerRequest } from './protocol.ts';

const LONGEST_REASON = 500;

/** What a client has sent, or the refusal of it. */
export function readRequest(text: string): ServerRequest | Message<'refused'> {
  let value: unknown;
  try {
    return parsed('request', serverRequestSchema, (value = JSON.parse(text)));
  } catch (error) {
    if (!(error instanceof InputError || error instanceof SyntaxError)) throw error;
    const reason = error instanceof InputError ? error.message : 'that is not JSON';
    return {
      type: 'refused',
      id: idOf(value),
      code: 'malformed',
      reason: reason.slice(0, LONGEST_REASON),
    };
  }
}
