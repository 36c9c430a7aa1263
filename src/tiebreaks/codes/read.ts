// Parses a tie-break code as people write it: `BH/C1`, `bh-c1` or ` BH:MP / C1 `. For an invalid code, it suggests the
// nearest valid one.
import { editDistance, quote, TournamentError, use } from '../../model/index.js';
import type { Choice, Definition, Settings } from '../measure/definition.js';
import { EXT } from '../other-rules/totals.js';
import { ALIASES, CATALOGUE } from './catalogue.js';
import { spell, suffixesOf, withSuffix } from './suffixes.js';

const MAX_CODE_LENGTH = 200;

/** Splits a code into its name and its suffixes, in capitals. */
function partsOf(code: string): string[] {
  const text = code
    .toUpperCase()
    .replace(/[‐-―−]/g, '-')
    // Join a number to its letter, as in `C 1`. A sign after `L` is part of the number, not a separator.
    .replace(/\b([CMKUV])[\s-]+(?=\d)/g, '$1')
    .replace(/\bL\s*([+-]?)\s*(?=\d)/g, 'L$1')
    .split(/(?:[\s/:]|(?<!\bL)-)+/)
    .filter(Boolean)
    .join('/');
  return ALIASES.reduce((result, [alias, name]) => result.replace(alias, name), text).split('/');
}

function whyNot(definition: Definition, suffix: string): string {
  if (withSuffix(definition, {}, suffix)) return `${quote(suffix)} clashes with an earlier suffix`;
  if (/^L\d\d/.test(suffix) && definition.suffixes?.includes('L')) {
    return 'the limit moves by half points and takes a sign, as in "KS/L+1"; it is not a percentage';
  }
  const taken = suffixesOf(definition).join(', ');
  return `${definition.acronym} takes ${taken ? `${taken} but not` : 'no suffix such as'} ${quote(suffix)}`;
}

const refusal = (message: string): TournamentError => new TournamentError('invalid-tiebreak', message);

/** Parses `EXT:name` or `EXT:name/R`. The name is the user's own, so it is kept exactly as written. */
function readExternal(code: string): Choice {
  const [, name = '', reversed] = /^\s*EXT\s*:(.*?)(\/\s*R\s*)?$/i.exec(code) ?? [];
  const source = name.trim();
  if (source === '') {
    const problem = `${quote(code)} needs the name under which its values are entered, as in "EXT:play-off".`;
    throw new TournamentError('invalid-tiebreak', problem, use('setTiebreakValues', 'to enter them'));
  }
  return { definition: EXT, settings: reversed ? { source, reversed: true } : { source } };
}

/** Whether a text begins with the code of a built-in tie-break, even if its suffixes are invalid. */
export function isOurs(code: string): boolean {
  const [head] = partsOf(code.slice(0, MAX_CODE_LENGTH));
  return head === 'EXT' || CATALOGUE.some(({ acronym }) => acronym.toUpperCase() === head);
}

export function readCode(code: unknown): Choice {
  if (typeof code !== 'string' || code.length > MAX_CODE_LENGTH || !/\p{L}/u.test(code)) {
    throw refusal(`A tie-break's code is a short text such as "BH/C1", not ${quote(code)}.`);
  }
  if (/[,;]/.test(code)) throw refusal(`${quote(code)} is a list. Give each code on its own, as in ["BH/C1", "SB"].`);
  if (/^\s*EXT\b/i.test(code)) return readExternal(code);
  const [head = '', ...suffixes] = partsOf(code);
  const definition = CATALOGUE.find(({ acronym }) => acronym.toUpperCase() === head);
  if (!definition) {
    throw refusal(`There is no tie-break ${quote(code)}. The nearest is ${quote(nearestCode(head, suffixes))}.`);
  }
  let settings: Settings = {};
  for (const suffix of suffixes) {
    const next = withSuffix(definition, settings, suffix);
    if (!next) {
      const nearest = quote(nearestForm(definition, suffixes));
      throw refusal(`There is no tie-break ${quote(code)}: ${whyNot(definition, suffix)}. The nearest is ${nearest}.`);
    }
    settings = next;
  }
  return { definition, settings };
}

/** Longer than any name, and short enough that a stray paragraph is refused at once. */
const COMPARED_LENGTH = 60;

const letters = (text: string): string => text.toUpperCase().replace(/[^A-Z\d]/g, '');

/**
 * Keeps the valid suffixes, and corrects those that are nearly valid: `SB/M1` gives `SB/C1`, and `BH/C3` gives `BH/C2`.
 */
function nearestForm(definition: Definition, suffixes: readonly string[]): string {
  let settings: Settings = {};
  for (const suffix of suffixes) {
    const [, kind = 'C', count = '1'] = /^(?:(M)|C)[A-Z]*(\d*)$/.exec(suffix) ?? [];
    const depth = Number(count) > 1 ? 2 : 1;
    const cuts = /^[CM](?!P)/.test(suffix) ? [`${kind}${depth}`, `C${depth}`] : [];
    const tries = [suffix, ...cuts, ...(suffix === 'GP' ? ['MP'] : [])];
    settings = tries.map((text) => withSuffix(definition, settings, text)).find(Boolean) ?? settings;
  }
  return spell(definition, settings);
}

/**
 * The valid code that is nearest by acronym or by name, allowing for a missing separator. `BHC1` and `Buchholz-C1` both
 * give `BH/C1`.
 */
function nearestCode(head: string, suffixes: readonly string[]): string {
  const [bare = '', whole = ''] = [head, head + suffixes.join('')].map((text) =>
    letters(text).slice(0, COMPARED_LENGTH),
  );
  const digit = /\d$/.exec(whole)?.[0];
  const candidates = CATALOGUE.flatMap((definition) =>
    [definition.acronym, definition.name].flatMap((name) => [
      { definition, suffixes, distance: editDistance(bare, letters(name)) },
      ...['', ...suffixesOf(definition)].map((suffix) => ({
        definition,
        suffixes: [suffix],
        // Break ties in favour of a suffix that keeps the final digit, and otherwise in favour of no guessed suffix.
        distance: editDistance(whole, letters(name + suffix)) + (digit && suffix.endsWith(digit) ? -0.5 : 0.5),
      })),
    ]),
  );
  const best = candidates.reduce((a, b) => (b.distance < a.distance ? b : a));
  return nearestForm(best.definition, best.suffixes);
}
