import { getSystemErrorMap } from 'node:util';
import { InputError } from '#engine/model';

/** What the operating system said of a file, as an error for the user. Other errors pass through. */
export function fileError(file: string, doing: string, error: unknown): unknown {
  if (!(error instanceof Error && 'errno' in error && typeof error.errno === 'number'))
    return error;
  const cause = getSystemErrorMap().get(error.errno)?.[1] ?? error.message;
  return new InputError({ file, message: `cannot be ${doing}: ${cause}` });
}

export function withFile<T>(file: string, doing: string, work: () => T): T {
  try {
    return work();
  } catch (error) {
    throw fileError(file, doing, error);
  }
}
