// The options that give prizes to one command, and the help for prizes and conditions.
import { asCurrency, optional, SHARINGS } from '../core/index.js';
import type { Ranked } from '../competition/entrants.js';
import { readPrizeCategory } from '../desk/prizes.js';
import type { PrizeOptions } from '../reports/index.js';
import type { Arguments, Option } from './arguments.js';

/** The options that `givenPrizes` reads. */
export const PRIZE_OPTIONS: Record<string, Option> = {
  prizes: { value: 'LIST', help: 'the prizes of one category, instead of the saved prizes; may be repeated' },
  sharing: { value: 'RULE', help: 'how tied players share money: equal, hort or tiebreaks' },
  currency: { value: 'CODE', help: 'the currency of the amounts, such as EUR' },
};

export const CONDITIONS_HELP = `A condition compares rating, born, age, sex or any other column with =, !=, <, <=, > or >=, as in
"rating<1800 or unrated", "born>=2014", "age<14 on 2027-01-01" or "grade<=5,sex=w". A comma means "and".`;

export const PRIZES_HELP = `A prize list is PRIZES, CONDITION:PRIZES or NAME:CONDITION:PRIZES. The prizes are amounts and trophies,
as in "500,300,3 trophies" or "100,trophy=Smith Cup".
${CONDITIONS_HELP}`;

/** Reads the prize options. Without `--prizes`, the saved prizes apply. */
export function givenPrizes(args: Arguments, event: Ranked): Pick<PrizeOptions, 'categories' | 'sharing' | 'currency'> {
  const sharing = args.choice('sharing', SHARINGS);
  if (!args.has('prizes')) {
    args.forbid(['currency'], 'without --prizes');
    return { sharing };
  }
  const currency = optional(args.text('currency'), asCurrency);
  return { categories: args.all('prizes').map((text) => readPrizeCategory(text, event, currency)), sharing, currency };
}
