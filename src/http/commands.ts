// Runs the commands of one request as one update of the store.
import { COMPETITION_ACTIONS } from '../competition/commands.js';
import { isCompetition, sectionsOf, type AnyEvent } from '../competition/event.js';
import type { CompetitionCommand } from '../competition/index.js';
import {
  ACTIONS,
  asOptions,
  asRecord,
  asText,
  compact,
  optional,
  refuseUnknown,
  same,
  turnGame,
  unlessEmpty,
  type Given,
  type ListedMatch,
  type Tournament,
  type TournamentError,
} from '../core/index.js';
import { homeOf, isDeskAction, performAtDesk } from '../desk/actions.js';
import { runOn, tryChange, undo, type AnyPatch, type Trial } from '../desk/changes.js';
import { findingsOf } from '../desk/findings.js';
import { findListedMatch } from '../desk/matches.js';
import { namesIn } from '../desk/people.js';
import { shareDetails } from '../desk/sections.js';
import { spaced } from '../desk/words.js';
import { matchesOf } from '../pairing/matches.js';
import { applyTo } from '../store/events.js';
import type { StoredChange, TournamentStore } from '../store/index.js';
import { COMMAND_TYPES, demand, effectOfType, REPORTS, roleFor, type Caller } from './access.js';
import { isLibraryRefusal, Refusal, refusalOf, refusing } from './problems.js';
import { fingerprint } from './renderings.js';
import type { FindingView, MatchView, Outcome } from './types.js';
import { actionBehind, changeView, findingViews, matchViewer, standingChanges } from './views.js';

/** A command whose type is known and allowed for its sender. The event checks its fields. */
type Admitted = Given & { type: string };

/** One request to change an event. */
export interface ChangeRequest {
  id: string;
  caller: Caller;
  /** One command, or a list. */
  body: unknown;
  maxCommands: number;
  key: string | undefined;
  /** Throws if the event's revision is not the one that the caller expects. */
  guard: (revision: number) => void;
  dryRun: boolean;
  strict: boolean;
}

function admit(value: unknown, caller: Caller): Admitted {
  const command = asRecord(value, 'A command');
  const type = asText(command.type, "A command's type");
  if (!COMMAND_TYPES.includes(type)) refuseUnknown('An event', 'command', type, COMMAND_TYPES);
  demand(caller, roleFor(type), `send "${spaced(type)}"`);
  if (type === 'closeCheckIn' && command.absent === 'withdraw') demand(caller, 'chief', 'withdraw players');
  return { ...command, type };
}

function admitAll({ body, caller, maxCommands }: ChangeRequest): Admitted[] {
  const list: unknown[] = Array.isArray(body) ? body : [body];
  if (list.length > maxCommands) {
    throw new Refusal('limit-exceeded', `A request may hold at most ${maxCommands} commands.`, { status: 413 });
  }
  const commands = refusing(() => list.map((command) => admit(command, caller)));
  if (commands.length === 0) throw new Refusal('invalid-argument', 'The list of commands is empty.');
  if (commands.length > 1 && commands.some(({ type }) => type === 'undo')) {
    throw new Refusal('invalid-argument', 'An undo cannot be sent together with other commands.');
  }
  return commands;
}

function perform(event: AnyEvent, { section, ...rest }: Admitted): unknown {
  // The view of a lone tournament gives its section the empty id, which a client may send back.
  const [only, another] = sectionsOf(event);
  const meant = section === '' && !another ? only?.id || undefined : section;
  const command = meant === undefined ? rest : { ...rest, section: meant };
  return isDeskAction(rest.type)
    ? performAtDesk(event, rest.type, command)
    : runOn(event, command as CompetitionCommand);
}

const notOwn = (): Refusal => new Refusal('forbidden', 'A player may report only their own game.');

const playsIn = ({ sides }: ListedMatch, player: string): boolean => sides.some((side) => side.player === player);

/** Whether a command is for one of the player's own matches. It may name the match by id, by board or by its sides. */
function isOwnMatch(tournament: Tournament, command: Admitted, player: string): boolean {
  const { type, match, board, round = tournament.roundInPlay, white, black } = command;
  if (match !== undefined) return playsIn(findListedMatch(tournament, asText(match, "A match's id")), player);
  if (type === 'recordResult') return white === player || black === player;
  const own = matchesOf(tournament).filter((it) => it.round === round && playsIn(it, player));
  return type === 'enterResult' && own.some((it) => it.board === board || String(it.board) === board);
}

/** Converts a player's command into a report of the result. Returns `undefined` if that result is already recorded. */
function asReport(event: AnyEvent, command: Admitted, player: string): Admitted | undefined {
  const { type, reason } = command;
  const isEntered = sectionsOf(event).some(({ tournament }) => tournament.players.some(({ id }) => id === player));
  if (!isEntered || (command.player ?? player) !== player) throw notOwn();
  if (command.correct) throw new Refusal('forbidden', 'Only the desk may correct a result.');
  const home = homeOf(
    event,
    player,
    optional(command.section || undefined, (it) => asText(it, 'section')),
  );
  const section = home.id;
  if (!isOwnMatch(home.tournament, command, player)) throw notOwn();
  if (REPORTS.includes(type)) return { ...command, section, player };

  // Entering the result on a copy finds the match and the order of its sides.
  const copy = event.clone();
  const { changes } = tryChange(copy, () => perform(copy, compact({ ...command, section, player: undefined })));
  const { round, players = [] } = changes.at(-1) ?? {};
  if (round === undefined) return undefined;
  if (!players.includes(player)) throw notOwn();
  const decided = matchesOf(homeOf(copy, player, section).tournament).find(
    (it) => it.round === round && playsIn(it, player),
  );
  if (!decided?.game) throw new Refusal('invalid-result', 'A player can report only the result of the whole match.');
  const game = decided.game.white === decided.sides[0].player ? decided.game : turnGame(decided.game);
  const { result, blackResult, kind, scored, shootout, rallies, boards } = game;
  const said = {
    result,
    blackResult,
    kind,
    shootout,
    rallies,
    boards,
    scored: (boards ?? rallies) ? undefined : scored,
  };
  return compact({ type: 'reportResult', section, match: decided.id, player, ...said, reason });
}

/** The match whose existing result caused a `result-exists` refusal. */
function existingIn(event: AnyEvent, error: TournamentError, { role }: Caller, named: unknown): MatchView | undefined {
  const { code, round, players = [] } = error;
  if (code !== 'result-exists' || players.length === 0) return undefined;
  const found = sectionsOf(event).flatMap((section) =>
    matchesOf(section.tournament)
      .filter((match) => match.round === round && players.every((id) => playsIn(match, id)))
      .map(matchViewer(section, role)),
  );
  return found.find(({ section }) => section === named) ?? found.at(-1);
}

type Done = Trial<unknown[], AnyEvent>;

function runAll(event: AnyEvent, commands: readonly Admitted[], { caller, body }: ChangeRequest): Done {
  return tryChange(event, () => {
    if (isCompetition(event) && firstSectionFor(commands) !== undefined) shareDetails(event);
    return commands.map((given, index) => {
      try {
        const command = caller.player === undefined ? given : asReport(event, given, caller.player);
        return command && perform(event, command);
      } catch (error) {
        if (!isLibraryRefusal(error)) throw error;
        const existing = existingIn(event, error, caller, given.section);
        throw refusalOf(error, event, compact({ existing, index: Array.isArray(body) ? index : undefined }));
      }
    });
  });
}

/**
 * Builds the commands that undo an actor's latest update. Each is refused if another change has been made meanwhile.
 */
async function reversals(
  store: TournamentStore,
  { id, caller }: ChangeRequest,
  command: Admitted,
): Promise<Admitted[]> {
  const { actor, reason } = refusing(() => {
    const given = asOptions(command, 'undo', ['type', 'actor', 'reason']);
    return {
      actor: optional(given.actor, (it) => asText(it, 'actor')) ?? caller.actor,
      reason: optional(given.reason, (it) => asText(it, 'reason')),
    };
  });
  if (actor !== caller.actor) demand(caller, 'chief', "undo someone else's change");
  const event = await store.load<AnyEvent>(id);
  const { revision } = event;
  let stored: StoredChange<AnyEvent>[] = [];
  const changesSince = async (since: number): Promise<typeof stored> =>
    (stored = await store.changes<AnyEvent>(id, { since, limit: revision - since }));
  const made: AnyPatch[] = [];
  event.subscribe((change: AnyPatch) => made.push(change));
  try {
    await undo(event, changesSince, { actor, reason });
  } catch (error) {
    if (!isLibraryRefusal(error)) throw error;
    // The library's message quotes the later change, which may be visible only to a chief.
    if (error.code !== 'conflict' || caller.role === 'chief') throw refusalOf(error, event);
    throw new Refusal(
      'conflict',
      'Your last change cannot be undone, because another change has been made since. Correct it instead.',
    );
  }
  for (const change of made) demand(caller, roleFor(actionBehind(change)), 'undo that change');
  return made.map(({ reverts }) => ({ type: 'revert', patch: stored.find((it) => it.revision === reverts), reason }));
}

function outcomeOf(done: Done, { caller: { role }, body, dryRun }: ChangeRequest): Outcome {
  const { before, after, changes, value } = done;
  const name = namesIn(before, after);
  return compact({
    revision: (dryRun ? before : after).revision,
    changes: changes.map((change) => changeView(after, change, name, role)),
    result: value.at(-1),
    results: Array.isArray(body) ? value.map((result) => result ?? null) : undefined,
    findings: findingViews(findingsOf(done), role),
    dryRun: dryRun || undefined,
    standings: dryRun ? unlessEmpty(standingChanges(before, after, name)) : undefined,
  });
}

/** Refuses the request if any finding is more than a warning. */
export function refuseFindings(findings: FindingView[]): void {
  if (findings.every(({ warning }) => warning)) return;
  throw new Refusal('findings', findings.map(({ message }) => message).join(' '), { findings });
}

const withoutSeeds = (value: unknown): unknown =>
  JSON.parse(JSON.stringify(value), (key, item: unknown) => (key === 'seed' ? undefined : item));

/**
 * Whether the same request could have produced both. Seeds are ignored, because a random system draws a new one each
 * time.
 */
export const isSameExceptSeeds = (one: object, other: object): boolean => same(withoutSeeds(one), withoutSeeds(other));

/** Reruns the commands on the event as it was. Returns their results if they make the same changes as those stored. */
function tryAgain(
  before: AnyEvent,
  now: AnyEvent,
  commands: readonly Admitted[],
  request: ChangeRequest,
  stored: readonly AnyPatch[],
): unknown[] | undefined {
  if (commands[0]?.type === 'undo') return stored.every(({ reverts }) => reverts !== undefined) ? [] : undefined;
  // Only the actions are compared for lots, which differ each time, and after an erasure, which alters stored commands.
  const log: readonly { action: string; revision: number }[] = now.log;
  const isErased = log.some(({ action, revision }) => action === 'erasePlayer' && revision > before.revision);
  const gist = ({ action, command }: AnyPatch): unknown => (isErased || action === 'drawLots' ? action : command);
  try {
    const { changes, value } = runAll(before.clone(), commands, request);
    if (isSameExceptSeeds(changes.map(gist), stored.map(gist))) return value;
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
  }
  // A plan starts from the present time, so a rerun differs. It still counts as a repeat, although its result is lost.
  const isPlan = commands.some((command) => command.type === 'planSchedule' && command.now === undefined);
  return isPlan && stored.some(({ action }) => effectOfType(action) === 'schedule') ? [] : undefined;
}

/** Rebuilds the answer to a repeated request. A different request with the same key is refused. */
async function repeat(
  store: TournamentStore,
  request: ChangeRequest,
  commands: readonly Admitted[],
  stored: StoredChange<AnyEvent>[],
  now: AnyEvent,
): Promise<Outcome> {
  const before = await store.load<AnyEvent>(request.id, { revision: (stored[0]?.revision ?? 1) - 1 });
  const value = tryAgain(before, now, commands, request, stored);
  if (!value) throw new Refusal('key-reused', 'This Idempotency-Key has been used for another request.');
  const after = before.clone();
  applyTo(after, stored);
  const changes = stored.map((change) => ({ ...change, time: undefined, actor: undefined, update: undefined }));
  return { ...outcomeOf({ before, after, changes, value }, request), repeated: true };
}

/** The id that a lone tournament gets if these commands make a competition of it. */
function firstSectionFor(commands: readonly Admitted[]): string | undefined {
  const isOfCompetition = (type: string): boolean =>
    (COMPETITION_ACTIONS as string[]).includes(type) && !(ACTIONS as string[]).includes(type);
  const command = commands.find(({ type }) => type === 'createSection' || isOfCompetition(type));
  return command && (typeof command.first === 'string' ? command.first : 'Main');
}

/** Runs a request's commands as one update, at most once for each idempotency key. */
export async function runRequest(store: TournamentStore, request: ChangeRequest): Promise<Outcome> {
  const { id, caller, key, dryRun } = request;
  const commands = admitAll(request);
  const [first] = commands;
  // A repeated undo finds nothing to undo, so its refusal is held back until the key is known to be new.
  const planned =
    first?.type === 'undo'
      ? await reversals(store, request, first).catch((error: unknown) => {
          if (error instanceof Refusal) return error;
          throw error;
        })
      : commands;
  const work = (stored: AnyEvent): Outcome => {
    request.guard(stored.revision);
    if (planned instanceof Refusal) throw planned;
    const outcome = outcomeOf(runAll(dryRun ? stored.clone() : stored, planned, request), request);
    if (request.strict) refuseFindings(outcome.findings);
    return outcome;
  };
  return store.update(id, work, {
    actor: caller.actor,
    asSection: firstSectionFor(commands),
    // One actor's key can neither block another's request nor fetch its answer.
    idempotencyKey: key === undefined || dryRun ? undefined : `${fingerprint(caller.actor)}:${key}`,
    onRepeat: (stored, now) => repeat(store, request, commands, stored, now),
  });
}
