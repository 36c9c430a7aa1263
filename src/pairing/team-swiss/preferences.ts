import type { Color, PlayerHistory } from '../../core/index.js';
import { opposite, playedColors } from '../swiss/index.js';

/** The colour preferences of C.04.6 1.7. Type A has only those that type B calls strong. */
export type TeamColorPreferences = 'type-a' | 'type-b' | 'none';

/** What a team's played matches say about its next colour. */
export interface TeamColors {
  /** 1.6.2 */
  readonly difference: number;
  /** `undefined` for a team that has yet to play. */
  readonly last: Color | undefined;
  /** The preference of 1.7, of any strength. */
  readonly wants: Color | undefined;
  /** The same, unless it is only mild. */
  readonly wantsStrongly: Color | undefined;
}

export function teamColors(team: PlayerHistory, type: TeamColorPreferences, isLastRound: boolean): TeamColors {
  const colors = playedColors(team);
  const difference = colors.reduce((sum, color) => sum + (color === 'white' ? 1 : -1), 0);
  const last = colors.at(-1);
  if (!last || type === 'none') return { difference, last, wants: undefined, wantsStrongly: undefined };

  const due = difference === 0 ? opposite(last) : difference < 0 ? 'white' : 'black';
  const strong = Math.abs(difference) > 1 || (last === colors.at(-2) && last !== due);
  const mild = type === 'type-b' && (difference !== 0 || !isLastRound);
  return { difference, last, wants: strong || mild ? due : undefined, wantsStrongly: strong ? due : undefined };
}
