// Reads the list of entries that a command line names.
import { quote, quoteAll } from '../core/index.js';
import { checkEntryList } from '../desk/create.js';
import { spaced } from '../desk/words.js';
import type { EntryList, ReadEntriesOptions } from '../entries/index.js';
import { readEntries, readSectionLists, type SectionList } from '../entries/read.js';
import { assignments, camelCase, type Arguments, type Option } from './arguments.js';
import { Failure, inFile } from './failure.js';
import { inputName, readText } from './files.js';
import { complain } from './terminal.js';

const DELIMITERS = { comma: ',', semicolon: ';', tab: '\t' } as const;
export const ALL_SECTIONS = 'all';

/** The options that `listReader` reads. */
export const ENTRY_OPTIONS: Record<string, Option> = {
  column: {
    value: 'FIELD=HEADING',
    help: 'read FIELD from this column, given by heading or position, or from none; may be repeated',
  },
  prefer: { value: 'LIST', help: 'the rating that seeds a player who has both: fide (default) or national' },
  dates: { value: 'ORDER', help: 'day-first or month-first, if the dates in the list are ambiguous' },
  section: { value: 'NAME', help: `only this section of the list, or ${ALL_SECTIONS}` },
  'header-line': { value: 'N', help: 'the line that has the headings, or 0 for none' },
  delimiter: {
    value: 'NAME',
    help: `the separator between columns: ${Object.keys(DELIMITERS).join(', ')}`,
  },
  encoding: { value: 'NAME', help: "the list's encoding, such as windows-1252; default utf-8" },
};

export const FIELDS_HELP = `A FIELD is name, surname, given-name, rating, national-rating, title, federation, club, sex,
birth-date, fide-id, id, number, team, board, section or byes.`;

function readingOptions(args: Arguments): ReadEntriesOptions {
  const columns = assignments(args, 'column').map(([field, column]) => {
    const position = /^\d+$/.test(column) ? Number(column) : undefined;
    return [camelCase(field), column === 'none' ? null : (position ?? column)] as const;
  });
  const delimiter = args.choice('delimiter', ['comma', 'semicolon', 'tab'] as const);
  const section = args.text('section');
  return {
    columns: Object.fromEntries(columns),
    rating: args.choice('prefer', ['fide', 'national'] as const),
    dates: args.choice('dates', ['day-first', 'month-first'] as const),
    section: section === ALL_SECTIONS ? undefined : section,
    headerLine: args.integer('header-line', 0, 9999),
    delimiter: delimiter && DELIMITERS[delimiter],
  };
}

/**
 * Holds the text of a list of entries, and parses it once the event's options are known. Warnings go to standard error.
 */
export interface ListReader {
  /** Parses the list as the entries of one tournament. */
  whole: (more: ReadEntriesOptions) => EntryList;
  /** Parses the list into one list for each section. */
  bySection: (more: ReadEntriesOptions) => SectionList[];
}

export async function listReader(args: Arguments, path: string): Promise<ListReader> {
  const name = inputName(path);
  if (/\.(xlsx?|ods|numbers)$/i.test(path)) throw new Failure(`${name} is a workbook. Save its sheet as CSV (UTF-8).`);
  const options = readingOptions(args);
  const text = await readText(path, { encoding: args.text('encoding') });
  const said = new Set<string>();
  const warn = <List extends EntryList>(list: List): List => {
    for (const { message } of list.warnings) {
      if (!said.has(message)) complain(`${name}: warning: ${message}`);
      said.add(message);
    }
    return list;
  };
  return {
    whole: (more) => warn(inFile(name, () => readEntries(text, { ...options, ...more }))),
    bySection: (more) => inFile(name, () => readSectionLists(text, { ...options, ...more })).map(warn),
  };
}

/** Returns the list if it is fit to enter into an event, and otherwise throws. */
export function accepted<List extends EntryList>(args: Arguments, list: List): List {
  checkEntryList(list, { repeats: args.has('force') });
  return list;
}

/** Refuses a list with several sections for a single tournament, unless `--section` says which to take. */
export function checkOneSection(args: Arguments, { sections }: Pick<EntryList, 'sections'>): void {
  if (sections.length < 2 || args.has('section')) return;
  throw new Failure(
    `The list has the sections ${quoteAll(sections)}. Choose one with --section NAME, or --section all.`,
  );
}

/** Says which column was read as which field. */
export function columnLines({ columns }: Pick<EntryList, 'columns'>): string[] {
  const shown = ({ heading, position }: EntryList['columns'][number]): string =>
    heading === '' ? `column ${position}` : quote(heading);
  const taken = columns.flatMap((column) => (column.field ? `${shown(column)} as ${spaced(column.field, '-')}` : []));
  const kept = columns.filter(({ field }) => field === undefined).map(shown);
  return [
    `Columns: ${taken.join(', ')}.`,
    ...(kept.length > 0 ? [`Kept, but not printed on any sheet: ${kept.join(', ')}.`] : []),
  ];
}
