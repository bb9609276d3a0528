import { InputError } from '#engine/model';
import { update } from './screen.ts';

/** Does something that may meet bad input, and puts what is wrong on the page. */
export function attempt(action: () => unknown): void {
  (async () => await action())().catch((error: unknown) => {
    complain(error instanceof Error ? error.message : String(error));
    if (!(error instanceof InputError)) reportError(error);
  });
}

export function complain(fault: string): void {
  update({ notice: fault, fault });
}
