// What a front end may ask for besides the commands of an event, as plain JSON.
import type { CompetitionSnapshot } from '../competition/index.js';
import type {
  ByeKind,
  EntryOptions,
  EventDetails,
  MatchScore,
  Player,
  Prizes,
  Reasoned,
  SavedPrizeCategory,
  Seeding,
  SettingsChanges,
  TeamRules,
  TournamentSnapshot,
} from '../core/index.js';
import type { ReadEntriesOptions } from '../entries/index.js';
import type { ScheduleOptions, ScheduleSettings } from '../schedule/index.js';

/** The choices for how one tournament is played. Each has a default. */
export interface PlayChoices extends SettingsChanges {
  /** The id of a pairing system. Default: the game's, else Swiss Team for teams, else Dutch. */
  system?: string;
  /** A game that brings its own rules, such as `football`. Default: chess. */
  game?: string;
  /** The name of any other game. */
  sport?: string;
  /** The options of the system if one is named, or else of the game. */
  options?: Record<string, unknown>;
  /** How pairing numbers are given. */
  seeding?: Seeding;
  /** Makes it a team event, with this number of boards in each match. */
  boards?: number;
  /** How often the pair at each board plays. */
  gamesPerBoard?: 1 | 2;
  /** The score by which teams are ranked. */
  primary?: MatchScore;
  /** Whether Baku acceleration is used. */
  baku?: boolean;
  /** The name, place, dates and so on. */
  details?: EventDetails;
}

/** A section of a new event. It uses the event's choices, except where it has its own. */
export interface SectionChoices extends PlayChoices {
  /** The section's name, as commands and sheets use it. */
  id: string;
  /** Who it is for, as a condition such as `rating<1800`. */
  limits?: string;
}

/** A list of entries, and how to read it. */
export interface EntryText extends Omit<ReadEntriesOptions, 'takenIds'> {
  /** The list, as a spreadsheet saves it or as it is pasted from one. */
  text: string;
  /** Takes a list without headings too, and guesses its columns of names and ratings. Show the user a preview. */
  guess?: boolean;
}

/** What an event is made of: a `snapshot`, a `file`, or the organiser's choices with `players`, `entries` or neither. */
export interface NewEvent extends PlayChoices {
  /** The id under which the event is stored. Default: an id made from its name. */
  id?: string;
  /** Short for `details.name`. */
  name?: string;
  /** As `toJSON` gives it. */
  snapshot?: TournamentSnapshot | CompetitionSnapshot;
  /** The text of an event file or of a TRF. */
  file?: string;
  /** Separate tournaments, played or not, to combine into one competition. You can also give `name` and `details`. */
  gather?: readonly {
    /** The name of the section or the stage. Files with the same stage name become that stage's groups. */
    id: string;
    /** The text of an event file or of a TRF. */
    file: string;
    /** Whether the file is a later stage. List the stages in the order in which they were played. */
    stage?: boolean;
  }[];
  /** The field. In a competition, a player's `section` or else the limits say where they play. */
  players?: readonly (Player & {
    /** The id of their section. */
    section?: string;
  })[];
  /** The field as a list. A Section column makes the sections. */
  entries?: string | EntryText;
  /** Makes a competition with these sections, and with any others that the entries name. */
  sections?: readonly SectionChoices[];
  /** Divides the field into round robins of four, by rating. */
  quads?: boolean;
  /** Deals the field into this number of groups of even strength. */
  groups?: number;
  /** Accepts a list even if somebody seems to be in it twice, or a bye cannot be read. */
  force?: boolean;
}

/** The fields of each of the desk's commands, by its type. Each runs as one or more commands of the event. */
export interface DeskFields {
  /** Enters or corrects a result as a person types it: `1-0`, `3-1`, `+-`, `11-9,8-11,11-5`, or `none` to clear it. */
  enterResult: {
    /** The match's id. The result is then in the order of its sides. */
    match?: string;
    /** The id of the side whose score is typed first. Give White's to type a result as it stands on a pairing sheet. */
    first?: string;
    /** For one game of a knockout match: the id of the player who had White, as a drawn Armageddon needs. */
    white?: string;
    /** In place of `match`: a board's number, `3.2` for a game of its match, or a player's name. */
    board?: number | string;
    /** With `board`. Default: the round in which it awaits a result. */
    round?: number;
    /** What was typed. */
    text: string;
    /** Replaces the existing result. */
    correct?: boolean;
    /** The correction counts only for rating. */
    ratingOnly?: boolean;
    /** The game is not to be rated. */
    unrated?: boolean;
    /** Accepts a score that looks like a typing mistake. */
    force?: boolean;
  };
  /**
   * Enters a result for each line, such as `3 1-0`. A line that names no board is for the next board without a result.
   */
  enterResults: Pick<DeskFields['enterResult'], 'text' | 'round' | 'force'>;
  /** Enters the results of a PGN file. */
  recordGames: Pick<DeskFields['enterResult'], 'text' | 'round'> & {
    /** Skips the games that match no board. */
    skipUnmatched?: boolean;
  };
  /** Starts every stage, and pairs every section, that is ready. It is refused if none is ready. */
  pairReady: {
    /** As in `pairRound`. */
    relax?: boolean;
  };
  /** Enters one person, and makes their id. */
  enterPlayer: Pick<EntryOptions, 'missedRounds'> & {
    /** In FIDE events, `Last, First`. */
    name: string;
    /** Their rating and whatever else is known. */
    fields?: Partial<Player> | Record<string, unknown>;
    /** The id of a team. The person is added to the end of its roster. */
    team?: string;
    /** Goes ahead although the event has someone of that name. */
    force?: boolean;
  };
  /** Enters everyone on a list, with the byes that they ask for. */
  enterList: Omit<EntryText, 'section' | 'teams'> & Pick<DeskFields['enterPlayer'], 'missedRounds' | 'force'>;
  /** Adds an empty section. */
  createSection: SectionChoices & {
    /** If the event is a single tournament, the id that it gets when it becomes the first section. Default `Main`. */
    first?: string;
  };
  /** Requests a bye for a round to come, or corrects one in a round that is paired. */
  setBye: {
    /** The player's id. */
    player: string;
    /** From 1. */
    round: number;
    /** What the bye is worth. */
    kind: ByeKind;
  };
  /** Limits the half-point byes of each player. Requests beyond the limit become zero-point byes, and the earliest stay. */
  limitHalfByes: {
    /** How many each player may take, or `null` to lift the event's own limit. */
    halfByes: number | null;
  };
  /** Keeps apart the players who share a value, such as their club. */
  keepApart: {
    /** The column of the entry list. */
    column: string;
    /** Forbids them to meet. By default they meet only if that cannot be avoided. */
    forbid?: boolean;
    /** Without `forbid`, they may also meet if keeping them apart would widen a board's score difference beyond this. */
    maxScoreGap?: number;
    /** Default: every round. */
    rounds?: readonly number[];
  };
  /** Changes some of the saved prizes. */
  editPrizes: Pick<Prizes, 'currency' | 'sharing'> & {
    /** Categories to add or replace, such as `500,300` or `Girls:sex=w:3 trophies`. */
    lists?: readonly string[];
    /** More categories to add or replace, as data. */
    categories?: readonly SavedPrizeCategory[];
    /** These prizes are won in addition to any other prize. */
    extra?: boolean;
    /** Makes these prizes team prizes, under the given rules. */
    teams?: TeamRules;
    /** The names of categories to remove. */
    remove?: readonly string[];
    /** Removes all the prizes first. */
    clear?: boolean;
    /** Gives every section its own copy of the lists. With several sections, either this or `section` is required. */
    eachSection?: boolean;
  };
  /** Gives all matches their places and times. Unless `settings` has a `start`, `now` defaults to the time by the clock. */
  planSchedule: Pick<ScheduleOptions, 'now' | 'keep'> & {
    /** The places, the start, the length of a match and so on. They are merged into the saved settings. */
    settings?: ScheduleSettings;
  };
  /** Sets the date and time of a round. */
  setRoundDate: {
    /** From 1. */
    round: number;
    /** Such as `2027-03-06 14:30`. Without it, the round has no date. */
    text?: string;
    /** Also dates the later rounds, this number of days apart. */
    every?: number;
  };
}

/** A request that the desk turns into commands. */
export type DeskCommand = {
  [Type in keyof DeskFields]: {
    /** Which command it is. */
    type: Type;
    /** Default: the section that the other fields imply, or every section to which the command applies. */
    section?: string;
  } & DeskFields[Type] &
    Reasoned;
}[keyof DeskFields];
