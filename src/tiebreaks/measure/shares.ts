// Exact fractions. In floating point, two equal means of thirds and sevenths can come out unequal.
import type { History, PlayerHistory } from '../../model/index.js';

/**
 * A fraction, stored as its numerator over the common denominator `Shares.one`. Shares can be added and compared
 * directly.
 */
export type Share = bigint;

const gcd = (a: bigint, b: bigint): bigint => (b === 0n ? a : gcd(b, a % b));

/** The least common multiple of whole numbers. Zeros are ignored. */
export function commonMultiple(numbers: Iterable<number>): bigint {
  let multiple = 1n;
  for (const number of numbers) if (number > 0) multiple *= BigInt(number) / gcd(multiple, BigInt(number));
  return multiple;
}

/** Formats a fraction as a percentage, such as `58.3333%`. */
export const asPercent = (value: number): string => `${Number((100 * value).toFixed(4))}%`;

/**
 * The bits kept in a division. That is far more than a `number` has, so the quotient rounds to the nearest `number`.
 */
const PRECISION = 128n;

/** Arithmetic on the fractions whose denominators divide `one`. */
export class Shares {
  readonly one: Share;
  readonly #known = new Map<number, Share[]>();

  constructor(one: bigint) {
    this.one = one;
  }

  of(numerator: number, denominator: number): Share {
    // A field has few different records, and each is asked for once for every opponent.
    let known = this.#known.get(denominator);
    if (!known) this.#known.set(denominator, (known = []));
    return (known[numerator] ??= (this.one / BigInt(denominator)) * BigInt(numerator));
  }

  /** Rounds to the nearest `1 / steps`, with halves rounded to even. */
  rounded(share: Share, steps: number): Share {
    const step = this.of(1, steps);
    const whole = share / step;
    const twiceRest = 2n * (share % step);
    return (twiceRest > step || (twiceRest === step && whole % 2n === 1n) ? whole + 1n : whole) * step;
  }

  toNumber(share: Share): number {
    return Number((share << PRECISION) / this.one) / 2 ** Number(PRECISION);
  }

  /** Formats a share in lowest terms and as a percentage, such as `7/12 = 58.3333%`. */
  describe(share: Share): string {
    const factor = gcd(share, this.one);
    return `${share / factor}/${this.one / factor} = ${asPercent(this.toNumber(share))}`;
  }

  /**
   * Converts every player's share to a number for the standings, or `NaN` if they have none. The numbers compare
   * exactly as the shares do: if two different shares round to the same number, the larger gets a slightly larger one.
   */
  toNumbers(
    history: History,
    shareOf: (player: PlayerHistory) => Share | undefined,
  ): (player: PlayerHistory) => number {
    const rows = history.players.map((player) => ({ player, share: shareOf(player), value: NaN }));
    const ascending = rows
      .filter((row): row is typeof row & { share: Share } => row.share !== undefined)
      .sort((a, b) => (a.share < b.share ? -1 : Number(a.share > b.share)));
    let below: (typeof ascending)[number] | undefined;
    for (const row of ascending) {
      if (row.share === below?.share) row.value = below.value;
      else {
        row.value = this.toNumber(row.share);
        if (below && row.value <= below.value) row.value = below.value + Math.abs(below.value) * Number.EPSILON;
      }
      below = row;
    }
    const values = new Map(rows.map(({ player, value }) => [player, value]));
    return (player) => values.get(player) ?? NaN;
  }
}
