// The tie-breaks of US Chess (7th edition, 34E). None equals one of FIDE's once a round is unplayed.
import { exact, ratingInUse, type History, type PlayerHistory, type RoundEntry } from '../../model/index.js';
import { tabulate, type Definition, type Measure, type Trace } from '../measure/definition.js';
import { isUnfinished, otherSide } from '../measure/rounds.js';
import { average, plainTerm, sum, sumOver, termsOf, type Term } from '../measure/terms.js';

/** From this many rounds, the Modified Median drops two values where it would drop one. */
const LONG_EVENT = 9;

/**
 * A value for each round: the opponent's score with their unplayed rounds as draws, or 0 if the player did not play.
 */
function opponentScores(history: History): (player: PlayerHistory, trace?: Trace) => Term[] {
  const adjustedPoints = (entry: RoundEntry): number | undefined => {
    if (isUnfinished(entry)) return undefined;
    return entry.played ? entry.points : history.scoring.draw;
  };
  const adjusted = tabulate(history, (player) => sumOver(player, adjustedPoints));
  return (player, trace) => {
    const termOf = (entry: RoundEntry): Term | undefined => {
      const { played, opponent } = entry;
      if (isUnfinished(entry)) return undefined;
      if (!played || !opponent) return plainTerm(entry, 0);
      trace?.note(entry, `the opponent has ${opponent.score}`);
      if (adjusted(opponent) !== opponent.score) {
        trace?.note(entry, `adjusted to ${adjusted(opponent)}, as each unplayed round counts as a draw`);
      }
      return plainTerm(entry, adjusted(opponent));
    };
    return termsOf(player, termOf, undefined, trace);
  };
}

/** Which ends of a player's list of `count` values are cut. */
type Ends = (player: PlayerHistory, count: number, trace?: Trace) => { low: boolean; high: boolean };

function median(history: History, endsOf: Ends): Measure {
  const scoresOf = opponentScores(history);
  const depth = history.rounds >= LONG_EVENT ? 2 : 1;
  return (player, _group, trace) => {
    const terms = scoresOf(player, trace).sort((a, b) => a.value - b.value);
    const { low, high } = endsOf(player, terms.length, trace);
    const lowest = low ? terms.splice(0, depth) : [];
    const highest = high ? terms.splice(-depth) : [];
    for (const term of [...lowest, ...highest]) {
      trace?.cut(term.entry);
      trace?.note(term.entry, `cut from the ${lowest.includes(term) ? 'low' : 'high'} end`);
    }
    return sum(terms);
  };
}

/** 34E1 */
export const MMED: Definition = {
  acronym: 'MMED',
  name: 'Modified Median',
  prepare: (history) =>
    median(history, ({ score }, count, trace) => {
      const even = exact((count * (history.scoring.win + history.scoring.loss)) / 2);
      trace?.step(`The player has ${score}, where an even score is ${even}`);
      return { low: score >= even, high: score <= even };
    }),
};

/** 34E4 */
export const MED: Definition = {
  acronym: 'MED',
  name: 'Median',
  prepare: (history) => median(history, () => ({ low: true, high: true })),
};

/** 34E2 */
export const SOLK: Definition = {
  acronym: 'SOLK',
  name: 'Solkoff',
  prepare(history) {
    const scoresOf = opponentScores(history);
    return (player, _group, trace) => sum(scoresOf(player, trace));
  },
};

function cumulativeOf(player: PlayerHistory, trace?: Trace): number {
  let running = 0;
  const valueOf = (entry: RoundEntry): number | undefined => {
    if (isUnfinished(entry) && entry === player.entries.at(-1)) return undefined;
    running = exact(running + entry.points);
    if (entry.played || entry.points === 0) return running;
    trace?.note(entry, `the score of ${running}, less ${entry.points} not won in a game`);
    return exact(running - entry.points);
  };
  return sumOver(player, valueOf, trace);
}

/** 34E3 */
export const CUM: Definition = {
  acronym: 'CUM',
  name: 'Cumulative',
  prepare: () => (player, _group, trace) => cumulativeOf(player, trace),
};

/** 34E9 */
export const OCUM: Definition = {
  acronym: 'OCUM',
  name: 'Cumulative of opposition',
  prepare(history) {
    const cumulative = tabulate(history, (player) => cumulativeOf(player));
    const valueOf = ({ played, opponent }: RoundEntry): number | undefined =>
      played && opponent ? cumulative(opponent) : undefined;
    return (player, _group, trace) => sumOver(player, valueOf, trace);
  },
};

/** The measure that sums `valueOf` over the games that were played. */
const overGames =
  (valueOf: (entry: RoundEntry, opponent: PlayerHistory) => number): Measure =>
  (player, _group, trace) =>
    sumOver(player, (entry) => (entry.played && entry.opponent ? valueOf(entry, entry.opponent) : undefined), trace);

/** Caches the set of each tied group. All the players of a group share one array, so the set is made only once. */
function groupSets(): (group: readonly string[]) => ReadonlySet<string> {
  const sets = new WeakMap<readonly string[], Set<string>>();
  return (group) => sets.get(group) ?? (sets.set(group, new Set(group)).get(group) as Set<string>);
}

/** 34E5 */
export const TIED: Definition = {
  acronym: 'TIED',
  name: 'Result between tied players',
  prepare() {
    const membersOf = groupSets();
    return (player, group, trace) => {
      const tied = membersOf(group());
      const valueOf = (entry: RoundEntry): number | undefined =>
        entry.played && tied.has(entry.opponent?.id ?? '') ? entry.result - (otherSide(entry)?.result ?? 0) : undefined;
      return sumOver(player, valueOf, trace);
    };
  },
};

const KASHDAN_POINTS = { 1: 4, 0.5: 2, 0: 1 } as const;

/** 34E7 */
export const KASH: Definition = {
  acronym: 'KASH',
  name: 'Kashdan',
  prepare: () => overGames(({ result }) => KASHDAN_POINTS[result]),
};

/** 34E8. Unlike FIDE's, it has no dummy opponent, and a forfeit adds nothing even in a round robin. */
export const USSB: Definition = {
  acronym: 'USSB',
  name: 'Sonneborn-Berger (US Chess)',
  prepare: () => overGames(({ result }, opponent) => exact(result * opponent.score)),
};

/** What a win adds to the opponent's rating in a performance, and a loss takes away. */
const PERFORMANCE_STEP = 400;

/** The mean of `valueOf` over the games for which it has a number. */
function meanOver(
  player: PlayerHistory,
  valueOf: (opponent: PlayerHistory, entry: RoundEntry) => number,
  trace?: Trace,
): number {
  const termOf = (entry: RoundEntry): Term | undefined => {
    const value = entry.played && entry.opponent ? valueOf(entry.opponent, entry) : NaN;
    return Number.isNaN(value) ? undefined : plainTerm(entry, value);
  };
  return average(termsOf(player, termOf, undefined, trace), trace);
}

/** The rating in use, or `NaN` for an unrated player. Many lists write 0 for unrated. */
const ratingOf = ({ player }: PlayerHistory, history: History): number => ratingInUse(player, history) || NaN;

/** 34E10 */
export const OPERF: Definition = {
  acronym: 'OPERF',
  name: "Opposition's performance",
  prepare(history) {
    const membersOf = groupSets();
    return (player, group, trace) => {
      const tied = membersOf(group());
      const performanceOf = (opponent: PlayerHistory): number =>
        meanOver(opponent, (other, { result }) => ratingOf(other, history) + (2 * result - 1) * PERFORMANCE_STEP);
      return meanOver(player, (opponent) => (tied.has(opponent.id) ? NaN : performanceOf(opponent)), trace);
    };
  },
};

/** 34E11. Unlike FIDE's, it goes by the rating in use, is not rounded, and leaves the unrated out. */
export const OAVG: Definition = {
  acronym: 'OAVG',
  name: 'Average rating of opposition',
  prepare: (history) => (player, _group, trace) => meanOver(player, (other) => ratingOf(other, history), trace),
};
