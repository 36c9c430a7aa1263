// Places: the later a player goes out the better, and those who go out in one round share a place.
import { winnerOf, type Bracket } from './bracket.js';
import type { Plan, PlannedRound } from './plan.js';

/** The levels at the top. Each round before the semi-finals, or each of the losers' bracket, adds one below. */
const [STILL_IN, RUNNER_UP, THIRD, FOURTH] = [0, 1, 2, 3];

/** The level of those who go out in a round. */
function levelOf(plan: Plan, { part, depth }: PlannedRound): number {
  if (part === 'third-place') return FOURTH;
  const roundsLeft = plan.rounds.filter((round) => round.part === part).length - depth;
  return part === 'losers' || roundsLeft > 0 ? FOURTH + roundsLeft : RUNNER_UP;
}

/** Everyone's place: one more than the number placed higher. Those who can still win the event share the first. */
export function placesOf(bracket: Bracket): Map<string, number> {
  const { plan, view } = bracket;
  const exits = new Map(plan.rounds.map((round) => [round, levelOf(plan, round)]));
  const levels = new Map(view.numbers.map((id) => [id, STILL_IN]));
  for (const match of plan.matches) {
    const game = bracket.boardOf(match)?.game;
    if (!game) continue;
    // Who forfeits a second chance along with the opponent stands with those who take it and lose.
    const { round } = match.loserTo ?? match;
    const goesOn = match.loserTo && bracket.loser(match);
    const level = !goesOn ? exits.get(round)! : round.part === 'third-place' ? THIRD : STILL_IN;
    for (const id of [game.white, game.black]) if (id !== winnerOf(game)) levels.set(id, level);
  }
  const placeOfLevel = new Map<number, number>();
  [...levels.values()]
    .sort((a, b) => a - b)
    .forEach((level, higher) => placeOfLevel.set(level, placeOfLevel.get(level) ?? higher + 1));
  return new Map([...levels].map(([id, level]) => [id, placeOfLevel.get(level)!]));
}
