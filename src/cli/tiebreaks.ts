import type { Tiebreak, Tournament } from '../core/index.js';
import { fideTiebreaks, tiebreaksOf, type FideTiebreakOptions } from '../tiebreaks/index.js';
import type { Arguments, Option } from './command.js';
import { withHint } from './failure.js';

/** The options that this module reads. */
export const TIEBREAK_OPTIONS: Record<string, Option> = {
  tiebreaks: { value: 'CODES', short: 't', help: "such as BH/C1,SB, or none; by default the file's own list" },
  edition: { value: 'YEAR', help: "of FIDE's tie-break rules: 2026, the default, or 2024" },
  unrated: { value: 'RATING', help: 'what the rating tie-breaks count for an unrated player' },
};

/** The codes given with `--tiebreaks`, if it was given. */
export function givenCodes(args: Arguments): string[] | undefined {
  if (!args.has('tiebreaks')) return undefined;
  const codes = args.all('tiebreaks').flatMap((list) => list.split(/[,;]/));
  return codes.map((code) => code.trim()).filter((code) => code !== '' && code.toLowerCase() !== 'none');
}

/** What `--edition` and `--unrated` say. */
export function tiebreakOptions(args: Arguments): FideTiebreakOptions {
  return {
    edition: args.choice('edition', ['2026', '2024']) === '2024' ? 2024 : 2026,
    unratedRating: args.integer('unrated', 0, 9999),
  };
}

/** The tie-breaks of `--tiebreaks`, else the event's own. */
export function chosenTiebreaks(args: Arguments, tournament: Tournament): Tiebreak[] {
  const [codes, options] = [givenCodes(args), tiebreakOptions(args)];
  if (codes) return fideTiebreaks(codes, options);
  return withHint('invalid-tiebreak', "It is in the file's own list; give another with --tiebreaks.", () =>
    tiebreaksOf(tournament, options),
  );
}

/** The values of this name that the event has, with `given` over them. The library takes only the whole set. */
export function withValues(
  tournament: Tournament,
  name: string,
  given: readonly (readonly [string, number])[],
): Record<string, number> {
  const kept = tournament
    .history({ round: 0 })
    .players.flatMap(({ id, status }) =>
      Object.entries(status.values ?? {}).flatMap(([key, value]) => (key === name ? [[id, value] as const] : [])),
    );
  return Object.fromEntries([...kept, ...given]);
}
