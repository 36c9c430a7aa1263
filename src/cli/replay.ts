import type { Action, PairingResult, Player, Standing, Tournament } from '../core/index.js';
import type { StatedStanding } from '../trf/index.js';
import { Failure, isRefusal } from './failure.js';
import type { Opened } from './open.js';
import { withProgress } from './terminal.js';

/** A board, or a bye, which has no `black`. */
export interface Line {
  white: string;
  black?: string;
}

/** How one round of a file compares with the system's own pairing. */
export interface RoundCheck {
  round: number;
  /** The arbiter paired it, or changed its boards. */
  byHand?: true;
  /** The system finds no legal pairing, and says why. */
  unpairable?: string;
  /** What the system pairs and the file does not. */
  expected: Line[];
  /** What the file pairs and the system does not. */
  found: Line[];
}

/** A score or a rank that the results do not bear out. */
export interface StandingDifference {
  player: string;
  what: 'score' | 'rank';
  expected: number;
  found: number;
}

/** The boards, then the byes. */
const linesOf = ({ pairings, byes }: PairingResult): Line[] => [
  ...pairings.map(({ white, black }) => ({ white, black })),
  ...byes.map(({ player }) => ({ white: player })),
];

function without(lines: readonly Line[], others: readonly Line[]): Line[] {
  const opponents = new Map(others.map(({ white, black }) => [white, black]));
  return lines.filter(({ white, black }) => !opponents.has(white) || opponents.get(white) !== black);
}

/** Gives the boards that have no colours in the file those of `paired`, since they cannot be wrong. */
function withColors(played: readonly Line[], colorless: readonly Line[], paired: readonly Line[]): Line[] {
  const open = new Set(colorless.map(({ white }) => white));
  const blackOf = new Map(paired.map(({ white, black }) => [white, black]));
  return played.map(({ white, black }) =>
    black !== undefined && open.has(white) && blackOf.get(black) === white
      ? { white: black, black: white }
      : { white, black },
  );
}

/** The operations with which an arbiter changes a round that is paired. A correction of the colours only records. */
const RESEATING: readonly Action[] = ['swapPlayers', 'addBoard', 'removeBoard'];

/** Whether the arbiter changed a round's boards after it was paired. */
export function wasReseated({ log }: Tournament, round: number): boolean {
  const changes = log.filter((change) => change.round === round);
  const sinceUnpaired = changes.slice(changes.findLastIndex(({ action }) => action === 'unpairRound') + 1);
  return sinceUnpaired.some(({ action }) => RESEATING.includes(action));
}

/** Whether the arbiter, and not the system alone, made a round what it is. */
const isByHand = (tournament: Tournament, round: number): boolean =>
  tournament.pairedByHand(round) || wasReseated(tournament, round);

/** The round as it was published, before any correction. Only the byes of `toPair` are the system's to give. */
function publishedLines(tournament: Tournament, round: number, toPair: readonly Player[]): Line[] {
  const event = wasReseated(tournament, round) ? tournament : tournament.asPaired(round);
  const { byId } = event.history({ round });
  const hasBye = ({ id }: Player): boolean =>
    ['pairing-bye', 'rest'].includes(byId.get(id)?.entries[round - 1]?.kind ?? '');
  return linesOf({ pairings: event.boards(round), byes: toPair.filter(hasBye).map(({ id }) => ({ player: id })) });
}

function checkRound({ tournament, trf }: Opened, round: number): RoundCheck {
  const { players, games, context } = tournament.pairingInput(round);
  const heading = { round, ...(isByHand(tournament, round) && { byHand: true as const }) };
  try {
    const paired = linesOf(tournament.system(players, games, context));
    const colorless = trf?.colorless.filter((board) => board.round === round) ?? [];
    const played = withColors(publishedLines(tournament, round, players), colorless, paired);
    return { ...heading, expected: without(paired, played), found: without(played, paired) };
  } catch (error) {
    if (isRefusal(error, 'no-legal-pairing')) return { ...heading, unpairable: error.message, expected: [], found: [] };
    throw error;
  }
}

/** Pairs each round again, or only one, from what was known when it was paired. The order of the boards is not compared. */
export function checkPairings(file: Opened, only?: number): RoundCheck[] {
  const { currentRound } = file.tournament;
  if (only === 0 || (only ?? 0) > currentRound) {
    throw new Failure(`Round ${only ?? 0} is not in the file, which has ${currentRound} paired.`);
  }
  const rounds = only === undefined ? Array.from({ length: currentRound }, (_, index) => index + 1) : [only];
  return withProgress((show) =>
    rounds.map((round) => {
      show(`Checking round ${round} of ${currentRound}`);
      return checkRound(file, round);
    }),
  );
}

/** Whether the file's round is the system's. */
export const agrees = ({ unpairable, expected, found }: RoundCheck): boolean =>
  unpairable === undefined && expected.length + found.length === 0;

/**
 * Compares a file's points with `standings`, and its ranks with `ranking`, which counts what the file's ranks count.
 * Players level on everything may be numbered in any order.
 */
export function checkStandings(
  standings: readonly Standing[],
  ranking: readonly Standing[],
  stated: readonly StatedStanding[],
): StandingDifference[] {
  const claims = new Map(stated.map((claim) => [claim.player, claim]));
  const scores = new Map(standings.map(({ player, score }) => [player, score]));
  const lastPlace = new Map(ranking.map(({ rank }, index) => [rank, index + 1]));
  return ranking.flatMap(({ player, rank }) => {
    const score = scores.get(player) ?? 0;
    const { rank: statedRank = rank, score: statedScore = score } = claims.get(player) ?? {};
    const differences: StandingDifference[] = [];
    if (statedScore !== score) differences.push({ player, what: 'score', expected: score, found: statedScore });
    if (statedRank < rank || statedRank > (lastPlace.get(rank) ?? rank)) {
      differences.push({ player, what: 'rank', expected: rank, found: statedRank });
    }
    return differences;
  });
}
