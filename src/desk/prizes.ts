// Reads prizes as a user types them, and saves them with the sections that they are for.
import {
  asCurrency,
  capitalized,
  compact,
  optional,
  quote,
  refuseUnknown,
  TournamentError,
  unlessEmpty,
  type Command,
  type Prizes,
  type Quota,
  type Reasoned,
  type SavedPrizeCategory,
  type Tournament,
} from '../core/index.js';
import { conditionIn, type Ranked } from '../competition/entrants.js';
import type { AnyEvent } from '../competition/event.js';
import type { Section } from '../competition/index.js';
import { checkTeamColumns } from '../competition/teams.js';
import { cellKey } from '../text/fields.js';
import { moneyText, readMoney } from '../text/money.js';
import { enteredSections, findSections, inSection, mergedTables } from './sections.js';
import { listed } from './words.js';

/** The settings of a prize category that its text does not give. */
export type CategoryTraits = Pick<SavedPrizeCategory, 'teams' | 'extra'>;

/** `trophy`, `3 trophies`, or `trophy=Smith Cup`. */
const TROPHIES = /^(?:(\d{1,4})\s*)?troph(?:y|ies)$|^trophy\s*=\s*(.+)$/i;

/** The amounts and the trophies of a list such as `500,300,3 trophies`. */
function readPrizes(list: string, currency: string | undefined): Pick<SavedPrizeCategory, 'amounts' | 'trophies'> {
  const amounts: number[] = [];
  const names: (string | undefined)[] = [];
  for (const item of list.split(',').map((it) => it.trim())) {
    const [isTrophy, count = '1', name] = TROPHIES.exec(item) ?? [];
    if (isTrophy) names.push(...new Array<string | undefined>(Number(count)).fill(name));
    else amounts.push(readMoney(item, currency));
  }
  const trophies = names.some(Boolean) ? names.map((name) => name ?? 'Trophy') : names.length || undefined;
  return compact({ amounts: unlessEmpty(amounts), trophies });
}

/**
 * `500,300,200`; with a condition, `rating<1800,sex=w:100,50`; with a name, `Juniors:born>2008:50,2 trophies`. A category
 * without a name is called by its condition. A column that nobody in the event has is refused.
 */
export function readPrizeCategory(
  text: string,
  event: Ranked,
  currency?: string,
  traits: CategoryTraits = {},
): SavedPrizeCategory {
  const [, name = '', wanted = '', list = ''] = /^(?:([^:<>=]*):(?=.*:))?(?:(.*):)?(.*)$/s.exec(text) ?? [];
  const prizes = readPrizes(list, currency);
  const only = wanted.trim() || undefined;
  if (only && !name && !/[<>=]|rated/i.test(only)) {
    // If "women" were taken as a name, the prize would be open to everyone.
    const forms = `Write NAME:CONDITION:PRIZES, or ${quote(`${only}::${list}`)} for a category that is open to all.`;
    throw new TournamentError('invalid-argument', `${quote(only)} is not a condition such as sex=w. ${forms}`);
  }
  const words = only && conditionIn(event, only).words;
  if (traits.teams) checkTeamColumns(event, traits.teams);
  const usual = [traits.teams && `teams by ${traits.teams.by}`, words].filter(Boolean).join(', ') || 'overall';
  return compact({ name: name.trim() || capitalized(usual), ...prizes, only, ...traits });
}

/** `2:sex=w`, or the condition alone for one member. */
export function quotaOf(text: string, limit: 'atLeast' | 'atMost'): Quota {
  const [, count = '1', condition = ''] = /^(?:\s*(\d+)\s*:)?(.*)$/s.exec(text) ?? [];
  return { condition: condition.trim(), [limit]: Number(count) };
}

/** A change to some of an event's saved prizes. */
export interface PrizeRequest extends CategoryTraits, Pick<Prizes, 'currency' | 'sharing'>, Reasoned {
  /** Categories as `readPrizeCategory` takes them. Each is added, or replaces the one of its name. */
  lists?: readonly string[];
  /** More such categories, as data. */
  categories?: readonly SavedPrizeCategory[];
  /** The names of the categories to remove. */
  remove?: readonly string[];
  /** Whether to remove all the saved prizes first. */
  clear?: boolean;
  /** The section or the stage whose prizes they are. */
  section?: string;
  /** Whether each of several sections is to get the lists, so that the event pays them several times. */
  eachSection?: boolean;
}

/** The command that makes the change. Under another currency the amounts keep their figures: 500 stays 500. */
function prizesCommand(tournament: Tournament, request: PrizeRequest): Command<'setPrizes'> {
  const { lists = [], remove = [], teams, extra } = request;
  const saved = request.clear ? undefined : tournament.prizes;
  const currency = optional(request.currency, asCurrency) ?? saved?.currency;
  const inCurrency = (amount: number): number =>
    readMoney(moneyText(amount, saved?.currency).replace(/(\.\d\d)0$/, '$1'), currency);
  const before = saved?.categories ?? [];
  const categories = new Map<string, SavedPrizeCategory>(before.map((category) => [category.name, category]));
  const nameLike = (text: string): string | undefined =>
    categories.has(text) ? text : [...categories.keys()].find((name) => cellKey(name) === cellKey(text));

  for (const text of remove) {
    categories.delete(nameLike(text) ?? refuseUnknown('The event', 'prize category', text, [...categories.keys()]));
  }
  for (const [name, category] of categories) {
    categories.set(name, compact({ ...category, amounts: category.amounts?.map(inCurrency) }));
  }
  const typed = new Set<string>();
  const read = lists.map((text) => readPrizeCategory(text, tournament, currency, { teams, extra }));
  const given = request.categories ?? [];
  for (const category of given) if (category.teams) checkTeamColumns(tournament, category.teams);
  for (const category of [...read, ...given]) {
    const name = nameLike(category.name) ?? category.name;
    if (typed.has(name)) throw new TournamentError('invalid-argument', `Two categories are named ${quote(name)}.`);
    typed.add(name);
    categories.set(name, category);
  }
  if (categories.size === 0 && (request.currency ?? request.sharing) !== undefined) {
    throw new TournamentError(
      'invalid-argument',
      'There are no prizes yet. Add some before you set the currency or how they are shared.',
    );
  }
  const prizes = compact({
    currency,
    sharing: request.sharing ?? saved?.sharing,
    categories: [...categories.values()],
  });
  return { type: 'setPrizes', prizes: categories.size > 0 ? prizes : null };
}

const hasCategory = ({ tournament }: Section, name: string): boolean =>
  tournament.prizes?.categories.some((category) => cellKey(category.name) === cellKey(name)) ?? false;

/**
 * The sections that a request applies to. Groups that lead to one stage share a prize list, and each stores a copy of
 * it.
 */
function sectionsToEdit(event: AnyEvent, request: PrizeRequest): readonly Section[] {
  const { section, lists = [], categories = [], eachSection } = request;
  const given = findSections(event, section);
  if (section !== undefined) return given;
  if (lists.length + categories.length === 0) {
    const paying = given.filter(({ tournament }) => tournament.prizes);
    return paying.length > 0 ? paying : given;
  }
  const entered = enteredSections(event);
  const ids = mergedTables(event, entered, 'declared').map(({ id }) => id);
  if (ids.length === 1 || eachSection) return entered;
  throw new TournamentError(
    'ambiguous-section',
    `${listed(ids)} each have prizes of their own, so these would be paid ${ids.length} times. ` +
      'Sections share one list only once a stage is declared that follows them all.',
    { remedyFields: { section: entered[0]?.id, eachSection: true } },
  );
}

/** Changes the saved prizes of an event, and returns the sections that it was for. A category is removed from those that have it. */
export function editPrizes(event: AnyEvent, request: PrizeRequest): readonly Section[] {
  const sections = sectionsToEdit(event, request);
  const { remove = [], reason } = request;
  const unknown = remove.filter((name) => !sections.some((section) => hasCategory(section, name)));
  for (const section of sections) {
    const own = remove.filter((name) => unknown.includes(name) || hasCategory(section, name));
    const { id, tournament } = section;
    inSection(id, () => {
      tournament.run({ ...prizesCommand(tournament, { ...request, remove: own }), reason });
    });
  }
  return sections;
}
