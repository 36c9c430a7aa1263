// Warnings about the ways in which a file differs from the event.
import { markedFindings } from '../../audit/audit.js';
import { formatRules, isChess, type Board, type MatchGame, type Tournament } from '../../core/index.js';
import { fideIdOf } from '../../text/people.js';
import { remarkLine } from '../codes.js';
import { oneLine } from '../text.js';
import { someOf } from './compose.js';
import type { Person } from './people.js';
import { labelOf, type Label, type Source } from './source.js';

const boardName = (who: Label, { white, black }: Pick<Board, 'white' | 'black'>): string =>
  `${who(white)} - ${who(black)}`;

/** Lists people, who may be the members of teams. */
const someNames = (people: readonly Person[]): string =>
  someOf(people.map(({ player, number }) => labelOf(player, number)));

function warnOfAdjourned(source: Source): void {
  const { boards, version, isTeamEvent, history } = source;
  const shown = version === 2016 && !history.scoring.match ? ', and TRF16 shows it as an unrated draw' : '';
  const counted = isTeamEvent ? 'leave it out' : `count it as a draw${shown}`;
  for (const board of boards.flatMap((round) => round.filter(({ adjourned }) => adjourned))) {
    source.warn(
      'provisional',
      (who) => `${boardName(who, board)} is adjourned. Points and ranks ${counted}.`,
      board.round,
    );
  }
}

function warnOfAdjustments({ version, history, warn }: Source): void {
  const adjusted = history.players.filter(
    ({ adjustment, pairingAdjustment }) => adjustment !== 0 || pairingAdjustment !== 0,
  );
  if (version === 2026 || adjusted.length === 0) return;
  const listed = (who: Label): string => someOf(adjusted.map(({ id }) => who(id)));
  warn(
    'other-programs',
    (who) =>
      `TRF16 has no bonuses or penalties, so other programs will total and pair without the ones given to ${listed(who)}.`,
  );
}

function warnOfLowRatings({ ratingOf, warn }: Source, people: readonly Person[]): void {
  const low = people.filter(({ player }) => player.rating && !ratingOf(player));
  if (low.length === 0) return;
  warn(
    'other-programs',
    `The ratings of ${someNames(low)} are under FIDE's floor, so other programs see these players as unrated.`,
  );
}

/** What a rating report must state. */
const REPORT_DETAILS = [
  ['startDate', 'the start date'],
  ['endDate', 'the end date'],
  ['chiefArbiter', 'the chief arbiter'],
  ['timeControl', 'the time control'],
] as const;

/**
 * Warns about what a finished chess event's rating report lacks. The file of an unfinished event is meant for pairing
 * programs, which need less.
 */
export function warnOfGaps(tournament: Tournament, source: Source, people: readonly Person[]): void {
  const { snapshot, boards, isTeamEvent, warn } = source;
  const mayBeOver = tournament.rounds === Infinity && boards.length > 0 && tournament.missingResults().length === 0;
  if (!isChess(tournament) || !(tournament.isComplete || mayBeOver)) return;
  const details = { ...snapshot.details, ...source.impliedDates };
  const missing = REPORT_DETAILS.filter(([key]) => !details[key]?.trim()).map(([, what]) => what);
  if (missing.length > 0) warn('incomplete', `The rating report lacks ${missing.join(', ')}.`);
  const unknown = people.filter(({ player }) => !fideIdOf(player.fideId));
  // An event in which nobody has a FIDE id is reported to some other federation.
  if (unknown.length > 0 && unknown.length < people.length)
    warn('incomplete', `The rating report lacks the FIDE ids of ${someNames(unknown)}.`);
  for (const [index, round] of isTeamEvent ? boards.entries() : []) {
    const unratable = round.filter(({ game }) => game && !game.kind && (game.boards?.some(lacksPlayers) ?? true));
    if (unratable.length === 0) continue;
    const matches = (who: Label): string => someOf(unratable.map((board) => boardName(who, board)));
    warn(
      'incomplete',
      (who) => `The rating report lacks the games or the players of ${matches(who)} in round ${index + 1}.`,
      index + 1,
    );
  }
}

const lacksPlayers = ({ kind, white, black }: MatchGame): boolean =>
  !kind && (white === undefined || black === undefined);

function warnOfRatingCorrections(source: Source): void {
  const counted = source.isTeamEvent
    ? "The players' records show it; the teams' totals and ranks"
    : 'The results and points show it; the ranks and later pairings';
  for (const board of source.boards.flatMap((round) => round.filter(({ ratedAs }) => ratedAs))) {
    source.warn(
      'not-carried',
      (who) => `${boardName(who, board)} was corrected for rating only. ${counted} do not.`,
      board.round,
    );
  }
}

function warnOfReportedResults({ snapshot: { reported = [] }, warn }: Source): void {
  for (const { round, white, black } of reported) {
    warn(
      'not-carried',
      (who) => `The result of ${boardName(who, { white, black })} is reported but not confirmed.`,
      round,
    );
  }
}

function warnOfStatuses({ statuses, nameOf, warn }: Source): void {
  const all = [...statuses.values()];
  for (const { player, expelled, replaced = [] } of all) {
    if (expelled)
      warn('other-programs', (who) => `${who(player)} is expelled and has no rank, but other programs will rank them.`);
    for (const { player: predecessor, rounds } of replaced.filter((it) => it.rounds.length > 0)) {
      const name = nameOf(predecessor) ?? 'someone else';
      const games = (who: Label): string =>
        `The games of ${who(player)} in round ${rounds.join(', ')} were played by ${name}, who has no record in the file.`;
      warn('not-carried', (who) => `${games(who)} They are marked as unrated, so report them for rating separately.`);
    }
  }
  if (all.some(({ values }) => values))
    warn('other-programs', 'Other programs do not see drawn lots or tie-break values that were entered by hand.');
}

function warnOfSettings({ snapshot, history, statedRounds, span, warn }: Source): void {
  if (!Number.isFinite(history.totalRounds)) {
    warn(
      'other-programs',
      `The event has no fixed number of rounds. A TRF needs one, so other programs see ${statedRounds * span} rounds.`,
    );
  }
  if (snapshot.sport) warn('other-programs', `Other programs take this for chess, not ${snapshot.sport}.`);
  if (typeof snapshot.system === 'object')
    warn('other-programs', "Other programs do not see the pairing system's options.");
  for (const { round, kind } of snapshot.requestedByes ?? []) {
    if (kind === 'pairing-bye' && round !== history.rounds + 1) {
      warn(
        'other-programs',
        `Other programs do not see that the arbiter chose the allocated bye of round ${round}.`,
        round,
      );
    }
  }
}

export function warnOfLosses({ system }: Tournament, source: Source, people: readonly Person[]): void {
  if (system.traits?.ranking)
    source.warn('other-programs', "The ranks are the system's own, and do not follow the points.");
  warnOfSettings(source);
  warnOfReportedResults(source);
  warnOfStatuses(source);
  warnOfRatingCorrections(source);
  warnOfAdjourned(source);
  warnOfAdjustments(source);
  warnOfLowRatings(source, people);
}

/**
 * The `###` lines for people: the warnings that cannot be seen from the file itself, and the findings that FIDE wants
 * on record. Imported rounds are not paired again for this. Findings about tie-breaks are left out, because the warning
 * about the ranks covers them.
 */
export function remarkLines(tournament: Tournament, { remarks, history }: Source): string[] {
  const isWhole = history.rounds === tournament.currentRound && history.format === tournament.format;
  const whole = isWhole ? history : tournament.history();
  const last = formatRules(tournament.format).hasBracket ? Infinity : history.rounds;
  const findings = markedFindings(tournament, whole).filter(
    ({ code, round = 0 }) => round <= last && code !== 'unknown-tiebreak' && code !== 'unfit-tiebreak',
  );
  const textOf = (message: string): string => oneLine(message).replace(/^Round \d+: /, '');
  return [
    ...remarks
      .filter(({ code }) => code !== 'other-programs' && code !== 'incomplete')
      .map(({ code, round, message }) => remarkLine('Warning', code, round, textOf(message))),
    ...findings.map(({ code, round, message }) => remarkLine('Audit', code, round, textOf(message))),
  ];
}
