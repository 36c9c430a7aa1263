// The table of all commands. Every request goes through `propose`, whether it came from a method call or as JSON.
import { commit, replay, revert } from '../changes/commit.js';
import { bracketRules } from '../formats.js';
import { commandOfOlder } from '../snapshot/older.js';
import type { Proposal, State } from '../state/index.js';
import type { ChangeRecord, Effect, PatchRecord, Reasoned } from '../types/index.js';
import { asRecord, asText, frozenRecord, refuseUnknown, type Given } from '../values/index.js';
import { BOARD_COMMANDS, type BoardCommands, type BoardResults } from './boards.js';
import { CHECK_IN_COMMANDS, type CheckInCommands } from './check-in.js';
import { byMatch, type ByMatch } from './by-match.js';
import { DECISION_COMMANDS, type DecisionCommands } from './decisions.js';
import { ERASURE_COMMANDS, type ErasureCommands, type ErasureResults } from './erasure.js';
import { readCommandBy, type Definition, type Table } from './fields.js';
import { LEAVING_COMMANDS, type LeavingCommands } from './leaving.js';
import { MATCH_COMMANDS, type MatchCommands } from './matches.js';
import { PLAYER_COMMANDS, type PlayerCommands } from './players.js';
import { REENTRY_COMMANDS, type ReentryCommands } from './reentry.js';
import { REPORT_COMMANDS, type ReportCommands } from './reported.js';
import { RESULT_COMMANDS, type ResultCommands } from './results.js';
import { ROUND_COMMANDS, type RoundCommands, type RoundResults } from './rounds.js';
import { SCHEDULE_COMMANDS, type ScheduleCommands } from './schedule.js';
import { SETTING_COMMANDS, type SettingCommands } from './settings.js';

interface ReversalCommands {
  /** Undoes the latest change that has not been undone. */
  revert: {
    /** The patch that a listener received for that change. */
    patch: PatchRecord;
  };
}

const REVERSAL: Table<ReversalCommands> = {
  revert: {
    effect: 'reversal',
    fields: { patch: (patch) => frozenRecord(asRecord(patch, 'A patch'), 'A patch') },
    propose: (state, { patch }) => revert(state, patch),
  },
};

/** The fields of each command, by its type. */
export interface CommandFields
  extends
    RoundCommands,
    BoardCommands,
    ByMatch<ResultCommands>,
    ByMatch<MatchCommands>,
    ReportCommands,
    ScheduleCommands,
    PlayerCommands,
    LeavingCommands,
    ReentryCommands,
    CheckInCommands,
    ErasureCommands,
    DecisionCommands,
    SettingCommands,
    ReversalCommands {}

/** What `run` returns for each type of command. It returns `undefined` for the types that are not listed. */
export interface CommandResults extends RoundResults, BoardResults, ErasureResults {}

const COMMANDS: Table<CommandFields, CommandResults> = {
  ...ROUND_COMMANDS,
  ...BOARD_COMMANDS,
  ...byMatch(RESULT_COMMANDS),
  ...byMatch(MATCH_COMMANDS),
  ...REPORT_COMMANDS,
  ...SCHEDULE_COMMANDS,
  ...PLAYER_COMMANDS,
  ...LEAVING_COMMANDS,
  ...REENTRY_COMMANDS,
  ...CHECK_IN_COMMANDS,
  ...ERASURE_COMMANDS,
  ...DECISION_COMMANDS,
  ...SETTING_COMMANDS,
  ...REVERSAL,
};

/** The type of a command, which is also the name of its method. */
export type Action = keyof CommandFields;

/** A request to change a tournament, as plain JSON. `Command<'withdraw'>` is the one of that type. */
export type Command<Type extends Action = Action> = {
  [Each in Type]: {
    /** Which command it is. */
    type: Each;
  } & CommandFields[Each] &
    Reasoned;
}[Type];

/** What `run` returns for a command of this type. */
export type CommandResult<Type extends Action> = Type extends keyof CommandResults ? CommandResults[Type] : undefined;

/** One change to a tournament, as the log keeps it. */
export type Change = ChangeRecord<Command>;

/** A change in full, as listeners receive it. It is plain JSON, which `apply` replays and `revert` undoes. */
export type Patch = PatchRecord<Command>;

export const ACTIONS = Object.keys(COMMANDS) as Action[];

export const effectOf = (type: Action): Effect => COMMANDS[type].effect;

export function asAction(type: unknown): Action {
  const text = asText(type, "A command's type");
  return Object.hasOwn(COMMANDS, text) ? (text as Action) : refuseUnknown('A tournament', 'command', text, ACTIONS);
}

/** The names of a command's fields. */
export const fieldsOf = (type: Action): string[] => [...Object.keys(COMMANDS[type].fields), 'reason'];

/** A command from outside, checked and copied. */
function readCommand(state: State, value: unknown): Command {
  const given = asRecord(value, 'A command');
  return readCommandBy(
    COMMANDS[asAction(given.type)] as Definition<Given, unknown>,
    state,
    given,
  ) as unknown as Command;
}

/** Checks a command and works out its edits. There is no proposal if the command would change nothing. */
export function propose(state: State, given: unknown): { command: Command; proposal: Proposal | undefined } {
  const command = readCommand(state, given);
  const definition = COMMANDS[command.type] as Definition<Command, unknown>;
  const proposal = definition.propose(state, command);
  return {
    command,
    proposal: proposal && (bracketRules(state)?.settle(state, definition.effect, proposal) ?? proposal),
  };
}

/** Runs a command. There is no patch if it had nothing to do, or was a dry run. */
export function perform(state: State, given: unknown): { result: unknown; patch: Patch | undefined } {
  const { command, proposal } = propose(state, given);
  const isDryRun = 'dryRun' in command && command.dryRun;
  const patch = proposal && !isDryRun ? (commit(state, command, effectOf(command.type), proposal) as Patch) : undefined;
  return { result: proposal?.result, patch };
}

/** Makes a change that another copy of the event made. */
export function replayPatch(state: State, value: unknown): Patch {
  const given = asRecord(value, 'A patch');
  return replay(state, given, effectOf(asAction(given.action))) as Patch;
}

/** The command that made a change. For one that an earlier release saved, it is rebuilt from the entry in the log. */
export const commandOf = (change: ChangeRecord): Command => (change.command ?? commandOfOlder(change)) as Command;
