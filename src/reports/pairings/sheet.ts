// The data behind the sheets of one round: the players as they were when it was paired, and the current results.
import {
  exact,
  formatRules,
  holderIn,
  shownName,
  TournamentError,
  type Player,
  type PlayerHistory,
  type RoundEntry,
  type Tournament,
} from '../../core/index.js';
import { bracketOf } from '../../pairing/knockout/systems.js';
import { signed } from '../../text/results.js';
import type { ReportOptions } from '../types.js';
import { isFinished, readView, type View } from '../view.js';

/** One participant's place in the round. */
export interface Seat {
  player: Readonly<Player>;
  /**
   * The pairing number. A player who was added after the pairing has none if that number then belonged to someone else.
   */
  number: number | undefined;
  /** The score in the standings before the round. */
  score: number | undefined;
  entry: RoundEntry;
  opponent?: Seat | undefined;
}

/** The data of one round. Its `history` may include later rounds. */
export interface Sheet extends View {
  round: number;
  /** The event as it was known when the round was paired. */
  known: Tournament;
  /** In order of pairing number. */
  seats: Seat[];
  /** `round 5 (2026/03/14)`. */
  when: string;
  /** In a knockout, the bracket's name for each board, such as `#5 Third place`. */
  matches: ReadonlyMap<number | undefined, string>;
}

/**
 * The event as it was when the round was paired. A round that was paired in advance depended on no results, so it uses
 * the current event.
 */
function knownFor(tournament: Tournament, round: number): Tournament {
  if (tournament.originOf(round).pairedBy === 'ahead') return tournament;
  const then = tournament.asPaired(round);
  if (formatRules(tournament.format).waitsForResults) return then;
  return then.missingResults().some((board) => board.round < round && !board.adjourned) ? tournament : then;
}

/**
 * The scores in the standings after `round`. They are summed here because a league's website needs them for every
 * round, and full standings would be slow.
 */
function leagueScores({ tournament, history }: View, round: number): Map<string, number> {
  const hasLeft = ({ status }: PlayerHistory): boolean => (status.withdrawnAfter ?? Infinity) <= round;
  const isStruckOut = (player: PlayerHistory | undefined): boolean => !!player?.annulled && hasLeft(player);
  const scores = new Map<string, number>();
  for (const player of history.players) {
    if (isStruckOut(player) || (player.status.expelled && hasLeft(player))) continue;
    const counted = player.entries.slice(0, round).filter(({ opponent }) => !isStruckOut(opponent));
    scores.set(player.id, exact(counted.reduce((sum, { points }) => sum + points, 0)));
  }
  for (const { player, points, round: made } of tournament.adjustments) {
    const score = scores.get(player);
    if (score !== undefined && made <= round) scores.set(player, exact(score + points));
  }
  return scores;
}

/**
 * The scores to print. A league's pairings depend on no score, so its sheets use the current results. Round 1 shows
 * scores only after an adjustment.
 */
function scoresBefore(view: View, known: Tournament, round: number): Map<string, number> {
  const { ranksByScore, tableIsFixed } = formatRules(known.format);
  if (!ranksByScore || (round === 1 && known.adjustments.every((it) => it.round > 0))) return new Map();
  if (tableIsFixed && !known.system.traits?.ranking) return leagueScores(view, round - 1);
  return new Map(known.standings([], { round: round - 1 }).map(({ player, score }) => [player, score]));
}

function seatsOf(view: View, known: Tournament, round: number): Seat[] {
  const { history } = view;
  const { byId: then } = known.history({ round: 0 });
  const scores = scoresBefore(view, known, round);
  const isLive = history.players.some(({ entries }) => entries.slice(round - 1, round).some((it) => !isFinished(it)));
  const seats = new Map<PlayerHistory | undefined, Seat>();
  for (const today of history.players) {
    const entry = today.entries[round - 1];
    const holder = holderIn(today, round);
    const past = then.get(holder.id) ?? then.get(today.id);
    // If the player is a replacement, use the entry of the player who held the place when the round was paired.
    const seat = past ?? today.status.replaced?.flatMap(({ player }) => then.get(player.id) ?? [])[0];
    if (!entry || (!seat && !entry.opponent && entry.kind !== 'pairing-bye')) continue;
    // During the round, people look for their names, so a corrected name is shown in its new spelling.
    const player = past?.id === holder.id ? { ...past.player, ...(isLive && { name: holder.name }) } : holder;
    const number = seat?.pairingNumber ?? (today.pairingNumber > then.size ? today.pairingNumber : undefined);
    seats.set(today, { player, number, score: scores.get(seat?.id ?? '') ?? scores.get(today.id), entry });
  }
  for (const seat of seats.values()) seat.opponent = seats.get(seat.entry.opponent);
  return [...seats.values()].sort((a, b) => (a.number ?? then.size + 1) - (b.number ?? then.size + 1));
}

function matchesOf(tournament: Tournament, round: number): Sheet['matches'] {
  const all = formatRules(tournament.format).hasBracket ? bracketOf(tournament) : [];
  return new Map(
    all
      .filter((it) => it.round === round)
      .map(({ board, number = 0, name, leg }) => [board, `#${number} ${name}${leg ? `, leg ${leg}` : ''}`]),
  );
}

/** The sheet of any round that `view` covers. */
export function sheetOf(view: View, round: number): Sheet {
  const { tournament } = view;
  const known = knownFor(tournament, round);
  const date = tournament.details.roundDates?.[round - 1];
  return {
    ...view,
    round,
    known,
    seats: seatsOf(view, known, round),
    matches: matchesOf(tournament, round),
    when: `round ${round}${date ? ` (${date})` : ''}`,
  };
}

/** The sheet of `options.round`, by default the round in play. */
export function readSheet(tournament: Tournament, { round = tournament.roundInPlay, colors }: ReportOptions): Sheet {
  if (round === 0) {
    throw new TournamentError('unknown-round', 'There is no pairing sheet for round 0. Pair a round first.');
  }
  return sheetOf(readView(tournament, { round, colors }), round);
}

/** The first-named side of each board, in board order. */
export const boardsOf = ({ seats }: Sheet): Seat[] =>
  seats
    .filter(({ entry }) => entry.opponent && entry.color === 'white')
    .sort((a, b) => (a.entry.board ?? 0) - (b.entry.board ?? 0));

const ACCELERATED =
  'This round is paired and ordered by points plus virtual points (Virt.), which do not count in the standings.';

/** Notes that explain why the pairings of a Swiss do not follow the printed scores. */
export function scoreNotes({ tournament, known, round, seats }: Sheet): string[] {
  if (!formatRules(tournament.format).followsSwissRules) return [];
  const ignored = known.adjustments.filter((it) => it.standingsOnly && it.round < round);
  const adjusted = seats.flatMap(({ player }) => {
    const points = exact(ignored.reduce((sum, it) => sum + (it.player === player.id ? it.points : 0), 0));
    if (points === 0) return [];
    return `The score of ${shownName(player, tournament)} includes ${signed(points)} that did not count for pairing.`;
  });
  return [...(seats.some(({ entry }) => entry.virtualPoints !== 0) ? [ACCELERATED] : []), ...adjusted];
}
