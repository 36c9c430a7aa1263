// Copies of an event in which games count as a file's columns count them, where the standings count them otherwise.
import type { Tournament, TournamentSnapshot } from '../core/index.js';

/** With a draw for each game that is adjourned in the first `rounds` rounds. */
export function withAdjournedDrawn(tournament: Tournament, rounds: number): Tournament {
  const adjourned = tournament.missingResults().filter((board) => board.adjourned && board.round <= rounds);
  if (adjourned.length === 0) return tournament;
  const copy = tournament.clone();
  const { scoring, settings } = tournament;
  const { games = 0, game } = scoring.match ?? {};
  const scored = game && { white: games * game.draw, black: games * game.draw };
  for (const { round, white, black, unfinished } of adjourned) {
    if (!unfinished && !settings.scoring.scored) copy.recordResult({ round, white, black, result: 0.5, scored });
    else {
      // A bare draw is no possible result here, so only its points are added.
      copy.adjustScore(white, scoring.draw, { round, reason: 'Adjourned' });
      copy.adjustScore(black, scoring.blackDraw, { round, reason: 'Adjourned' });
    }
  }
  return copy;
}

/** With the corrections that are for rating only (C.04.2 4.3). */
export function withRatingCorrections(tournament: Tournament, { ratedAs = [] }: TournamentSnapshot): Tournament {
  if (ratedAs.length === 0) return tournament;
  const copy = tournament.clone();
  for (const { round, ...game } of ratedAs) copy.updateResult(round, game);
  return copy;
}
