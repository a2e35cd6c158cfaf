import js from '@eslint/js';
import globals from 'globals';

const programs = ['tests/cases/**', 'examples/**'];

export default [
  { ignores: ['build/', 'build-*/'] },
  js.configs.recommended,
  {
    ignores: programs,
    rules: {
      eqeqeq: ['error', 'always', { null: 'ignore' }],
      'no-unused-vars': ['error', { argsIgnorePattern: '^_', ignoreRestSiblings: true }],
      'no-var': 'error',
      'prefer-const': ['error', { destructuring: 'all' }],
    },
  },
  { files: ['**/*.mjs'], languageOptions: { globals: globals.nodeBuiltin } },
  { files: ['server/playground/*.js'], languageOptions: { globals: globals.browser } },

  // The library that runs inside the engine: it has the language and `require`, and no host's globals.
  { files: ['loop/**/*.js'], languageOptions: { sourceType: 'commonjs' } },

  // Programs under test spin, throw, and use what only some hosts have, all on purpose.
  { files: programs.map((folder) => `${folder}/*.js`), languageOptions: { sourceType: 'commonjs' } },
  {
    files: programs.map((folder) => `${folder}/*.{js,mjs}`),
    rules: {
      'no-async-promise-executor': 'off',
      'no-constant-condition': 'off',
      'no-empty': 'off',
      'no-sparse-arrays': 'off',
      'no-undef': 'off',
      'no-unreachable': 'off',
      'no-unsafe-finally': 'off',
      'no-unused-private-class-members': 'off',
      'no-unused-vars': 'off',
      'no-useless-escape': 'off',
      'require-yield': 'off',
    },
  },
];
