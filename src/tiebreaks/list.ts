import {
  asChoice,
  asOptions,
  asRecord,
  formatRules,
  optional,
  quote,
  refuse,
  TournamentError,
  type Format,
  type PairingTraits,
  type Tiebreak,
} from '../model/index.js';
import { isOurs, readCode } from './codes/read.js';
import { spell } from './codes/suffixes.js';
import type { Settings } from './measure/definition.js';
import { plugIn } from './plug-in.js';
import type { CodedTiebreak, FideTiebreakOptions, RankedEvent, UnratedRating } from './types.js';

/**
 * Validates the options of the function `owner`, which also takes `moreKeys`. Returns the settings for all tie-breaks.
 */
export function defaultsOf(options: unknown, owner: string, moreKeys: readonly string[] = []): Settings {
  const given = asOptions(options, owner, ['edition', 'unratedRating', 'custom', ...moreKeys]);
  optional(given.custom, (it) => asRecord(it, 'custom'));
  return {
    edition: optional(given.edition, (it) => asChoice(it, 'The edition of the tie-break rules', [2024, 2026])),
    unratedRating: optional(given.unratedRating, asUnratedRating),
  };
}

function asUnratedRating(value: unknown): UnratedRating {
  if (value === 'lowest' || value === 'mean' || Number.isFinite(value)) return value as UnratedRating;
  return refuse(value, 'unratedRating', 'a number, "lowest" or "mean"');
}

export function checkList(codes: unknown): void {
  if (!Array.isArray(codes)) refuse(codes, 'The tie-break codes', 'a list such as ["BH/C1", "SB"]');
}

/** Whether the code names a tie-break that the event defines itself (4.1). */
export const isCustom = (code: unknown): boolean => typeof code === 'string' && /^\s*OTHER_/i.test(code);

/**
 * The canonical spelling of a code, or `undefined` if it is not one. An event's list may hold ids of the caller's own.
 */
export function canonical(code: string): string | undefined {
  try {
    const { definition, settings } = readCode(code);
    return spell(definition, settings);
  } catch {
    return undefined;
  }
}

/** How many codes rank before the score. A list that has `PTS` is the whole ranking, as in TRF's record 212. */
export const countBeforeScore = (codes: readonly string[]): number => Math.max(0, codes.map(canonical).indexOf('PTS'));

/**
 * The codes for a chess event whose organiser names none. C.07 has no default list (4.1), so these are common choices.
 * Teams are ranked by their other score first. A knockout needs no tie-breaks.
 */
export function usualTiebreaks(format: Format, between: 'players' | 'teams'): string[] {
  const { ranksByScore, tableIsFixed } = formatRules(format);
  if (!ranksByScore) return [];
  if (between === 'teams') return ['MPvGP', 'EDE', 'EMGSB'];
  // Article 8 bans Buchholz where everyone has the same opponents.
  return tableIsFixed ? ['DE', 'WIN', 'SB', 'KS'] : ['BH/C1', 'BH', 'SB', 'DE'];
}

/** The default codes for an event under this system, which may have its own ranking or its own usual tie-breaks. */
export function tiebreaksForSystem(
  { ranking, conventions }: PairingTraits = {},
  format: Format,
  between: 'players' | 'teams',
): string[] {
  if (ranking) return [];
  return conventions ? [...conventions.tiebreaks] : usualTiebreaks(format, between);
}

function customTiebreak(written: string, { custom }: FideTiebreakOptions): CodedTiebreak {
  const code = written.trim().toUpperCase();
  const own = Object.entries(custom ?? {}).find(([key]) => key.toUpperCase() === code)?.[1];
  if (typeof own !== 'function') {
    throw new TournamentError(
      'invalid-tiebreak',
      `The tie-break ${quote(code)} is defined by the event's own regulations. Rank by a list without it.`,
      { advice: 'Or give its function in the option `custom`.' },
    );
  }
  const tiebreak: Tiebreak = (...args) => (own as Tiebreak)(...args);
  return Object.assign(tiebreak, { code, order: own.order ?? 'descending' });
}

/**
 * Turns codes into tie-breaks for `Tournament.standings`, in the same order.
 *
 * @example
 * tournament.standings(fideTiebreaks(['BH/C1', 'SB', 'DE']));
 *
 * @throws TournamentError `invalid-tiebreak`, naming the nearest valid code. A code that is invalid only for this
 * event, such as `BH` in a round robin, is refused in the same way when the standings are requested.
 */
export function fideTiebreaks(codes: readonly string[], options: FideTiebreakOptions = {}): CodedTiebreak[] {
  checkList(codes);
  const defaults = defaultsOf(options, 'fideTiebreaks');
  const leading = countBeforeScore(codes);
  return Array.from(codes, (code, place) => {
    const choice = isCustom(code) ? undefined : readCode(code);
    const tiebreak = choice ? plugIn(choice.definition, choice.settings, defaults) : customTiebreak(code, options);
    return place < leading ? Object.assign(tiebreak, { beforeScore: true } as const) : tiebreak;
  });
}

/**
 * The tie-breaks that the event's own codes name, FIDE's or not. Reports, prizes, TRF and the command rank by these.
 *
 * @example
 * tournament.standings(tiebreaksOf(tournament));
 *
 * @throws TournamentError `invalid-tiebreak`, as `fideTiebreaks` does.
 */
export function tiebreaksOf(
  tournament: Pick<RankedEvent, 'tiebreaks'>,
  options?: FideTiebreakOptions,
): CodedTiebreak[] {
  const codes = (tournament as Partial<RankedEvent> | undefined)?.tiebreaks;
  if (codes === undefined) refuse(tournament, 'The first argument', 'a tournament (fideTiebreaks takes codes)');
  defaultsOf(options, 'tiebreaksOf');
  return fideTiebreaks(codes, options);
}

/**
 * The tie-breaks that an event ranks by unless it is given others. A list without any built-in code is taken to hold an
 * application's own ids, as in `@echecs/tournament`, and gives no tie-breaks. In any other list, an unknown id is
 * refused.
 */
export const ownTiebreaks = (event: Pick<RankedEvent, 'tiebreaks'>, options?: FideTiebreakOptions): CodedTiebreak[] =>
  event.tiebreaks.some(isOurs) ? tiebreaksOf(event, options) : [];
