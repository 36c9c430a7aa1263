// The arbiter's decisions: forbidden pairs (260, XXP) and points given or taken away (299).
import {
  asInteger,
  asPoints,
  asText,
  compact,
  exact,
  MAX_ROUNDS,
  optional,
  type Adjustment,
  type ForbiddenGroup,
  type History,
  type RoundEntry,
} from '../../core/index.js';
import { playedCode, STANDINGS_ONLY_ROUND, UNPLAYED_CODES, UNSTATED_REASON } from '../codes.js';
import { LAYOUT } from '../layout.js';
import type { Draft } from './draft.js';
import type { Line } from './line.js';
import { withoutBlanks, unlessZero } from './people.js';
import type { Records } from './records.js';
import { readIrregular } from './scoring.js';

export function readForbidden(records: Records, draft: Draft, total: number): ForbiddenGroup[] {
  const { firstRound, lastRound, id } = LAYOUT.forbidden;
  const playersOf = (line: Line): string[] =>
    draft.idsFrom(line, line.text.startsWith('260') ? id.from - 1 : undefined);
  const listOf = (line: Line): string => playersOf(line).join();
  return records.all('260', 'XXP').flatMap((line, index, lines) => {
    const ranged = line.text.startsWith('260');
    // In TRF16, a ban for some rounds is written as a note, followed by an XXP line that repeats it for other programs.
    const above = lines[index - 1];
    if (!ranged && above?.isNote && above.number === line.number - 1 && listOf(above) === listOf(line)) return [];
    const [first, last] = ranged ? draft.roundsAt(line, firstRound, lastRound) : [1, total];
    const players = playersOf(line);
    const length = Math.min(last, total) - first + 1;
    if (players.length < 2 || length < 1) {
      line.warn('ignored', length < 1 ? `the event has no round ${first}` : 'a forbidden pairing needs two numbers');
      return [];
    }
    if (length === total) return [{ players }];
    records.expand(line, length);
    return [{ players, rounds: Array.from({ length }, (_, index) => first + index) }];
  });
}

/** The type of record 299 that a round falls under. */
function typeOf({ kind, result }: RoundEntry): string | undefined {
  if (kind === 'game') return playedCode(result, true);
  return kind === 'absent' ? 'Z' : (UNPLAYED_CODES as Partial<Record<string, string>>)[kind];
}

function adjustmentsOf(line: Line, records: Records, draft: Draft, history: History): Adjustment[] {
  const { type, matchPoints, points: gamePoints, round: roundField, listColumn, general } = readIrregular(line);
  if (general) return [];
  const standingsOnly = (roundField && line.integer(roundField) === STANDINGS_ONLY_ROUND) || undefined;
  const round = roundField && !standingsOnly ? draft.roundAt(line, roundField) : 0;
  if (roundField && round > history.totalRounds) line.reject(roundField, `at most ${history.totalRounds * draft.span}`);
  const listed = draft.idsFrom(line, listColumn);
  const ids = listed.length > 0 ? listed : [...draft.participants.keys()];
  records.expand(line, ids.length * (type === '' ? 1 : Math.max(1, history.rounds)));

  const { match } = history.scoring;
  const adjust = (player: string, from: number, inMatchPoints = 0, inGamePoints = 0): Adjustment => {
    const [points, secondary] =
      match?.primary === 'match-points' ? [inMatchPoints, inGamePoints] : [inGamePoints, inMatchPoints];
    const secondaryPoints = match && unlessZero(exact(secondary));
    return withoutBlanks({
      player,
      points: exact(points),
      secondaryPoints,
      round: from,
      standingsOnly,
      reason: UNSTATED_REASON,
    });
  };
  if (type === '') return ids.map((id) => adjust(id, round, matchPoints, gamePoints));

  const adjustments = ids.flatMap((id) =>
    (history.byId.get(id)?.entries ?? [])
      .filter((entry) => typeOf(entry) === type && (round === 0 || entry.round === round))
      .map((entry) => {
        const usual = match ? entry.gamePoints : entry.points;
        return adjust(
          id,
          entry.round,
          (matchPoints ?? entry.matchPoints) - entry.matchPoints,
          (gamePoints ?? usual) - usual,
        );
      }),
  );
  if (adjustments.length === 0)
    line.warn('ignored', `none of the players in this record has a result of type ${type} in its rounds`);
  else line.warn('assumption', 'the difference from the usual points is a bonus or penalty, which no tie-break counts');
  return adjustments.filter(({ points, secondaryPoints }) => points !== 0 || secondaryPoints);
}

/**
 * Applies an adjustment's note. It holds the reason, the exact points if the record had to round them, and the round if
 * the record has 999.
 */
function withNote(adjustment: Adjustment, note: Record<string, unknown>, lastRound: number): Adjustment {
  const round = optional(note.round, (it) => asInteger(it, 'round', 0, MAX_ROUNDS));
  const noted: Partial<Adjustment> = compact({
    reason: optional(note.reason, (it) => asText(it, 'reason')),
    points: optional(note.points, (it) => asPoints(it, 'points')),
    secondaryPoints: optional(note.secondaryPoints, (it) => asPoints(it, 'secondaryPoints')),
  });
  // The notes of earlier releases have no round, and their adjustments did not count for pairing.
  if (round === undefined) return { ...adjustment, ...noted, standingsOnly: true };
  return { ...adjustment, ...noted, ...(adjustment.standingsOnly && { round: Math.min(round, lastRound) }) };
}

/**
 * Reads the adjustments. A record that sets the value of one player's result becomes an adjustment by the difference.
 */
export function readAdjustments(records: Records, draft: Draft, history: History): Adjustment[] {
  const byLine = new Map(records.all('299').map((line) => [line.number, adjustmentsOf(line, records, draft, history)]));
  // A note belongs to the line above it.
  records.notes('adjustment', (note, { number }) => {
    const noted = byLine.get(number - 1)?.map((adjustment) => withNote(adjustment, note, history.totalRounds));
    if (noted) byLine.set(number - 1, noted);
  });
  return [...byLine.values()].flat();
}
