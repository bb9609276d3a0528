import { InvalidArgumentError, Option } from 'commander';
import { readNumber } from '../engine/scenario/document/tidy.ts';

/** Options that every command takes. */
export interface JsonOption {
  readonly json?: boolean;
}

export function jsonOption(): Option {
  return new Option('--json', 'print one JSON document and nothing else');
}

export function explainOption(): Option {
  return new Option('--explain', 'show routine lines, and the reasons behind every throw');
}

/** Reads an option's value as a whole number within bounds. */
export function whole(least: number, most: number): (text: string) => number {
  return (text) => {
    const value = readNumber(text.trim());
    if (value !== undefined && Number.isInteger(value) && value >= least && value <= most)
      return value;
    throw new InvalidArgumentError(`It must be a whole number from ${least} to ${most}.`);
  };
}
