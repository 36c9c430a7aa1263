import { asFlag, asOptions, refuse, same, type History, type Tournament } from '../core/index.js';
import { brokenRules, deniedColors } from './absolute-rules.js';
import { changedSettings, fullByes, halfByes, lateProhibitions, renumberings } from './decisions.js';
import { duplicatePeople, lineUps } from './people.js';
import { adjournedResults, lateCorrections, openAtTheEnd, openWhenPaired, ratingOnlyCorrections } from './results.js';
import { differingRounds, relaxedRounds } from './rounds.js';
import { length, scoring, tiebreakCodes } from './setup.js';
import { pairedRounds, readSubject, type Check, type Subject } from './subject.js';
import type { AuditOptions, Finding } from './types.js';

/**
 * The checks, in the order of FIDE's check list and with its item numbers. `marked` ones go in the report as `###`
 * lines.
 */
const CHECKS: readonly { check: Check; marked?: true }[] = [
  { check: length }, // Q62
  { check: scoring }, // Q74, 81, 83
  { check: changedSettings, marked: true }, // Q57-61, 93, 107-110, 200-202
  { check: tiebreakCodes, marked: true }, // Q200-202
  { check: relaxedRounds, marked: true },
  { check: brokenRules, marked: true }, // Q54-55, 66, 97-102
  { check: deniedColors }, // Q67
  { check: differingRounds, marked: true }, // Q68-69
  { check: renumberings, marked: true }, // Q153-155
  { check: openWhenPaired }, // Q168
  { check: adjournedResults }, // Q163
  { check: openAtTheEnd }, // Q161, 169
  { check: halfByes }, // Q174-176
  { check: fullByes, marked: true }, // V17, Q178-179
  { check: lateCorrections, marked: true }, // Q189-191
  { check: ratingOnlyCorrections, marked: true }, // Q192-193
  { check: lateProhibitions, marked: true }, // Q195-196
  { check: duplicatePeople },
  { check: lineUps },
];

/** What the audit needs of a `Competition`. */
export interface AuditedCompetition {
  /** The sections, each of which is audited separately. */
  readonly sections: readonly {
    /** The id that the section's findings have as `section`. */
    id: string;
    /** Its players and rounds. */
    tournament: Tournament;
  }[];
  /** The findings about the competition as a whole. */
  findings(): Finding[];
}

const isCompetition = (event: unknown): event is AuditedCompetition =>
  typeof (Object(event) as Partial<AuditedCompetition>).findings === 'function';

const inSection = (section: string, findings: readonly Finding[]): Finding[] =>
  findings.map((found) => ({ ...found, section, message: `${section}: ${found.message}` }));

function checkTournament(tournament: Tournament): void {
  // Not `instanceof`, since the ESM and CJS builds each have their own class.
  if (typeof (Object(tournament) as Partial<Tournament>).asPaired !== 'function') {
    refuse(tournament, 'What is audited', 'a Tournament (Tournament.fromJSON opens a snapshot)');
  }
}

const findingsOf = (subject: Subject): Finding[] =>
  CHECKS.filter(({ marked }) => marked ?? !subject.options.marked).flatMap(({ check, marked }) =>
    check(subject).map((found) => (marked ? { ...found, marked } : found)),
  );

/**
 * Lists everything in an event that departs from FIDE's rules or from the usual course of play. A clean event has no
 * findings. The audit changes nothing. It re-pairs only the rounds that were paired by hand or imported.
 */
export function audit(event: Tournament | AuditedCompetition, options: AuditOptions = {}): Finding[] {
  if (isCompetition(event)) {
    const own = event.sections.flatMap(({ id, tournament }) => inSection(id, audit(tournament, options)));
    return options.marked ? own : [...own, ...event.findings()];
  }
  checkTournament(event);
  const given = asOptions(options, 'audit', ['marked', 'imported', 'final']);
  for (const [key, value] of Object.entries(given)) asFlag(value, key);
  return findingsOf(readSubject(event, options));
}

/** A round's boards and byes. If these are unchanged, so are the findings about its pairing. */
function seatingOf(tournament: Tournament, round: number): unknown {
  if (round > tournament.currentRound) return undefined;
  const byes = tournament.games[round - 1]?.filter(({ black }) => black === '');
  return [tournament.boards(round).map(({ white, black }) => [white, black]), byes];
}

/** The findings in `after` that are not in `before`. Messages are not compared, since a corrected name changes them. */
function added(before: readonly Finding[], after: readonly Finding[]): Finding[] {
  const keyOf = ({ code, section, round, players = [] }: Finding): string =>
    JSON.stringify([code, section, round, players.toSorted()]);
  const known = new Map<string, number>();
  for (const key of before.map(keyOf)) known.set(key, (known.get(key) ?? 0) + 1);
  return after.filter((found) => {
    const count = known.get(keyOf(found)) ?? 0;
    known.set(keyOf(found), count - 1);
    return count <= 0;
  });
}

function newInCompetition(before: AuditedCompetition, after: AuditedCompetition): Finding[] {
  const earlier = new Map(before.sections.map(({ id, tournament }) => [id, tournament]));
  const own = after.sections.flatMap(({ id, tournament }) => {
    const was = earlier.get(id);
    if (was?.revision === tournament.revision) return [];
    return inSection(id, was ? newFindings(was, tournament) : audit(tournament));
  });
  return [...own, ...added(before.findings(), after.findings())];
}

/**
 * The findings that `after` has and `before` does not. Use it to try a change on a `clone()` before you make it. Only
 * the rounds in which the two differ are re-paired.
 */
export function newFindings<Event extends Tournament | AuditedCompetition>(before: Event, after: Event): Finding[] {
  if (isCompetition(before) && isCompetition(after)) return newInCompetition(before, after);
  const [was, is] = [before, after] as [Tournament, Tournament];
  [was, is].forEach(checkTournament);
  const changed = pairedRounds(is).filter((round) => !same(seatingOf(was, round), seatingOf(is, round)));
  const inBoth = changed.filter((round) => round <= was.currentRound);
  return added(findingsOf(readSubject(was, {}, inBoth)), findingsOf(readSubject(is, {}, changed)));
}

/** `audit` with `{ marked: true, imported: false }`, for a caller who has the event's whole history already. */
export const markedFindings = (tournament: Tournament, history: History): Finding[] =>
  findingsOf(readSubject(tournament, { marked: true, imported: false }, pairedRounds(tournament), history));
