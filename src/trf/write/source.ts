// The event as a file shows it: up to some round, with numbers for ids, and within the limits of the reader.
import { heirsSince } from '../../audit/rounds.js';
import {
  asInteger,
  asList,
  asRecord,
  asText,
  checkPlayer,
  formatRules,
  isChess,
  MAX_BOARDS_IN_MATCH,
  MAX_BYTES,
  MAX_ROUNDS,
  optional,
  systemIdOf,
  TournamentError,
  type Player,
  type Board,
  type ByeKind,
  type Game,
  type History,
  type PlayerStatus,
  type RequestedBye,
  type Tournament,
  type TournamentSnapshot,
} from '../../core/index.js';
import { fideRating, floorOn, RATING_FLOOR } from '../../ratings/rating.js';
import { readingsOf } from '../../text/dates.js';
import { firstField } from '../../text/fields.js';
import { LAYOUT, MAX_LINES, MAX_STARTING_NUMBER, MAX_TEAM_NUMBER, maxEntries } from '../layout.js';
import { impliedDates, oneLine, type EventDays } from '../text.js';
import type { TrfDetails, TrfWriteWarning } from '../types.js';

function refuseSize(problem: string): never {
  throw new TournamentError('limit-exceeded', `${problem}. Save it as JSON.`);
}

export function checkSize(count: number, most: number, what: string): void {
  if (count > most) refuseSize(`A TRF holds at most ${most} ${what}, not ${count}`);
}

function checkLength(characters: number): void {
  if (characters > MAX_BYTES)
    refuseSize(`A TRF may be at most ${MAX_BYTES / 2 ** 20} MiB long, and this event needs more`);
}

/** Refuses an event whose player records alone would be too long, before any line is built. */
function checkPlayerRecords(people: number, columns: number): void {
  const { from, step } = LAYOUT.person.opponent;
  checkLength(people * (from + columns * step));
}

/** Refuses a file that the reader would refuse as too large. `entries` is what its rounds and ranges expand to. */
export function checkFile(lines: number, characters: number, entries: number): void {
  checkSize(lines, MAX_LINES - 1, 'lines');
  checkLength(characters);
  checkSize(entries, maxEntries(characters), 'rounds of players, virtual points and bans at this length');
}

/** A board with the result that the records show, which is the one to be rated. */
export interface ShownBoard extends Board {
  /** The board as the event has it, where that differs. */
  actual?: Board;
}

const unrated = (game: Game): Game =>
  game.boards
    ? { ...game, boards: game.boards.map((it) => ({ ...it, unrated: !it.kind })) }
    : { ...game, unrated: !game.kind };

/**
 * The boards of each round. A seat has one line, under its current holder, so a predecessor's games are marked unrated.
 */
function shownBoards(tournament: Tournament, rounds: number, statuses: readonly PlayerStatus[]): ShownBoard[][] {
  const handedOver = statuses.filter(({ replaced }) => replaced);
  return Array.from({ length: rounds }, (_, index) => {
    const replacements = handedOver.filter(({ replaced }) => replaced?.some((it) => it.rounds.includes(index + 1)));
    return tournament.boards(index + 1).map((board): ShownBoard => {
      const rated = board.ratedAs ?? board.game;
      const game =
        rated && replacements.some(({ player }) => player === board.white || player === board.black)
          ? unrated(rated)
          : rated;
      return game === board.game ? board : { ...board, game, actual: board };
    });
  });
}

/** Board 1 first, with a gap for each empty table. */
function byNumber(boards: readonly ShownBoard[]): ShownBoard[] {
  const tables: ShownBoard[] = [];
  for (const board of boards) tables[board.board - 1] = board;
  return tables;
}

export interface Source {
  version: 2016 | 2026;
  /** A snapshot of the whole event. */
  snapshot: TournamentSnapshot;
  /** The start and end dates that the event lacks, and that the file takes from its round dates. */
  impliedDates: EventDays;
  /** The history of the rounds that are written. */
  history: History;
  extras: TrfDetails;
  isTeamEvent: boolean;
  /** How many of the file's rounds make one of the event's: 2 in a Double-Swiss. */
  span: number;
  /**
   * The number of rounds that the file states. An event of open length gets enough that its next round is not the last.
   */
  statedRounds: number;
  /** The last round that the event may come to have. */
  totalRounds: number;
  systemId: string | undefined;
  /** The players' field that names the teams, if the system keeps teammates apart. */
  teamField: string | undefined;
  /** Whether a round robin's rest is written as an allocated bye worth nothing, instead of `Z`. See `chooseRests`. */
  restsAreByes: boolean;
  /** The boards of each round that is written. */
  boards: ShownBoard[][];
  /** The board of a round that has this number. */
  boardAt: (round: number, board: number | undefined) => ShownBoard | undefined;
  statuses: ReadonlyMap<string, PlayerStatus>;
  /** The byes of the later rounds. */
  requests: RequestedBye[];
  /** The participants who are not to be paired in the next round. */
  ahead: ReadonlyMap<string, ByeKind | 'absent'>;
  numberOf: (id: string) => number;
  /** Whether somebody's name was erased. */
  hasErasures: boolean;
  /** A player's name. The file has no column for ids, so the id replaces a missing name, unless the name was erased. */
  nameOf: (player: Player) => string | undefined;
  /** The rating to write in a person's record. In chess, only a FIDE rating is written. */
  ratingOf: (player: Player) => number | undefined;
  /** The id of the current holder of the seat that this id held in an earlier round. */
  holderOf: (id: string) => string;
  warnings: readonly TrfWriteWarning[];
  /** The same warnings for the file's own `###` lines. They give no names, so that an erasure leaves none behind. */
  remarks: readonly TrfWriteWarning[];
  /** Records a warning. One that mentions participants is a function, which is told how to refer to them by id. */
  warn: (code: TrfWriteWarning['code'], message: string | ((who: Label) => string), round?: number) => void;
  /** How many entries the rounds and ranges written so far expand to, as the reader counts them against its limit. */
  entries: number;
}

/** Refers to a participant in a warning. */
export type Label = (id: string) => string;

/** A name with its starting number, as in `Alder, Ann (3)`, or the number alone if there is no name. */
export const labelOf = (player: Player | undefined, number: number): string =>
  player?.name?.trim() ? `${oneLine(player.name)} (${number})` : String(number);

export const isStartingNumber = (id: string, most = MAX_STARTING_NUMBER): boolean =>
  /^[1-9]\d*$/.test(id) && Number(id) <= most;

/** Reads `details.trf`. The caller can change it, so it is validated like an argument. */
function extrasOf({ details }: TournamentSnapshot): TrfDetails {
  const given = asRecord((details as { trf?: unknown } | undefined)?.trf ?? {}, 'details.trf');
  const listOf = <T>(value: unknown, what: string, check: (item: unknown, what: string) => T): T[] =>
    asList(value ?? [], `details.trf.${what}`).map((item) => check(item, `Each of details.trf.${what}`));
  return {
    type: optional(given.type, (it) => asText(it, 'details.trf.type')),
    lines: listOf(given.lines, 'lines', asText),
    unclearDates: listOf(given.unclearDates, 'unclearDates', asText),
    ratingFloor: optional(given.ratingFloor, (it) => asInteger(it, 'details.trf.ratingFloor', 1, RATING_FLOOR)),
    keepNumbers: given.keepNumbers === true,
    unattached: listOf(given.unattached, 'unattached', checkPlayer),
    teams: listOf(given.teams, 'teams', (item, what) => {
      const { name, members } = asRecord(item, what);
      return { name: asText(name, "A team's name"), members: listOf(members, 'teams[].members', asText) };
    }),
  };
}

function numbering({ players, byId }: History, keep: boolean, most: number): (id: string) => number {
  if (keep && players.every(({ id }) => isStartingNumber(id, most))) return Number;
  return (id) => byId.get(id)?.pairingNumber ?? 0;
}

/** The players' statuses as they were after `rounds` rounds. */
function statusesAfter({ statuses = [] }: TournamentSnapshot, rounds: number): Map<string, PlayerStatus> {
  const known = (after: number | undefined): number | undefined => ((after ?? 0) <= rounds ? after : undefined);
  const asItStood = (status: PlayerStatus): PlayerStatus => {
    const { player, enteredAfter, withdrawnAfter, fiftyPercentRule, expelled, forfeited, replaced, values } = status;
    const { reenteredAs } = status;
    const leaving = known(withdrawnAfter) !== undefined && {
      withdrawnAfter,
      fiftyPercentRule,
      expelled,
      forfeited,
      reenteredAs,
    };
    return { player, enteredAfter: known(enteredAfter), ...leaving, replaced, values };
  };
  return new Map(statuses.map((status) => [status.player, asItStood(status)]));
}

/** Turns the byes and absences of the paired rounds that are not written into requests for those rounds. */
function requestsBehind({ players, format }: History, rounds: number, statuses: Source['statuses']): RequestedBye[] {
  if (formatRules(format).lacks.absences) return [];
  return players.flatMap(({ id: player, entries }) =>
    entries.slice(rounds).flatMap(({ round, kind, opponent }): RequestedBye[] => {
      if (kind === 'absent') {
        return statuses.get(player)?.withdrawnAfter === undefined ? [{ player, round, kind: 'zero-bye' }] : [];
      }
      const requested = !opponent && (kind === 'full-bye' || kind === 'half-bye' || kind === 'zero-bye');
      return requested ? [{ player, round, kind }] : [];
    }),
  );
}

function aheadOf(history: History, requests: readonly RequestedBye[], statuses: Source['statuses']): Source['ahead'] {
  const ahead = new Map<string, ByeKind | 'absent'>();
  if (formatRules(history.format).lacks.absences || history.rounds === history.totalRounds) return ahead;
  for (const { player, round, kind } of requests) if (round === history.rounds + 1) ahead.set(player, kind);
  for (const [player, { withdrawnAfter }] of statuses) if (withdrawnAfter !== undefined) ahead.set(player, 'absent');
  // A round in which everyone has a bye, the allocated one among them, would be read as paired.
  if (ahead.size === history.players.length)
    for (const [player, kind] of ahead) if (kind === 'pairing-bye') ahead.delete(player);
  return ahead;
}

export function sourceOf(
  tournament: Tournament,
  version: Source['version'],
  rounds: number,
  erased: readonly string[],
): Source {
  const { match } = tournament.scoring;
  if (match?.gamesPerBoard) {
    const problem = 'A TRF has room for one game of a player in each round, and here each board of a match plays two.';
    throw new TournamentError('unsupported', `${problem} The games can be written as PGN.`);
  }
  const isTeamEvent = match?.between === 'teams';
  const most = isTeamEvent ? MAX_TEAM_NUMBER : MAX_STARTING_NUMBER;
  // A section's details are also those of its competition.
  const snapshot = { ...tournament.toJSON(), details: tournament.details };
  const span = isTeamEvent ? 1 : (snapshot.scoring?.match?.games ?? 1);
  checkSize(snapshot.players.length, most, isTeamEvent ? 'teams' : 'players');
  checkSize(match?.games ?? 1, MAX_BOARDS_IN_MATCH, 'games in a match');
  const isOpen = !Number.isFinite(tournament.rounds);
  const totalRounds = isOpen ? Math.floor(MAX_ROUNDS / span) : snapshot.rounds;
  const statedRounds = isOpen ? Math.max(snapshot.rounds, Math.min(rounds + 2, totalRounds)) : totalRounds;
  checkSize(statedRounds * span, MAX_ROUNDS, 'games for each player');
  checkPlayerRecords(snapshot.players.length, rounds * span);

  const warnings: TrfWriteWarning[] = [];
  const remarks: TrfWriteWarning[] = [];
  const history = tournament.history({ round: rounds });
  const extras = extrasOf(snapshot);
  const statuses = statusesAfter(snapshot, rounds);
  const requests = [
    ...(rounds < snapshot.currentRound ? requestsBehind(tournament.history(), rounds, statuses) : []),
    ...(snapshot.requestedByes ?? []).filter(({ round }) => round > rounds),
  ];
  const boards = shownBoards(tournament, rounds, [...statuses.values()]);
  const replacementOf = heirsSince(tournament, 1);
  const tables = boards.map(byNumber);
  const floor = isChess(tournament) ? floorOn(readingsOf(snapshot.details.startDate), extras.ratingFloor) : 1;
  const numberOf = numbering(history, extras.keepNumbers === true, most);
  const byName: Label = (id) => labelOf(history.byId.get(id)?.player, numberOf(id));
  const byNumberAlone: Label = (id) => String(numberOf(id));
  return {
    version,
    snapshot,
    impliedDates: impliedDates(snapshot.details, tournament.rounds),
    history,
    extras,
    isTeamEvent,
    span,
    statuses,
    requests,
    statedRounds,
    totalRounds,
    boards,
    hasErasures: erased.length > 0,
    nameOf: ({ id, name }) => name ?? (erased.includes(id) ? undefined : id),
    ratingOf: (player) => fideRating(player, floor),
    systemId: systemIdOf(snapshot),
    teamField: firstField(snapshot.players, tournament.system.traits?.teamFields),
    restsAreByes: false,
    boardAt: (round, board = 0) => tables[round - 1]?.[board - 1],
    ahead: aheadOf(history, requests, statuses),
    numberOf,
    holderOf: (id) => (history.byId.has(id) ? id : replacementOf(id)),
    warnings,
    remarks,
    warn(code, message, round) {
      const worded = (who: Label): TrfWriteWarning => ({
        code,
        ...(round && { round }),
        message: typeof message === 'string' ? message : message(who),
      });
      warnings.push(worded(byName));
      remarks.push(worded(byNumberAlone));
    },
    entries: history.players.length * rounds,
  };
}

export const isWithdrawn = ({ statuses }: Source, id: string): boolean =>
  statuses.get(id)?.withdrawnAfter !== undefined;

/** The first of the file's rounds that a round of the event takes. */
export const firstColumn = ({ span }: Source, round: number): number => (round - 1) * span + 1;
