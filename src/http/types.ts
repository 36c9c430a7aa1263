// What the web API takes and gives.
import type { Finding } from '../audit/index.js';
import type { CompetitionCommand, StageStatus } from '../competition/index.js';
import type {
  Adjustment,
  AvoidedGroup,
  CheckInList,
  ErrorCode,
  EventDetails,
  ForbiddenGroup,
  Format,
  ListedMatch,
  MatchGame,
  MatchSide,
  Player,
  Reasoned,
  RequestedBye,
  RoundOrigin,
  ScoringRules,
  Seeding,
  Settings,
  Standing,
} from '../core/index.js';
import type { DeskCommand } from '../desk/action-types.js';
import type { NextStep } from '../desk/progress.js';
import type { EntryField, EntryList } from '../entries/index.js';
import type { Report } from '../reports/index.js';
import type { TournamentSummary } from '../store/index.js';

/**
 * What someone may do. Each role may also do all that those before it may.
 *
 * - `spectator`: reads what reports print.
 * - `player`: reports, confirms and disputes the result of their own game.
 * - `desk`: enters and corrects results, and runs check-in.
 * - `chief`: everything, and alone sees private data.
 */
export type Role = 'spectator' | 'player' | 'desk' | 'chief';

/** Who makes a request. */
export interface Access {
  /** What they may do. */
  role: Role;
  /** What the history calls them. It also says whose changes `undo` takes back. Default: their `player`, or their role. */
  actor?: string;
  /** For the role `player`, their id in the event. */
  player?: string;
}

/** The sizes beyond which a request is refused. */
export interface Limits {
  /** The bytes of a request's commands. Default 1 MiB. */
  commandBytes: number;
  /** The bytes of a new event, or of a list of entries. Default 16 MiB. */
  uploadBytes: number;
  /** The commands in one request. Default 1,000. */
  commands: number;
  /** The streams that are open at once. Default 10,000. */
  streams: number;
  /** The seconds after which a stream is ended, so that its reader's access is checked again. Default 600. */
  streamSeconds: number;
}

/** What `createHandler` takes. */
export interface HandlerOptions {
  /** Says who makes a request, or refuses it with `undefined`. `eventId` is absent where it concerns no one event. */
  authorize: (request: Request, eventId: string | undefined) => Access | undefined | PromiseLike<Access | undefined>;
  /** The path under which the handler is mounted. Default: whatever stands before the first of its own routes' words. */
  basePath?: string;
  /** The origins whose pages may read and write, or `'*'` to let every page read. Default: none but the site's own. */
  cors?: '*' | readonly string[];
  /** Those that are to differ from the defaults. */
  limits?: Partial<Limits>;
  /** Hears each failure that is not a refusal, which the caller sees only as a 500. Default: `console.error`. */
  onError?: (error: unknown) => void;
}

/** Answers requests. It never rejects. */
export interface Handler {
  (request: Request): Promise<Response>;
  /** Ends every stream and watch, as before a server stops. */
  close(): Promise<void>;
}

/** Who the caller is, and what they may send. */
export interface AccessView extends Access {
  /** What the history calls them. */
  actor: string;
  /** The types of the commands that their role may send. */
  commands: string[];
}

/** One event in the list of all. One that cannot be read has only its id, and `error`. */
export type EventSummary =
  | TournamentSummary
  | {
      /** The event's id. */
      id: string;
      /** Why it cannot be read. */
      error: Problem;
    };

/** A person or a team, as the starting list prints them. */
export interface PersonView {
  /** Their id in the event. */
  id: string;
  /** As sheets print it. */
  name: string;
  /** Such as `GM`. */
  title?: string;
  /** The one by which the event seeds. */
  rating?: number;
  /** The three-letter code. */
  federation?: string;
  /** Their club. */
  club?: string;
  /** FIDE's number for them. */
  fideId?: string;
  /** A team's members in board order. */
  roster?: PersonView[];
}

/** Someone who is entered in a section. */
export interface PlayerView extends PersonView {
  /** Their pairing number. */
  number: number;
  /** Such as `withdrawn` or `moved to Minor`. While they play it is absent, or `house player`. */
  status?: string;
  /** For a chief: all that is registered. */
  entry?: Player;
}

/** One side of a match. */
export interface SideView extends MatchSide {
  /** The player's name, once they are known. */
  name?: string;
}

/** A match as `matchesOf` lists it, with names. */
export interface MatchView extends ListedMatch {
  /** The id of its section. */
  section: string;
  /** In the order in which a result is given. */
  sides: [SideView, SideView];
  /** As sheets print it, in the order of `sides`. */
  result?: string;
  /** The line-ups and the finished games, while it has no result. */
  unfinished?: Partial<MatchGame>[];
}

/** Someone who has no opponent in a round. */
export interface ByeView {
  /** From 1. */
  round: number;
  /** The player's id. */
  player: string;
  /** The player's name. */
  name: string;
  /** Such as `half-bye`, as in a player's history. */
  kind: string;
}

/** One row of the standings. */
export interface StandingView extends Omit<Standing, 'tiebreaks'> {
  /** The player's name. */
  name: string;
  /** In the order of the section's codes. An undefined value is `null`. */
  tiebreaks: (number | null)[];
}

/** What only a chief sees of a section. */
export interface OrganiserView {
  /** How it is set up, with its prizes. */
  settings: Settings;
  /** The options of its pairing system. */
  systemOptions?: unknown;
  /** How each paired round came about. */
  origins: RoundOrigin[];
  /** For rounds to come. */
  requestedByes: readonly RequestedBye[];
  /** Who must not meet. */
  forbidden: readonly ForbiddenGroup[];
  /** Who should not meet. */
  avoided: readonly AvoidedGroup[];
  /** Bonuses and penalties. */
  adjustments: readonly Adjustment[];
  /** The lots and the values entered for outside tie-breaks: by player id, and then by name. */
  tiebreakValues: Record<string, Readonly<Record<string, number>>>;
  /** The ids of those who missed the latest round unexcused, and would be paired again. */
  noShows: string[];
}

/** One tournament of an event. */
export interface SectionView {
  /** It is empty for a lone tournament. */
  id: string;
  /** As its sheets are headed. */
  name?: string;
  /** Who it is for, as a condition. */
  limits?: string;
  /** The later stage that it belongs to. */
  stage?: string;
  /** The id of its pairing system. */
  system?: string;
  /** How opponents are found. */
  format: Format;
  /** What is played, if not chess. */
  sport?: string;
  /** Whether a result is a score such as 3-1. */
  hasScores: boolean;
  /** What results are worth, and what a match consists of. */
  scoring: ScoringRules;
  /** Its tie-break codes. */
  tiebreaks: readonly string[];
  /** Absent while its length is open. */
  rounds?: number;
  /** The date of each round, where any is known. */
  roundDates?: string[];
  /** The rounds paired. */
  currentRound: number;
  /** The round that is being played. */
  roundInPlay: number;
  /** Whether every round is paired and has all its results. */
  isComplete: boolean;
  /** By pairing number. */
  players: PlayerView[];
  /** Those of the round that was asked for. By default, of the round in play and any that are overdue; of a bracket, all. */
  matches: MatchView[];
  /** Of that round. */
  byes: ByeView[];
  /** The section's own. */
  standings: StandingView[];
  /** Why `standings` is empty, if its tie-breaks cannot rank its field. */
  unranked?: string;
  /** From the desk up: what it waits for. */
  nextStep?: NextStep;
  /** From the desk up: how check-in stands, while the next round has one. */
  checkIn?: CheckInList;
  /** For a chief. */
  organiser?: OrganiserView;
}

/** An event as a page shows it. */
export interface EventView {
  /** The id under which it is stored. */
  id: string;
  /** How many changes it has seen. */
  revision: number;
  /** Which of the two it is. */
  kind: 'tournament' | 'competition';
  /** The name in its details. */
  name?: string;
  /** Only a chief gets an application's own keys. */
  details: EventDetails;
  /** How many are entered. */
  playerCount: number;
  /** Whether all of it is played. */
  isComplete: boolean;
  /** A lone tournament has one. */
  sections: SectionView[];
  /** The later stages, started or not. */
  stages: readonly StageStatus[];
}

/** The answer to a new event. */
export interface Created extends EventView {
  /** What the organiser should know of how it was read. */
  notes: string[];
  /** What the audit says of it. */
  findings: FindingView[];
}

/** All about one player. */
export interface PlayerPage {
  /** The event's. */
  revision: number;
  /** Each section that they are in. */
  sections: {
    /** Its id. */
    section: string;
    /** Who they are there. */
    player: PlayerView;
    /** Their row of its standings. */
    standing?: StandingView;
    /** Those that they are known to play. */
    matches: MatchView[];
    /** The rounds in which they had no opponent. */
    byes: ByeView[];
  }[];
}

/** A report of a whole competition. */
export interface SectionReports {
  /** One for each section that has such a report. */
  sections: (Report & {
    /** Its id. */
    section: string;
  })[];
}

/** Why a pairing or a rank is as it is. */
export interface Explanation {
  /** In plain words. */
  text: string;
  /** The same as data: what `explainPlayer`, `explainPair`, `explainRound` or `explainTiebreak` gives. */
  parts: object[];
}

/** A finding of the audit. */
export interface FindingView extends Finding {
  /** Present if it only warns, so that `strict` lets it pass. */
  warning?: true;
}

/** Takes back an actor's latest update. */
export interface UndoCommand extends Reasoned {
  /** Which command it is. */
  type: 'undo';
  /** For a chief: whose update it is. Default: the caller's. */
  actor?: string;
}

/** What can be sent to an event. */
export type HttpCommand = CompetitionCommand | DeskCommand | UndoCommand;

/** A change, as an organiser reads it. */
export interface ChangeView {
  /** The event's revision after it. */
  revision: number;
  /** The type of the command that made it. */
  type: string;
  /** The section in which it was made. */
  section?: string;
  /** The round that it concerns. */
  round: number;
  /** In a sentence, with names. */
  text: string;
  /** The revision of the change that it takes back. */
  reverts?: number;
  /** In the history: when it was stored. */
  time?: string;
  /** In the history: who made it. */
  actor?: string;
  /** In the history: a token that the changes of one request share. */
  update?: string;
  /** For a chief: the command itself, with its reason. */
  command?: CompetitionCommand;
}

/** What a change does to someone's row of the standings. */
export interface StandingChange {
  /** The id of their section. */
  section: string;
  /** The player's id. */
  player: string;
  /** The player's name. */
  name: string;
  /** As it is. */
  before: Pick<Standing, 'rank' | 'score'>;
  /** As it would be. */
  after: Pick<Standing, 'rank' | 'score'>;
}

/** The answer to one or more commands. */
export interface Outcome<Result = unknown> {
  /** The event's revision after them. After a dry run, the one on which they were tried. */
  revision: number;
  /** Empty if there was nothing to do. */
  changes: ChangeView[];
  /** What the last command gave, if anything. */
  result?: Result;
  /** For a list of commands, what each gave, or `null`. */
  results?: unknown[];
  /** What they have caused. */
  findings: FindingView[];
  /** Present if nothing was saved, as was asked. */
  dryRun?: true;
  /** After a dry run: whose score would change, and then whose rank alone would. Absent if nobody's. */
  standings?: StandingChange[];
  /** Present if the request had been carried out before, under its `Idempotency-Key`. */
  repeated?: true;
}

/** Why a request was refused: a code of the library, or one of the web API's own. */
export type ProblemCode =
  | ErrorCode
  | 'unauthorized'
  | 'forbidden'
  | 'method-not-allowed'
  | 'not-acceptable'
  | 'unsupported-media-type'
  | 'key-reused'
  | 'findings'
  | 'unavailable'
  | 'internal';

/** A refusal, as RFC 9457 has it. Nothing was changed. */
export interface Problem {
  /** A URN that ends in `code`. */
  type: string;
  /** The code in words. */
  title: string;
  /** The HTTP status. */
  status: number;
  /** What a program should test. */
  code: ProblemCode;
  /** The cause in an organiser's words, with names. */
  detail: string;
  /** The round concerned. */
  round?: number;
  /** The ids of the players concerned. */
  players?: readonly string[];
  /** The line of a text, from 1. */
  line?: number;
  /** Which of a list of commands was refused, from 0. */
  index?: number;
  /** The way out. */
  remedy?: {
    /** The command to send. Absent for the same request again. */
    type?: string;
    /** What it needs besides the obvious. */
    fields?: Readonly<Record<string, unknown>>;
  };
  /** With `result-exists`: the match, with the result that it has. */
  existing?: MatchView;
  /** With `findings`: what the request would cause. */
  findings?: FindingView[];
  /** With a 412: the event's revision. */
  revision?: number;
}

/** A board that a change has set. */
export interface BoardNews {
  /** From 1. */
  round: number;
  /** Its table. */
  board: number;
  /** A player's id. */
  white: string;
  /** A player's id. */
  black: string;
  /** White's first. Absent while it has none. */
  result?: string;
}

/** One change, as a stream tells everyone of it. */
export interface ChangeMessage extends Pick<ChangeView, 'revision' | 'type' | 'section' | 'round'> {
  /** Tells the messages apart. */
  kind: 'change';
  /** The boards whose results it has entered, corrected or cleared, if they are few. */
  boards?: BoardNews[];
}

/** Where a stream stands, if it cannot tell of every change. */
export interface StateMessage {
  /** After `sync`, load the view. After `deleted`, the stream ends. */
  kind: 'sync' | 'deleted';
  /** The event's. It is lower than the last one if the event was replaced. */
  revision: number;
}

/** The data of a server-sent event. */
export type StreamMessage = ChangeMessage | StateMessage;

/** How a list of entries is read. */
export interface EntryPreview extends EntryList {
  /** Present if an event would refuse it without `force`. */
  problem?: Problem;
}

/** What there is to choose from. */
export interface Catalog {
  /** The built-in pairing systems. */
  systems: {
    /** What `system` takes. */
    id: string;
    /** For people. */
    name: string;
    /** How it finds opponents. */
    format: Format;
    /** Whether it is for teams. */
    teams: boolean;
    /** The codes that an event gets by default. */
    tiebreaks: readonly string[];
  }[];
  /** The games besides chess that bring their own rules. */
  games: Catalog['systems'];
  /** The tie-breaks, without their modifiers. */
  tiebreaks: {
    /** What `tiebreaks` takes. */
    code: string;
    /** For people. */
    name: string;
    /** The suffixes that it takes, with an example of each that holds a number. */
    suffixes: string[];
  }[];
  /** What `seeding` takes. */
  seedings: readonly Seeding[];
  /** What a column of a list of entries can stand for. */
  entryFields: readonly EntryField[];
  /** The reports. */
  reports: {
    /** The last part of its route. */
    type: string;
    /** For people. */
    name: string;
    /** Its query parameters. */
    options: readonly string[];
    /** What `format` takes. */
    formats: readonly string[];
  }[];
}
