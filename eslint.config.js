import js from '@eslint/js';
import { defineConfig } from 'eslint/config';
import globals from 'globals';
import ts from 'typescript-eslint';

/** The engine's folders from the bottom up. Each may import only those before it. */
const layers = [
  'hex',
  'tables',
  'dice',
  'battle',
  'systems',
  'space',
  'surface',
  'turn',
  'referee',
  'bots',
  'scenario',
  'play',
  'recording',
  'crew',
  'trials',
  'narration',
];

const outsideEngine = {
  regex: '^node:|(^|/)(cli|viewer)/|^(pixi|preact)',
  message: 'The engine runs in Node and browsers alike, and knows nothing of its front ends.',
};

const forbid = (...patterns) => ({ 'no-restricted-imports': ['error', { patterns }] });

export default defineConfig(
  { ignores: ['dist', 'coverage'] },
  js.configs.recommended,
  { rules: { 'no-duplicate-imports': 'error' } },
  {
    files: ['scripts/**', 'test/**'],
    languageOptions: { globals: { ...globals.node, ...globals.browser } },
  },
  { files: ['test/**/*.ts', '*.config.ts'], extends: [ts.configs.recommended] },
  {
    files: ['engine/**/*.ts', 'cli/**/*.ts', 'viewer/**/*.{ts,tsx}'],
    extends: [ts.configs.strictTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      '@typescript-eslint/consistent-type-assertions': ['error', { assertionStyle: 'never' }],
      '@typescript-eslint/restrict-template-expressions': ['error', { allowNumber: true }],
      '@typescript-eslint/switch-exhaustiveness-check': [
        'error',
        { considerDefaultExhaustiveForUnions: true },
      ],
    },
  },
  {
    files: ['engine/**/*.ts'],
    rules: {
      ...forbid(outsideEngine),
      'no-restricted-globals': ['error', 'Date', 'performance', 'process', 'Buffer', 'crypto'],
      'no-restricted-properties': ['error', { object: 'Math', property: 'random' }],
    },
  },
  layers.slice(0, -1).map((layer, index) => ({
    files: [`engine/${layer}/**/*.ts`],
    rules: forbid(outsideEngine, {
      regex: `^(\\.\\./)+(${layers.slice(index + 1).join('|')})/`,
      message: `Imports point one way: ${layers.join(' < ')}.`,
    }),
  })),
);
