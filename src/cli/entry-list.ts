// Reads an entry list for a command, and tells the user how it was read.
import { quote, TournamentError } from '../core/index.js';
import { readEntries, type EntryList, type ReadEntriesOptions } from '../entries/index.js';
import { assignments, camelCase, type Arguments, type Option } from './command.js';
import { Failure, toFailure } from './failure.js';
import { inputName, readText } from './files.js';
import { complain } from './terminal.js';

const DELIMITERS = { comma: ',', semicolon: ';', tab: '\t' } as const;
const ALL_SECTIONS = 'all';

/** The options that `readEntryList` reads. */
export const ENTRY_OPTIONS: Record<string, Option> = {
  column: { value: 'FIELD=HEADING', help: 'take this column, by heading or position, or none; repeat it for others' },
  prefer: { value: 'LIST', help: 'the rating that counts where the list has both: fide, the default, or national' },
  dates: { value: 'ORDER', help: 'day-first or month-first, where the dates do not tell' },
  section: { value: 'NAME', help: `only this section of the list, or ${ALL_SECTIONS}` },
  'header-line': { value: 'N', help: 'the line of the headings, or 0 for none' },
  delimiter: { value: 'NAME', help: Object.keys(DELIMITERS).join(', ') },
  encoding: { value: 'NAME', help: "the list's encoding, such as windows-1252; default utf-8" },
};

/** For the help of the commands that take `--column`. */
export const FIELDS_HELP = `A FIELD is name, surname, given-name, rating, national-rating, title, federation, club, sex,
birth-date, fide-id, id, team, board or section.`;

/** The option that mends each kind of refusal. */
const HINTS: [cause: RegExp, hint: string][] = [
  [/Say which comes first/, 'Give --dates day-first or --dates month-first.'],
  [/^No line has a heading/, 'Give --column name=HEADING or, without headings, --header-line 0 --column name=1.'],
  [/ under ".*" is not /, 'Mend the list or, if that column holds something else, give --column FIELD=none.'],
  [/take no ids/, 'Give --column id=none.'],
];

function optionsOf(args: Arguments): ReadEntriesOptions {
  const columns = assignments(args, 'column').map(([field, column]) => {
    return [camelCase(field), column === 'none' ? null : /^\d+$/.test(column) ? Number(column) : column] as const;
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

/** Reads the file, and gives the function that reads the list in it once the event's needs are known. */
export async function readEntryList(path: string, args: Arguments): Promise<(more: ReadEntriesOptions) => EntryList> {
  const name = inputName(path);
  if (/\.(xlsx?|ods|numbers)$/i.test(path)) throw new Failure(`${name} is a workbook. Save its sheet as CSV (UTF-8).`);
  const [options, text] = [optionsOf(args), await readText(path, { encoding: args.text('encoding') })];
  return (more) => {
    try {
      const list = readEntries(text, { ...options, ...more });
      for (const { message } of list.warnings) complain(`${name}: warning: ${message}`);
      return list;
    } catch (error) {
      if (!(error instanceof TournamentError)) throw error;
      const hints = HINTS.filter(([cause]) => cause.test(error.message)).map(([, hint]) => hint);
      throw new Failure([`${name}: ${error.message}`, ...hints].join('\n'), toFailure(error).exitCode);
    }
  };
}

/** Refuses a list that should not go into an event as it is. */
export function checkEntryList({ players, sections, warnings }: EntryList, args: Arguments): void {
  if (players.length === 0) throw new Failure('The list has headings, but no entries.');
  if (sections.length > 1 && !args.has('section')) {
    const names = sections.map(quote).join(', ');
    throw new Failure(`The list has the sections ${names}. Choose one with --section, or --section ${ALL_SECTIONS}.`);
  }
  if (warnings.some(({ code }) => code === 'repeated-person') && !args.has('force')) {
    throw new Failure('Somebody seems to be entered twice. Delete one row or, if they are two people, add --force.');
  }
}

/** Which column was taken for what. */
export function describeColumns({ columns }: EntryList): string[] {
  const shown = ({ heading, position }: EntryList['columns'][number]): string =>
    heading === '' ? `column ${position}` : quote(heading);
  const taken = columns.flatMap((column) => {
    const field = column.field?.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`);
    return field === undefined ? [] : [`${shown(column)} as ${field}`];
  });
  const kept = columns.filter(({ field }) => field === undefined).map(shown);
  return [`Columns: ${taken.join(', ')}.`, ...(kept.length > 0 ? [`Kept, and in no report: ${kept.join(', ')}.`] : [])];
}
