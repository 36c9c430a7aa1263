// The event under audit, and how its findings are worded.
import {
  effectOf,
  formatRules,
  printable,
  shownName,
  type Change,
  type Effect,
  type FormatRules,
  type History,
  type Pairing,
  type Settings,
  type Tournament,
} from '../core/index.js';
import type { AuditOptions, Finding, FindingCode } from './types.js';

/** The data that all the checks share, read once. */
export interface Subject {
  tournament: Tournament;
  history: History;
  settings: Settings;
  rules: FormatRules;
  log: readonly Change[];
  options: AuditOptions;
  /** The rounds whose pairings are looked at. */
  rounds: readonly number[];
  /** A player's name, by id. */
  name: (id: string) => string;
  /** Whether a change to an earlier round was made only after this round had been paired. */
  cameAfter: (change: Change, round: number) => boolean;
}

/** A function that looks for some kinds of finding. */
export type Check = (subject: Subject) => Finding[];

export const pairedRounds = ({ currentRound }: Tournament): number[] =>
  Array.from({ length: currentRound }, (_, index) => index + 1);

export function readSubject(
  tournament: Tournament,
  options: AuditOptions,
  rounds = pairedRounds(tournament),
  history = tournament.history(),
): Subject {
  const { settings, log, format } = tournament;
  const name = (id: string): string => shownName(history.byId.get(id)?.player ?? { id }, tournament);
  const known: Set<number>[] = [];
  const cameAfter = (change: Change, round: number): boolean =>
    round <= history.rounds &&
    !(known[round] ??= new Set(tournament.asPaired(round).log.map(({ revision }) => revision))).has(change.revision);
  return { tournament, history, settings, rules: formatRules(format), log, options, rounds, name, cameAfter };
}

/** A message about one round starts by naming it. */
export function finding(code: FindingCode, text: string, round?: number, players: readonly string[] = []): Finding {
  const found: Finding = { code, message: printable(round ? `Round ${round}: ${text}` : text) };
  if (round) found.round = round;
  if (players.length > 0) found.players = [...players];
  return found;
}

/** `Alder - Birch`. */
export const boardName = ({ white, black }: Pairing, { name }: Subject): string => `${name(white)} - ${name(black)}`;

/** Joins names with semicolons, since a name may contain a comma. */
export const listed = (items: readonly string[]): string => items.join(items.length === 2 ? ' and ' : '; ');

/** The entries of the log that have one of these effects. */
export const changesWith = ({ log }: Subject, ...effects: Effect[]): Change[] =>
  log.filter(({ action }) => effects.includes(effectOf(action)));
