/** What `toPGN` takes. */
export interface PGNWriteOptions {
  /** Only this round. Default: every paired round. */
  round?: number;
}

/** What `readPGN` takes. */
export interface PGNReadOptions {
  /** The round that the games belong to, for a file whose `Round` tags are wrong or missing. */
  round?: number;
}

/** What `recordPGN` takes. */
export interface PGNRecordOptions extends PGNReadOptions {
  /** Skips the games that match no board, such as those of another section. A contradiction is still refused. */
  skipUnmatched?: boolean;
}

/**
 * What a game of the file means for the event.
 *
 * - `new`: the board does not have this result yet.
 * - `known`: the event, or an earlier game of the file, has this result already.
 * - `no-result`: it is unfinished, or stands for a bye.
 * - `unmatched`: it fits no board, or several.
 * - `contradiction`: its board has another result or the other colours, or cannot take this result.
 */
export type PGNStatus = 'new' | 'known' | 'no-result' | 'unmatched' | 'contradiction';

/** One game of a file. */
export interface PGNGame {
  /** The line of its first tag, from 1. */
  line: number;
  /** The `White` tag. */
  white: string;
  /** The `Black` tag. */
  black: string;
  /** The result as the file writes it. */
  result: string;
  /** What it means for the event. */
  status: PGNStatus;
  /** The round of the board that it matched. */
  round?: number;
  /** The number of that board. */
  board?: number;
  /** Within a match: its board, or the game's number, from 1. */
  game?: number;
  /** A sentence that says why the game matched no board, or what it contradicts. */
  problem?: string;
}
