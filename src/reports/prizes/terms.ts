// Finds an event's prizes, in a call's options or in the saved settings, and says who is eligible for each.
import {
  asAmount,
  asChoice,
  asFlag,
  asFunction,
  asList,
  asOptions,
  asRecord,
  asText,
  CATEGORY_KEYS,
  checkPrizes,
  optional,
  quote,
  same,
  SHARINGS,
  TournamentError,
  use,
  type Player,
  type Prizes,
  type Tournament,
} from '../../core/index.js';
import { tournamentsOf, type Ranked } from '../../competition/entrants.js';
import { decimalsOf } from '../../text/money.js';
import type { PrizeCategory, PrizeOptions, RatingBand } from './types.js';

/** The prizes of one stage, group or call. They are awarded independently of any other fund. */
export interface Fund extends Prizes {
  categories: readonly PrizeCategory[];
  /** The tournament or stages whose standings decide them. */
  event: Ranked;
}

function invalid(message: string): never {
  throw new TournamentError('invalid-argument', message);
}

function checkBand(band: unknown, category: string): void {
  const owner = `the rating of ${quote(category)}`;
  const given = asOptions(band, owner, ['under', 'atLeast', 'unrated']);
  const under = optional(given.under, (it) => asAmount(it, `under, in ${owner},`));
  const atLeast = optional(given.atLeast, (it) => asAmount(it, `atLeast, in ${owner},`));
  const unrated = asFlag(given.unrated, `unrated, in ${owner},`);
  if (under === undefined && atLeast === undefined && !unrated) {
    invalid(`Give ${owner} a limit with under or atLeast, or open it to the unrated.`);
  }
  if ((under ?? Infinity) <= (atLeast ?? -Infinity)) invalid(`No rating fits both limits of ${quote(category)}.`);
}

/** Checks the fields that cannot be saved, `rating` and `eligible`, and returns the others. */
function savedPartOf(category: unknown): object {
  const keys = [...CATEGORY_KEYS, 'rating', 'eligible'];
  const { rating, eligible, ...rest } = asOptions(asRecord(category, 'Each category'), 'A prize category', keys);
  const name = asText(rest.name, "A category's name");
  if (rating !== undefined) checkBand(rating, name);
  optional(eligible, (test) => asFunction(test, `The field "eligible" of ${quote(name)}`));
  if (rest.teams !== undefined && (rating ?? eligible) !== undefined) {
    invalid(`The team prizes of ${quote(name)} cannot have "rating" or "eligible". Put their condition in "only".`);
  }
  return rest;
}

/** Adds `owner` to the name of each category that would be ambiguous without it. */
function labelled(fund: Fund, owner: string, isUnclear: (name: string) => boolean): Fund {
  const categories = fund.categories.map((it) => (isUnclear(it.name) ? { ...it, name: `${it.name} (${owner})` } : it));
  return { ...fund, categories };
}

function groupFunds(groups: readonly Tournament[], stage: number): Fund[] {
  const names = groups.map(({ details }) => details.name);
  const areNamed = new Set(names.filter(Boolean)).size === groups.length;
  return groups.flatMap((group, index) => {
    const owner = areNamed ? String(names[index]) : `stage ${stage}, group ${index + 1}`;
    return group.prizes ? labelled({ ...group.prizes, event: group }, owner, () => true) : [];
  });
}

/**
 * All of an event's saved prizes. A stage's prizes follow the merged table. So do prizes that are identical in all of a
 * stage's groups, which are given once. Otherwise each group's prizes follow its own table.
 */
export function savedFunds(event: Ranked): Fund[] {
  if (tournamentsOf(event).every(({ prizes }) => !prizes)) return [];
  const funds: Fund[] = [];
  const isTaken = (name: string): boolean => funds.some(({ categories }) => categories.some((it) => it.name === name));
  for (const [index, stage] of [event].flat().entries()) {
    const groups = [stage].flat();
    const prizes = groups[0]?.prizes;
    if (prizes && groups.every((group) => same(group.prizes, prizes))) {
      funds.push(labelled({ ...prizes, event }, `stage ${index + 1}`, isTaken));
    } else {
      funds.push(...groupFunds(groups, index + 1));
    }
  }
  return funds;
}

/** The one currency of these funds. */
export function currencyOf(funds: readonly Fund[]): string | undefined {
  const paying = funds.filter(({ categories }) => categories.some(({ amounts }) => amounts?.length));
  const [currency = funds[0]?.currency, other] = new Set(paying.flatMap((fund) => fund.currency ?? []));
  if (other === undefined && paying.every((fund) => decimalsOf(fund.currency) === decimalsOf(currency)))
    return currency;
  return invalid('The stages or groups have prizes in different currencies. Give them all the same one.');
}

/**
 * The checked prizes of one call. `categories` replaces all saved prizes, whereas `sharing` overrides only their
 * sharing rule.
 */
export function fundsOf(event: Ranked, options: PrizeOptions, owner: string): Fund[] {
  asOptions(options, owner, ['categories', 'sharing', 'currency', 'tiebreaks', 'round']);
  const { categories, sharing, currency } = options;
  if (categories !== undefined) {
    const checked = checkPrizes({ currency, sharing, categories: asList(categories, 'categories').map(savedPartOf) });
    return [{ ...checked, categories, event }];
  }
  const saved = savedFunds(event);
  if (saved.length === 0) {
    throw new TournamentError(
      'invalid-argument',
      'The event has no saved prizes.',
      use('setPrizes', 'or give categories'),
    );
  }
  if (currency !== undefined) invalid('Saved prizes have their own currency. Give one only together with categories.');
  return sharing === undefined
    ? saved
    : saved.map((fund) => ({ ...fund, sharing: asChoice(sharing, 'sharing', SHARINGS) }));
}

function isInBand(rating: number | undefined, { under, atLeast, unrated = false }: RatingBand): boolean {
  if (rating === undefined) return unrated;
  return (under ?? atLeast) !== undefined && rating < (under ?? Infinity) && rating >= (atLeast ?? -Infinity);
}

/** Whether a player passes a category's `rating` and `eligible`. */
export function passes(player: Player, { name, rating, eligible }: PrizeCategory): boolean {
  if (rating && !isInBand(player.rating, rating)) return false;
  const answer: unknown = eligible ? eligible(player) : true;
  // A promise would count as a yes for everyone.
  if (answer instanceof Promise) invalid(`The function "eligible" of ${quote(name)} must not return a promise.`);
  return Boolean(answer);
}
