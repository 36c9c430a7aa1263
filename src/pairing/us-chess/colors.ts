// 29E1 to 29E4: the colour that a player is due, and who gets it when both are.
import { opposite, type Color, type PlayerHistory, type ScoringRules } from '../../core/index.js';

/** What a player's games say about the next colour. */
export interface ColorRecord {
  /** The player's colour in each round. An unplayed round has `undefined` (29E1). */
  readonly colors: readonly (Color | undefined)[];
  /** The colour that the player is due (29E3). Absent before their first game. */
  readonly due: Color | undefined;
  /** How many more games the player has had with one colour than with the other. */
  readonly imbalance: number;
  /** The colour of the last two games, if they had the same. */
  readonly repeated: Color | undefined;
}

/** What decided the colours of a board. */
export type ColorGround = 'neither-due' | 'due' | 'imbalance' | 'history' | 'rank';

export function colorRecord({ entries }: PlayerHistory, { match }: ScoringRules): ColorRecord {
  // A round in which both players have each colour equally often leaves nobody due one.
  const isLevel = match?.between === 'players' && match.games % 2 === 0;
  const colors = entries.map(({ played, color }) => (played && !isLevel ? color : undefined));
  const had = colors.filter((color) => color !== undefined);
  const whitesAhead = 2 * had.filter((color) => color === 'white').length - had.length;
  const last = had.at(-1);
  const equalizing = whitesAhead > 0 ? 'black' : 'white';
  return {
    colors,
    due: whitesAhead === 0 ? last && opposite(last) : equalizing,
    imbalance: Math.abs(whitesAhead),
    repeated: had.at(-2) === last ? last : undefined,
  };
}

/** The index of the latest round in which two histories differ, or -1. */
export function latestDifference(a: ColorRecord, b: ColorRecord): number {
  let index = a.colors.length - 1;
  while (index >= 0 && a.colors[index] === b.colors[index]) index--;
  return index;
}

/** 29E4, for two who are due the same colour: whether the higher-ranked gets it. */
export function higherPrevails(higher: ColorRecord, lower: ColorRecord): boolean {
  if (higher.imbalance !== lower.imbalance) return higher.imbalance > lower.imbalance;
  const index = latestDifference(higher, lower);
  if (index < 0) return true;
  // Whoever played in that round gets the other colour now.
  const had = higher.colors[index];
  return had ? had !== higher.due : lower.colors[index] === lower.due;
}

/** The higher-ranked player's colour. `byBoard` is the one that they get if neither has played (28J, 29E2). */
export function allocateColor(
  higher: ColorRecord,
  lower: ColorRecord,
  byBoard: Color,
): { color: Color; ground: ColorGround } {
  if (higher.due !== lower.due) return { color: higher.due ?? opposite(lower.due!), ground: 'due' };
  if (!higher.due) return { color: byBoard, ground: 'neither-due' };
  const color = higherPrevails(higher, lower) ? higher.due : opposite(higher.due);
  if (higher.imbalance !== lower.imbalance) return { color, ground: 'imbalance' };
  return { color, ground: latestDifference(higher, lower) < 0 ? 'rank' : 'history' };
}
