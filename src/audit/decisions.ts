// Findings about the arbiter's changes after round 1 was paired, and about the byes that were granted.
import { effectOf, isChess, same, type Change, type Effect, type RequestedByeKind } from '../core/index.js';
import { changesWith, finding, listed, type Check, type Subject } from './subject.js';
import type { Finding } from './types.js';

const ANNOUNCE = 'Announce it, and give the reason in the report.';

/**
 * The changes made after round 1 was paired. For these effects, a change's `round` is the round that was then current.
 */
const afterTheStart = (subject: Subject, ...effects: Effect[]): Change[] =>
  changesWith(subject, ...effects).filter(({ round }) => round > 0);

type Values = Record<string, unknown>;

const valuesOf = (data: unknown): Values => Object(data) as Values;

/** `win 3, draw 1`, for the values in which a scoring differs from another. */
function scoringText(own: unknown, other: unknown): string {
  const ours = valuesOf(own);
  const theirs = valuesOf(other);
  const shown = (key: string): string =>
    key in ours ? JSON.stringify(ours[key]).replaceAll('"', '') : 'as by default';
  return Object.keys({ ...ours, ...theirs })
    .filter((key) => !same(ours[key], theirs[key]))
    .map((key) => `${key} ${shown(key)}`)
    .join(', ');
}

/** Each audited setting's name, and a function that prints one value of it in contrast to another. */
const SETTINGS: Record<string, [name: string, show: (own: unknown, other: unknown) => string]> = {
  rounds: ['number of rounds', (rounds) => (typeof rounds === 'number' ? String(rounds) : 'open')],
  scoring: ['scoring', scoringText],
  tiebreaks: ['list of tie-breaks', (codes) => (Array.isArray(codes) && codes.join(', ')) || 'none'],
};

function settingChanges({ action, round, before, after }: Change, { rules }: Subject): Finding[] {
  const was = valuesOf(before);
  const is = valuesOf(after);
  // This is how a Swiss of open length is meant to end.
  if (action === 'finish' && rules.followsSwissRules && typeof was.rounds !== 'number') return [];
  return Object.entries(SETTINGS)
    .filter(([key]) => key in is)
    .map(([key, [name, show]]) => {
      const text = `the ${name} was changed from ${show(was[key], is[key])} to ${show(is[key], was[key])}. ${ANNOUNCE}`;
      return finding(key === 'tiebreaks' ? 'tiebreaks-changed' : 'settings-changed', text, round);
    });
}

export const changedSettings: Check = (subject) => [
  ...afterTheStart(subject, 'settings').flatMap((change) => settingChanges(change, subject)),
  // A switch after the last round has changed no pairing.
  ...(subject.settings.switched ?? [])
    .filter(({ round }) => round < subject.tournament.rounds)
    .map(({ round, from, to }) =>
      finding(
        'settings-changed',
        `the pairing was changed from ${from} to ${to} for the later rounds. ${ANNOUNCE}`,
        round,
      ),
    ),
];

/** The new number of a late entry (C.04.2 2.4) does not count as a renumbering. */
export const renumberings: Check = (subject) =>
  afterTheStart(subject, 'entry', 'numbering').flatMap(({ action, round, players, before, renumbered }) => {
    const advice = 'Post the new starting list.';
    if (effectOf(action) === 'numbering') {
      const text = `${listed(players.map(subject.name))} exchanged the pairing numbers ${listed((before as number[]).map(String))}.`;
      return finding('renumbered', `${text} ${advice}`, round, players);
    }
    if (!renumbered) return [];
    const { player, from, to } = renumbered;
    const [first, last] = from < to ? [from + 1, to] : [to, from - 1];
    const others = `${first === last ? `number ${first}` : `numbers ${first} to ${last}`} moved ${from < to ? 'up' : 'down'} by one`;
    const text = `a correction moved ${subject.name(player)} from pairing number ${from} to ${to}, and ${others}.`;
    return finding('renumbered', `${text} ${advice}`, round, [player]);
  });

const isUnderFide = ({ tournament }: Subject): boolean => !tournament.system.traits?.outsideFide;

/** C.05 5.2. */
export const lateProhibitions: Check = (subject) =>
  (isUnderFide(subject) ? afterTheStart(subject, 'ban') : []).map(({ action, round, players }) => {
    const kept = action === 'forbidPairing' ? 'were forbidden to meet' : 'were set to avoid each other';
    const text = `${listed(players.map(subject.name))} ${kept} in the later rounds. The rules allow such a ban only before the event begins. ${ANNOUNCE}`;
    return finding('late-prohibition', text, round, players);
  });

/**
 * The rounds, paired or not, in which each player has this kind of bye. The rules on byes apply only to chess scores:
 * other sports, and systems with their own ranking such as Keizer, reward absences in their own way.
 */
function byesOf({ tournament, history }: Subject, kind: RequestedByeKind): [id: string, rounds: number[]][] {
  if (!isChess(tournament) || tournament.system.traits?.ranking) return [];
  const byes = new Map<string, number[]>();
  const add = (id: string, round: number): unknown => byes.get(id)?.push(round) ?? byes.set(id, [round]);
  for (const { id, entries } of history.players)
    for (const entry of entries) if (entry.kind === kind) add(id, entry.round);
  for (const { player, round, kind: asked } of tournament.requestedByes) {
    const hasLeft = history.byId.get(player)?.status.withdrawnAfter !== undefined;
    if (asked === kind && round > history.rounds && !hasLeft) add(player, round);
  }
  return [...byes];
}

/** C.05 6.7(4) allows one, and an event may have its own limit. */
export const halfByes: Check = (subject) =>
  byesOf(subject, 'half-bye').flatMap(([id, rounds]) => {
    const name = subject.name(id);
    const advice = 'Make it a zero-point bye.';
    if (subject.history.byId.get(id)?.player.noHalfByes === true) {
      const text = `${name} has a half-point bye, and is marked as not entitled to one. ${advice}`;
      return rounds.map((round) => finding('half-bye-not-entitled', text, round, [id]));
    }
    const { halfByes: limit } = subject.settings;
    if (limit === undefined && !isUnderFide(subject)) return [];
    const problem =
      limit === undefined
        ? `another half-point bye after that of round ${rounds[0] ?? 0}, and FIDE allows one`
        : `half-point byes in ${rounds.length} of the rounds, and the event allows ${limit || 'none'}`;
    const text = `${name} has ${problem}. ${advice}`;
    return rounds.slice(limit ?? 1).map((round) => finding('second-half-bye', text, round, [id]));
  });

export const fullByes: Check = (subject) =>
  (isUnderFide(subject) ? byesOf(subject, 'full-bye') : []).flatMap(([id, rounds]) => {
    const text = `${subject.name(id)} has a full-point bye, which FIDE deprecates. Give a smaller bye, or the reason in the report.`;
    return rounds.map((round) => finding('full-bye', text, round, [id]));
  });
