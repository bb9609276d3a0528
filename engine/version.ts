import { version } from '../package.json' with { type: 'json' };

/** The version of this package. */
export const VERSION: string = version;

/** The newest format of scenario, design and recording that this version reads. */
export const FORMAT = 1;

/** Why a file that states this format cannot be read, if it is too new. */
export function formatRefusal(format: unknown): string | undefined {
  if (!(Number(format) > FORMAT)) return undefined;
  return `this is format ${Number(format)}, and Vectorlock ${VERSION} reads only up to format ${FORMAT}; upgrade Vectorlock to open it`;
}
