// The place that each player of a bracket has, or can still reach.
import type { Bracket } from './bracket.js';
import type { Plan, PlannedMatch, PlannedRound } from './plan.js';

/**
 * Each player gets a level, and a smaller level is a better place. These are the best levels. Each round before the
 * semi-finals, or each round of the losers' bracket, adds a worse one.
 */
const STILL_IN = 0;
const RUNNER_UP = 1;
const THIRD = 2;
const FOURTH = 3;

/** The level of those who go out in a round. */
function levelOf(plan: Plan, { part, depth }: PlannedRound): number {
  if (part === 'third-place') return FOURTH;
  const roundsLeft = plan.rounds.filter((round) => round.part === part).length - depth;
  return part === 'losers' || roundsLeft > 0 ? FOURTH + roundsLeft : RUNNER_UP;
}

/** Without a grand final, the losers' bracket plays for the second place. */
const endsWithoutGrandFinal = ({ isDouble, finals }: Plan): boolean =>
  isDouble && !finals[0]!.winnerTo && finals[0]!.round.part === 'winners';

/**
 * Returns a function that gives the level of a player who did not win a match. `winner` is `null` if both sides lost.
 */
function levelsOfLosers(bracket: Bracket): (match: PlannedMatch, winner: string | null) => number {
  const { plan } = bracket;
  const isTitleDecided = endsWithoutGrandFinal(plan);
  const exits = new Map(plan.rounds.map((round) => [round, round.places ? 0 : levelOf(plan, round)]));
  return (match, winner) => {
    const { places } = match.round;
    // After a double forfeit neither player plays again, so both rank behind everyone else who reached that round.
    if (places) return winner ? places.ofLosers : places.worst + 0.5;
    if (isTitleDecided && !winner && match === plan.finals[0]) return STILL_IN;
    // A player who loses their second chance through a double forfeit ranks with those who play that match and lose.
    const { round } = match.loserTo ?? match;
    if (!match.loserTo || !bracket.loser(match)) return exits.get(round)!;
    if (round.part === 'third-place') return THIRD;
    return isTitleDecided ? RUNNER_UP : STILL_IN;
  };
}

/**
 * Everyone's place: one more than the number placed higher. The later a player goes out the better, and those who go
 * out in one round share a place. Those who can still win the event share the first.
 */
export function placesOf(bracket: Bracket): Map<string, number> {
  const { plan, view } = bracket;
  const levelOfLoser = levelsOfLosers(bracket);
  const inLosers = endsWithoutGrandFinal(plan) ? RUNNER_UP : STILL_IN;
  const levels = new Map(
    view.numbers.map((id, index) => [id, plan.entries[index]?.round.part === 'losers' ? inLosers : STILL_IN]),
  );
  for (const match of plan.matches) {
    const board = !match.secondLeg && bracket.boardOf(match.firstLeg ?? match);
    const winner = board ? bracket.winner(match) : undefined;
    if (!board || winner === undefined) continue;
    for (const id of [board.white, board.black]) if (id !== winner) levels.set(id, levelOfLoser(match, winner));
  }
  const placeOfLevel = new Map<number, number>();
  [...levels.values()]
    .sort((a, b) => a - b)
    .forEach((level, higher) => placeOfLevel.set(level, placeOfLevel.get(level) ?? higher + 1));
  return new Map([...levels].map(([id, level]) => [id, placeOfLevel.get(level)!]));
}
