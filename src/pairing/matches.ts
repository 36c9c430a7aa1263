import { LIST_MATCHES, refuse, type ListedMatch, type Tournament } from '../core/index.js';

/**
 * Lists every match of a tournament, by round and then by board. A knockout includes the matches whose sides are not
 * known yet, and a round robin includes the rounds that are not paired yet. A Swiss has only its paired rounds. Byes
 * are not listed.
 */
export function matchesOf(tournament: Tournament): ListedMatch[] {
  if (!(LIST_MATCHES in Object(tournament))) refuse(tournament, 'The first argument', 'a Tournament');
  return tournament[LIST_MATCHES]();
}
