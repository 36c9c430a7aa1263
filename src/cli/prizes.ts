import { quote, type Player } from '../core/index.js';
import type { PrizeCategory, PrizeOptions } from '../reports/index.js';
import type { Arguments, Option } from './command.js';
import { Failure } from './failure.js';

/** The numbers that a condition can compare. An unrated player is below every rating; an unknown year fits nothing. */
const NUMBERS: Record<string, (player: Player) => number> = {
  rating: ({ rating }) => rating ?? 0,
  born: ({ birthDate }) => Number(/\d{4}/.exec(birthDate ?? '')?.[0]) || NaN,
};

/** TRF writes `w` where most lists have `f`. */
const sexOf = (text = ''): string => text.trim().charAt(0).toLowerCase().replace('f', 'w');

/** How each comparison reads in a category's name, with `#` for the limit. */
const WORDS: Record<string, string> = {
  'rating<': 'under #',
  'rating<=': '# and under',
  'rating>': 'over #',
  'rating>=': '# and over',
  'born<': 'born before #',
  'born<=': 'born # or earlier',
  'born>': 'born after #',
  'born>=': 'born # or later',
};
const SEXES: Record<string, string> = { w: 'women', m: 'men' };

/** Who may win a prize, and how to call them. */
interface Condition {
  words: string;
  holds: (player: Player) => boolean;
}

function parseCondition(text: string): Condition {
  const [, quantity = '', sign = '', orEqual = '', limit = ''] =
    /^(rating|born)\s*([<>])(=?)\s*(\d+)$/.exec(text) ?? [];
  const measure = NUMBERS[quantity];
  if (measure) {
    const holds = (player: Player): boolean => {
      const lead = measure(player) - Number(limit);
      return (sign === '<' ? lead < 0 : lead > 0) || (orEqual === '=' && lead === 0);
    };
    return { words: WORDS[quantity + sign + orEqual]?.replace('#', limit) ?? text, holds };
  }
  const [, key, value = ''] = /^(sex|federation|club|title)\s*=\s*(.+)$/.exec(text) ?? [];
  if (key === 'sex')
    return { words: SEXES[sexOf(value)] ?? text, holds: (player) => sexOf(player.sex) === sexOf(value) };
  if (key)
    return {
      words: `${key} ${value}`,
      holds: (player) => player[key as 'club']?.toLowerCase() === value.toLowerCase(),
    };
  throw new Failure(`--prizes does not understand the condition ${quote(text)}. See "wallchart report --help".`);
}

function parseCents(text: string): number {
  // A leading zero is most likely the tail of 1,000.
  if (/^(0|[1-9]\d*)(\.\d\d?)?$/.test(text)) return Math.round(Number(text) * 100);
  throw new Failure(`--prizes takes amounts such as 1000,500,37.50, with no thousands separator, not ${quote(text)}.`);
}

/** `500,300,200`; with conditions that must all hold, `rating<1800,sex=w:100,50`; with a name, `Juniors:born>2008:50`. */
function parseCategory(text: string): PrizeCategory {
  const [, given, wanted, sums = ''] = /^(?:([^:<>=]*):(?=.*:))?(?:(.*):)?(.*)$/s.exec(text) ?? [];
  const list = (part: string): string[] => part.split(',').map((item) => item.trim());
  const amounts = list(sums).map(parseCents);
  if (!wanted) return { name: given ?? 'Overall', amounts };
  const conditions = list(wanted).map(parseCondition);
  const words = conditions.map((condition) => condition.words).join(', ');
  return {
    name: given ?? words.charAt(0).toUpperCase() + words.slice(1),
    amounts,
    eligible: (player) => conditions.every(({ holds }) => holds(player)),
  };
}

/** The options that `givenPrizes` reads. */
export const PRIZE_OPTIONS: Record<string, Option> = {
  prizes: { value: 'LIST', help: 'the prizes of one category; repeat it for others' },
  sharing: { value: 'RULE', help: 'of prizes between tied players: equal, hort or tiebreaks' },
};

/** For the help of the commands that take `--prizes`. */
export const PRIZES_HELP = `A prize list is AMOUNTS, CONDITIONS:AMOUNTS or NAME:CONDITIONS:AMOUNTS, with commas within each.
A condition compares rating or born with <, <=, > or >=, or sex, federation, club or title with =.`;

/** The prizes that the options give, if they give any. */
export function givenPrizes(args: Arguments): Pick<PrizeOptions, 'categories' | 'sharing'> | undefined {
  if (!args.has('prizes')) return undefined;
  return {
    categories: args.all('prizes').map(parseCategory),
    sharing: args.choice('sharing', ['equal', 'hort', 'tiebreaks'] as const),
  };
}
