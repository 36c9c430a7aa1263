import { opposite, type PlayerHistory } from '../../core/index.js';
import { colorPreference, type ColorSeeker, MILD, NO_PREFERENCE, STRONG } from '../swiss/index.js';

/** The colour preferences of C.04.6 1.7. Type A has only those that type B calls strong. */
export type TeamColorPreferences = 'type-a' | 'type-b' | 'none';

/** 1.6.2 and 1.7 */
export function teamColors(history: PlayerHistory, type: TeamColorPreferences, isLastRound: boolean): ColorSeeker {
  const { difference, last, repeated } = colorPreference(history);
  const none = { history, difference, last, color: undefined, strength: NO_PREFERENCE } as const;
  if (!last || type === 'none') return none;
  const color = difference === 0 ? opposite(last) : difference < 0 ? 'white' : 'black';
  if (Math.abs(difference) > 1 || repeated === opposite(color)) return { ...none, color, strength: STRONG };
  return type === 'type-b' && (difference !== 0 || !isLastRound) ? { ...none, color, strength: MILD } : none;
}
