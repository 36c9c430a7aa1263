// The options that choose the game and the pairing system of a new event, section or stage.
import { compact, type SavedSystem } from '../core/index.js';
import { chooseRules, GAME_NAMES, type RuleChoices } from '../desk/create.js';
import { spaced } from '../desk/words.js';
import { assignments, camelCase, dataOf, type Arguments, type Option } from './arguments.js';
import { Failure, isRefusal } from './failure.js';
import { DEFAULT_SYSTEM, systemId } from './open.js';

/** The options that `givenRules` reads. */
export const SYSTEM_OPTIONS = {
  system: {
    value: 'ID',
    help: `the pairing system; default the game's own, team-swiss for teams, or else ${DEFAULT_SYSTEM}`,
  },
  game: { value: 'NAME', help: `the game: ${GAME_NAMES.join(', ')}` },
  option: {
    value: 'NAME=VALUE',
    help: 'an option of the system or the game, such as third-place=true; may be repeated',
  },
} satisfies Record<string, Option>;

/** Reads `--system`, `--game` and `--option`. */
export function givenRules(args: Arguments): Pick<RuleChoices, 'system' | 'game' | 'options'> {
  const options = assignments(args, 'option').map(([key, value]) => [camelCase(key), dataOf(value)] as const);
  return compact({
    game: args.choice('game', GAME_NAMES),
    system: systemId(args),
    options: options.length > 0 ? Object.fromEntries(options) : undefined,
  });
}

/**
 * Runs `work`. If the library refuses an `--option`, its message is rewritten to spell options as the command line
 * does.
 */
export function withOptionsAsTyped<T>(args: Arguments, work: () => T): T {
  try {
    return work();
  } catch (error) {
    if (!args.has('option') || !isRefusal(error, 'invalid-argument') || error.remedyFields) throw error;
    const problem = error.describe().replace(/\w+ has no option/, 'There is no --option');
    throw new Failure(problem.replace(/"[a-z]\w*"/g, (name) => spaced(name, '-')));
  }
}

/**
 * Reads `--system` and its `--option`s into the saved form. `usual` is the system to assume if only options are given.
 */
export function givenSystem(args: Arguments, usual?: string): string | SavedSystem | undefined {
  if (!args.has('system') && usual === undefined) args.forbid(['option'], 'without --system');
  if (!args.has('system') && !args.has('option')) return undefined;
  const { pairingSystem } = withOptionsAsTyped(args, () => chooseRules({ system: usual, ...givenRules(args) }));
  const { id = '', options } = pairingSystem.traits ?? {};
  return options ? compact({ id, options }) : id;
}
