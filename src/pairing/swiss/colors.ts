import { opposite, type Color, type PlayerHistory } from '../../core/index.js';

/** How much a player wants a colour. A higher number is a stronger preference. */
export type Strength = typeof NO_PREFERENCE | typeof MILD | typeof STRONG | typeof ABSOLUTE;
export const NO_PREFERENCE = 0;
export const MILD = 1;
export const STRONG = 2;
export const ABSOLUTE = 3;

/** What a player's played games say about the next colour (C.04.3 1.6 and 1.7). */
export interface ColorPreference {
  /** `undefined` before the first game. */
  readonly color: Color | undefined;
  readonly strength: Strength;
  /** Whites less Blacks. */
  readonly difference: number;
  /** The colour of the last game. */
  readonly last: Color | undefined;
  /** The colour of the last two games, if they had the same. */
  readonly repeated: Color | undefined;
}

/** The colours of the games actually played, oldest first (C.04.2 3.4). */
export const playedColors = ({ entries }: PlayerHistory): Color[] =>
  entries.filter(({ played, color }) => played && color).map(({ color }) => color!);

export function colorPreference({ entries }: PlayerHistory): ColorPreference {
  let difference = 0;
  let last: Color | undefined;
  let repeated: Color | undefined;
  for (const { played, color } of entries) {
    if (!played || !color) continue;
    difference += color === 'white' ? 1 : -1;
    repeated = color === last ? color : undefined;
    last = color;
  }
  if (!last) return { color: undefined, strength: NO_PREFERENCE, difference, last, repeated };
  const lopsided = Math.abs(difference) > 1;
  const balancing = difference > 0 ? 'black' : 'white';
  // Where the difference and the last two games call for different colours, the difference decides.
  const color = lopsided || (difference !== 0 && !repeated) ? balancing : opposite(last);
  return {
    color,
    strength: lopsided || repeated ? ABSOLUTE : difference === 0 ? MILD : STRONG,
    difference,
    last,
    repeated,
  };
}
