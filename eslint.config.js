import js from '@eslint/js';
import { defineConfig, globalIgnores } from 'eslint/config';
import typescript from 'typescript-eslint';

const GAMES = ['blocks', 'gomoku', 'lines'];
const TESTS = ['**/*.test.ts', '**/testing/**', 'e2e/**'];

const ban = (regex, message) => ({ regex, message });
const forbidImports = (files, ...patterns) => ({
  files,
  ignores: TESTS,
  rules: { 'no-restricted-imports': ['error', { patterns }] },
});
const otherGames = (game) =>
  ban(`(^|/)(${GAMES.filter((other) => other !== game).join('|')})/`, 'No game imports another.');
const impure = ban(
  '^(node:|electron|pixi|preact|@preact)|(^|/)(main|renderer)/',
  'shared/ is pure TypeScript.',
);
const mainSide = ban(
  '^(node:|electron)|(^|/)main/',
  'The renderer reaches the main process through the bridge alone.',
);

export default defineConfig(
  globalIgnores(['dist', 'release', 'test-results']),
  js.configs.recommended,
  typescript.configs.strictTypeChecked,
  {
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      'no-undef': 'off',
      '@typescript-eslint/no-invalid-void-type': ['error', { allowAsThisParameter: true }],
      '@typescript-eslint/no-unused-vars': ['error', { argsIgnorePattern: '^_' }],
      eqeqeq: ['error', 'smart'],
      '@typescript-eslint/explicit-module-boundary-types': 'error',
      '@typescript-eslint/restrict-template-expressions': ['error', { allowNumber: true }],
      '@typescript-eslint/no-confusing-void-expression': ['error', { ignoreArrowShorthand: true }],
    },
  },
  {
    files: [...TESTS, '*.config.*'],
    extends: [typescript.configs.disableTypeChecked],
    rules: {
      '@typescript-eslint/explicit-module-boundary-types': 'off',
      '@typescript-eslint/no-non-null-assertion': 'off',
    },
  },
  forbidImports(['main/**'], ban('(^|/)renderer/', 'The main process never imports the renderer.')),
  forbidImports(['renderer/**'], mainSide),
  forbidImports(['shared/**'], impure),
  GAMES.map((game) => forbidImports([`shared/${game}/**`], impure, otherGames(game))),
  GAMES.map((game) => forbidImports([`renderer/games/${game}/**`], mainSide, otherGames(game))),
  {
    files: ['shared/**'],
    ignores: TESTS,
    rules: {
      'no-restricted-globals': [
        'error',
        'window',
        'document',
        'navigator',
        'process',
        'Buffer',
        'performance',
        'setTimeout',
      ],
      'no-restricted-properties': [
        'error',
        { object: 'Math', property: 'random' },
        { object: 'Date', property: 'now' },
      ],
    },
  },
);
