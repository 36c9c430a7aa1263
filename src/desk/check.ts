// The checker: whether an event's rounds, and the points and ranks that its TRF states, are what the rules give.
import { audit, type Finding } from '../audit/index.js';
import { checkRound, isForfeitAsImported, type Line } from '../audit/rounds.js';
import { effectOf, formatRules, TournamentError, type Tiebreak, type Tournament } from '../core/index.js';
import type { TrfReading } from '../trf/index.js';
import { namesIn } from './people.js';

/** What is checked. */
export interface Checked {
  tournament: Tournament;
  /** What its TRF says beyond the event. */
  trf?: TrfReading;
}

export interface CheckOptions {
  /** Only this round's pairings. */
  round?: number;
  /** Returns the tie-breaks by which the stated ranks are checked. It is called only if there are any. */
  tiebreaks?: () => Tiebreak[];
  /** Called before each round is paired again. */
  onRound?: (round: number) => void;
}

/** How one round compares with the system's own pairing, as plain JSON. */
export interface RoundVerdict {
  round: number;
  /** The arbiter paired it, or changed its boards. */
  byHand?: true;
  /** The system finds no legal pairing, and says why. */
  unpairable?: string;
  /** The system's boards and byes that the event does not have. */
  expected: Line[];
  /** The event's boards and byes that the system does not give. */
  found: Line[];
}

/** A stated score or rank that does not follow from the results. */
export interface StandingDifference {
  player: string;
  what: 'score' | 'rank';
  expected: number;
  found: number;
}

export interface Verdict {
  ok: boolean;
  roundsChecked: number;
  /** Only the rounds that differ. */
  rounds: RoundVerdict[];
  /** The players whose points or rank the file states. */
  standingsChecked: number;
  standings: StandingDifference[];
  /** The audit's findings. They do not affect `ok`. */
  findings: Finding[];
}

/** Whether a round is the same as the system's pairing. */
export const agrees = ({ unpairable, expected, found }: RoundVerdict): boolean =>
  unpairable === undefined && expected.length + found.length === 0;

/**
 * The boards whose colours say nothing about the pairing: the file gave none, or the players sat down the wrong way
 * round, which the audit reports.
 */
function eitherColor({ tournament, trf }: Checked, round: number): Line[] {
  const unknown = trf?.colorless ?? tournament.boards(round).filter((board) => isForfeitAsImported(board, tournament));
  const reversed = tournament.log.flatMap(({ action, round: of, players: [white = '', black = ''] }) =>
    effectOf(action) === 'colors' ? [{ round: of, white, black }] : [],
  );
  return [...unknown, ...reversed].filter((board) => board.round === round);
}

/** Pairs each round again, or only one, from what was known when it was paired. */
export function checkPairings(subject: Checked, { round: only, onRound }: CheckOptions): RoundVerdict[] {
  const { tournament } = subject;
  const { currentRound } = tournament;
  if (only === 0 || (only ?? 0) > currentRound) {
    throw new TournamentError(
      'unknown-round',
      `Round ${only ?? 0} is not in the file, which has ${currentRound} paired.`,
    );
  }
  const rounds = only === undefined ? Array.from({ length: currentRound }, (_, index) => index + 1) : [only];
  return rounds.map((round) => {
    onRound?.(round);
    const { origin, unpairable, expected, found } = checkRound(tournament, round, eitherColor(subject, round));
    const byHand = origin.pairedBy === 'hand' || origin.edited || undefined;
    return { round, byHand, unpairable: unpairable?.describe(namesIn(tournament)), expected, found };
  });
}

/** Checks the scores and ranks that a TRF states. Players who are level on everything may be ranked in any order. */
function checkStandings(tournament: Tournament, trf: TrfReading, { tiebreaks }: CheckOptions): StandingDifference[] {
  const ranking = trf.ranking(trf.stated.some(({ rank }) => rank !== undefined) ? (tiebreaks?.() ?? []) : []);
  const claims = new Map(trf.stated.map((claim) => [claim.player, claim]));
  const scores = new Map(tournament.standings([]).map(({ player, score }) => [player, score]));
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

export function checkEvent(subject: Checked, options: CheckOptions): Verdict {
  const { tournament } = subject;
  const { round } = options;
  const trf = round === undefined ? subject.trf : undefined;
  const standings = trf ? checkStandings(tournament, trf, options) : [];
  // A knockout has no pairings to check, since its matches follow from the results.
  const checked = formatRules(tournament.format).hasBracket ? [] : checkPairings(subject, options);
  const rounds = checked.filter((result) => !agrees(result));
  // Where every round agrees, the audit need not pair them all again.
  const findings = audit(tournament, { imported: rounds.length > 0 });
  return {
    ok: rounds.length + standings.length === 0,
    roundsChecked: checked.length,
    rounds,
    standingsChecked: trf?.stated.filter(({ rank, score }) => (rank ?? score) !== undefined).length ?? 0,
    standings,
    findings: findings.filter((finding) => round === undefined || finding.round === round),
  };
}
