// The types of the web API's requests and responses.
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
 * What a caller may do. Each role includes the rights of the roles before it.
 *
 * - `spectator`: reads the data that reports print.
 * - `player`: reports, confirms and disputes the result of their own game.
 * - `desk`: enters and corrects results, and runs check-in.
 * - `chief`: does everything, and is the only role that sees private data.
 */
export type Role = 'spectator' | 'player' | 'desk' | 'chief';

/** Who makes a request. */
export interface Access {
  /** What they may do. */
  role: Role;
  /**
   * Their name in the history, which also decides whose changes `undo` takes back. Default: their `player`, or else
   * their role.
   */
  actor?: string;
  /** For the role `player`, their id in the event. */
  player?: string;
}

/** The limits beyond which a request is refused. */
export interface Limits {
  /** The maximum size of a request with commands, in bytes. Default 1 MiB. */
  commandBytes: number;
  /** The maximum size of a new event or a list of entries, in bytes. Default 16 MiB. */
  uploadBytes: number;
  /** The maximum number of commands in one request. Default 1,000. */
  commands: number;
  /** The maximum number of streams that are open at once. Default 10,000. */
  streams: number;
  /** The seconds after which a stream is ended, so that its reader's access is checked again. Default 600. */
  streamSeconds: number;
}

/** What `createHandler` takes. */
export interface HandlerOptions {
  /**
   * Identifies the caller of a request, or returns `undefined` to refuse it. `eventId` is absent if the route is not
   * about one event.
   */
  authorize: (request: Request, eventId: string | undefined) => Access | undefined | PromiseLike<Access | undefined>;
  /**
   * The path under which the handler is mounted. Default: everything before the first segment that starts a route, such
   * as `events`.
   */
  basePath?: string;
  /**
   * The origins whose pages may read and write, or `'*'` to let every page read. Default: only the site's own origin.
   */
  cors?: '*' | readonly string[];
  /** Overrides any of the default limits. */
  limits?: Partial<Limits>;
  /** Receives each error that is not a refusal. The caller sees it only as a 500. Default: `console.error`. */
  onError?: (error: unknown) => void;
}

/** Answers requests. It never rejects. */
export interface Handler {
  (request: Request): Promise<Response>;
  /** Ends every stream and watch. Call it before the server stops. */
  close(): Promise<void>;
}

/** Who the caller is, and what they may send. */
export interface AccessView extends Access {
  /** Their name in the history. */
  actor: string;
  /** The types of the commands that their role may send. */
  commands: string[];
  /** A token that tells this event from an earlier or later one with the same id. */
  lineage?: string;
}

/** An item in the list of events. An event that cannot be read has only `id` and `error`. */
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
  /** Their name, as sheets print it. */
  name: string;
  /** Their title, such as `GM`. */
  title?: string;
  /** The rating by which the event seeds them. */
  rating?: number;
  /** Their federation's three-letter code. */
  federation?: string;
  /** Their club. */
  club?: string;
  /** Their FIDE id. */
  fideId?: string;
  /** A team's members in board order. */
  roster?: PersonView[];
}

/** Someone who is entered in a section. */
export interface PlayerView extends PersonView {
  /** Their pairing number. */
  number: number;
  /** Their status, such as `withdrawn` or `moved to Minor`. For an active player it is absent, or `house player`. */
  status?: string;
  /** Their full entry, with private fields. Only a chief gets it. */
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
  /** The two sides, in the order in which a result is given. */
  sides: [SideView, SideView];
  /** The result as sheets print it, in the order of `sides`. */
  result?: string;
  /** The line-ups and the finished games, while it has no result. */
  unfinished?: Partial<MatchGame>[];
}

/** Someone who has no opponent in a round. */
export interface ByeView {
  /** The round, from 1. */
  round: number;
  /** The player's id. */
  player: string;
  /** The player's name. */
  name: string;
  /** The kind of bye, such as `half-bye`, as in a player's history. */
  kind: string;
}

/** One row of the standings. */
export interface StandingView extends Omit<Standing, 'tiebreaks'> {
  /** The player's name. */
  name: string;
  /** The tie-break values, in the order of the section's codes. An undefined value is `null`. */
  tiebreaks: (number | null)[];
}

/** What only a chief sees of a section. */
export interface OrganiserView {
  /** The section's settings, including its prizes. */
  settings: Settings;
  /** The options of its pairing system. */
  systemOptions?: unknown;
  /** How each round was paired. */
  origins: RoundOrigin[];
  /** The byes that are requested for later rounds. */
  requestedByes: readonly RequestedBye[];
  /** The groups of players who must not meet. */
  forbidden: readonly ForbiddenGroup[];
  /** The groups of players who should not meet if that can be avoided. */
  avoided: readonly AvoidedGroup[];
  /** Bonuses and penalties. */
  adjustments: readonly Adjustment[];
  /** The lots and the values entered for outside tie-breaks: by player id, and then by name. */
  tiebreakValues: Record<string, Readonly<Record<string, number>>>;
  /** The ids of the players who missed the latest round without notice, and would be paired again. */
  noShows: string[];
}

/** One tournament of an event. */
export interface SectionView {
  /** The section's id, which is empty for a lone tournament. */
  id: string;
  /** The title of its sheets. */
  name?: string;
  /** The condition that its players must meet, such as `rating<1600`. */
  limits?: string;
  /** The later stage that it belongs to. */
  stage?: string;
  /** The id of its pairing system. */
  system?: string;
  /** Whether it is a Swiss, a round robin or a knockout. */
  format: Format;
  /** The game that is played, if it is not chess. */
  sport?: string;
  /** Whether a result is a score such as 3-1. */
  hasScores: boolean;
  /** What results are worth, and what a match consists of. */
  scoring: ScoringRules;
  /** Its tie-break codes. */
  tiebreaks: readonly string[];
  /** The number of rounds. Absent while the length is open. */
  rounds?: number;
  /** The date of each round, where any is known. */
  roundDates?: string[];
  /** The latest round that is paired. */
  currentRound: number;
  /** The round that is being played. */
  roundInPlay: number;
  /** Whether every round is paired and has all its results. */
  isComplete: boolean;
  /** The players, in order of pairing number. */
  players: PlayerView[];
  /**
   * The matches of the requested round. By default it lists the round in play and any overdue matches, or a whole
   * bracket.
   */
  matches: MatchView[];
  /** The byes of the same round. */
  byes: ByeView[];
  /** The section's own standings, without any later stage. */
  standings: StandingView[];
  /** Why `standings` is empty, if its tie-breaks cannot rank its field. */
  unranked?: string;
  /** The next step that the section is waiting for. Only a desk or a chief gets it. */
  nextStep?: NextStep;
  /** The state of check-in, if the next round has one. Only a desk or a chief gets it. */
  checkIn?: CheckInList;
  /** The data that only a chief gets. */
  organiser?: OrganiserView;
}

/** An event as a page shows it. */
export interface EventView {
  /** The id under which it is stored. */
  id: string;
  /** The number of changes that it has had. */
  revision: number;
  /** Whether it is a lone tournament or a competition. */
  kind: 'tournament' | 'competition';
  /** The name in its details. */
  name?: string;
  /** The event's details. Only a chief gets them all, including an application's own keys. */
  details: EventDetails;
  /** The number of players entered. */
  playerCount: number;
  /** Whether the whole event has been played. */
  isComplete: boolean;
  /** The sections. A lone tournament has exactly one. */
  sections: SectionView[];
  /** The later stages, started or not. */
  stages: readonly StageStatus[];
}

/** The response to creating an event. */
export interface Created extends EventView {
  /** Notes for the organiser on how the input was read. */
  notes: string[];
  /** The audit's findings about the new event. */
  findings: FindingView[];
}

/** One player's matches, byes and rank in each of their sections. */
export interface PlayerPage {
  /** The event's revision. */
  revision: number;
  /** Each section that they are in. */
  sections: {
    /** The section's id. */
    section: string;
    /** Their entry in this section. */
    player: PlayerView;
    /** Their row of its standings. */
    standing?: StandingView;
    /** The matches that they are known to play in. */
    matches: MatchView[];
    /** The rounds in which they had no opponent. */
    byes: ByeView[];
  }[];
}

/** A report of a whole competition. */
export interface SectionReports {
  /** One for each section that has such a report. */
  sections: (Report & {
    /** The section's id. */
    section: string;
  })[];
}

/** Why a pairing or a rank is as it is. */
export interface Explanation {
  /** The explanation in plain words. */
  text: string;
  /** The explanation as data, from `explainPlayer`, `explainPair`, `explainRound` or `explainTiebreak`. */
  parts: object[];
}

/** A finding of the audit. */
export interface FindingView extends Finding {
  /** Present if the finding is only a warning, which `strict` allows. */
  warning?: true;
}

/** Takes back an actor's latest update. */
export interface UndoCommand extends Reasoned {
  /** The type of the command. */
  type: 'undo';
  /** Whose update to undo. Only a chief may name someone else. Default: the caller. */
  actor?: string;
}

/** Any command that can be sent to an event. */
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
  /** The change in a sentence, with players' names. */
  text: string;
  /** The revision of the change that it takes back. */
  reverts?: number;
  /** When it was stored. Only the history has it. */
  time?: string;
  /** Who made it. Only the history has it. */
  actor?: string;
  /** A token that all changes of one request share. Only the history has it. */
  update?: string;
  /** The command itself, with its reason. Only a chief gets it. */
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
  /** Their rank and score now. */
  before: Pick<Standing, 'rank' | 'score'>;
  /** Their rank and score after the change. */
  after: Pick<Standing, 'rank' | 'score'>;
}

/** The answer to one or more commands. */
export interface Outcome<Result = unknown> {
  /** The event's revision after the commands. After a dry run, it is the revision on which they were tried. */
  revision: number;
  /** The changes that were made. It is empty if there was nothing to do. */
  changes: ChangeView[];
  /** The result of the last command, if it has one. */
  result?: Result;
  /** For a list of commands, the result of each, or `null`. */
  results?: unknown[];
  /** The audit findings that the commands have caused. */
  findings: FindingView[];
  /** Present if this was a dry run, so nothing was saved. */
  dryRun?: true;
  /**
   * After a dry run: the players whose score would change, then those whose rank alone would. Absent if there are none.
   */
  standings?: StandingChange[];
  /** Present if the request had already been carried out under the same `Idempotency-Key`. */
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

/** A refusal, in the format of RFC 9457. Nothing was changed. */
export interface Problem {
  /** A URN that ends in `code`. */
  type: string;
  /** The code in words. */
  title: string;
  /** The HTTP status. */
  status: number;
  /** Why the request was refused. Programs should test this, not `detail`. */
  code: ProblemCode;
  /** The cause in an organiser's words, with names. */
  detail: string;
  /** The round concerned. */
  round?: number;
  /** The ids of the players concerned. */
  players?: readonly string[];
  /** The line of the submitted text at which the problem lies, from 1. */
  line?: number;
  /** Which of a list of commands was refused, from 0. */
  index?: number;
  /** How to resolve the problem. */
  remedy?: {
    /** The type of the command to send. If it is absent, send the same request again with `fields` added. */
    type?: string;
    /** The fields to add to that command. */
    fields?: Readonly<Record<string, unknown>>;
  };
  /** With the code `result-exists`: the match, with its existing result. */
  existing?: MatchView;
  /** With the code `findings`: the findings that the request would cause. */
  findings?: FindingView[];
  /** With a 412: the event's revision. */
  revision?: number;
}

/** A board that a change has set. */
export interface BoardNews {
  /** The round, from 1. */
  round: number;
  /** The board's number. */
  board: number;
  /** White's id. */
  white: string;
  /** Black's id. */
  black: string;
  /** The result, with White's score first. Absent if the board has none. */
  result?: string;
}

/** A stream's message about one change. */
export interface ChangeMessage extends Pick<ChangeView, 'revision' | 'type' | 'section' | 'round'> {
  /** The kind of message. */
  kind: 'change';
  /** The boards whose results the change entered, corrected or cleared. Absent if there are more than eight. */
  boards?: BoardNews[];
}

/** A message that a stream sends when it cannot list every change. */
export interface StateMessage {
  /** After `sync`, load the view. After `deleted`, the stream ends. */
  kind: 'sync' | 'deleted';
  /** The event's revision. It may be lower than the previous one if the event was replaced. */
  revision: number;
}

/** The data of a server-sent event. */
export type StreamMessage = ChangeMessage | StateMessage;

/** How a list of entries is read. */
export interface EntryPreview extends EntryList {
  /** Why an event would refuse this list without `force`, if it would. */
  problem?: Problem;
}

/** The systems, games, tie-breaks and reports that an organiser can choose from. */
export interface Catalog {
  /** The built-in pairing systems. */
  systems: {
    /** The id to give as `system`. */
    id: string;
    /** The name to show. */
    name: string;
    /** Whether it is a Swiss, a round robin or a knockout. */
    format: Format;
    /** Whether it is for teams. */
    teams: boolean;
    /** The tie-break codes that an event gets by default. */
    tiebreaks: readonly string[];
  }[];
  /** The games besides chess that bring their own rules. */
  games: Catalog['systems'];
  /** The tie-breaks, without their modifiers. */
  tiebreaks: {
    /** The code to give in `tiebreaks`. */
    code: string;
    /** The name to show. */
    name: string;
    /** The suffixes that it takes. A suffix that holds a number is given as an example, such as `C1`. */
    suffixes: string[];
  }[];
  /** The values that `seeding` takes. */
  seedings: readonly Seeding[];
  /** The fields that a column of an entry list can be read as. */
  entryFields: readonly EntryField[];
  /** The reports. */
  reports: {
    /** The last part of its route. */
    type: string;
    /** The name to show. */
    name: string;
    /** Its query parameters. */
    options: readonly string[];
    /** The values that `format` takes. */
    formats: readonly string[];
  }[];
}
