// Matches as users name them: by their ids.
import { LIST_MATCHES, type Board, type ListedMatch, type Namer, type Tournament } from '../core/index.js';
import { matchesOf } from '../pairing/matches.js';
import { claimText } from '../reports/matches.js';

/**
 * The match with this id, in upper or lower case. It is found without listing the others, so its feeders are not given.
 */
export const findListedMatch = (tournament: Tournament, id: string): ListedMatch =>
  tournament[LIST_MATCHES](id)[0] as ListedMatch;

/** The board of a match, whether or not it is paired yet. It is `undefined` if the match cannot be played yet. */
export function boardOfMatch(tournament: Tournament, { round, board, white, sides }: ListedMatch): Board | undefined {
  const black = sides.find(({ player }) => player !== white)?.player;
  if (white === undefined || black === undefined) return undefined;
  const seated = round > tournament.currentRound ? [] : tournament.boards(round);
  return seated.find((it) => it.board === board) ?? { round, board, white, black };
}

/** The matches whose results are reported or disputed, and do not count yet. */
export const unconfirmedMatches = (tournament: Tournament): ListedMatch[] =>
  tournament.missingResults().some(({ report }) => report)
    ? matchesOf(tournament).filter(({ reports }) => reports)
    : [];

/** `R1M2, Ash - Bay, is disputed: Ash says 3-1; Bay says 1-3`. */
export function unconfirmedLine(match: ListedMatch, name: Namer): string {
  const sides = match.sides.map(({ player = '' }) => name(player)).join(' - ');
  const state = match.state === 'disputed' ? 'is disputed' : 'awaits confirmation';
  return `${match.id}, ${sides}, ${state}: ${claimText(match, name)}`;
}
