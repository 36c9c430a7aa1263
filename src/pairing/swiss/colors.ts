// Colour preferences, and the allocation of colours. The colour rules of FIDE's systems are the same few steps in
// different orders, and each system lists its own.
import { opposite, type Color, type PlayerHistory } from '../../core/index.js';
import type { RoundToPair } from '../context.js';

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
  /** The number of Whites minus the number of Blacks. */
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

/** A player, with the preference that the system gives them. */
export interface ColorSeeker extends Omit<ColorPreference, 'repeated'> {
  readonly history: PlayerHistory;
}

/** Returns the higher-ranked player's colour, or `undefined` if this step does not decide. */
type Step = (higher: ColorSeeker, lower: ColorSeeker, byParity: (player: PlayerHistory) => Color) => Color | undefined;

/** `color` for the higher-ranked player if `lead` is positive, and for the other if it is negative. */
const toLeader = (lead: number, color: Color | undefined): Color | undefined =>
  !color || lead === 0 ? undefined : lead > 0 ? color : opposite(color);

const whitesOf = ({ history }: ColorSeeker): number => playedColors(history).filter((had) => had === 'white').length;

/** Unplayed rounds are dropped, and the histories aligned at their latest game (C.04.2 3.4). */
function reverseLatestDifference(higher: ColorSeeker, lower: ColorSeeker): Color | undefined {
  const own = playedColors(higher.history);
  const other = playedColors(lower.history);
  while (own.length > 0 && other.length > 0) {
    const color = other.pop();
    if (own.pop() !== color) return color;
  }
  return undefined;
}

const STEPS = {
  'first-games': (higher, lower, byParity) => ((higher.last ?? lower.last) ? undefined : byParity(higher.history)),
  'all-preferences': (higher, lower) =>
    higher.color === lower.color ? undefined : (higher.color ?? opposite(lower.color!)),
  'stronger-preference': (higher, lower) => toLeader(higher.strength - lower.strength, higher.color),
  'wider-difference': (higher, lower) =>
    higher.strength === ABSOLUTE
      ? toLeader(Math.abs(higher.difference) - Math.abs(lower.difference), higher.color)
      : undefined,
  'lower-difference': (higher, lower) => toLeader(lower.difference - higher.difference, 'white'),
  'fewer-whites': (higher, lower) => toLeader(whitesOf(lower) - whitesOf(higher), 'white'),
  'latest-difference': reverseLatestDifference,
  'higher-preference': (higher) => higher.color,
  'lower-preference': (_, lower) => lower.color && opposite(lower.color),
  'higher-alternates': (higher) => higher.last && opposite(higher.last),
  'lower-alternates': (_, lower) => lower.last,
} satisfies Record<string, Step>;

export type ColorStep = keyof typeof STEPS;

/** A step, with the article of the system that asks for it. */
export type ColorRule = readonly [article: string, step: ColorStep];

/** The colours of a pair, and how they came about. */
export interface ColorChoice {
  readonly higher: ColorSeeker;
  readonly lower: ColorSeeker;
  /** The higher-ranked player's colour. */
  readonly color: Color;
  /** The first rule that decided. */
  readonly rule: ColorRule;
}

/**
 * Gives `initialColor` to odd pairing numbers and the other colour to even ones. Only players who are being paired now
 * or were paired earlier are counted, because a player who has not arrived has no number (C.04.2 2.4).
 */
function colorByParity({ history, players, allocated, initialColor }: RoundToPair): (player: PlayerHistory) => Color {
  let odd: Set<string> | undefined;
  const findOdd = (): Set<string> => {
    const present = new Set([...players.map(({ id }) => id), ...allocated]);
    const arrived = history.players.filter(
      ({ id, entries }) => present.has(id) || entries.some(({ kind, opponent }) => opponent ?? kind === 'pairing-bye'),
    );
    return new Set(arrived.flatMap(({ id }, index) => (index % 2 === 0 ? id : [])));
  };
  return ({ id }) => ((odd ??= findOdd()).has(id) ? initialColor : opposite(initialColor));
}

/** Allocates the colours of a pair by the first of `rules` that decides. */
export type ColorAllocator = (higher: ColorSeeker, lower: ColorSeeker) => ColorChoice;

export function colorAllocator(input: RoundToPair, rules: readonly ColorRule[]): ColorAllocator {
  const byParity = colorByParity(input);
  return (higher, lower) => {
    for (const rule of rules) {
      const color = STEPS[rule[1]](higher, lower, byParity);
      if (color) return { higher, lower, color, rule };
    }
    throw new Error("A system's colour rules must decide every pair.");
  };
}
