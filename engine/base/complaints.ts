// Turns what a zod schema finds wrong with a value into words for the person who gave it. It is
// used wherever input is checked against a schema, as when a file is loaded.

import { isPlainObject } from 'es-toolkit';
import type { z } from 'zod';
import { InputError } from './errors.ts';
import { quote, unknownName } from './names.ts';

/** One thing that a schema found wrong with a value. */
export type Issue = z.core.$ZodIssue;

const TYPES: Readonly<Record<string, string>> = {
  int: 'a whole number',
  number: 'a number',
  string: 'text',
  boolean: 'true or false',
  array: 'a list',
  tuple: 'a pair of numbers in brackets, such as [3, -2]',
  object: 'keys with values, in the form { key: value }',
  record: 'keys with values',
};

const UNITS: Readonly<Record<string, string>> = { array: ' entries', string: ' characters' };

/** Words for what is wrong with a value, to follow its name: "must be a whole number". */
export function complaint(issue: Issue): string {
  if (issue.input === undefined) return 'is missing';
  if (issue.input === null) return 'is empty';
  switch (issue.code) {
    case 'invalid_type': {
      if (issue.message.startsWith('must')) return issue.message;
      const given = typeof issue.input === 'string' ? `, not ${quote(issue.input)}` : '';
      return `must be ${TYPES[issue.expected] ?? issue.expected}${given}`;
    }
    case 'too_big':
      return `is past the limit of ${issue.maximum.toLocaleString('en')}${UNITS[issue.origin] ?? ''}`;
    case 'too_small':
      if (issue.input === '') return 'is empty';
      return issue.origin === 'array'
        ? `needs at least ${issue.minimum} ${issue.minimum === 1 ? 'entry' : 'entries'}`
        : `is below the limit of ${issue.minimum.toLocaleString('en')}${UNITS[issue.origin] ?? ''}`;
    case 'invalid_value':
      if (issue.message.startsWith('must')) return issue.message;
      return `must be ${issue.values.map(String).join(' or ')}`;
    case 'invalid_union': {
      const { input, discriminator = '' } = issue;
      const typed: unknown = isPlainObject(input) ? input[discriminator] : undefined;
      const options = 'options' in issue ? (issue.options ?? []).map(String) : [];
      return typeof typed === 'string'
        ? `has an ${unknownName('value', typed, options)}`
        : issue.message;
    }
    case 'custom':
    case 'invalid_element':
    case 'invalid_format':
    case 'invalid_key':
    case 'not_multiple_of':
    case 'unrecognized_keys':
      return issue.message;
  }
}

/**
 * Parses a value with a schema. If the value does not fit, this throws an {@link InputError} that
 * refers to it as `name`.
 */
export function parsed<T>(name: string, schema: z.ZodType<T>, value: unknown): T {
  const result = schema.safeParse(value);
  if (result.success) return result.data;
  const { issues = [] } = schema.safeParse(value, { reportInput: true }).error ?? {};
  // A value that breaks two limits is told only of the last, which is the stricter.
  const problems = new Map(
    issues.map((issue) => [[name || [], issue.path].flat().join('.'), complaint(issue)]),
  );
  throw new InputError(...[...problems].map((parts) => parts.join(' ')));
}
