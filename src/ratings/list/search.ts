import { asChoice, asInteger, asOptions, asText, optional, refuse } from '../../core/index.js';
import { fideIdOf, nameFit, nameWords } from '../../text/people.js';
import { RATES, type Rate } from '../time-control.js';
import { scanList, type Layout } from './read.js';
import type { FideEntry, FideListText, FideSearch, FideSearchOptions } from './types.js';

const USUAL_LIMIT = 20;
const HIGHEST_LIMIT = 10_000;

interface Hit {
  readonly entry: FideEntry;
  readonly wholeWords: number;
}

/** Returns how many of the words sought appear whole in a line's name, or `undefined` if the line does not match. */
type Matcher = (line: string, layout: Layout) => number | undefined;

function nameMatcher(sought: readonly string[]): Matcher {
  // Splitting every name into words would be slow. A name in plain ASCII can match only if it contains the longest
  // word.
  const longest = sought.reduce((a, b) => (b.length > a.length ? b : a));
  const mayMatch = new RegExp(`${longest}|[^ -&(-_a-~]`, 'i');
  return (line, { name: [start, end] }) => {
    const name = line.slice(start, end);
    if (!mayMatch.test(name)) return undefined;
    const words = nameWords(name);
    if ((nameFit(sought, words) ?? 'parts') === 'parts') return undefined;
    return sought.filter((part) => words.includes(part)).length;
  };
}

function matcherOf(query: string): Matcher {
  const id = fideIdOf(query);
  if (id !== undefined)
    return (line, layout) => (line.includes(id) && line.slice(...layout.id).trim() === id ? 1 : undefined);
  const words = nameWords(query);
  return words.length > 0 ? nameMatcher(words) : refuse(query, 'What is searched for', 'a name or a FIDE id');
}

function best(hits: Hit[], limit: number, rate: Rate): Hit[] {
  const rating = ({ entry }: Hit): number => (entry[rate] ?? entry.standard)?.rating ?? 0;
  return hits.sort((a, b) => b.wholeWords - a.wholeWords || rating(b) - rating(a)).slice(0, limit);
}

/**
 * Finds players in FIDE's list by id or by name. A name matches by its words or their beginnings, in any order and
 * ignoring case and accents. It reads the list once, and keeps only the best matches.
 */
export async function searchFideList(
  list: FideListText,
  query: string,
  options: FideSearchOptions = {},
): Promise<FideSearch> {
  asOptions(options, 'searchFideList', ['rate', 'federation', 'limit']);
  const match = matcherOf(asText(query, 'What is searched for'));
  const rate = asChoice(options.rate ?? 'standard', 'rate', RATES);
  const limit = asInteger(options.limit ?? USUAL_LIMIT, 'limit', 1, HIGHEST_LIMIT);
  const federation = optional(options.federation, (it) => asText(it, 'federation').trim().toUpperCase());

  let hits: Hit[] = [];
  let total = 0;
  await scanList(list, rate, (line, layout, number) => {
    const wholeWords = match(line, layout);
    if (wholeWords === undefined) return;
    const entry = layout.read(line, number);
    if (federation !== undefined && entry.federation !== federation) return;
    total++;
    if (hits.push({ entry, wholeWords }) >= 2 * limit) hits = best(hits, limit, rate);
  });
  return { entries: best(hits, limit, rate).map(({ entry }) => entry), total };
}
