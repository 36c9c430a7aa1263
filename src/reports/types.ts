import type { Tiebreak } from '../core/index.js';
import type { RatingOptions } from '../ratings/index.js';

/**
 * How the values of a column are shown.
 *
 * - `text`: words, on the left.
 * - `result`: chess notation, centred.
 * - `integer`: ranks, ratings and counts.
 * - `points`: with `½` if the whole column is in halves, else like `decimal`.
 * - `decimal`: with the same number of decimals all the way down.
 * - `change`: like `decimal`, with a sign.
 * - `percent`: a share from 0 to 1, shown as a percentage.
 * - `money`: cents, or the smallest unit of the column's `currency`, shown as whole units with their decimals.
 */
export type ColumnType = 'text' | 'result' | 'integer' | 'points' | 'decimal' | 'change' | 'percent' | 'money';

/** One column of a report. */
export interface Column {
  /** The key under which each row holds this column's value. */
  key: string;
  /** The column's heading. */
  heading: string;
  /** How its values are shown. */
  type: ColumnType;
  /** The currency of a column of money. */
  currency?: string;
  /**
   * How the column is laid out. In HTML, a `detail` is hidden on a phone. A `label` and a `total` stay in view while
   * the rest scrolls, and a `total` is bold. A `blank` leaves room to write. Rows with the same `caption` form a table
   * of their own under that caption.
   */
  role?: 'detail' | 'label' | 'total' | 'blank' | 'caption';
}

/**
 * One row, with its values by column key. A missing key is an empty cell. A row may also have keys that no column
 * shows: `id`, or `whiteId` and `blackId`, and `part`. `part` is `'match'` on a row that is followed by `'game'` rows,
 * `'team'` on one that is followed by `'member'` rows, and `'first'` where a round or a board begins in a longer list.
 */
export type Row = Record<string, string | number | undefined>;

/** A table as plain data, ready for `toText`, `toCSV` and `toHTML`. */
export interface Report {
  /** The title, such as `Standings after round 5`. */
  title: string;
  /** The event's name. */
  event?: string;
  /** A line below the title: the place and the dates, or a player's details. */
  subtitle?: string;
  /** The columns, from left to right. */
  columns: Column[];
  /** The rows, from top to bottom. */
  rows: Row[];
  /** The notes below the table, such as adjustments, prizes not awarded and a key to the notation. */
  notes: string[];
  /** Present if `toHTML` prints a card, a label or a certificate for each row instead of a table. */
  stationery?: Stationery;
}

/** A size of paper. */
export type Paper = 'a4' | 'letter';

/** What the rows of a report are printed on. */
export interface Stationery {
  /** What each row becomes. */
  kind: 'place-cards' | 'labels' | 'certificates';
  /** The size of the sheets. */
  paper: Paper;
}

/** What every report takes. */
export interface ReportOptions {
  /** The round to show. Default: the current round, or the round in play for pairing sheets and slips. */
  round?: number;
  /** `false` for a game without sides such as White and Black. Default: according to the event's `sport`. */
  colors?: boolean;
}

/** What the reports that rank players take. */
export interface RankingOptions extends ReportOptions {
  /**
   * The tie-breaks. Default: the event's own. An empty list ranks by score alone. Each column is headed by its
   * tie-break's `code`.
   */
  tiebreaks?: readonly Tiebreak[];
}

/** What the standings and a card take. */
export interface StandingsOptions extends RankingOptions {
  /** Adds FIDE performance and rating change: `true`, or the options of `ratingChanges`. */
  ratings?: boolean | Omit<RatingOptions, 'round'>;
}

/** The option that narrows standings to a category. */
export interface CategoryOptions {
  /** A condition such as `born>=2014`. Only those who meet it are listed, and ranked among themselves. */
  only?: string;
}
