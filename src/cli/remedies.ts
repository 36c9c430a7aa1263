// Turns a refusal's remedy, which the library gives as data, into something to type.
import type { CompetitionAction } from '../competition/index.js';
import type { TournamentError } from '../core/index.js';
import { spaced } from '../desk/words.js';
import { optionsOf, type Arguments, type Subcommands } from './arguments.js';
import { commandLine, pathOf, shellWord, type Target } from './terminal.js';

const byHand = (target: Target): string =>
  `To pair by hand, name the players board by board: ${commandLine('next', target, '1 4 3 2')}`;

/**
 * The advice for each remedy field that is not simply an option of the same name. Each function gets the field's value,
 * the file and the subcommand's options.
 */
const FIELD_SENTENCES: Readonly<Record<string, (value: unknown, target: Target, options: object) => string>> = {
  force: () => 'To go ahead all the same, add --force.',
  round: () => 'Say which round with --round.',
  missedRounds: () => 'To go ahead all the same, add --missed half or --missed zero.',
  scored: () => 'Type the score, such as 2-1.',
  result: () =>
    'Add the shoot-out to a level score, as in 1-1p4-3, or name the winner: 1-1w for the first side, 1-1b for the second.',
  color: () => 'Enter this game by itself, and name its White player with --white PLAYER.',
  pairings: (_, target) => byHand(target),
  relax: (_, target, options) =>
    'relax' in options
      ? `For the round that breaks the rules least, add --relax. ${byHand(target)}`
      : `For the round that breaks the rules least, use: ${commandLine('pair', target, '--relax')}`,
  team: () => 'Name the team as PLAYER, and the person with --member.',
  playOffs: (_, target) =>
    `Declare a play-off: ${commandLine('add-stage', pathOf(target), 'Play-off --from SECTION --tied-for PLACE')}\n` +
    `Or add a tie-break: ${commandLine('settings', pathOf(target), '--tiebreaks CODES --force')}. If you add LOTS, draw them with: ${commandLine('lots', pathOf(target))}`,
  pairingSystem: () => 'Choose one with --system.',
  dates: () => 'Give --dates day-first or --dates month-first.',
  section: (section) => `Name it as in --section ${shellWord(String(section))}.`,
  eachSection: () => 'For the same prizes in every section, add --each-section.',
  columns: (columns) => {
    const given = Object.entries(columns as Record<string, string | number | null>);
    return `Choose the columns with ${given.map(([field, column]) => `--column ${spaced(field, '-')}=${column ?? 'none'}`).join(' ')}.`;
  },
};

function fieldSentence(field: string, value: unknown, target: Target, options: object): string | undefined {
  if (Object.hasOwn(FIELD_SENTENCES, field)) return FIELD_SENTENCES[field]?.(value, target, options);
  const option = spaced(field, '-');
  if (!(option in options)) return undefined;
  return value === true ? `Add --${option}.` : `Give --${option}, as in --${option} ${String(value)}.`;
}

/** What to type after a refusal, or an empty string if it has no remedy. `args` is absent for an engine call. */
export function wayOut(
  { remedy, remedyFields = {} }: TournamentError,
  commands: Subcommands,
  args?: Arguments,
): string {
  // No command can be run on a file that `new` or `gather` has not yet made, so a placeholder is shown.
  const target = args?.events.length && args.name !== 'gather' ? args.target : 'FILE';
  const options = args ? optionsOf(args.command) : { rounds: true, seeding: true };
  const sentences = Object.entries(remedyFields).flatMap(
    ([field, value]) => fieldSentence(field, value, target, options) ?? [],
  );
  if (sentences.length > 0 || remedy === undefined || !args) return sentences.join(' ');
  for (const [name, { remedies }] of Object.entries(commands)) {
    const rest = remedies?.[remedy as CompetitionAction];
    if (rest === undefined) continue;
    const { id } = remedyFields;
    return `Use: ${typeof id === 'string' ? commandLine(name, pathOf(target), shellWord(id)) : commandLine(name, target, rest)}`;
  }
  return '';
}
