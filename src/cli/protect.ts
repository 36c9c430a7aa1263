// Decides from a file's content whether an output may overwrite it.
import { readFileSync } from 'node:fs';
import { lookUp } from '../text/headings.js';

const playerLinesIn = (trf: string): string[] => trf.match(/^001 [ \d]{3}\d .*/gm) ?? [];

const eventNameIn = (trf: string): string => (/^\ufeff?012 (.*)/m.exec(trf)?.[1] ?? '').trim();

/** Our generator and that of bbpPairings name an event by its seed, from which it can be made again. */
const isGenerated = (trf: string): boolean => /^(Random tournament|AutoTest) -?\d+/.test(eventNameIn(trf));

const nameOn = (line: string): string => line.slice(14, 47).trim();

const resultsOn = (lines: readonly string[]): number =>
  lines.join('\n').match(/[1-9]0* [wb-] [-+=01WDL]/g)?.length ?? 0;

/**
 * A newer TRF of the same event may replace an older one. Sections often share an event name, so most players must
 * match too.
 */
function lossOfTRF(trf: string, output: string): string | undefined {
  if (isGenerated(trf) && isGenerated(output)) return undefined;
  const oldLines = playerLinesIn(trf);
  const newLines = playerLinesIn(output);
  const names = new Set(newLines.map(nameOn));
  const staying = oldLines.filter((line) => names.has(nameOn(line)));
  if (eventNameIn(trf) !== eventNameIn(output) || 2 * staying.length <= oldLines.length) return 'an event';
  return resultsOn(oldLines) > resultsOn(newLines) ? 'an event with more results' : undefined;
}

/** Whether a PGN has more than the tags and the results, which are all that we write. */
const hasMoves = (pgn: string): boolean => /[a-z]/i.test(pgn.replace(/\[\w+ ".*"\]/g, ''));

/** The headings may stand below a title. */
const LINES_WITH_HEADINGS = 10;
const ENTRY_MEANINGS = ['name', 'plainName', 'surname', 'fideId'];

/** The headings of a CSV file, without those of a wall chart's rounds. */
const headingsOf = (csv: string): string => (csv.split('\n', 1)[0] ?? '').replace(/,R\d+/g, '');

/** Whether we wrote this table: a text table, a CSV file of results, or an earlier version of `output`. */
const isOwnTable = (start: string, output: string): boolean =>
  /^-+( {2}-+)+$/m.test(start) ||
  /^[^\n]*,(Pts|Result|Signature|Perf|What)(,.*)?\r\n/.test(start) ||
  (start.startsWith('\ufeff') && headingsOf(start) === headingsOf(output));

function lossOfTable(path: string, start: string, output: string): string | undefined {
  const lines = start.trim().split(/\r\n?|\n/, LINES_WITH_HEADINGS);
  if (lines.length < 2 || isOwnTable(start, output)) return undefined;
  const cells = lines.flatMap((line) => line.split(/[,;\t]/));
  const hasNames = cells.some((cell) => ENTRY_MEANINGS.includes(lookUp(cell)?.meaning ?? ''));
  const hasOnlyFideIds = lines.every((line) => /^\d{5,}$/.test(line));
  if (hasNames || hasOnlyFideIds) return 'a list of entries';
  return /\.[ct]sv$/i.test(path) ? 'a table that this command did not write' : undefined;
}

/** Every page of ours has this among its styles. */
const OWN_STYLE = '@media print{body{margin:0}}';

/**
 * Describes what would be lost if `output` overwrote the file, or returns `undefined`. `start` is the beginning of the
 * file. An earlier output of ours may be overwritten, and so may plain text of no known kind.
 */
export async function lossOf(path: string, start: string, output: string): Promise<string | undefined> {
  if (start.includes('\0')) return 'data that this command did not write';
  if (/^\s*\{/.test(start))
    return (await import('../store/file/by-path.js')).isEventFile(path) ? 'an event' : undefined;
  if (playerLinesIn(start).length > 0) return lossOfTRF(readFileSync(path, 'utf8'), output);
  if (/^\W*ID Number +Name /i.test(start)) return "FIDE's rating list";
  if (/^\s*<(!doctype html|html)/i.test(start)) {
    return start.includes(OWN_STYLE) ? undefined : 'a page that this command did not write';
  }
  if (/^\ufeff?\[(Event|White) "/m.test(start)) {
    return hasMoves(start) || hasMoves(readFileSync(path, 'utf8')) ? 'games with their moves' : undefined;
  }
  return lossOfTable(path, start, output);
}
