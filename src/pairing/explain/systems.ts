// The general wording that explanations use for each system.
import { pairingSystemIds } from '../registry.js';

export interface SystemWords {
  /** The system's name, as used inside a sentence. */
  readonly name: string;
  /** Its chapter of the FIDE Handbook, or the name of its rule book. */
  readonly chapter?: string;
  /** How it chooses floaters, or opponents where it has no scoregroups. */
  readonly opponents: string;
  /** The article that governs floaters. */
  readonly floatArticle?: string;
  /** How it chooses the player who gets the bye. */
  readonly bye: string;
  readonly byeArticle?: string;
  /** How it allocates colours. Absent if it has `ColorRule`s, which explain themselves. */
  readonly colors?: string;
}

const LOWEST_SCORE = 'it goes to the lowest-scoring eligible player without whom the others can all be paired';

const BYE_FIRST = { bye: `${LOWEST_SCORE}, then to whoever has played most, then to the lowest-ranked` };

const BY_UPFLOATERS = {
  ...BYE_FIRST,
  opponents:
    'each scoregroup, from the top, takes as few opponents from below as it needs, with the highest scores possible',
};

export const DUTCH_WORDS: SystemWords = {
  name: 'the Dutch system',
  chapter: 'C.04.3',
  opponents: 'each scoregroup, from the top, sends those whom it cannot pair down to the next',
  bye: LOWEST_SCORE,
  byeArticle: 'C5',
};

/** The key is a system's `traits.id`, or the start of it. */
const SYSTEMS: Record<string, SystemWords> = {
  dutch: DUTCH_WORDS,
  dubov: { name: 'the Dubov system', chapter: 'C.04.4.1', ...BY_UPFLOATERS, floatArticle: '3.2.2', byeArticle: '3.1' },
  burstein: {
    name: 'the Burstein system',
    chapter: 'C.04.4.2',
    ...BYE_FIRST,
    opponents: 'each scoregroup, from the top, makes as many pairs as it can and sends the others down to the next',
    floatArticle: '3.2',
    byeArticle: '3.1',
  },
  lim: {
    name: 'the Lim system',
    chapter: 'C.04.4.3',
    opponents: 'each scoregroup makes as many pairs as it can and sends the others towards the middle of the field',
    floatArticle: '3',
    bye: `${LOWEST_SCORE}, and then to the lowest-ranked`,
    byeArticle: '1.1',
  },
  'double-swiss': {
    name: 'the Double-Swiss system',
    chapter: 'C.04.5',
    ...BY_UPFLOATERS,
    floatArticle: '3.5',
    byeArticle: '3.4',
  },
  'team-swiss': {
    name: 'the Swiss Team system',
    chapter: 'C.04.6',
    ...BY_UPFLOATERS,
    floatArticle: '3.5',
    byeArticle: '3.4',
  },
  'us-chess': {
    name: 'the US Chess system',
    chapter: 'US Chess',
    opponents:
      'the lowest-rated player of an odd score group drops to meet the highest-rated of the next whom they may meet',
    floatArticle: '29D',
    bye: 'it goes to the lowest-rated eligible player of the lowest score group without whom the others can all be paired; unrated players get it only after rated ones, and players with a half-point bye last of all',
    byeArticle: '28L',
  },
  adjacent: {
    name: 'the pairing of neighbours',
    opponents: 'each player, from the top of the ranking, meets the nearest below whom they may meet',
    bye: 'it goes to the first player from one end of the ranking who has had none',
    colors: 'the higher-ranked player is named first',
  },
  'random-swiss': {
    name: 'the random Swiss',
    opponents: 'opponents are drawn within each score, and as few as possible meet another score',
    bye: LOWEST_SCORE,
    colors: 'the two seats are drawn by lot',
  },
  keizer: {
    name: 'the Keizer system',
    opponents: 'each player, from the top of the Keizer ranking, meets the nearest below whom they have not met lately',
    bye: 'it goes to the lowest in the Keizer ranking who is due one and without whom the others can all be paired',
    colors: 'White goes to whoever has had it less often, then reverses their last game, then goes to the lower-ranked',
  },
};

/** Returns `undefined` for a system of the caller's own, even if its id starts like a built-in one. */
export function wordsFor(id: string): SystemWords | undefined {
  if (!pairingSystemIds().includes(id)) return undefined;
  return Object.entries(SYSTEMS).find(([start]) => id === start || id.startsWith(`${start}-`))?.[1];
}
