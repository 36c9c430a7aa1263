import { basename, dirname, resolve, sep } from 'node:path';
import js from '@eslint/js';
import { defineConfig } from 'eslint/config';
import globals from 'globals';
import tseslint from 'typescript-eslint';

/** Imports point down this list only. */
const LAYERS = [
  ...['cli', 'store', 'reports', 'trf', 'entries', 'pgn', 'audit', 'stages', 'ratings', 'games', 'echecs'],
  ...['pairing', 'tiebreaks', 'matching', 'core'],
];

const layerRules = (layer, files, mayUseNode) => {
  const above = LAYERS.slice(0, LAYERS.indexOf(layer));
  const patterns = [
    ...above.map((name) => ({ regex: `^(\\.\\./)+${name}/`, message: `${layer} lies below ${name}.` })),
    ...(mayUseNode ? [] : [{ regex: '^node:', message: 'This code also runs in browsers.' }]),
  ];
  return { files: [files], rules: { 'no-restricted-imports': ['error', { patterns }] } };
};

/** A file may import its neighbours and the files of the folders that hold it. Any other folder has one door. */
const throughIndex = {
  meta: { messages: { bypass: 'Import this through {{folder}}/index.js.' } },
  create(context) {
    const here = dirname(context.filename) + sep;
    const check = ({ source }) => {
      if (!source?.value?.startsWith('.') || basename(source.value) === 'index.js') return;
      if (here.startsWith(dirname(resolve(here, source.value)) + sep)) return;
      context.report({ node: source, messageId: 'bypass', data: { folder: dirname(source.value) } });
    };
    return { 'ImportDeclaration, ImportExpression, ExportAllDeclaration, ExportNamedDeclaration': check };
  },
};

export default defineConfig(
  { ignores: ['dist', 'docs/api'] },
  js.configs.recommended,
  { ignores: ['src/**'], extends: [tseslint.configs.recommended], languageOptions: { globals: globals.node } },
  {
    files: ['examples/browser/**', 'examples/live/page.js', 'test/store/browser/page.js'],
    languageOptions: { globals: globals.browser },
  },
  {
    files: ['src/**/*.ts'],
    extends: [tseslint.configs.strictTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    plugins: { layers: { rules: { 'through-index': throughIndex } } },
    rules: {
      'layers/through-index': 'error',
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      '@typescript-eslint/restrict-template-expressions': ['error', { allowNumber: true }],
    },
  },
  // These index arrays by position in their inner loops, where the bounds are the algorithm's own invariants.
  {
    files: ['src/matching/**', 'src/pairing/**'],
    rules: { '@typescript-eslint/no-non-null-assertion': 'off' },
  },
  LAYERS.map((layer) => layerRules(layer, `src/${layer}/**`, layer === 'cli')),
  layerRules('store', 'src/store/file/**', true),
);
