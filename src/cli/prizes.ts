import { quote, type Player } from '../core/index.js';
import type { PrizeCategory } from '../reports/index.js';
import { Failure } from './failure.js';

/** The numbers that a condition can compare. An unrated player is below every rating; an unknown year fits nothing. */
const NUMBERS: Record<string, (player: Player) => number> = {
  rating: ({ rating }) => rating ?? 0,
  born: ({ birthDate }) => Number(/\d{4}/.exec(birthDate ?? '')?.[0]) || NaN,
};

/** TRF writes `w` where most lists have `f`. */
const sexOf = (text = ''): string => text.trim().charAt(0).toLowerCase().replace('f', 'w');

function parseCondition(text: string): (player: Player) => boolean {
  const [, quantity = '', sign, orEqual, limit] = /^(rating|born)\s*([<>])(=?)\s*(\d+)$/.exec(text) ?? [];
  const measure = NUMBERS[quantity];
  if (measure) {
    return (player) => {
      const lead = measure(player) - Number(limit);
      return (sign === '<' ? lead < 0 : lead > 0) || (orEqual === '=' && lead === 0);
    };
  }
  const [, key, value = ''] = /^(sex|federation|club|title)\s*=\s*(.+)$/.exec(text) ?? [];
  if (key === 'sex') return (player) => sexOf(player.sex) === sexOf(value);
  if (key) return (player) => player[key as 'club']?.toLowerCase() === value.toLowerCase();
  throw new Failure(`--prizes does not understand the condition ${quote(text)}. See "wallchart report --help".`);
}

function parseCents(text: string): number {
  // A leading zero is most likely the tail of 1,000.
  if (/^(0|[1-9]\d*)(\.\d\d?)?$/.test(text)) return Math.round(Number(text) * 100);
  throw new Failure(`--prizes takes amounts such as 1000,500,37.50, with no thousands separator, not ${quote(text)}.`);
}

/** `500,300,200`, or with conditions that must all hold, `rating<1800,sex=w:100,50`. */
export function parseCategory(text: string): PrizeCategory {
  const colon = text.lastIndexOf(':');
  const list = (part: string): string[] => part.split(',').map((item) => item.trim());
  const amounts = list(text.slice(colon + 1)).map(parseCents);
  if (colon < 0) return { name: 'Overall', amounts };
  const name = text.slice(0, colon);
  const conditions = list(name).map(parseCondition);
  return { name, amounts, eligible: (player) => conditions.every((holds) => holds(player)) };
}
