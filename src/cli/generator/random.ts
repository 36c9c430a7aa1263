import { createHash, randomInt } from 'node:crypto';
import { quote } from '../../core/index.js';
import { Failure } from '../failure.js';

/** Whether a text can be a seed. */
export const isSeed = (text: string): boolean => /^-?\d{1,30}$/.test(text);

/** The seed that the user gave, or a fresh one. */
export function seedFrom(text: string | undefined): bigint {
  if (text === undefined) return BigInt(randomInt(2 ** 31));
  if (isSeed(text)) return BigInt(text);
  throw new Failure(`A seed is a whole number, not ${quote(text)}.`);
}

/** Numbers that depend on the seed alone, on every platform: SHA-256 of the seed and a counter. */
export class Random {
  readonly #seed: bigint;
  #blocks = 0;
  #block = Buffer.alloc(0);

  constructor(seed: bigint) {
    this.#seed = seed;
  }

  /** From 0 up to, but not including, 1. */
  next(): number {
    if (this.#block.length === 0) this.#block = createHash('sha256').update(`${this.#seed}:${this.#blocks++}`).digest();
    const value = this.#block.readUInt32BE() / 2 ** 32;
    this.#block = this.#block.subarray(4);
    return value;
  }

  /** Both ends included. */
  integer(min: number, max: number): number {
    return min + Math.floor(this.next() * (max - min + 1));
  }

  pick<T>(choices: readonly [T, ...T[]]): T {
    return choices[this.integer(0, choices.length - 1)] ?? choices[0];
  }

  chance(probability: number): boolean {
    return this.next() < probability;
  }
}
