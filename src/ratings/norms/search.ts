// B.01 1.4.1 e and f: a player may ignore any wins, and all games after some round. This finds the best choice.
//
// Once the last round and the number of games are fixed, so is the score, and only the choice of wins is left. The
// strongest choice that has enough titles is found greedily. It nearly always has the federations too; where it does
// not, the search keeps or drops one win at a time and asks again.
import { sumOf } from '../rating.js';
import {
  federationOf,
  fewestRequiredTitles,
  fewestTitleHolders,
  figuresOf,
  gamesByFederation,
  hasRequiredTitle,
  isTitleHolder,
  missesOf,
  mostFrom,
  requiredScore,
  type NormGame,
  type NormTest,
} from './conditions.js';

/** A set of games that is a norm. */
export interface Norm {
  readonly games: readonly NormGame[];
  /** 1.4.1 d */
  readonly worth: number;
}

/** What may be left out, and what a set is worth. */
export interface NormSearchOptions {
  readonly ignoresWins: boolean;
  readonly ignoresTail: boolean;
  /** How many games a norm counts as, given its number of games and its full points above the required score. */
  readonly worthOf: (games: number, spare: number) => number;
}

/** One state of the choice of wins for a set of `size` games. */
interface Choice {
  readonly size: number;
  readonly kept: readonly NormGame[];
  /** The wins that are not yet kept or dropped, highest-rated opponent first. */
  readonly open: readonly NormGame[];
}

const isHolder = ({ opponent }: NormGame): boolean => isTitleHolder(opponent.titles);
const isRequired = ({ opponent }: NormGame, test: NormTest): boolean => hasRequiredTitle(opponent.titles, test.title);

/**
 * The set with the highest-rated opponents that has enough titles. It adds the required titles, then any title, then
 * anyone.
 */
function strongestSet({ size, kept, open }: Choice, test: NormTest): NormGame[] | undefined {
  const set = [...kept];
  const fillUp = (wanted: number, fits: (game: NormGame) => boolean): boolean => {
    let lacking = wanted - sumOf(set, (game) => Number(fits(game)));
    for (const win of open) {
      if (lacking <= 0 || set.includes(win) || !fits(win)) continue;
      set.push(win);
      lacking--;
    }
    return lacking <= 0;
  };
  const required = fewestRequiredTitles(size, Math.ceil(size / test.cycles), test);
  const filled =
    fillUp(required, (game) => isRequired(game, test)) &&
    fillUp(fewestTitleHolders(size), isHolder) &&
    fillUp(size, () => true);
  return filled && set.length === size ? set : undefined;
}

/**
 * An upper bound: what a set would be worth if its mix of opponents were right. No weaker set of its size is worth
 * more.
 */
function worthAtBest(set: readonly NormGame[], test: NormTest, { worthOf }: NormSearchOptions): number {
  const ratings = set.map(({ opponent }) => opponent.rating).sort((a, b) => a - b);
  const raised = test.lenient.includes('floor-for-both-games') ? 2 : 1;
  const lift = sumOf(ratings.slice(0, raised), (rating) => Math.max(0, test.title.floor - rating));
  const required = requiredScore(Math.round((sumOf(ratings, Number) + lift) / set.length), set.length, test);
  const spare = sumOf(set, ({ score }) => score) - (required ?? Infinity);
  return spare < 0 ? 0 : worthOf(set.length, Math.floor(spare));
}

/** By how many games a federation is above its share of a set of `size`. */
const surplusOf = ([federation, games]: [string, number], size: number, test: NormTest): number =>
  Math.max(0, games - mostFrom(federation === test.federation ? 'own' : 'any', size));

/** Whether enough games are left once no federation has more than its share, and two foreign ones are among them. */
function mayHaveFederations({ size, kept, open }: Choice, test: NormTest): boolean {
  if (test.exempt) return true;
  const all = gamesByFederation([...kept, ...open], test);
  const surplus = (count: [string, number]): number => surplusOf(count, size, test);
  return (
    test.federation !== undefined &&
    [...all.keys()].filter((federation) => federation !== test.federation).length >= 2 &&
    sumOf([...gamesByFederation(kept, test)], surplus) === 0 &&
    kept.length + open.length - sumOf([...all], surplus) >= size
  );
}

/** Whether two wins differ only in the opponent's rating. Keeping the higher-rated is then never worse. */
function areAlike(a: NormGame, b: NormGame, test: NormTest): boolean {
  if (test.cycles > 1) return a.opponent === b.opponent;
  return (
    isHolder(a) === isHolder(b) &&
    isRequired(a, test) === isRequired(b, test) &&
    federationOf(a.opponent, test) === federationOf(b.opponent, test)
  );
}

/** The win to decide on next: the highest from a federation that has too many, else the highest. */
function nextWin({ size, open }: Choice, set: readonly NormGame[], test: NormTest): NormGame | undefined {
  const [crowded] = [...gamesByFederation(set, test)].find((count) => surplusOf(count, size, test) > 0) ?? [];
  return open.find(({ opponent }) => crowded !== undefined && federationOf(opponent, test) === crowded) ?? open[0];
}

/** The best norm that a choice can lead to, if it is worth more than `best`; else `best`. */
function improve(best: Norm | undefined, choice: Choice, test: NormTest, options: NormSearchOptions): Norm | undefined {
  const toBeat = best?.worth ?? 0;
  const set = strongestSet(choice, test);
  const bound = set ? worthAtBest(set, test, options) : 0;
  if (!set || bound <= toBeat || !mayHaveFederations(choice, test)) return best;

  const figures = figuresOf(set, test);
  const spare = Math.floor(figures.score - (figures.requiredScore ?? 0));
  const worth = missesOf(set, figures, test).length === 0 ? options.worthOf(set.length, spare) : 0;
  const found = worth > toBeat ? { games: set, worth } : best;
  const win = nextWin(choice, set, test);
  if (worth === bound || !win) return found;

  const others = choice.open.filter((other) => other !== win);
  const withIt = improve(found, { ...choice, kept: [...choice.kept, win], open: others }, test, options);
  return improve(withIt, { ...choice, open: others.filter((other) => !areAlike(other, win, test)) }, test, options);
}

/** The games up to each round after which the player may ignore the rest, longest list first. */
function prefixesOf(
  games: readonly NormGame[],
  fewest: number,
  { ignoresTail }: NormSearchOptions,
): (readonly NormGame[])[] {
  const heads = [games];
  for (let count = games.length - 1; ignoresTail && count >= fewest; count--) {
    if (games[count]?.place.round !== games[count - 1]?.place.round) heads.push(games.slice(0, count));
  }
  return heads;
}

/** The set of games that makes the norm worth most, and the largest such set. `games` must be in the order of play. */
export function bestNorm(games: readonly NormGame[], test: NormTest, options: NormSearchOptions): Norm | undefined {
  // Most of a field stops here.
  const requiredTitles = sumOf(games, (game) => Number(isRequired(game, test)));
  if (games.length < test.fewestGames || requiredTitles < (test.cycles > 1 ? 2 : 3)) return undefined;

  const isOpen = ({ score }: NormGame): boolean => options.ignoresWins && score === 1;
  const heads = prefixesOf(games, test.fewestGames, options).map((head) => ({
    kept: head.filter((game) => !isOpen(game)),
    open: head.filter(isOpen).sort((a, b) => b.opponent.rating - a.opponent.rating),
  }));
  let best: Norm | undefined;
  for (let size = games.length; size >= test.fewestGames; size--) {
    for (const { kept, open } of heads) {
      if (kept.length <= size && size <= kept.length + open.length)
        best = improve(best, { size, kept, open }, test, options);
    }
  }
  return best;
}
