// Ties over two legs: what each side has on aggregate, and who goes on.
import { blackResultOf, exact, type Game } from '../../core/index.js';
import type { TieDecider } from './types.js';

/** How a tie ended. */
export interface Verdict {
  /** The winner's id, or `null` if both sides lost. */
  winner: string | null;
  by: TieDecider;
}

/** The id of the winner of a game, or `null` if it was drawn or both sides lost. */
export function winnerOf(game: Game): string | null {
  const lead = game.result - blackResultOf(game);
  if (lead === 0) return null;
  return lead > 0 ? game.white : game.black;
}

/**
 * Whether a leg ends its tie regardless of the other leg: both sides lost it, or one forfeited and no score was
 * awarded.
 */
export const endsTie = (leg: Game): boolean =>
  leg.result + blackResultOf(leg) === 0 || (!!leg.kind && leg.scored?.white === leg.scored?.black);

/** What a side scored in these legs: its goals or points, or else its results. */
export function aggregateOf(legs: readonly Game[], id: string): number {
  const hasScores = legs.some(({ scored }) => scored);
  const scoreIn = (leg: Game): number => {
    if (hasScores) return leg.scored?.[leg.white === id ? 'white' : 'black'] ?? 0;
    return leg.white === id ? leg.result : blackResultOf(leg);
  };
  return exact(legs.reduce((sum, leg) => sum + scoreIn(leg), 0));
}

/** The winner by the scores of the two legs alone, or `undefined` if those leave the tie level. */
export function verdictOfScores(first: Game, second: Game, awayGoals: boolean): Verdict | undefined {
  if (endsTie(second)) return { winner: winnerOf(second), by: 'forfeit' };
  const { white: home, black: away } = second;
  const ahead = (lead: number, by: TieDecider): Verdict | undefined =>
    lead === 0 ? undefined : { winner: lead > 0 ? home : away, by };
  // Where one side was at home twice, the other has had no chance to score away.
  const awayLead = awayGoals && first.white === away ? (first.scored?.black ?? 0) - (second.scored?.black ?? 0) : 0;
  return (
    ahead(aggregateOf([first, second], home) - aggregateOf([first, second], away), 'aggregate') ??
    ahead(awayLead, 'away-goals')
  );
}

/**
 * The winner of the play-off after a leg: the winner of its shoot-out, or the side named as winner of a level score.
 */
export function playOffWinnerOf(leg: Game): string | null {
  const { shootout } = leg;
  if (shootout) return shootout.white > shootout.black ? leg.white : leg.black;
  return leg.scored && leg.scored.white === leg.scored.black ? winnerOf(leg) : null;
}

/** How a tie ended, or `undefined` if it is level and has had no play-off. */
export function verdictOf(first: Game, second: Game, awayGoals: boolean): Verdict | undefined {
  const winner = playOffWinnerOf(second);
  return verdictOfScores(first, second, awayGoals) ?? (winner ? { winner, by: 'play-off' } : undefined);
}
