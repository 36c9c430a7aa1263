// The event as a file shows it: up to some round, with numbers for ids.
import {
  asList,
  asRecord,
  asText,
  checkPlayer,
  MAX_BOARDS_IN_MATCH,
  MAX_ROUNDS,
  optional,
  type Board,
  type History,
  type PlayerStatus,
  type RequestedBye,
  type RequestedByeKind,
  type Tournament,
  type TournamentSnapshot,
} from '../../core/index.js';
import { MAX_STARTING_NUMBER, MAX_TEAM_NUMBER } from '../layout.js';
import type { TrfDetails, TrfWriteWarning } from '../types.js';
import { checkPlayerRecords, checkSize } from './size.js';

export interface Source {
  version: 2016 | 2026;
  /** Of the whole event. */
  snapshot: TournamentSnapshot;
  /** Of the rounds that are written. */
  history: History;
  extras: TrfDetails;
  isTeamEvent: boolean;
  /** How many of the file's rounds make one of the event's: 2 in a Double-Swiss. */
  span: number;
  /** For each round that is written. */
  boards: Board[][];
  statuses: ReadonlyMap<string, PlayerStatus>;
  /** The byes of the later rounds. */
  requests: RequestedBye[];
  /** Those who are not to be paired in the next round. */
  ahead: ReadonlyMap<string, RequestedByeKind | 'absent'>;
  numberOf: (id: string) => number;
  warnings: readonly TrfWriteWarning[];
  warn: (code: TrfWriteWarning['code'], message: string, round?: number) => void;
  /** What the rounds and the ranges written so far stand for, as the reader counts it against its limit. */
  entries: number;
}

export const isStartingNumber = (id: string, most = MAX_STARTING_NUMBER): boolean =>
  /^[1-9]\d*$/.test(id) && Number(id) <= most;

/** `details.trf` is the caller's to change, so it is checked like an argument. */
function extrasOf({ details }: TournamentSnapshot): TrfDetails {
  const given = asRecord((details as { trf?: unknown } | undefined)?.trf ?? {}, 'details.trf');
  const listOf = <T>(value: unknown, what: string, check: (item: unknown, what: string) => T): T[] =>
    asList(value ?? [], `details.trf.${what}`).map((item) => check(item, `Each of details.trf.${what}`));
  return {
    type: optional(given.type, (it) => asText(it, 'details.trf.type')),
    lines: listOf(given.lines, 'lines', asText),
    keepNumbers: given.keepNumbers === true,
    unattached: listOf(given.unattached, 'unattached', checkPlayer),
    teams: listOf(given.teams, 'teams', (item, what) => {
      const { name, members } = asRecord(item, what);
      return { name: asText(name, "A team's name"), members: listOf(members, 'teams[].members', asText) };
    }),
  };
}

function numbering({ players }: History, keep: boolean, most: number): (id: string) => number {
  if (keep && players.every(({ id }) => isStartingNumber(id, most))) return Number;
  const numbers = new Map(players.map(({ id, pairingNumber }) => [id, pairingNumber]));
  return (id) => numbers.get(id) ?? 0;
}

/** What was not yet known after `rounds` rounds is left out. */
function statusesAfter({ statuses = [] }: TournamentSnapshot, rounds: number): Map<string, PlayerStatus> {
  const known = (after: number | undefined): number | undefined => ((after ?? 0) <= rounds ? after : undefined);
  return new Map(
    statuses.map(({ player, enteredAfter, withdrawnAfter, fiftyPercentRule }) => {
      const gone = known(withdrawnAfter) !== undefined;
      return [player, { player, enteredAfter: known(enteredAfter), ...(gone && { withdrawnAfter, fiftyPercentRule }) }];
    }),
  );
}

/** The byes and absences of the paired rounds that are left out, as the requests that would bring them about. */
function requestsBehind({ players, format }: History, rounds: number, statuses: Source['statuses']): RequestedBye[] {
  if (format !== 'swiss') return [];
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
  const ahead = new Map<string, RequestedByeKind | 'absent'>();
  if (history.format !== 'swiss' || history.rounds === history.totalRounds) return ahead;
  for (const { player, round, kind } of requests)
    if (round === history.rounds + 1 && kind !== 'pairing-bye') ahead.set(player, kind);
  for (const [player, { withdrawnAfter }] of statuses) if (withdrawnAfter !== undefined) ahead.set(player, 'absent');
  return ahead;
}

export function sourceOf(tournament: Tournament, version: Source['version'], rounds: number): Source {
  const { match } = tournament.scoring;
  const isTeamEvent = match?.between === 'teams';
  const most = isTeamEvent ? MAX_TEAM_NUMBER : MAX_STARTING_NUMBER;
  const snapshot = tournament.toJSON();
  const span = isTeamEvent ? 1 : (snapshot.scoring?.match?.games ?? 1);
  checkSize(snapshot.players.length, most, isTeamEvent ? 'teams' : 'players');
  checkSize(match?.games ?? 1, MAX_BOARDS_IN_MATCH, 'games in a match');
  checkSize(snapshot.rounds * span, MAX_ROUNDS, 'games for each player');
  checkPlayerRecords(snapshot.players.length, rounds * span);

  const warnings: TrfWriteWarning[] = [];
  const history = tournament.history({ round: rounds });
  const extras = extrasOf(snapshot);
  const statuses = statusesAfter(snapshot, rounds);
  const requests = [
    ...(rounds < snapshot.currentRound ? requestsBehind(tournament.history(), rounds, statuses) : []),
    ...(snapshot.requestedByes ?? []).filter(({ round }) => round > snapshot.currentRound),
  ];
  return {
    ...{ version, snapshot, history, extras, isTeamEvent, span, statuses, requests },
    boards: Array.from({ length: rounds }, (_, index) => tournament.boards(index + 1)),
    ahead: aheadOf(history, requests, statuses),
    numberOf: numbering(history, extras.keepNumbers === true, most),
    warnings,
    warn: (code, message, round) => warnings.push({ code, ...(round && { round }), message }),
    entries: history.players.length * rounds,
  };
}

/** The first of the file's rounds that a round of the event takes. */
export const firstColumn = ({ span }: Source, round: number): number => (round - 1) * span + 1;
