import type { MatchScore, PairingSystem, Player, RoundPairing, Standing, Tiebreak, Tournament } from '../core/index.js';
import type { GameSpeed } from '../pairing/index.js';

/** A problem in a file that could still be opened. */
export interface TrfWarning {
  /**
   * - `points-mismatch`: a total is not the sum of the results.
   * - `contradiction`: two other statements of the file disagree.
   * - `assumption`: the file leaves something open, and the message says what was taken.
   * - `ignored`: a line, or part of one, has no effect.
   * - `pairing-system`: the file's system cannot be paired, or only under a later edition of its rules.
   */
  code: 'points-mismatch' | 'contradiction' | 'assumption' | 'ignored' | 'pairing-system';
  /** The line concerned, from 1. */
  line: number;
  /** The warning in English. It begins with the line number. */
  message: string;
}

/** A default that the reader assumed, or a code that it converted. Unlike a warning, it does not suggest a problem. */
export interface TrfNotice {
  /** `default`: the file does not state a setting. `conversion`: it writes something in an older or its own way. */
  kind: 'default' | 'conversion';
  /** The lines that have the code, from 1. Empty for a default. */
  lines: number[];
  /** The notice in English. */
  message: string;
}

/** A way in which a written file differs from the event, or may be misread. */
export interface TrfWriteWarning {
  /**
   * - `tiebreak`: a tie-break cannot be computed, so the ranks are made without it and those after it.
   * - `provisional`: an adjourned game is counted as a draw.
   * - `past-differs`: a round was paired from other facts than the file shows, so a checker may fault it.
   * - `not-carried`: the file does not hold a fact, or shows it otherwise than the standings count it.
   * - `other-programs`: the file holds a fact, but in a form that other programs pass over or may refuse.
   * - `incomplete`: the event is over, and its report lacks something that a rating officer needs.
   *
   * All but the last two also stand in the file, as `### Warning` lines.
   */
  code: 'tiebreak' | 'provisional' | 'past-differs' | 'not-carried' | 'other-programs' | 'incomplete';
  /** The round concerned, if it is one. */
  round?: number;
  /** The warning in English. It gives a player's name and starting number, whereas the file gives only the number. */
  message: string;
}

/** The options of `fromTRF` and `readTRF`. */
export interface FromTrfOptions {
  /** The pairing system. The default is the one that the file names, or Dutch if it names none. */
  pairingSystem?: PairingSystem;
  /** The length of the whole event. The default is the number that the file states, or else the rounds that it has. */
  rounds?: number;
  /** The score that ranks a team event. Default: what the file names or its ranks show, else match points. */
  primaryScore?: MatchScore;
  /** `'rating'` numbers the players by rating, title and name, later entries too. Default: by their starting numbers. */
  seeding?: 'given' | 'rating';
  /** Called for each warning, in the order of the lines, once the file has opened. */
  onWarning?: (warning: TrfWarning) => void;
}

/** The options of `toTRF`. */
export interface ToTrfOptions {
  /** TRF-2026, the default, or TRF16 with the `XX` lines of pairing engines. */
  version?: 2016 | 2026;
  /** Writes the event as it stood after this many rounds, with the next round's byes entered ahead. Default: all. */
  rounds?: number;
  /** The tie-breaks for the rank column. Default: the event's own, up to the first that cannot be computed. */
  tiebreaks?: readonly Tiebreak[];
  /** For a knockout, which of its games to write. Default: those at the speed of each match's first stage. */
  speed?: GameSpeed;
  /** Called for each warning, once the file is made. */
  onWarning?: (warning: TrfWriteWarning) => void;
}

/** The rank and score that a file states for one participant, which may be wrong. */
export interface StatedStanding {
  /** The participant's id. */
  player: string;
  /** The line that says so, from 1. */
  line: number;
  /** The stated rank. Absent if the column is blank or 0. */
  rank?: number;
  /**
   * The stated points, or a team's primary score. If the results explain the column, as when it includes a bye in a
   * future round, this is the score in the standings. Absent if the column is blank.
   */
  score?: number;
}

/** What `readTRF` returns. */
export interface TrfReading {
  /** What `fromTRF` returns. */
  tournament: Tournament;
  /** The stated rank and score of each participant, in order of registration. */
  stated: StatedStanding[];
  /**
   * The standings to compare the stated ranks with, by default under the file's tie-breaks. They are the tournament's
   * own, unless games are unfinished and the file's ranks leave out the round in play or count adjourned games as
   * draws.
   */
  ranking: (tiebreaks?: readonly Tiebreak[]) => Standing[];
  /** Each default that was assumed and each code that was converted. */
  notices: TrfNotice[];
  /** The boards whose colours were guessed because the file gives none, as is common for forfeits. */
  colorless: RoundPairing[];
}

/** A person's entry in a national rating list. */
export interface NationalRecord {
  /** The code of the federation that keeps the list. */
  list: string;
  /** The sex, as written in the file. */
  sex?: string;
  /** The national classification. */
  title?: string;
  /** The name in that list. */
  name?: string;
  /** The national rating. */
  rating?: number;
  /** The region or the like. */
  origin?: string;
  /** The national number. */
  number?: string;
  /** The date of birth, as written in the file. */
  birthDate?: string;
}

/** A participant with the fields that only TRF has. */
export interface TrfPlayer extends Player {
  /** A person's national records. */
  national?: NationalRecord[];
  /** A team's short name, of up to five characters. */
  shortName?: string;
}

/** A team in an individual event. It has no effect on the event. */
export interface TrfSideTeam {
  /** The team's name. */
  name: string;
  /** The ids of its players. */
  members: string[];
}

/** What a file holds beyond the tournament's model. It is kept as `details.trf`, for `toTRF` to write again. */
export interface TrfDetails {
  /** The free text of record 092. */
  type?: string;
  /** Other headers, comments and unknown lines. */
  lines?: string[];
  /** The start or end date as the file had it, if it is invalid or ambiguous. It is written back unchanged. */
  unclearDates?: string[];
  /** The lowest rating for the rating column, where the start date does not say which of FIDE's floors applies. */
  ratingFloor?: number;
  /** Whether the ids must be kept as the starting numbers, although they have gaps or are not in ranking order. */
  keepNumbers?: boolean;
  /** The people of a team event who are in no team. */
  unattached?: TrfPlayer[];
  /** The teams that an individual event lists. */
  teams?: TrfSideTeam[];
}
