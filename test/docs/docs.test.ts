// Every program in the manual compiles, and runs against the built package. A text block right after one is what it prints.
import { execFileSync, spawnSync } from 'node:child_process';
import {
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import ts from 'typescript';
import { describe, expect, it, onTestFinished } from 'vitest';

const root = fileURLToPath(new URL('../..', import.meta.url));
const pages = ['.', 'docs'].flatMap((folder) =>
  readdirSync(join(root, folder))
    .filter((name) => name.endsWith('.md'))
    .map((name) => join(folder, name)),
);
const textOf = (page) => readFileSync(join(root, page), 'utf8');

/** An empty project that has installed wallchart, since some samples write files. */
function project() {
  const folder = mkdtempSync(join(tmpdir(), 'wallchart-docs-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  mkdirSync(join(folder, 'node_modules'));
  symlinkSync(root, join(folder, 'node_modules/wallchart'), 'junction');
  symlinkSync(join(root, 'node_modules/@electric-sql'), join(folder, 'node_modules/@electric-sql'), 'junction');
  return folder;
}

const node = (args, options) => execFileSync(process.execPath, args, { encoding: 'utf8', ...options });

const anchorsOf = (page) =>
  [...textOf(page).matchAll(/^#+ (.*)$/gm)].map(([, title]) =>
    title
      .toLowerCase()
      .replace(/[^\p{L}\p{N} _-]/gu, '')
      .replaceAll(' ', '-'),
  );

const samplesOf = (page) => [...textOf(page).matchAll(/^```(js|ts)\n([^]*?)^```\n(?:\n```text\n([^]*?)^```)?/gm)];

/** A ts block that imports from wallchart is a whole program. Any other is a fragment. */
const programsOf = (page) =>
  samplesOf(page)
    .filter(([, language, code]) => language === 'js' || /^import .* from 'wallchart';$/m.test(code))
    .map(([, language, code, output], index) => ({ number: index + 1, language, code, output }));

it('has only programs that compile under strict', () => {
  const folder = project();
  for (const page of pages) {
    for (const { number, code } of programsOf(page))
      writeFileSync(join(folder, `${basename(page)}-${number}.mts`), code);
  }
  writeFileSync(join(folder, 'own-players.mts'), textOf('test/package/own-players.ts'));
  const paths = { wallchart: [join(root, 'src/index.ts')], 'wallchart/*': [join(root, 'src/*/index.ts')] };
  const compilerOptions = {
    strict: true,
    noEmit: true,
    skipLibCheck: true,
    target: 'es2023',
    module: 'nodenext',
    paths,
  };
  const types = { types: ['node'], typeRoots: [join(root, 'node_modules/@types')] };
  writeFileSync(join(folder, 'tsconfig.json'), JSON.stringify({ compilerOptions: { ...compilerOptions, ...types } }));
  const { status, stdout } = spawnSync(process.execPath, [join(root, 'node_modules/typescript/bin/tsc')], {
    cwd: folder,
    encoding: 'utf8',
  });
  expect({ status, stdout }).toEqual({ status: 0, stdout: '' });
});

describe.each(pages)('%s', (page) => {
  it.each(programsOf(page))('runs sample $number', ({ language, code, output }) => {
    const input = language === 'js' ? code : ts.transpile(code, { target: ts.ScriptTarget.ESNext });
    const printed = node(['--input-type=module'], { input, cwd: project() });
    if (output !== undefined) expect(printed.trimEnd()).toBe(output.trimEnd());
  });

  it('links only to what exists', () => {
    const broken = [...textOf(page).matchAll(/\]\((?!https:)([^)#]*)#?([^)]*)\)/g)].filter(([, path, anchor]) => {
      const target = path ? join(dirname(page), path) : page;
      return !existsSync(join(root, target)) || (anchor && !anchorsOf(target).includes(anchor));
    });
    expect(broken.map(([link]) => link)).toEqual([]);
  });
});

it('plays the quick start to its standings', () => {
  expect(node(['examples/quick-start.mjs'], { cwd: root })).toMatch(
    /Pairings, round 1[^]*Standings after round 4 of 4[^]* 1 +1 +Alder +2210 +4 /,
  );
});
