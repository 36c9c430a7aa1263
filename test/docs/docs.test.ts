// Every program in the manual compiles, and runs against the built package. A text block right after one is what it prints.
import { execFileSync } from 'node:child_process';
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

/** A ts block is a whole program if it has an output, or if it imports from wallchart and from no other package. */
const programsOf = (page) =>
  samplesOf(page)
    .filter(
      ([, language, code, output]) =>
        language === 'js' ||
        output !== undefined ||
        (/from 'wallchart';/.test(code) && !/from '(?!wallchart|node:)/.test(code)),
    )
    .map(([, language, code, output], index) => ({ number: index + 1, language, code, output }));

it('has only programs that compile under strict', () => {
  const folder = project();
  const files = pages.flatMap((page) =>
    programsOf(page).map(({ number, code }) => [join(folder, `${basename(page)}-${number}.mts`), code]),
  );
  files.push([join(folder, 'own-players.mts'), textOf('test/package/own-players.ts')]);
  for (const [file, code] of files) writeFileSync(file, code);
  const program = ts.createProgram(
    files.map(([file]) => file),
    {
      strict: true,
      target: ts.ScriptTarget.ES2023,
      module: ts.ModuleKind.NodeNext,
      paths: { wallchart: [join(root, 'src/index.ts')], 'wallchart/*': [join(root, 'src/*/index.ts')] },
      types: ['node'],
      typeRoots: [join(root, 'node_modules/@types')],
    },
  );
  const errors = files.flatMap(([file]) => program.getSemanticDiagnostics(program.getSourceFile(file)));
  expect(
    errors.map(
      ({ file, messageText }) => `${basename(file.fileName)}: ${ts.flattenDiagnosticMessageText(messageText, ' ')}`,
    ),
  ).toEqual([]);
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
