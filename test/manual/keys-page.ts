// Writes docs/reference/keys.md from the published JSON schemas. Each kind of object gets a table,
// which is named after the first place where that kind is met.
import { jsonSchemas } from '../../engine/files/scenario/json-schema.ts';

const FILES = ['design', 'crew', 'scenario'];
/** A key that only an editor reads. */
const EDITORS_KEY = '$schema';

const code = (value) => `\`${typeof value === 'string' ? value : JSON.stringify(value)}\``;
const number = (value) => value.toLocaleString('en');
const linkTo = (path) => `[${path}](#${path.replaceAll('.', '').toLowerCase()})`;

function bounds({ minimum, maximum }) {
  const hasMost = maximum !== undefined && maximum < Number.MAX_SAFE_INTEGER;
  if (minimum === undefined) return hasMost ? ` up to ${number(maximum)}` : '';
  return hasMost
    ? ` from ${number(minimum)} to ${number(maximum)}`
    : `, ${number(minimum)} or more`;
}

export function keysPage() {
  /** The path of each kind of object, by what tells it from other kinds. */
  const paths = new Map();
  const sections = [];

  function linkToTable(schema, path) {
    const { properties, required = [] } = schema;
    // A carried craft is a design, less the craft of its own, and so shares that table.
    const kind = required.includes('tl') ? 'design' : JSON.stringify(properties);
    if (paths.has(kind)) return linkTo(paths.get(kind));
    paths.set(kind, path);
    const section = [
      `${path.includes('.') ? '###' : '##'} ${path}\n`,
      '| Key | Value | Default |',
      '| --- | --- | --- |',
    ];
    sections.push(section);
    for (const [key, value] of Object.entries(properties)) {
      if (key === EDITORS_KEY) continue;
      const hasDefault =
        value.default !== undefined && !/^({}|\[])$/.test(JSON.stringify(value.default));
      const usual = required.includes(key) ? 'required' : hasDefault ? code(value.default) : '';
      section.push(`| ${code(key)} | ${wordsFor(value, `${path}.${key}`)} | ${usual} |`);
    }
    return linkTo(path);
  }

  function wordsFor(schema, path) {
    if (schema.$ref) return '[tables of house rules](scenarios.md#house-rules)';
    if (schema.title === 'policy') return 'a [trained bot](bots.md#training-a-bot)';
    const choices = schema.anyOf ?? schema.oneOf;
    if (choices) {
      const words = [...new Set(choices.map((each) => wordsFor(each, path)))];
      const phrase = words.join('; or ');
      const others = words.slice(0, -1).join('; or ');
      // A last choice that is a list of all the others need not repeat them.
      return phrase.endsWith(`, each ${others}`)
        ? `${phrase.slice(0, -others.length)}one of those`
        : phrase;
    }
    if (schema.const !== undefined) return code(schema.const);
    if (schema.enum) return schema.enum.map(code).join(', ');
    if (schema.properties) return `the keys of ${linkToTable(schema, path)}`;
    if (schema.prefixItems?.length === 2)
      return `a pair, each ${wordsFor(schema.prefixItems[0], path)}`;
    if (schema.items) {
      const most = schema.maxItems ? ` of up to ${number(schema.maxItems)}` : '';
      const itemPath = [...paths.values()].includes(path) ? `${path}.item` : path;
      return `a list${most}, each ${schema.items.properties ? 'with ' : ''}${wordsFor(schema.items, itemPath)}`;
    }
    if (schema.type === 'object') {
      const names = schema.propertyNames?.enum?.map(code).join(', ') ?? 'names';
      return `a map. Its keys are ${names}. Each value is ${wordsFor(schema.additionalProperties, path)}`;
    }
    if (schema.type === 'boolean') return '`true` or `false`';
    if (schema.type === 'integer') return `a whole number${bounds(schema)}`;
    if (schema.type === 'number') return `a number${bounds(schema)}`;
    if (schema.type === 'null') return code(null);
    if ([schema.type].flat().includes('string')) return 'text';
    throw new Error(`No words describe ${path}: ${JSON.stringify(schema)}`);
  }

  const schemas = jsonSchemas();
  for (const file of FILES) linkToTable(schemas[`${file}.json`], file);
  return [
    '# Keys',
    'This page lists every key of a design, crew or scenario file, with the values that it may take. What the keys mean is explained in [Designs](designs.md), [Crews](crews.md) and [Scenarios](scenarios.md). The keys of a house-rules file are all in [`examples/tables.yaml`](../../examples/tables.yaml).',
    'Each heading is the path to a key, starting with the kind of file. So `design.batteries` has the keys of each entry in a design’s `batteries`. A key with no default may be left out, unless it is marked as required.',
    '<!-- `npm run regenerate` writes this page from the schemas. -->',
    ...sections.map((lines) => lines.join('\n')),
  ].join('\n\n');
}
