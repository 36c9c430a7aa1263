import type { Tournament } from '../core/index.js';

/** The event as the points column counts it: with a draw for each game that is adjourned in the first `rounds` rounds. */
export function withAdjournedDrawn(tournament: Tournament, rounds: number): Tournament {
  const adjourned = tournament.missingResults().filter((board) => board.adjourned && board.round <= rounds);
  if (adjourned.length === 0) return tournament;
  const copy = tournament.clone();
  const { games = 0, game } = tournament.scoring.match ?? {};
  const scored = game && games > 0 ? { white: games * game.draw, black: games * game.draw } : undefined;
  for (const { round, white, black } of adjourned) copy.recordResult({ round, white, black, result: 0.5, scored });
  return copy;
}
