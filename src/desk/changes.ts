// Tries a change to see what it causes, and undoes a change.
import type { Finding } from '../audit/index.js';
import { isCompetition, sectionsOf, type AnyEvent } from '../competition/event.js';
import type { CompetitionCommand, CompetitionPatch } from '../competition/index.js';
import { TournamentError, type Command, type Game, type Patch, type Tournament } from '../core/index.js';
import type { StoredChange } from '../store/index.js';
import { describeIn } from './describe-event.js';
import { namesIn } from './people.js';

/** A change to either kind of event. */
export type AnyPatch = Patch | CompetitionPatch;

/** An event before and after some work, with the changes that the work made. */
export interface Trial<T = unknown, Event extends AnyEvent = Tournament> {
  before: Event;
  after: Event;
  changes: (Event extends Tournament ? Patch : CompetitionPatch)[];
  /** The value that the work returned. */
  value: T;
}

/**
 * Runs `work` on an event, and records its changes. Pass a clone, or the event inside a store's update, which is
 * discarded if anything throws.
 */
export function tryChange<T, Event extends AnyEvent>(event: Event, work: (event: Event) => T): Trial<T, Event> {
  const before = event.clone() as Event;
  const changes: AnyPatch[] = [];
  const stopListening = event.subscribe((change: AnyPatch) => changes.push(change));
  try {
    return { before, after: event, changes: changes as Trial<T, Event>['changes'], value: work(event) };
  } finally {
    stopListening();
  }
}

/** Runs a command on either kind of event. A lone tournament refuses those that only a competition has. */
export const runOn = (event: AnyEvent, command: CompetitionCommand): unknown =>
  isCompetition(event) ? event.run(command) : event.run(command as Command);

/** Whether a change is an ordinary first result. That is by far the most common change, and never causes a finding. */
function isPlainResult(change: AnyPatch): boolean {
  const [edit] = change.edits;
  const { action, routine, after } = edit?.type === 'change' ? edit.patch : change;
  return action === 'recordResult' && routine === true && (after as Game).boards === undefined;
}

/** Whether a trial needs an audit. Once a later stage has started, even an ordinary result may change who qualified. */
export const mayCauseFindings = ({ after, changes }: Trial<unknown, AnyEvent>): boolean =>
  sectionsOf(after).some(({ stage }) => stage !== undefined) || !changes.every(isPlainResult);

/** A finding, or anything else that a change should not cause unnoticed. */
export interface Objection extends Pick<Finding, 'message'>, Partial<Pick<Finding, 'code' | 'relaxed'>> {}

/**
 * Whether an objection is only a warning. It is if the organiser chose it: by letting a player into a section, by
 * relaxing the rules, by correcting a result for rating only, or by giving byes with a move.
 */
export function isWarning({ code, relaxed }: Objection, changes: readonly AnyPatch[] = []): boolean {
  const isOfMove =
    (code === 'full-bye' || code === 'second-half-bye') && changes.some(({ action }) => action === 'movePlayer');
  return relaxed ?? (isOfMove || code === 'past-section-limit' || code === 'rating-only-correction');
}

/** A sentence for each change of a trial. */
export function describeTrial({ before, after, changes }: Trial<unknown, AnyEvent>): string[] {
  const names = namesIn(before, after);
  return changes.length > 0 ? changes.map((change) => describeIn(after, change, names)) : ['Nothing changed.'];
}

/** Returns the stored changes of an event that came after a revision. */
export type ChangesSince = (revision: number) => Promise<StoredChange<AnyEvent>[]>;

/**
 * The number of changes to read first, and the factor by which that grows. An undo needs only the end of a long
 * history.
 */
const LOOK_BACK = 16;

/** The changes that have not been undone, going back at least to the start of the latest update by `actor`. */
async function activeChanges(
  actor: string,
  changesSince: ChangesSince,
  latest: number,
): Promise<StoredChange<AnyEvent>[]> {
  for (let count = LOOK_BACK; ; count *= LOOK_BACK) {
    const changes = await changesSince(Math.max(latest - count, 0));
    const undone = new Set(changes.map(({ reverts }) => reverts));
    const active = changes.filter(({ reverts, revision }) => reverts === undefined && !undone.has(revision));
    const own = active.findLast((change) => change.actor === actor);
    if (count >= latest || (own && own.update !== changes[0]?.update)) return active;
  }
}

/** The changes of the latest update by `actor`. It refuses if a later change has not been undone. */
function lastUpdateBy(
  actor: string,
  active: readonly StoredChange<AnyEvent>[],
  event: AnyEvent,
): StoredChange<AnyEvent>[] {
  const own = active.findLast((change) => change.actor === actor);
  if (!own) {
    const why = active.length > 0 ? ': the earlier changes were made by someone else' : '';
    throw new TournamentError('not-allowed', `There is nothing to undo${why}.`);
  }
  const since = active.slice(active.findIndex(({ update }) => update === own.update));
  if (since.some(({ edits }) => edits.some(({ type }) => type === 'erasure'))) {
    throw new TournamentError(
      'not-allowed',
      'There is nothing to undo: an erasure cannot be undone, and nor can any change before it.',
    );
  }
  const later = since.at(-1);
  if (!later || later.update === own.update) return since;
  throw new TournamentError(
    'conflict',
    (name) =>
      `Your last change cannot be undone, since ${later.actor ?? 'someone else'} has made a later one.\n` +
      `Yours: ${describeIn(event, own, name)}\nTheirs: ${describeIn(event, later, name)}\n` +
      'Have theirs undone first, or correct yours.',
  );
}

/** Who is undoing a change, and why. */
export interface UndoRequest {
  actor: string;
  reason?: string;
  /** The ids of the only sections that the update may have changed. Default: any. */
  sections?: readonly string[];
}

/** Undoes the latest update by an actor, and returns a sentence for each of its changes. */
export async function undo(event: AnyEvent, changesSince: ChangesSince, request: UndoRequest): Promise<string[]> {
  const { actor, reason, sections } = request;
  const changes = lastUpdateBy(actor, await activeChanges(actor, changesSince, event.revision), event);
  const before = event.clone();
  const isWithin = ({ edits }: AnyPatch): boolean =>
    edits.every((edit) => !('section' in edit) || (sections?.includes(edit.section) ?? true));
  const foreign = changes.find((change) => !isWithin(change));
  if (foreign) {
    throw new TournamentError(
      'conflict',
      (name) =>
        `All sections share one history, and your last command changed a different section.\n${describeIn(event, foreign, name)}`,
    );
  }
  for (const patch of changes.toReversed()) runOn(event, { type: 'revert', patch, reason } as CompetitionCommand);
  const names = namesIn(event, before);
  return changes.map((change) => describeIn(before, change, names));
}
