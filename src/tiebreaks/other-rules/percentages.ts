// What the card games share: each player has a win percentage, and is ranked by the mean of the opponents'.
import type { History, PlayerHistory, RoundEntry } from '../../model/index.js';
import type { Measure, Settings, Trace } from '../measure/definition.js';
import { isDecidedMatch } from '../measure/rounds.js';
import { commonMultiple, Shares, type Share } from '../measure/shares.js';

/** Two whole numbers. */
export type Fraction = readonly [earned: number, possible: number];

/** How a game works out a player's own percentage. */
interface WinRate {
  /** What a round adds to the numerator and the denominator, or `undefined` if it does not count. */
  readonly ofRound: (entry: RoundEntry) => Fraction | undefined;
  /** How many of those units make one point or win. It is used only in explanations. */
  readonly perUnit: number;
  readonly floor: Fraction;
  /** The highest percentage of a player who has missed a round by dropping out. */
  readonly ceiling?: Fraction;
}

/** A player's share as it stood after `round`. */
type ShareAt = (player: PlayerHistory, round: number) => Share | undefined;

/** A player's share as it appears in the standings. */
type Statistic = (player: PlayerHistory, trace?: Trace) => Share | undefined;

/** Four figures of a percentage. */
const ROUNDING_STEPS = 10_000;

const leftAfter = ({ status }: PlayerHistory): number => status.withdrawnAfter ?? Infinity;

export class Percentages {
  readonly #history: History;
  readonly #rate: WinRate;
  readonly #settings: Settings;
  readonly #shares: Shares;
  /** The running totals of every player, by `#slot`. */
  readonly #earned: Float64Array;
  readonly #possible: Float64Array;

  constructor(history: History, rate: WinRate, settings: Settings) {
    this.#history = history;
    this.#rate = rate;
    this.#settings = settings;
    const slots = ((history.players.at(-1)?.pairingNumber ?? 0) + 1) * (history.rounds + 1);
    this.#earned = new Float64Array(slots);
    this.#possible = new Float64Array(slots);
    const denominators = new Set([rate.floor[1], rate.ceiling?.[1] ?? 1, settings.rounded ? ROUNDING_STEPS : 1]);
    for (const player of history.players) {
      let earned = 0;
      let possible = 0;
      for (const entry of player.entries) {
        const added = entry.round <= leftAfter(player) ? rate.ofRound(entry) : undefined;
        if (added) {
          earned += added[0];
          denominators.add((possible += added[1]));
        }
        this.#earned[this.#slot(player, entry.round)] = earned;
        this.#possible[this.#slot(player, entry.round)] = possible;
      }
    }
    // A mean of means divides twice, each time by a number of opponents.
    const counts = commonMultiple(Array.from({ length: history.rounds }, (_, index) => index + 1));
    this.#shares = new Shares(commonMultiple(denominators) * counts * counts);
  }

  /** The player's own percentage. */
  own(): Measure {
    return this.#measure((player, trace) => {
      for (const entry of trace ? player.entries : []) {
        const [earned = 0, possible = 0] = this.#rate.ofRound(entry) ?? [];
        if (possible === 0) continue;
        trace?.count(entry, earned / possible);
        trace?.note(entry, this.#spell([earned, possible]));
      }
      trace?.step(`In all ${this.#describe(player, this.#history.rounds)}`);
      return this.#own(player, this.#history.rounds);
    });
  }

  /** The mean of the opponents' percentages. */
  opponents(): Measure {
    return this.#measure((player, trace) => this.#opponents(player, this.#history.rounds, trace));
  }

  /** The mean of the opponents' means. */
  opponentsOpponents(): Measure {
    const means = this.#memoized((player, round) => this.#opponents(player, round));
    return this.#measure((player, trace) => {
      const last = this.#lastRound(player, this.#history.rounds, trace);
      const shareOf = (entry: RoundEntry): Share | undefined => {
        if (!entry.opponent || !isDecidedMatch(entry)) return undefined;
        const theirLast = this.#lastRound(entry.opponent, last);
        if (theirLast < last) trace?.note(entry, `as it stood when the opponent dropped, after round ${theirLast}`);
        return means(entry.opponent, theirLast);
      };
      return this.#mean(player, last, shareOf, trace);
    });
  }

  #measure(statistic: Statistic): Measure {
    const valueOf = this.#shares.toNumbers(this.#history, statistic);
    return (player, _group, trace) => {
      if (trace) statistic(player, trace);
      return valueOf(player);
    };
  }

  #slot({ pairingNumber }: PlayerHistory, round: number): number {
    return pairingNumber * (this.#history.rounds + 1) + round;
  }

  #memoized(shareAt: ShareAt): ShareAt {
    const known = new Array<Share | undefined>(this.#earned.length).fill(undefined);
    return (player, round) => (known[this.#slot(player, round)] ??= shareAt(player, round));
  }

  /** The last round that counts for a player. One who has dropped out keeps the values that they had at that moment. */
  #lastRound(player: PlayerHistory, round: number, trace?: Trace): number {
    if (this.#settings.live || leftAfter(player) >= round) return round;
    trace?.step(`Dropped after round ${leftAfter(player)}: everything counts as it stood then`);
    return leftAfter(player);
  }

  #record(player: PlayerHistory, round: number): Fraction {
    const slot = this.#slot(player, round);
    return [this.#earned[slot] ?? 0, this.#possible[slot] ?? 0];
  }

  /** The floor or the ceiling, if the record lies beyond it. */
  #limit(player: PlayerHistory, round: number, [earned, possible]: Fraction): Fraction | undefined {
    const { floor, ceiling } = this.#rate;
    if (possible === 0 || earned * floor[1] < floor[0] * possible) return floor;
    return ceiling && leftAfter(player) < round && earned * ceiling[1] > ceiling[0] * possible ? ceiling : undefined;
  }

  #own(player: PlayerHistory, round: number): Share {
    const record = this.#record(player, round);
    const [earned, possible] = this.#limit(player, round, record) ?? record;
    return this.#shares.of(earned, possible);
  }

  #spell(fraction: Fraction): string {
    return fraction.map((count) => count / this.#rate.perUnit).join(' of ');
  }

  #describe(player: PlayerHistory, round: number): string {
    const record = this.#record(player, round);
    const limit = this.#limit(player, round, record);
    const text = this.#spell(record);
    if (!limit) return text;
    return `${text}, ${limit === this.#rate.floor ? 'raised to the floor' : 'capped for dropping'}`;
  }

  #opponents(player: PlayerHistory, round: number, trace?: Trace): Share | undefined {
    const last = this.#lastRound(player, round, trace);
    const shareOf = (entry: RoundEntry): Share | undefined => {
      if (entry.kind === 'full-bye' && this.#settings.earnedByes) return this.#shares.one;
      if (!entry.opponent || !isDecidedMatch(entry)) return undefined;
      trace?.note(entry, `the opponent has ${this.#describe(entry.opponent, last)}`);
      return this.#own(entry.opponent, last);
    };
    return this.#mean(player, last, shareOf, trace);
  }

  #mean(
    player: PlayerHistory,
    last: number,
    shareOf: (entry: RoundEntry) => Share | undefined,
    trace?: Trace,
  ): Share | undefined {
    let total = 0n;
    let count = 0;
    for (const entry of player.entries) {
      if (entry.round > last) break;
      const share = shareOf(entry);
      if (share === undefined) continue;
      total += share;
      count++;
      trace?.count(entry, this.#shares.toNumber(share));
    }
    if (count === 0) {
      trace?.step('There is no opponent, and so no value');
      return undefined;
    }
    const mean = total / BigInt(count);
    trace?.step(`Mean of ${count}: ${this.#shares.describe(mean)}`);
    return this.#settings.rounded ? this.#shares.rounded(mean, ROUNDING_STEPS) : mean;
  }
}
