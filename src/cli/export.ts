// Renders a whole tournament. This is a separate file so that only the commands that need the TRF writer load it.
import { existsSync, mkdirSync, statSync } from 'node:fs';
import { extname, join } from 'node:path';
import type { Competition } from '../competition/index.js';
import type { Tournament } from '../core/index.js';
import { replaceFiles } from '../store/file/disk.js';
import { toTRF, toTRFs, type TrfWriteWarning } from '../trf/index.js';
import { Failure } from './failure.js';
import { isFile, protectContent, withFileFailure } from './files.js';
import { snapshotAlone } from './open.js';
import { complain, json, lines, print } from './terminal.js';

const versionOf = (format: string | undefined): 2016 | 2026 => (format === 'trf16' ? 2016 : 2026);

/** The formats of a command that prints a whole tournament. */
export const FILE_FORMATS = ['trf', 'trf16', 'json'];

/**
 * Renders a tournament in one of `FILE_FORMATS`. Warnings about data that a TRF lacks or cannot hold go to standard
 * error.
 */
export function renderTournament(tournament: Tournament, format: string | undefined, isInvented = false): string {
  if (format === 'json') return json(snapshotAlone(tournament));
  const onWarning = ({ code, message }: TrfWriteWarning): void => {
    // A generated event is never rated, so missing details do not matter.
    if (!isInvented || code !== 'incomplete') complain(`warning: ${message}`);
  };
  return toTRF(tournament, { version: versionOf(format), onWarning });
}

/** Writes a TRF for each section, all or none: `report.trf` becomes `report-open.trf`, and a folder gets `open.trf`. */
export async function writeRatingReports(
  competition: Competition,
  output: string | undefined,
  format: string | undefined,
  force: boolean,
): Promise<undefined> {
  if (!isFile(output)) {
    throw new Failure(
      'A TRF holds one section. Add -o report.trf to write one file per section, or choose one with --section.',
    );
  }
  const onWarning = ({ message }: TrfWriteWarning): void => {
    complain(`warning: ${message}`);
  };
  const extension = existsSync(output) && statSync(output).isDirectory() ? '' : extname(output);
  const pathOf = (name: string): string =>
    extension === ''
      ? join(output, name)
      : `${output.slice(0, -extension.length)}-${name.replace(/\.trf$/, extension)}`;
  const files = toTRFs(competition, { version: versionOf(format), onWarning }).map((file) => ({
    ...file,
    path: pathOf(file.name),
  }));
  if (!force) {
    for (const { path, text } of files) await protectContent(path, text, 'Name another output, or add --force.');
  }
  await withFileFailure(`write ${output}`, () => {
    if (extension === '') mkdirSync(output, { recursive: true });
    return replaceFiles(files.map(({ path, text }) => [path, text]));
  });
  print(lines(files.map(({ section, path }) => `${section}: ${path}`)));
  return undefined;
}
