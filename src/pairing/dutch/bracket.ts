import type { PairableField } from './field.js';

/** A bracket (1.3). A player is an index into the field's ranking, so each scoregroup is a range of indexes. */
export interface Bracket {
  readonly field: PairableField;
  /** The moved-down players, by rank. All of them rank above `start`. */
  readonly movedDown: readonly number[];
  /** The residents are `start` to `end - 1`. */
  readonly start: number;
  readonly end: number;
  /** The following scoregroup is `end` to `nextEnd - 1`. */
  readonly nextEnd: number;
}

/** Two players, or a player and the bye, the higher-ranked first. */
export type Pair = readonly [higher: number, lower: number];

/** Pairs a bracket. It must be called for the brackets of one field in order, from the top down. */
export type BracketSolver = (bracket: Bracket) => Pair[];

export const range = (from: number, to: number): number[] => {
  const numbers: number[] = [];
  for (let number = from; number < to; number++) numbers.push(number);
  return numbers;
};

export function playersOf(pairs: readonly Pair[]): number[] {
  const players: number[] = [];
  for (const [higher, lower] of pairs) players.push(higher, lower);
  return players;
}

/** The bracket whose first resident is `start`. */
export function formBracket(field: PairableField, movedDown: readonly number[], start: number): Bracket {
  const { entrants } = field;
  const endOfGroup = (first: number): number => {
    let end = first;
    while (end < entrants.length && entrants[end]!.score === entrants[first]!.score) end++;
    return end;
  };
  const end = endOfGroup(start);
  return { field, movedDown, start, end, nextEnd: endOfGroup(end) };
}

/** Everyone not yet paired, by rank, and then the bye if there is one. */
export const unpaired = ({ field, movedDown, start }: Bracket): number[] => [
  ...movedDown,
  ...range(start, field.graph.size),
];

/** The bracket's players who are in none of its `pairs`. */
export function downfloaters({ movedDown, start, end }: Bracket, pairs: readonly Pair[]): number[] {
  const limbo = new Set(movedDown);
  const paired = new Array<boolean>(end - start).fill(false);
  for (const [higher, lower] of pairs) {
    if (lower >= end) continue;
    paired[lower - start] = true;
    if (higher < start) limbo.delete(higher);
    else paired[higher - start] = true;
  }
  return [...limbo, ...range(start, end).filter((player) => !paired[player - start])];
}
