import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { website, type Page } from '../../reports/index.js';
import type { Command } from '../command.js';
import { Failure } from '../failure.js';
import { withFileFailure } from '../files.js';
import { INPUT_OPTIONS, openInput } from '../open.js';
import { COLOR_OPTIONS, colorsOf } from '../output.js';
import { givenPrizes, PRIZE_OPTIONS, PRIZES_HELP } from '../prizes.js';
import { lines } from '../terminal.js';
import { chosenTiebreaks, TIEBREAK_OPTIONS } from '../tiebreaks.js';

/** Lists the pages in a folder that are ours, to replace and to remove. The rest may be the club's own. */
const MANIFEST = '.wallchart-pages';

function writePages(folder: string, pages: readonly Page[], force: boolean): void {
  const [manifest, names] = [join(folder, MANIFEST), new Set(pages.map(({ path }) => path))];
  const ours = new Set(existsSync(manifest) ? readFileSync(manifest, 'utf8').match(/^[\w-]+\.html$/gm) : []);
  const foreign = [...names].find((name) => !ours.has(name) && existsSync(join(folder, name)));
  if (foreign !== undefined && !force) {
    throw new Failure(`${join(folder, foreign)} was not written by this command. Name another folder, or add --force.`);
  }
  mkdirSync(folder, { recursive: true });
  // Such as the page of a round that has been taken back.
  for (const name of ours) if (!names.has(name)) rmSync(join(folder, name), { force: true });
  writeFileSync(manifest, lines([...names]));
  for (const { path, html } of pages) writeFileSync(join(folder, path), html);
}

/** `wallchart publish`. */
export const command: Command = {
  summary: 'Write all current sheets into a folder, as linked pages for a website',
  usage: 'FILE FOLDER [options]',
  maxPositionals: 2,
  options: {
    ...PRIZE_OPTIONS,
    force: { help: 'replace pages of the same names that something else wrote' },
    ...COLOR_OPTIONS,
    ...TIEBREAK_OPTIONS,
    ...INPUT_OPTIONS,
  },
  details: PRIZES_HELP,
  examples: ['wallchart publish open.json site', 'wallchart publish open.json site --prizes 500,300,200'],
  async run(args) {
    const folder = args.required(1, 'FOLDER');
    const { tournament } = await openInput(args);
    const options = { tiebreaks: chosenTiebreaks(args, tournament), prizes: givenPrizes(args), ...colorsOf(args) };
    const pages = website(tournament, options);
    await withFileFailure(`write ${folder}`, () => {
      writePages(folder, pages, args.has('force'));
    });
    return { output: lines([`${pages.length} pages are written. The first is ${join(folder, 'index.html')}.`]) };
  },
};
