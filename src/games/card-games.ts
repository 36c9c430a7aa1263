// The presets of Magic and Pokémon, and the rounds and cut that their rules recommend.
import { asChoice, asFlag, asInteger, asOptions, MAX_PLAYERS } from '../core/index.js';
import { createRandomSwiss } from '../pairing/index.js';
import { roundsFor } from '../pairing/random-swiss.js';
import { code, scoredBy, type EventStructure, type Preset } from './presets.js';

/** What `magic` takes. */
export interface MagicOptions {
  /** The seed of the pairings. Default: a fresh one. */
  seed?: number;
  /**
   * The lowest value of a percentage: `'third'`, the default, as in official results, or `0.33`, as printed in the
   * rules.
   */
  floor?: 'third' | 0.33;
  /** Whether a player who drops keeps the OMW and OGW of that moment. Default true. */
  freezeDropped?: boolean;
  /** Whether a match is the best of 3 or of 5 games, not counting draws. Default 3. */
  bestOf?: 3 | 5;
  /** In a team event games are not counted, and OMW is the only tie-break. Default false. */
  teams?: boolean;
}

/** Magic Tournament Rules, Appendix E: the largest field for 1, 2, 3 … rounds. Up to 8, as many as a knockout has. */
const LARGEST_FIELDS = [2, 4, 8, 8, 32, 64, 128, 226, 409];

/**
 * The Swiss rounds and top cut of Appendix E. Up to 8 players play a knockout only, so `rounds` is 0. With `draft`, the
 * cut is a booster draft, which takes 8.
 */
export function magicStructure(players: number, options: { draft?: boolean } = {}): EventStructure {
  const size = asInteger(players, 'players', 2, MAX_PLAYERS);
  const draft = asFlag(asOptions(options, 'magicStructure', ['draft']).draft, 'draft');
  if (size <= 8) return { rounds: 0, cut: size };
  if (size <= 16) return draft ? { rounds: 4, cut: 8 } : { rounds: 5, cut: 4 };
  return { rounds: roundsFor(size, LARGEST_FIELDS), cut: 8 };
}

/**
 * The Swiss rounds of Magic: match points, OMW, GW, OGW. A result needs its games in `scored`, with `drawn` if any
 * were.
 */
export function magic(options: MagicOptions = {}): Preset {
  asOptions(options, 'magic', ['seed', 'floor', 'freezeDropped', 'bestOf', 'teams']);
  const toWin = (asChoice(options.bestOf ?? 3, 'bestOf', [3, 5]) + 1) / 2;
  const floor = asChoice(options.floor ?? 'third', 'floor', ['third', 0.33]) === 0.33 && 'MIN33';
  const live = !asFlag(options.freezeDropped ?? true, 'freezeDropped') && 'LIVE';
  const teams = asFlag(options.teams, 'teams');
  return {
    sport: 'magic',
    pairingSystem: createRandomSwiss({ seed: options.seed, largestFields: LARGEST_FIELDS }),
    seeding: 'given',
    ...scoredBy({
      win: 3,
      draw: 1,
      loss: 0,
      scored: { required: !teams, whole: true, level: 'draw', most: teams ? undefined : toWin },
    }),
    tiebreaks: [code('OMW', floor, live), ...(teams ? [] : [code('GW', floor), code('OGW', floor, live)])],
  };
}

/** What `pokemon` takes. */
export interface PokemonOptions {
  /** The seed of the pairings. Default: a fresh one. */
  seed?: number;
  /** Whether a top cut follows, which changes the usual number of rounds. Default true. */
  topCut?: boolean;
  /** Whether a player who drops keeps the OWP and OOWP of that moment. Default true. */
  freezeDropped?: boolean;
  /** Whether head-to-head decides between exactly `'two'`, the default, or `'any'` number, as direct encounter does. */
  headToHead?: 'two' | 'any';
  /** Rounds OWP and OOWP to four figures, as the official program is reported to. Default false. */
  rounded?: boolean;
  /**
   * Counts a `full-bye`, earned before the event, as an opponent on 100%, as that program is reported to. Default
   * false.
   */
  earnedByes?: boolean;
}

/** Tournament Rules Handbook 5.5.6: the largest division for 1, 2, 3 … rounds. The table starts at four players. */
const WITH_CUT = [2, 2, 8, 12, 32, 64, 128, 226, 409];
const SWISS_ONLY = [2, 2, 8, 16, 32, 64, 128, 256, 512];

/** The Swiss rounds and top cut of a one-day event, for the players of one age division. */
export function pokemonStructure(players: number, options: { topCut?: boolean } = {}): EventStructure {
  const size = asInteger(players, 'players', 2, MAX_PLAYERS);
  const topCut = asFlag(asOptions(options, 'pokemonStructure', ['topCut']).topCut ?? true, 'topCut');
  if (!topCut) return { rounds: roundsFor(size, SWISS_ONLY), cut: 0 };
  const rounds = roundsFor(size, WITH_CUT);
  if (size <= 8) return { rounds, cut: 0 };
  return { rounds, cut: size <= 20 ? 4 : 8 };
}

/** The Swiss rounds of Pokémon: match points, lateness, OWP, OOWP, head-to-head, lots. Games need not be entered. */
export function pokemon(options: PokemonOptions = {}): Preset {
  asOptions(options, 'pokemon', ['seed', 'topCut', 'freezeDropped', 'headToHead', 'rounded', 'earnedByes']);
  const largestFields = asFlag(options.topCut ?? true, 'topCut') ? WITH_CUT : SWISS_ONLY;
  const suffixes = [
    !asFlag(options.freezeDropped ?? true, 'freezeDropped') && 'LIVE',
    asFlag(options.earnedByes, 'earnedByes') && 'EARNED',
    asFlag(options.rounded, 'rounded') && 'ROUND',
  ];
  const headToHead = asChoice(options.headToHead ?? 'two', 'headToHead', ['two', 'any']) === 'two' ? 'H2H/TWO' : 'DE/P';
  return {
    sport: 'pokemon',
    pairingSystem: createRandomSwiss({ seed: options.seed, largestFields }),
    seeding: 'given',
    ...scoredBy({ win: 3, draw: 1, loss: 0, scored: { whole: true, level: 'draw', most: 2 } }),
    tiebreaks: ['LATE', code('OWP', ...suffixes), code('OOWP', ...suffixes), headToHead, 'LOTS'],
  };
}
