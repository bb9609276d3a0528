// Tells a mapping from any other value of a parsed file. It is apart from `document.ts`, so that asking
// this does not bring in the YAML parser.

export function isMapping(value: unknown): value is Readonly<Record<string, unknown>> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}
