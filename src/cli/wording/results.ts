import { blackResultOf, type Game, type MatchGame, type Tournament } from '../../core/index.js';
import type { Names } from '../players.js';

/** A bye of each kind, in words. */
const BYES: Record<string, string> = {
  'pairing-bye': 'the allocated bye',
  'full-bye': 'a full-point bye',
  'half-bye': 'a half-point bye',
  'zero-bye': 'a zero-point bye',
};

/** Keizer's byes are absences, and are worth no fixed number of points. */
const KEIZER_BYES: Record<string, string> = {
  'full-bye': 'club duty',
  'half-bye': 'an excused absence',
  'zero-bye': 'an absence without excuse',
};

/** What a bye that was asked for is called in this event. */
export const byeName = ({ system }: Tournament, kind: string): string =>
  (system.traits?.id === 'keizer' ? KEIZER_BYES[kind] : undefined) ?? BYES[kind] ?? 'a bye';

const points = (value: number): string => String(value).replace(/^0?\.5$|\.5$/, '½');

/** `1-0`, `½-½`, `+/-` or `2½-1½`, as the sheets have it. */
export function notation(game: Pick<Game, 'result' | 'blackResult' | 'kind' | 'scored'> | MatchGame): string {
  const sides = [game.result, blackResultOf(game)];
  if (game.kind) return sides.map((result) => (result === 1 ? '+' : '-')).join('/');
  const outcome = sides.map(points).join('-');
  const scored = 'scored' in game ? game.scored : undefined;
  if (!scored) return outcome;
  const score = [scored.white, scored.black, ...(scored.drawn ? [scored.drawn] : [])].map(points).join('-');
  return scored.white === scored.black && sides[0] !== sides[1] ? `${score} (${outcome})` : score;
}

/** What a board held, as a change records it. */
export type Content = Partial<Game> & { adjourned?: true; unfinished?: Partial<MatchGame>[]; ratingOnly?: true };

/** The result alone. */
export function outcomeOf(content: Content | undefined): string {
  if (content?.adjourned) return 'adjourned';
  if (content?.result === undefined) return 'no result';
  return content.black === '' ? (BYES[content.kind ?? ''] ?? 'a bye') : notation(content as Game);
}

/** Says a result twice, so that one typed for the wrong side stands out. */
export function verdictOf(game: Content, [white = '', black = '']: readonly string[], names: Names): string {
  if (game.result === undefined) return '';
  const lead = game.result - blackResultOf(game as Game);
  if (lead === 0 && game.result === 0) return game.kind ? ' (both forfeit)' : ' (both lose)';
  if (lead === 0 && game.scored) return ' (drawn)';
  const isWin = Math.abs(lead) === 1;
  return isWin ? ` (${names(lead > 0 ? white : black)} wins${game.kind ? ' by forfeit' : ''})` : '';
}
