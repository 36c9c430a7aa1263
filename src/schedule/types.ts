// The public types of a schedule. Times are in ISO 8601, and lengths are in minutes.

/** A day of the week. */
export type Weekday = 'mon' | 'tue' | 'wed' | 'thu' | 'fri' | 'sat' | 'sun';

/**
 * A period of time. It either occurs once, between two dates or moments, or daily, between two times such as `12:30`.
 */
export interface Period {
  /** When it begins. */
  from: string;
  /** When it ends. A date alone includes that day, and a time that is earlier than `from` is on the next day. */
  to: string;
  /** For two times of day, the days on which it begins. Default: every day. */
  days?: readonly Weekday[];
}

/** A court, pitch, table or station. */
export interface Place {
  /** The name that sheets show. */
  name: string;
  /** When it is open. Default: always. */
  hours?: readonly Period[];
}

/** A time when someone cannot play. */
export interface Absence extends Period {
  /** The id of a player, a team or a team's member. */
  player: string;
}

/**
 * How the rounds of a round robin or a bracket follow each other. A Swiss round always waits for the one before.
 *
 * - `together`: a round's games start at once, after the round before has ended. A round robin that has too few places
 *   for that is played round by round, and a place that one round leaves idle goes to the next.
 * - `strict`: the same, but the place stays idle, so that two rounds never overlap.
 * - `free`: a match waits only for its own sides.
 */
export type RoundRule = 'together' | 'strict' | 'free';

/** The settings that one section or stage of a competition overrides. */
export interface SectionSchedule {
  /** The length of its matches. */
  minutes?: number;
  /** The names of the places that it may use. */
  places?: readonly string[];
  /** How its rounds follow each other. */
  rounds?: RoundRule;
}

/** The settings of a schedule that can be saved with an event, as its `details.scheduling`. */
export interface ScheduleSettings {
  /** Where matches are played, in the order in which sheets list them. */
  places?: readonly (string | Place)[];
  /** No match is planned before this. */
  start?: string;
  /** The length of a match that has no length of its own, including the time to change over. */
  minutes?: number;
  /** The least time between the end of someone's match and the start of their next. Default 0. */
  rest?: number;
  /** When nobody plays. */
  breaks?: readonly Period[];
  /** The time zone of times without an offset, such as `Europe/London`. Default: the offset of `start`. */
  timeZone?: string;
  /** How rounds follow each other. Default: `'together'` in chess, and `'free'` in other games. */
  rounds?: RoundRule;
  /** Settings for single sections or stages, by their id. */
  sections?: Readonly<Record<string, SectionSchedule>>;
}

/** The options of the schedule functions. A setting that is left out is taken from those saved with the event. */
export interface ScheduleOptions extends ScheduleSettings {
  /** When people cannot play, besides the periods in each player's own `awayTimes`. */
  away?: readonly Absence[];
  /**
   * The current time. Nothing is planned before it. A match with a result has ended by then, and one in play has not.
   */
  now?: string;
  /**
   * What a new plan keeps of the old one.
   *
   * - `times`, the default: as many matches as it can stay where they are.
   * - `order`: each place keeps its order of play, and its matches slip as far as they must.
   * - `nothing`: only the matches that are pinned or have started stay.
   */
  keep?: 'times' | 'order' | 'nothing';
}

/** The options of `clashes`. */
export interface ClashOptions extends ScheduleOptions {
  /** Places and times to check instead of the ones that those matches now have. */
  plan?: readonly PlannedMatch[];
}

/** The options of `nextMatches`. */
export interface NextMatchOptions extends ScheduleOptions {
  /** The one place to ask about. Default: all of them. */
  place?: string;
}

/** Names one match of an event. */
export interface MatchReference {
  /** In a competition, the id of its section. */
  section?: string;
  /** Its id, as `matchesOf` gives it. */
  match: string;
}

/** A match with its place and its time. These are the fields of a `schedule` command. */
export interface PlannedMatch extends MatchReference {
  /** The name of the place. */
  place: string;
  /** The start time, with the offset of the event's time zone. */
  start: string;
}

/**
 * What is wrong with a plan.
 *
 * - `place`: two matches are in one place at once.
 * - `player`: someone is, or may come to be, in two matches at once.
 * - `rest`: someone has too little rest between two.
 * - `order`: a match starts too early for one that must come before it.
 * - `closed`: the place is not open then or is none of the places, or play or the match's round has not begun.
 * - `break`: the match runs into a break.
 * - `away`: someone who is in the match, or may come to be, is away.
 * - `overdue`: its time is before `now`, and it has not started.
 */
export type ClashCode = 'place' | 'player' | 'rest' | 'order' | 'closed' | 'break' | 'away' | 'overdue';

/** One fault of a plan. */
export interface Clash {
  /** The kind of fault. */
  code: ClashCode;
  /** The match at fault. If it clashes with another match, that one is listed first. */
  matches: MatchReference[];
  /** The id of the person or team concerned. */
  player?: string;
  /** A sentence for the organiser. */
  message: string;
}
