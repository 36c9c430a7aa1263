// What follows from a bracket's options alone: its plans, the names of its rounds, and the games of their matches.
import { capitalized } from '../../core/index.js';
import { ladderOf } from './ladder.js';
import { checkDoubleOptions, checkKnockoutOptions, hasLadders, hasLegs } from './options.js';
import { planDoubleElimination, planKnockout, type Plan, type PlannedMatch, type PlannedRound } from './plan.js';
import type { EliminationOptions, KnockoutOptions, LadderStage, RoundKey } from './types.js';

const LETTERS = { winners: 'W', losers: 'L', 'third-place': 'T', places: 'P', 'grand-final': 'F', reset: 'F' };
const LAST_ROUNDS = ['final', 'semi-final', 'quarter-final'];

export const legOf = ({ firstLeg, secondLeg }: PlannedMatch): 1 | 2 | undefined => (firstLeg ? 2 : secondLeg && 1);

export function idOf(match: PlannedMatch): string {
  const { part, depth, places } = match.round;
  const tree = part === 'places' ? `${places!.best}-` : '';
  return `${LETTERS[part]}${tree}${depth}.${match.position + 1}${['', 'a', 'b'][legOf(match) ?? 0]!}`;
}

/** The keys of `byRound` that apply to a round, most specific first. Rounds with nothing but byes are not numbered. */
function keysOf(plan: Plan, round: PlannedRound): RoundKey[] {
  const { part, places } = round;
  if (part === 'third-place' && places) return [part, 'places'];
  if (part !== 'winners' && part !== 'losers') return [part === 'reset' ? 'grand-final' : part];
  const played = plan.rounds.filter((other) => other.part === part && other.played);
  const index = played.indexOf(round);
  if (index < 0) return [];
  const fromLast = played.length - 1 - index;
  const named = part === 'losers' && fromLast > 0 ? undefined : LAST_ROUNDS[fromLast];
  const keys = [...(named ? [named] : []), `round-${index + 1}`];
  return (plan.isDouble ? [...keys.map((key) => `${part}-${key}`), part] : keys) as RoundKey[];
}

/** The name of a round, such as `Semi-finals`, `Losers' round 2` or `Places 5-8`. */
export function nameOf(plan: Plan, round: PlannedRound): string {
  if (round.part === 'reset') return 'Grand final reset';
  if (round.part === 'places') return `Places ${round.places!.best}-${round.places!.worst}`;
  const name = (keysOf(plan, round)[0] ?? 'byes')
    .replace(/^(winners|losers)-/, "$1' ")
    .replace(/(semi|quarter)-final/, '$&s')
    .replace(/(round|third|grand)-/, '$1 ');
  return capitalized(name);
}

const MAX_CACHED_PLANS = 16;

export interface Design {
  readonly id: string;
  /** The validated options, without defaults. */
  readonly options: EliminationOptions;
  /** Whether any match has several games. If so, every match has a ladder, if only of one game. */
  readonly hasLadders: boolean;
  /** Whether any tie has two legs. */
  readonly hasLegs: boolean;
  /** The smallest number of players that the bracket can be drawn for. */
  readonly minPlayers: number;
  planFor(size: number): Plan;
  ladderFor(plan: Plan, round: PlannedRound): readonly LadderStage[] | undefined;
}

function design(id: string, options: EliminationOptions, minPlayers: number, draw: (size: number) => Plan): Design {
  const { byRound = {} } = options;
  const isLong = hasLadders(options);
  // Every result asks for the plan, and one system may serve many events at once.
  const plans = new Map<number, Plan>();
  return {
    id,
    options,
    hasLadders: isLong,
    hasLegs: hasLegs(options),
    minPlayers,
    planFor(size) {
      const plan = plans.get(size) ?? draw(size);
      if (plans.set(size, plan).size > MAX_CACHED_PLANS) plans.delete(plans.keys().next().value!);
      return plan;
    },
    ladderFor(plan, round) {
      if (!isLong) return undefined;
      return ladderOf(keysOf(plan, round).reduceRight((wider, key) => byRound[key] ?? wider, options));
    },
  };
}

/** The last match for a lower place has as many legs as the final, unless it is given its own. */
function legsOf(plan: Plan, round: PlannedRound, { byRound = {}, legs = 1 }: KnockoutOptions): number {
  const { places, matches } = round;
  const isLast = places ? places.worst === places.best + 1 : matches.length === 1;
  const keys = [...keysOf(plan, round), ...(isLast ? ['final' as const] : [])];
  return keys.reduceRight((wider, key) => byRound[key]?.legs ?? wider, legs);
}

/** The keys of `byRound` count back from the final, so the bracket is first drawn with single legs to find them. */
function drawKnockout(size: number, options: KnockoutOptions): Plan {
  const draft = planKnockout(size, options);
  if (!hasLegs(options)) return draft;
  return planKnockout(
    size,
    options,
    draft.rounds.map((round) => legsOf(draft, round, options)),
  );
}

export function designKnockout(given: unknown): Design {
  const options = checkKnockoutOptions(given);
  return design('knockout', options, 2, (size) => drawKnockout(size, options));
}

export function designDoubleElimination(given: unknown): Design {
  const options = checkDoubleOptions(given);
  const minPlayers = Math.max(2, (options.startInLosers ?? 0) + (options.grandFinal === false ? 2 : 1));
  return design('double-elimination', options, minPlayers, (size) => planDoubleElimination(size, options));
}
