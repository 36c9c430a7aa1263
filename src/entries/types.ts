import type { Player, Seeding } from '../core/index.js';

/**
 * The fields that a column can hold. `name` is the whole name. `rating` is FIDE's rating, and `nationalRating` is that
 * of any other list. `number` is the start number, which orders the entries, and `board` orders a team's members.
 * `byes` are the byes that the entrant asks for, and may be spread over several columns.
 */
export type EntryField =
  | 'id'
  | 'number'
  | 'name'
  | 'surname'
  | 'givenName'
  | 'rating'
  | 'nationalRating'
  | 'title'
  | 'federation'
  | 'club'
  | 'sex'
  | 'birthDate'
  | 'fideId'
  | 'team'
  | 'board'
  | 'section'
  | 'byes';

/** Whether 01/02/2003 is the first of February or the second of January. */
export type DateOrder = 'day-first' | 'month-first';

/** What `readEntries` takes. */
export interface ReadEntriesOptions {
  /** The column for a field, by heading or by position from 1, in place of the one found. `null` takes none. */
  columns?: Partial<Record<EntryField, string | number | null>>;
  /** Which rating counts for a player who has both. It decides `EntryList.seeding`. Default `'fide'`. */
  rating?: 'fide' | 'national';
  /** The order of day and month. It is needed only if the dates are ambiguous. */
  dates?: DateOrder;
  /** Only the entries of this section. */
  section?: string;
  /** Gives teams with rosters in place of individuals. */
  teams?: boolean;
  /** The line that holds the headings, or 0 if none does. Default: the line that has the most known headings. */
  headerLine?: number;
  /** Default: the one that gives the most known headings. */
  delimiter?: ',' | ';' | '\t';
  /** For a list of late entries, the ids already in use. No generated id will be one of them. */
  takenIds?: readonly string[];
}

/** What one column was taken for. */
export interface EntryColumn {
  /** From 1. */
  position: number;
  /** The heading, as the list has it. */
  heading: string;
  /** Absent for a column that is only kept. */
  field?: EntryField;
  /** The key of the player's field that keeps this column's text. Start numbers and byes are also kept in this way. */
  key?: string;
}

/** A problem in a list that does not stop it from being read. */
export interface EntryWarning {
  /**
   * - `repeated-person`: two rows have one FIDE id, or one name and no FIDE id or birth date to tell them apart.
   * - `ignored`: a row is not an entry, such as a total or repeated headings, or it is above the headings.
   * - `name-only`: a row has nothing but a name where most have more. It is entered, but may be a caption.
   * - `unread-bye`: a cell about byes is not clear, so none of its byes is in `byes`.
   */
  code: 'repeated-person' | 'ignored' | 'name-only' | 'unread-bye';
  /** From 1. */
  line: number;
  /** The warning as a sentence, which begins with the line's number. */
  message: string;
}

/** A bye that an entrant asks for. */
export interface EntryBye {
  /** The player's id. */
  player: string;
  /** From 1. The event may not have that many. */
  round: number;
  /** A half-point bye, unless the list says zero. */
  kind: 'half-bye' | 'zero-bye';
  /** The line of the list, from 1. */
  line: number;
}

/** What `readEntries` returns. */
export interface EntryList {
  /** In the order of their start numbers, or else of the list, ready for `new Tournament`. */
  players: (Player & Record<string, unknown>)[];
  /** The `seeding` to give `new Tournament`. Absent where the list has no ratings but those in `rating`. */
  seeding?: Seeding;
  /** In the order of `players`, and then of the rounds. A list of teams with rosters has none. */
  byes: EntryBye[];
  /** Every column that has a heading or a value. */
  columns: EntryColumn[];
  /** All the sections that the list names, including those that were not asked for. */
  sections: string[];
  /** In the order of the lines. */
  warnings: EntryWarning[];
}
