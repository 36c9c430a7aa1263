// What the arbiter changed once round 1 was paired.
import { same, type Change } from '../core/index.js';
import { finding, listed, type Check, type Subject } from './subject.js';
import type { Finding } from './types.js';

const ANNOUNCE = 'Announce it, and give the reason in the report.';

/** For these actions, a change's round is the one that was current. */
const afterTheStart = ({ log }: Subject, ...actions: Change['action'][]): Change[] =>
  log.filter(({ action, round }) => round > 0 && actions.includes(action));

type Values = Record<string, unknown>;

const valuesOf = (data: unknown): Values => Object(data) as Values;

/** `win 3, draw 1`, for the values in which a scoring differs from another. */
function scoringText(own: unknown, other: unknown): string {
  const keys = Object.keys({ ...valuesOf(own), ...valuesOf(other) });
  return keys
    .filter((key) => !same(valuesOf(own)[key], valuesOf(other)[key]))
    .map(
      (key) =>
        `${key} ${key in valuesOf(own) ? JSON.stringify(valuesOf(own)[key]).replaceAll('"', '') : 'as by default'}`,
    )
    .join(', ');
}

/** For each setting that matters, its name and how a value of it reads beside another. */
const SETTINGS: Record<string, [name: string, show: (own: unknown, other: unknown) => string]> = {
  rounds: ['number of rounds', (rounds) => (typeof rounds === 'number' ? String(rounds) : 'open')],
  scoring: ['scoring', scoringText],
  tiebreaks: ['list of tie-breaks', (codes) => (Array.isArray(codes) && codes.join(', ')) || 'none'],
};

function settingChanges({ action, round, before, after }: Change, { rules }: Subject): Finding[] {
  const [was, is] = [valuesOf(before), valuesOf(after)];
  // This is how a Swiss of open length is meant to end.
  if (action === 'finish' && !rules.fixedOpponents && typeof was.rounds !== 'number') return [];
  return Object.entries(SETTINGS)
    .filter(([key]) => key in is)
    .map(([key, [name, show]]) => {
      const text = `the ${name} was changed from ${show(was[key], is[key])} to ${show(is[key], was[key])}. ${ANNOUNCE}`;
      return finding(key === 'tiebreaks' ? 'tiebreaks-changed' : 'settings-changed', text, round);
    });
}

export const changedSettings: Check = (subject) => [
  ...afterTheStart(subject, 'updateSettings', 'finish').flatMap((change) => settingChanges(change, subject)),
  ...(subject.settings.switched ?? []).map(({ round, from, to }) =>
    finding(
      'settings-changed',
      `the pairing was changed from ${from} to ${to} for the later rounds. ${ANNOUNCE}`,
      round,
    ),
  ),
];

/** A late entry takes the number that its strength earns (C.04.2 2.4), and is no renumbering. */
export const renumberings: Check = (subject) =>
  afterTheStart(subject, 'updatePlayer', 'exchangeNumbers').flatMap(
    ({ action, round, players, before, renumbered }) => {
      const advice = 'Post the new starting list.';
      if (action === 'exchangeNumbers') {
        const text = `${listed(players.map(subject.name))} exchanged the pairing numbers ${listed((before as number[]).map(String))}.`;
        return finding('renumbered', `${text} ${advice}`, round, players);
      }
      if (!renumbered) return [];
      const { player, from, to } = renumbered;
      const [first, last] = from < to ? [from + 1, to] : [to, from - 1];
      const others = `${first === last ? `number ${first}` : `numbers ${first} to ${last}`} moved ${from < to ? 'up' : 'down'} by one`;
      const text = `a correction moved ${subject.name(player)} from pairing number ${from} to ${to}, and ${others}.`;
      return finding('renumbered', `${text} ${advice}`, round, [player]);
    },
  );

/** C.05 5.2. */
export const lateProhibitions: Check = (subject) =>
  afterTheStart(subject, 'forbidPairing', 'avoidPairing').map(({ action, round, players }) => {
    const kept = action === 'forbidPairing' ? 'were forbidden to meet' : 'were set to avoid each other';
    const text = `${listed(players.map(subject.name))} ${kept}, which the rules allow only before round 1. ${ANNOUNCE}`;
    return finding('late-prohibition', text, round, players);
  });
