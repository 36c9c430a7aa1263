// Why a player has their opponent, and why their rank.
import { formatRules, type Tournament } from '../core/index.js';
import { explainKeizer } from '../games/index.js';
import { explainTiebreak } from '../tiebreaks/index.js';

/**
 * The round whose pairing is explained by default. For `undefined` the library explains the latest round, or the
 * bracket.
 */
export const roundToExplain = ({ format, roundInPlay }: Tournament): number | undefined =>
  formatRules(format).tableIsFixed && roundInPlay > 0 ? roundInPlay : undefined;

/** Explains a player's rank, their score if the system calculates its own, and each of the event's tie-breaks. */
export function explainRank(tournament: Tournament, player: string, round?: number): { text: string }[] {
  const { tiebreaks, system } = tournament;
  const rows = tournament.standings(undefined, { round });
  const row = rows.find((it) => it.player === player);
  if (!row) return [{ text: 'This player is not ranked.' }];
  const level = rows.filter(({ score }) => score === row.score).length - 1;
  const others = level > 0 ? `, which ${level === 1 ? 'one other has' : `${level} others have`} too` : '';
  return [
    { ...row, text: `Rank ${row.rank}, with a score of ${row.score}${others}.` },
    ...(system.traits?.ownScore ? [explainKeizer(tournament, player, { round })] : []),
    ...tiebreaks.map((code) => explainTiebreak(tournament, player, code, { round, tiebreaks })),
  ];
}
