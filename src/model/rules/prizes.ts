// What an event's prizes and the rules of a team table may hold. `wallchart/reports` awards them.
import { clausesOf } from '../../text/condition-terms.js';
import { quote, TournamentError } from '../errors.js';
import type { Prizes, Quota, SavedPrizeCategory, TeamRules } from '../types/index.js';
import {
  asChoice,
  asInteger,
  asList,
  asMark,
  asOptions,
  asRecord,
  asText,
  asTexts,
  readFields,
  refuse,
  unlessEmpty,
  type Readers,
} from '../values/index.js';

/** How many members count for a team unless its rules say otherwise. */
export const USUAL_BEST = 4;
const MAX_BEST = 100;
const MAX_TROPHIES = 1000;
/** Choosing a team's members may visit every combination of team size and quota counts, so their number is limited. */
const MAX_COMBINATIONS = 10_000;

export const SHARINGS = ['equal', 'hort', 'tiebreaks'] as const;

function invalid(problem: string): never {
  throw new TournamentError('invalid-argument', problem);
}

const fieldsIn = <T>(value: unknown, owner: string, readers: Readers<T>): Partial<T> =>
  readFields(readers, asOptions(asRecord(value, owner), owner, Object.keys(readers)));

function asCondition(value: unknown): string {
  const text = asText(value, 'A condition');
  clausesOf(text);
  return text;
}

function checkQuota(value: unknown): Quota {
  const { condition, ...limits } = fieldsIn<Quota>(value, 'A quota', {
    condition: asCondition,
    atLeast: (it) => asInteger(it, 'The least number of a quota', 1, MAX_BEST),
    atMost: (it) => asInteger(it, 'The greatest number of a quota', 0, MAX_BEST),
  });
  const quota = { condition: asCondition(condition), ...limits };
  const { atLeast, atMost } = limits;
  if ((atLeast ?? atMost) === undefined) invalid(`The quota ${quote(condition)} needs atLeast or atMost.`);
  if ((atLeast ?? 0) > (atMost ?? Infinity)) invalid(`No team fits both limits of the quota ${quote(condition)}.`);
  return quota;
}

const TEAM_RULES: Readers<TeamRules> = {
  by: asText,
  best: (it) => asInteger(it, 'The number of members who count', 1, MAX_BEST),
  minMembers: (it) => asInteger(it, 'The least number of members', 1, MAX_BEST),
  quotas: (list) => unlessEmpty(asList(list, 'quotas').map(checkQuota)),
  teamTiebreaks: asTexts,
};

/** The names of `TeamRules`. */
export const TEAM_RULE_KEYS: readonly string[] = Object.keys(TEAM_RULES);

export function checkTeamRules(value: unknown): TeamRules {
  const { by, ...rest } = fieldsIn(value, 'A team table', TEAM_RULES);
  if (!by?.trim()) refuse(by, 'The column that names the teams, by,', 'text such as "club"');
  const { best = USUAL_BEST, quotas = [] } = rest;
  const reserved = quotas.reduce((sum, { atLeast = 0 }) => sum + atLeast, 0);
  if (reserved > best) invalid(`Only ${best} members count, but the quotas ask for ${reserved}.`);
  const counts = quotas.map(({ atLeast = 0, atMost = atLeast }) => Math.min(atMost, best));
  if (counts.reduce((product, count) => product * (count + 1), best + 1) > MAX_COMBINATIONS) {
    const problem = `The size of a team and its quotas allow more than ${MAX_COMBINATIONS} combinations. Use fewer quotas.`;
    throw new TournamentError('limit-exceeded', problem);
  }
  return { by, ...rest };
}

function checkAmounts(value: unknown, category: string): number[] {
  return asList(value, `The amounts of ${category}`).map((amount, place, all) => {
    const which = `Prize ${place + 1} of ${category}`;
    if (typeof amount !== 'number' || !Number.isInteger(amount) || amount <= 0) {
      invalid(`${which} is ${quote(amount)}; give whole cents above 0.`);
    }
    if (amount > ((all[place - 1] ?? amount) as number)) invalid(`${which} is worth more than the prize before it.`);
    return amount;
  });
}

function checkTrophies(value: unknown, category: string): number | string[] {
  const what = `trophies of ${category}`;
  const count = asInteger(Array.isArray(value) ? value.length : value, `The number of ${what}`, 0, MAX_TROPHIES);
  return Array.isArray(value) ? asTexts(value, `the ${what}`) : count;
}

/** The names of `SavedPrizeCategory`. */
export const CATEGORY_KEYS: readonly string[] = ['name', 'amounts', 'trophies', 'only', 'teams', 'extra'];

function checkCategory(value: unknown): SavedPrizeCategory {
  const name = asText(asRecord(value, 'Each category').name, "A category's name");
  const category = fieldsIn<SavedPrizeCategory>(value, 'A prize category', {
    name: asText,
    amounts: (it) => checkAmounts(it, quote(name)),
    trophies: (it) => checkTrophies(it, quote(name)),
    only: asCondition,
    teams: checkTeamRules,
    extra: asMark,
  });
  if ((category.amounts ?? category.trophies) === undefined) invalid(`Give ${quote(name)} amounts or trophies.`);
  return { name, ...category };
}

function checkCategories(value: unknown): SavedPrizeCategory[] {
  const categories = asList(value, 'categories').map(checkCategory);
  const names = new Set<string>();
  for (const { name } of categories) {
    if (names.has(name)) invalid(`Two categories are named ${quote(name)}.`);
    names.add(name);
  }
  const fund = categories.flatMap(({ amounts = [] }) => amounts).reduce((sum, amount) => sum + amount, 0);
  return Number.isSafeInteger(fund) ? categories : invalid('The prize fund is too large to count.');
}

export const asCurrency = (value: unknown): string =>
  typeof value === 'string' && /^[a-z]{3}$/i.test(value)
    ? value.toUpperCase()
    : refuse(value, 'The currency', 'a code of three letters, such as EUR');

export function checkPrizes(value: unknown): Prizes {
  const { categories, ...rest } = fieldsIn<Prizes>(value, 'The prizes', {
    currency: asCurrency,
    sharing: (it) => asChoice(it, 'sharing', SHARINGS),
    categories: checkCategories,
  });
  return { ...rest, categories: categories ?? refuse(categories, 'categories', 'a list') };
}
