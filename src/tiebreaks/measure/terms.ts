// Sums and averages over rounds, with the cuts and medians of articles 14 and 16.5.
import { exact, type PlayerHistory, type RoundEntry } from '../../model/index.js';
import type { Cut, Trace } from './definition.js';

/** One round's contribution to a sum or an average. */
export interface Term {
  readonly entry: RoundEntry;
  readonly value: number;
  /** The quantity by which 14.1.1 chooses what to cut: the opponent's score or rating, or the round number. */
  readonly significance: number;
  /** Whether it comes from a voluntary unplayed round, which 16.5 cuts first. */
  readonly voluntary: boolean;
}

const CUTS = {
  C1: { low: 1, high: 0, article: '14.1' },
  C2: { low: 2, high: 0, article: '14.2' },
  M1: { low: 1, high: 1, article: '14.3' },
  M2: { low: 2, high: 2, article: '14.4' },
} as const;

type Order = (a: Term, b: Term) => number;

const leastSignificant: Order = (a, b) => a.significance - b.significance || a.value - b.value;
const mostSignificant: Order = (a, b) => leastSignificant(b, a);
const lowestVoluntary: Order = (a, b) =>
  Number(b.voluntary) - Number(a.voluntary) || a.value - b.value || a.significance - b.significance;

const first = (terms: readonly Term[], order: Order): Term => terms.reduce((a, b) => (order(b, a) < 0 ? b : a));

/** Takes the cut values out of `terms`. */
function applyCut(terms: Term[], cut: Cut, trace?: Trace): void {
  const { low, high, article } = CUTS[cut];
  const remove = (term: Term, reason: string, rule: string): void => {
    terms.splice(terms.indexOf(term), 1);
    trace?.cut(term.entry);
    trace?.note(term.entry, reason, rule);
  };
  for (let done = 0; done < low && terms.length > 0; done++) {
    const least = first(terms, leastSignificant);
    const unplayed = first(terms, lowestVoluntary);
    if (unplayed.voluntary && unplayed.value >= least.value) {
      remove(unplayed, 'cut as the lowest value of a voluntary unplayed round', '16.5.1');
    } else {
      remove(least, 'cut as the least significant value', article);
    }
  }
  for (let done = 0; done < high && terms.length > 0; done++) {
    remove(first(terms, mostSignificant), 'cut as the most significant value', article);
  }
}

/** A term whose significance is its own value. */
export const plainTerm = (entry: RoundEntry, value: number): Term => ({
  entry,
  value,
  significance: value,
  voluntary: false,
});

/** The terms that `termOf` gives the player's rounds, less those that are cut. */
export function termsOf(
  player: PlayerHistory,
  termOf: (entry: RoundEntry) => Term | undefined,
  cut?: Cut,
  trace?: Trace,
): Term[] {
  const terms: Term[] = [];
  for (const entry of player.entries) {
    const term = termOf(entry);
    if (term === undefined) continue;
    terms.push(term);
    trace?.count(entry, term.value);
  }
  if (cut) applyCut(terms, cut, trace);
  return terms;
}

export const sum = (terms: readonly Term[]): number => exact(terms.reduce((total, { value }) => total + value, 0));

export const totalOf = <Round>(rounds: readonly Round[], valueOf: (round: Round) => number): number =>
  exact(rounds.reduce((total, round) => total + valueOf(round), 0));

/** The sum of `valueOf` over the rounds for which it gives a number. */
export function sumOver(
  player: PlayerHistory,
  valueOf: (entry: RoundEntry) => number | undefined,
  trace?: Trace,
): number {
  let total = 0;
  for (const entry of player.entries) {
    const value = valueOf(entry);
    if (value === undefined) continue;
    total += value;
    trace?.count(entry, value);
  }
  return exact(total);
}

/** The average of the terms, or `NaN` if there are none. */
export function average(terms: readonly Term[], trace?: Trace): number {
  if (terms.length === 0) {
    trace?.step('No game counts, so there is no value');
    return NaN;
  }
  const mean = exact(sum(terms) / terms.length);
  trace?.step(`Average: ${sum(terms)} / ${terms.length} = ${mean}`);
  return mean;
}
