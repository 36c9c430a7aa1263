import type { PairingResult, PairingSystem, Standing } from '../core/index.js';
import { Failure, isRefusal } from './failure.js';
import type { Opened, Stated } from './open.js';
import { withProgress } from './terminal.js';

/** What a check needs of a file. */
export type Replayed = Pick<Opened, 'tournament' | 'colorless'>;

/** A board, or a bye, which has no `black`. */
export interface Line {
  white: string;
  black?: string;
}

/** How one round of a file compares with the system's own pairing. */
export interface RoundCheck {
  round: number;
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
export const linesOf = ({ pairings, byes }: PairingResult): Line[] => [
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

function checkRound(
  { tournament, colorless }: Replayed,
  system: PairingSystem,
  round: number,
  lines: Line[],
): RoundCheck {
  const { players, games, context } = tournament.pairingInput(round);
  try {
    const paired = linesOf(system(players, games, context));
    const played = withColors(
      lines,
      colorless.filter((board) => board.round === round),
      paired,
    );
    return { round, expected: without(paired, played), found: without(played, paired) };
  } catch (error) {
    if (isRefusal(error, 'no-legal-pairing')) return { round, unpairable: error.message, expected: [], found: [] };
    throw error;
  }
}

/** Pairs each round again, or only one, from the results before it. The order of the boards is not compared. */
export function checkPairings(file: Replayed, system: PairingSystem, only?: number): RoundCheck[] {
  const { roundPairings, currentRound } = file.tournament.toJSON();
  const rounds = only === undefined ? Array.from({ length: currentRound }, (_, index) => index + 1) : [only];
  return withProgress((show) =>
    rounds.map((round) => {
      const played = roundPairings[round];
      if (!played) throw new Failure(`Round ${round} is not in the file, which has ${currentRound} paired.`);
      show(`Checking round ${round} of ${currentRound}`);
      return checkRound(file, system, round, linesOf(played));
    }),
  );
}

/** Whether the file's round is the system's. */
export const agrees = ({ unpairable, expected, found }: RoundCheck): boolean =>
  unpairable === undefined && expected.length + found.length === 0;

/** Compares a file's points and ranks with `standings`. Players level on everything may be numbered in any order. */
export function checkStandings(standings: readonly Standing[], stated: readonly Stated[]): StandingDifference[] {
  const claims = new Map(stated.map((claim) => [claim.player, claim]));
  const lastPlace = new Map(standings.map(({ rank }, index) => [rank, index + 1]));
  return standings.flatMap(({ player, rank, score }) => {
    const { rank: statedRank = rank, score: statedScore = score } = claims.get(player) ?? {};
    const differences: StandingDifference[] = [];
    if (statedScore !== score) differences.push({ player, what: 'score', expected: score, found: statedScore });
    if (statedRank < rank || statedRank > (lastPlace.get(rank) ?? rank)) {
      differences.push({ player, what: 'rank', expected: rank, found: statedRank });
    }
    return differences;
  });
}
