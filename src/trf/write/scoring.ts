// What each result is worth: records 162, 299, 320, 352 and 362, or the lines of JaVaFo and bbpPairings.
import {
  formatRules,
  resolveScoring,
  type MatchRules,
  type PlayerHistory,
  type PointTable,
  type Scoring,
  type ScoringRules,
} from '../../core/index.js';
import { BB_CODES, IRREGULAR_TYPES, usualIdleKind, XXS_CODES } from '../codes.js';
import { LAYOUT, nth } from '../layout.js';
import { differences, fullTable, scoringStatedBy, unlessEmpty, withoutRestValue } from '../read/scoring.js';
import { decimal } from '../text.js';
import type { EventType } from '../type-code.js';
import { compose, list, recordOrNote, note, points, type Placed } from './compose.js';
import type { Source } from './source.js';

const VALUE = LAYOUT.scoring.points;

/** A value too wide for its columns is left to the note. */
const isWritable = (value: number): boolean => decimal(value, VALUE) !== '';

const basisOf = ({ win, draw, loss }: PointTable): Scoring => ({ win, draw, loss });

function symbolRecord(code: string, values: Readonly<Record<string, number | undefined>>): string {
  const settings = Object.entries(values).filter(([, value]) => value !== undefined && isWritable(value));
  const place = ([symbol, value]: (typeof settings)[number], index: number): Placed[] => [
    [nth(LAYOUT.scoring.symbol, index), symbol],
    points(nth(VALUE, index), value),
  ];
  return compose(code, settings.flatMap(place));
}

/** The standard calls an absence `A`, which bbpPairings 6 refuses. Both reference programs read `Z`. */
function gameRecords({ win, draw, loss, zeroBye, pairingBye }: PointTable): string[] {
  if (win === 1 && draw === 0.5 && loss === 0 && zeroBye === 0 && pairingBye === 1) return [];
  return [symbolRecord('162', { W: win, D: draw, L: loss, Z: zeroBye === 0 ? undefined : zeroBye, P: pairingBye })];
}

/** A 299 record for each kind of unplayed round whose worth is not the one that the other records imply. */
function irregularRecords(inMatchPoints: Scoring | undefined, inPoints: Scoring, unusual: Scoring): string[] {
  const fields = LAYOUT.irregular;
  return Object.entries(IRREGULAR_TYPES).flatMap(([type, key]) => {
    const matchPoints = inMatchPoints?.[key];
    const value = inPoints[key];
    if (/[WDL]/.test(type) || !(key in unusual) || !isWritable(value ?? 0)) return [];
    return compose('299', [[fields.type, type], points(fields.matchPoints, matchPoints), points(fields.points, value)]);
  });
}

function engineLines(table: PointTable): string[] {
  const usual = fullTable({});
  if (!unlessEmpty(differences(table, usual))) return [];
  const settings = (codes: Readonly<Record<string, keyof PointTable>>): [string, string][] =>
    Object.entries(codes).flatMap(([code, key]) =>
      isWritable(table[key]) ? [[code, decimal(table[key], VALUE)]] : [],
    );
  return [
    ['XXS', ...settings(XXS_CODES).map((setting) => setting.join('='))].join(' '),
    ...settings(BB_CODES).map(([code, value]) => `${code} ${value.padStart(4)}`),
  ];
}

function individualLines(source: Source): string[] {
  const { version, history } = source;
  const table = history.scoring.match?.game ?? history.scoring;
  if (version === 2016) return engineLines(table);
  const implied = fullTable({ ...basisOf(table), zeroBye: table.zeroBye, forfeitLoss: table.zeroBye });
  const pairingBye = source.restsAreByes ? 0 : table.pairingBye;
  return [...gameRecords({ ...table, pairingBye }), ...irregularRecords(undefined, table, differences(table, implied))];
}

/** Record 320 has room for one team a round; the crosstable shows any other. */
function pairingByeRecord({ history, ahead, numberOf, restsAreByes }: Source, rules: MatchRules): string {
  const { matchPoints, gamePoints, team } = LAYOUT.teamByes;
  const listed = restsAreByes ? 'rest' : 'pairing-bye';
  const teams = Array.from({ length: history.rounds + 1 }, (_, index) => {
    const alone = history.players.find(({ id, entries }) => (entries[index]?.kind ?? ahead.get(id)) === listed);
    return alone ? numberOf(alone.id) : '000';
  });
  return compose('320', [
    points(matchPoints, restsAreByes ? 0 : rules.matchPoints.pairingBye),
    points(gamePoints, restsAreByes ? 0 : rules.gamePoints.pairingBye),
    ...list(team, teams.slice(0, teams.findLastIndex((it) => it !== '000') + 1)),
  ]);
}

const colorSequence = ({ colors, games }: MatchRules): string => colors.repeat(games).slice(0, games);

function teamLines(source: Source, rules: MatchRules): string[] {
  const { matchPoints, gamePoints, game, games } = rules;
  const usual = resolveScoring({ ...basisOf(matchPoints), match: { games, game } }, () => 0).match;
  const unusual = {
    ...differences(matchPoints, usual?.matchPoints ?? {}),
    ...differences(gamePoints, usual?.gamePoints ?? {}),
  };
  const hasByes = source.restsAreByes || formatRules(source.history.format).allocatedBye === 'pairing-bye';
  return [
    ...gameRecords(game),
    ...(games > 0 ? [`352 ${colorSequence(rules)}`] : []),
    symbolRecord('362', { TW: matchPoints.win, TD: matchPoints.draw, TL: matchPoints.loss }),
    ...(hasByes ? [pairingByeRecord(source, rules)] : []),
    ...irregularRecords(matchPoints, gamePoints, unusual),
  ].map((record) => recordOrNote(source, record));
}

/** The same text for two scorings that differ only in how they were given. */
function fingerprint({ match, ...table }: ScoringRules): string {
  const values = (it: PointTable): unknown => Object.entries(it).sort();
  const tables = match && [match.game, match.matchPoints, match.gamePoints].map(values);
  return JSON.stringify([values(table), tables, match && [match.between, match.primary, colorSequence(match)]]);
}

/** Whether every match is known to have the one number of boards that record 352 states. */
function hasFixedBoards({ snapshot, boards, isTeamEvent }: Source, { games }: MatchRules): boolean {
  if (snapshot.scoring?.match?.games !== undefined) return true;
  const counts = boards.flat().flatMap(({ game }) => game?.boards?.length ?? []);
  return isTeamEvent && counts.length > 0 && counts.every((count) => count === games);
}

function recordsOf(source: Source): string[] {
  const { match } = source.history.scoring;
  return source.isTeamEvent && match ? teamLines(source, match) : individualLines(source);
}

const hasRests = ({ history }: Source): boolean => usualIdleKind(history.format, history.players.length) === 'rest';

/** Whether reading the records back would give a different scoring from the event's. */
function needsNote(source: Source, { twoGames }: EventType): boolean {
  const { scoring } = source.history;
  if (source.snapshot.scoring?.scored || (scoring.match && !hasFixedBoards(source, scoring.match))) return true;
  const read = scoringStatedBy(recordsOf(source), source.isTeamEvent ? scoring.match?.primary : undefined, twoGames);
  const stated = hasRests(source) ? withoutRestValue(read) : read;
  return fingerprint(resolveScoring(stated, () => 0)) !== fingerprint(scoring);
}

/**
 * Decides how a round robin's rest is written. Gacrux, FIDE's checker, reads `Z` as an absence and then finds every
 * round wrong. So the rest is written as `U` wherever the file can make that worth nothing, which TRF16 cannot.
 */
export function chooseRests(source: Source, type: EventType): void {
  const { version, span, history } = source;
  const hadAllocatedBye = ({ entries }: PlayerHistory): boolean => entries.some(({ kind }) => kind === 'pairing-bye');
  if (version === 2016 || span > 1 || !hasRests(source) || history.players.some(hadAllocatedBye)) return;
  const { scoring } = history;
  const tables = scoring.match ? [scoring.match.matchPoints, scoring.match.gamePoints] : [scoring];
  const scores = (bye: 'pairingBye' | 'zeroBye'): boolean => tables.some((table) => table[bye] !== 0);
  // A note overrides the records, and earlier releases would give `U` the points that the note has for it.
  const noteScoresIt = scores('pairingBye') && needsNote({ ...source, restsAreByes: true }, type);
  source.restsAreByes = !noteScoresIt || scores('zeroBye');
}

export function scoringLines(source: Source, type: EventType): string[] {
  const records = recordsOf(source);
  return needsNote(source, type) ? [...records, note('scoring', source.snapshot.scoring ?? {})] : records;
}
