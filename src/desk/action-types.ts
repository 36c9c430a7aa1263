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

/** How one tournament is played. Whatever is left out has its usual value. */
export interface PlayChoices extends SettingsChanges {
  /** The id of a pairing system. Default: the game's, else Swiss Team for teams, else Dutch. */
  system?: string;
  /** A game that brings its own rules, such as `football`. Default: chess. */
  game?: string;
  /** The name of any other game. */
  sport?: string;
  /** Of the system where one is named, and else of the game. */
  options?: Record<string, unknown>;
  /** How pairing numbers are given. */
  seeding?: Seeding;
  /** Makes it an event for teams, whose matches have so many boards. */
  boards?: number;
  /** How often the pair at each board plays. */
  gamesPerBoard?: 1 | 2;
  /** What ranks teams. */
  primary?: MatchScore;
  /** Whether Baku acceleration is used. */
  baku?: boolean;
  /** The name, place, dates and so on. */
  details?: EventDetails;
}

/** A section of a new event. It is played as the event says, except for what it says itself. */
export interface SectionChoices extends PlayChoices {
  /** What commands and sheets call it. */
  id: string;
  /** Who it is for, as a condition such as `rating<1800`. */
  limits?: string;
}

/** A list of entries, and how to read it. */
export interface EntryText extends Omit<ReadEntriesOptions, 'takenIds'> {
  /** As a spreadsheet saves it, or as it is pasted from one. */
  text: string;
  /** Takes a list without headings too, and guesses its columns of names and ratings. Show the user a preview. */
  guess?: boolean;
}

/** What an event is made of: a `snapshot`, a `file`, or the organiser's choices with `players`, `entries` or neither. */
export interface NewEvent extends PlayChoices {
  /** The id under which it is stored. Default: one that is made of its name. */
  id?: string;
  /** Short for `details.name`. */
  name?: string;
  /** As `toJSON` gives it. */
  snapshot?: TournamentSnapshot | CompetitionSnapshot;
  /** The text of an event file or of a TRF. */
  file?: string;
  /** Tournaments that were kept apart, played or not, which become one competition. It takes `name` and `details` too. */
  gather?: readonly {
    /** The name of the section or the stage. Files of a later stage that have the same one are its groups. */
    id: string;
    /** The text of an event file or of a TRF. */
    file: string;
    /** Whether it is a later stage. Those are given in the order in which they were played. */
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
  /** Deals the field into so many groups of even strength. */
  groups?: number;
  /** Takes a list although somebody seems to be in it twice, or a bye cannot be read. */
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
    /** In place of `match`: a board's number, `3.2` for a game of its match, or a player's name. */
    board?: number | string;
    /** With `board`. Default: the round in which it awaits a result. */
    round?: number;
    /** What was typed. */
    text: string;
    /** It takes the place of the result that is there. */
    correct?: boolean;
    /** The correction counts only for rating. */
    ratingOnly?: boolean;
    /** The game is not to be rated. */
    unrated?: boolean;
    /** A score that looks like a slip is meant as typed. */
    force?: boolean;
  };
  /** Enters a result for each line, such as `3 1-0`. A line that names no board is for the next that lacks a result. */
  enterResults: Pick<DeskFields['enterResult'], 'text' | 'round' | 'force'>;
  /** Enters the results of a PGN file. */
  recordGames: Pick<DeskFields['enterResult'], 'text' | 'round'> & {
    /** Passes over the games that fit no board. */
    skipUnmatched?: boolean;
  };
  /** Starts every stage, and pairs every section, that is ready. It is refused if that is none. */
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
    /** The id of the team on whose roster they go last. */
    team?: string;
    /** Goes ahead although the event has someone of that name. */
    force?: boolean;
  };
  /** Enters everyone on a list, with the byes that they ask for. */
  enterList: Omit<EntryText, 'section' | 'teams'> & Pick<DeskFields['enterPlayer'], 'missedRounds' | 'force'>;
  /** Adds an empty section. */
  createSection: SectionChoices & {
    /** Where the event is a lone tournament, the id that it gets as the first section. Default `Main`. */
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
  /** Keeps those apart who share a value, such as their club. */
  keepApart: {
    /** The column of the entry list. */
    column: string;
    /** They must never meet. By default they meet only where it cannot be helped. */
    forbid?: boolean;
    /** Without `forbid`, they also meet where the scores on a board would otherwise differ by more than this. */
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
    /** These come on top of any other prize. */
    extra?: boolean;
    /** These are for teams. */
    teams?: TeamRules;
    /** The names of categories to remove. */
    remove?: readonly string[];
    /** Removes all the prizes first. */
    clear?: boolean;
    /** Each section gets these lists for itself. Without this or `section`, lists for several sections are refused. */
    eachSection?: boolean;
  };
  /** Gives all matches their places and times. Unless `settings` has a `start`, `now` defaults to the time by the clock. */
  planSchedule: Pick<ScheduleOptions, 'now' | 'keep'> & {
    /** The places, the start, the length of a match and so on. They are merged with those that are saved, and saved. */
    settings?: ScheduleSettings;
  };
  /** Sets the date and time of a round. */
  setRoundDate: {
    /** From 1. */
    round: number;
    /** Such as `2027-03-06 14:30`. Without it, the round has no date. */
    text?: string;
    /** Also dates the later rounds, at so many days from each other. */
    every?: number;
  };
}

/** A request that the desk turns into commands. */
export type DeskCommand = {
  [Type in keyof DeskFields]: {
    /** Which command it is. */
    type: Type;
    /** Default: the section that the rest implies, or each that it suits. */
    section?: string;
  } & DeskFields[Type] &
    Reasoned;
}[keyof DeskFields];
