// The suffixes of a code: how each is read, and how it is written.
import type { Cut, Definition, Settings, Suffix } from '../measure/definition.js';

interface SuffixForm {
  readonly pattern: RegExp;
  /** Converts the text of the pattern's capturing group to settings. */
  readonly read: (argument: string) => Settings;
  /** The suffix, if the settings hold it. */
  readonly write: (settings: Settings) => string | undefined;
  /** Examples to show in messages, and to compare with a misspelt code. */
  readonly examples: readonly string[];
}

type NumberKey = 'divisor' | 'floor' | 'ceiling' | 'walkoverGames' | 'byeSpread' | 'edition';

/** A word that sets `key` to `value`. */
const word = <Key extends keyof Settings>(text: string, key: Key, value: Settings[Key]): SuffixForm => ({
  pattern: new RegExp(`^${text}$`),
  read: () => ({ [key]: value }),
  write: (settings) => (settings[key] === value ? text : undefined),
  examples: [text],
});

/** A word with a number, which must match `digits`. */
const numbered = (text: string, key: NumberKey, digits: string, example: number): SuffixForm => ({
  pattern: new RegExp(`^${text}(${digits})$`),
  read: (number) => ({ [key]: Number(number) }),
  write: (settings) => (settings[key] === undefined ? undefined : `${text}${settings[key]}`),
  examples: [`${text}${example}`],
});

const cuts = (letter: 'C' | 'M'): SuffixForm => ({
  pattern: new RegExp(`^(${letter}[12])$`),
  read: (cut) => ({ cut: cut as Cut }),
  write: ({ cut }) => (cut?.startsWith(letter) ? cut : undefined),
  examples: [`${letter}1`, `${letter}2`],
});

const UNRATED_WORDS: Readonly<Record<string, 'lowest' | 'mean'>> = { LOW: 'lowest', MEAN: 'mean' };

/** In the order of the canonical spelling. Every tie-break takes `V`. */
const allForms = (): Readonly<Record<Suffix | 'V', SuffixForm>> => ({
  MP: word('MP', 'score', 'match-points'),
  GP: word('GP', 'score', 'game-points'),
  C: cuts('C'),
  M: cuts('M'),
  L: {
    // One digit without a sign is how FIDE writes a higher limit. Its checker uses more digits for a percentage, which
    // is not accepted here.
    pattern: /^L(\d|[+-]\d{1,3})$/,
    read: (limit) => ({ limit: Number(limit) }),
    write: ({ limit }) => (limit ? `L${limit > 0 ? '+' : ''}${limit}` : undefined),
    examples: ['L+1', 'L-1'],
  },
  F: word('F', 'fore', true),
  P: word('P', 'forfeitsPlayed', true),
  K: numbered('K', 'divisor', '[1-9]\\d{0,3}', 3),
  R: word('R', 'reversed', true),
  U: {
    pattern: /^U(\d{1,4}|LOW|MEAN)$/,
    read: (rating) => ({ unratedRating: UNRATED_WORDS[rating] ?? Number(rating) }),
    write: ({ unratedRating: rating }) =>
      rating === undefined ? undefined : `U${rating === 'lowest' ? 'LOW' : String(rating).toUpperCase()}`,
    examples: ['U1400', 'ULOW', 'UMEAN'],
  },
  GD: word('GD', 'goalDifference', true),
  GF: word('GF', 'goalsFor', true),
  AG: word('AG', 'awayGoals', true),
  AGAIN: word('AGAIN', 'reapply', true),
  WAIT: word('WAIT', 'wait', true),
  TWO: word('TWO', 'twoOnly', true),
  MIN: numbered('MIN', 'floor', '\\d\\d?', 33),
  MAX: numbered('MAX', 'ceiling', '\\d\\d?|100', 100),
  LIVE: word('LIVE', 'live', true),
  EARNED: word('EARNED', 'earnedByes', true),
  ROUND: word('ROUND', 'rounded', true),
  WO: numbered('WO', 'walkoverGames', '\\d', 4),
  BYE: numbered('BYE', 'byeSpread', '\\d{1,4}', 75),
  CAP: {
    pattern: /^CAP(\d{1,4}(?:_\d{1,4})*)$/,
    read: (caps) => ({ caps: caps.split('_').map(Number) }),
    write: ({ caps }) => caps && `CAP${caps.join('_')}`,
    examples: ['CAP300'],
  },
  V: numbered('V', 'edition', '2024|2026', 2024),
});

const FORMS = /* @__PURE__ */ allForms();

/**
 * Adds a suffix to `settings`. Returns `undefined` if the tie-break does not take it, or already has one of its kind.
 */
export function withSuffix({ suffixes = [] }: Definition, settings: Settings, text: string): Settings | undefined {
  const form = [...suffixes, 'V' as const].map((kind) => FORMS[kind]).find(({ pattern }) => pattern.test(text));
  const added = form?.read(form.pattern.exec(text)?.[1] ?? '');
  return added && Object.keys(added).every((key) => !(key in settings)) ? { ...settings, ...added } : undefined;
}

/** The suffixes that a tie-break takes, with an example for those that carry a number. */
export const suffixesOf = ({ suffixes = [] }: Definition): string[] => suffixes.flatMap((kind) => FORMS[kind].examples);

/** The canonical code: `NAME[:MP|:GP][/suffix]…`, or `EXT:name[/R]`. */
export function spell({ acronym }: Definition, settings: Settings): string {
  const suffixes = Object.values(FORMS).flatMap(({ write }) => write(settings) ?? []);
  const qualifier = settings.score ? suffixes.shift() : settings.source;
  return [qualifier === undefined ? acronym : `${acronym}:${qualifier}`, ...suffixes].join('/');
}
