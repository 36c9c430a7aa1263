// What the rounds and matches of a bracket are called: for people, for programs, and in `byRound`.
import type { Plan, PlannedMatch, PlannedRound } from './plan.js';
import type { RoundKey } from './types.js';

const LETTERS = { winners: 'W', losers: 'L', 'third-place': 'T', 'grand-final': 'F', reset: 'F' };
const LAST_ROUNDS = ['final', 'semi-final', 'quarter-final'];

export const bracketRoundOf = ({ part, depth }: PlannedRound): number => (part === 'reset' ? 2 : depth);

export const idOf = ({ round, position }: PlannedMatch): string =>
  `${LETTERS[round.part]}${bracketRoundOf(round)}.${position + 1}`;

/** The keys of `byRound` that a round answers to, the narrowest first. Rounds of byes alone are not counted. */
export function keysOf(plan: Plan, round: PlannedRound): RoundKey[] {
  const { part } = round;
  if (part !== 'winners' && part !== 'losers') return [part === 'reset' ? 'grand-final' : part];
  const played = plan.rounds.filter((other) => other.part === part && other.played);
  const index = played.indexOf(round);
  if (index < 0) return [];
  const fromLast = played.length - 1 - index;
  const named = part === 'losers' && fromLast > 0 ? undefined : LAST_ROUNDS[fromLast];
  const keys = [...(named ? [named] : []), `round-${index + 1}`];
  const isDouble = plan.rounds.some((other) => other.part === 'grand-final');
  return (isDouble ? [...keys.map((key) => `${part}-${key}`), part] : keys) as RoundKey[];
}

/** `Semi-finals`, `Losers' round 2`. */
export function nameOf(plan: Plan, round: PlannedRound): string {
  if (round.part === 'reset') return 'Grand final reset';
  const name = (keysOf(plan, round)[0] ?? 'byes')
    .replace(/^(winners|losers)-/, "$1' ")
    .replace(/(semi|quarter)-final/, '$&s')
    .replace(/(round|third|grand)-/, '$1 ');
  return name[0]!.toUpperCase() + name.slice(1);
}
