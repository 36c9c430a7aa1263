// The Swiss system of card games. Players with the same score are paired at random, with no rematches and no colours.
import {
  asInteger,
  asList,
  asOptions,
  compact,
  MAX_PLAYERS,
  optional,
  type PairingSystem,
  type PairingTraits,
  type PlayerHistory,
} from '../core/index.js';
import { pairByTopScoregroups } from './top-scoregroups.js';
import { swissSystem } from './swiss/boards.js';

/** The options of `createRandomSwiss`. */
export interface RandomSwissOptions {
  /**
   * From 0 to 2³² - 1. The same seed and results give the same pairings. Default: a fresh one, saved with the event.
   */
  seed?: number;
  /**
   * Sets the length of an event that is given no `rounds`. Entry `n`, counted from 1, is the largest field that plays
   * `n` rounds. A field larger than the last entry plays one round more. By default the event goes on until it is
   * finished.
   */
  largestFields?: readonly number[];
}

const SEEDS = 2 ** 32;

export const roundsFor = (players: number, largestFields: readonly number[]): number =>
  1 + largestFields.filter((largest) => largest < players).length;

/**
 * Hashes 32 bits, so that each bit of the input changes about half of the output. No two inputs give the same output.
 */
function hash(bits: number): number {
  let mixed = Math.imul(bits ^ (bits >>> 16), 0x85ebca6b);
  mixed = Math.imul(mixed ^ (mixed >>> 13), 0xc2b2ae35);
  return (mixed ^ (mixed >>> 16)) >>> 0;
}

/** A player's lot in one round. Saved events depend on it, so it must never change. */
const lotOf = (seed: number, round: number, number: number): number =>
  hash(hash(hash(hash(seed) + round) + number) ^ seed);

/**
 * Pairs players with the same score at random, as card games do. Nobody meets an opponent twice, and as few players as
 * possible are paired down. The bye goes to one of the lowest-scoring players who have had no unplayed win. `white` and
 * `black` only name the two seats.
 */
export function createRandomSwiss(options: RandomSwissOptions = {}): PairingSystem {
  const given = asOptions(options, 'createRandomSwiss', ['seed', 'largestFields']);
  const seed = asInteger(given.seed ?? Math.floor(Math.random() * SEEDS), 'seed', 0, SEEDS - 1);
  const largestFields = optional(given.largestFields, (list) =>
    asList(list, 'largestFields').map((size) => asInteger(size, 'Each of largestFields', 0, MAX_PLAYERS)),
  );
  const traits: PairingTraits = {
    id: 'random-swiss',
    options: compact({ seed, largestFields }),
    restore: (saved) => createRandomSwiss(saved as RandomSwissOptions),
    rounds: largestFields && ((size) => roundsFor(size, largestFields)),
    overrules: ['three-colors-running', 'color-difference'],
  };
  return swissSystem(traits, (input) => {
    const lot = ({ registrationNumber }: PlayerHistory): number => lotOf(seed, input.round, registrationNumber);
    const drawn = input.players.toSorted((a, b) => lot(a) - lot(b));
    // `pairByTopScoregroups` follows the order that it is given, so a random order makes every pair equally likely.
    return pairByTopScoregroups(
      { ...input, players: drawn },
      {
        roundsFreeToFloat: Infinity,
        preferencesByCriterion: [],
        seatPair: (a, b) => ({ white: drawn[a]!, black: drawn[b]! }),
      },
    );
  });
}
