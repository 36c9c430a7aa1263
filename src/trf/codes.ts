import {
  formatRules,
  SEEDINGS,
  type ByeKind,
  type Format,
  type GameKind,
  type PointTable,
  type Result,
} from '../core/index.js';

/** The result column's letter for each way in which a round goes unplayed. */
export const UNPLAYED_CODES = {
  'forfeit-win': '+',
  'forfeit-loss': '-',
  'pairing-bye': 'U',
  'full-bye': 'F',
  'half-bye': 'H',
  'zero-bye': 'Z',
} as const satisfies Record<GameKind, string>;

/** The result column's letters for a loss, a draw and a win. */
export const RATED_CODES = '0=1';
export const UNRATED_CODES = 'LDW';
export const ADJOURNED_CODE = '?';

export const playedCode = (result: Result, unrated = false): string =>
  (unrated ? UNRATED_CODES : RATED_CODES).charAt(result * 2);

/** What a round without an opponent may have been, where the records do not say. */
export const IDLE_KINDS = ['absent', 'rest', 'zero-bye', 'pairing-bye'] as const;
export type IdleKind = (typeof IDLE_KINDS)[number];

/**
 * The usual meaning of `Z`. In a round robin with an odd field it is the rest, like `U`. Otherwise it is a zero-point
 * bye.
 */
export const usualIdleKind = (format: Format, size: number): IdleKind =>
  formatRules(format).allocatedBye === 'rest' && size % 2 === 1 ? 'rest' : 'zero-bye';

/** The reason of an adjustment for which the file gives none. */
export const UNSTATED_REASON = 'Record 299 of the TRF';

/** The round number with which record 299 marks an adjustment that counts only for the standings. */
export const STANDINGS_ONLY_ROUND = 999;

/** The outcomes of record 330, for White and then for Black. */
export const FORFEIT_CODES = ['+-', '-+', '--'] as const;

/** What record 802 has in place of an opponent. */
export const CROSSTABLE_BYES: ReadonlyMap<string, ByeKind> = new Map([
  ['PAB', 'pairing-bye'],
  ['FPB', 'full-bye'],
  ['HPB', 'half-bye'],
  ['ZPB', 'zero-bye'],
]);

/** The outcomes that each type of record 299 stands for. */
export const IRREGULAR_TYPES: Readonly<Record<string, keyof PointTable>> = {
  W: 'win',
  D: 'draw',
  L: 'loss',
  F: 'fullBye',
  H: 'halfBye',
  Z: 'zeroBye',
  '+': 'forfeitWin',
  '-': 'forfeitLoss',
};

/** The outcome that each code of an `XXS` line sets. */
export const XXS_CODES: Readonly<Record<string, keyof PointTable>> = {
  WW: 'win',
  BW: 'blackWin',
  WD: 'draw',
  BD: 'blackDraw',
  WL: 'loss',
  BL: 'blackLoss',
  FW: 'forfeitWin',
  FL: 'forfeitLoss',
  ZPB: 'zeroBye',
  HPB: 'halfBye',
  FPB: 'fullBye',
  PAB: 'pairingBye',
};

/** The outcome that each of bbpPairings' scoring lines sets. */
export const BB_CODES: Readonly<Record<string, keyof PointTable>> = {
  BBW: 'win',
  BBD: 'draw',
  BBL: 'loss',
  BBZ: 'zeroBye',
  BBF: 'forfeitLoss',
  BBU: 'pairingBye',
};

/** The headers that hold one text of `EventDetails`. */
export const TEXT_HEADERS = [
  ['012', 'name'],
  ['022', 'city'],
  ['032', 'federation'],
  ['042', 'startDate'],
  ['052', 'endDate'],
  ['102', 'chiefArbiter'],
  ['122', 'timeControl'],
] as const;

/** The headers that the model has no place for: the ranking method, the pairing controller, the coded time control. */
export const KEPT_HEADERS = ['172', '182', '222'] as const;

/**
 * The start of a note. Other programs see a note as a comment. It holds either a record that TRF16 lacks, or a keyword
 * and JSON for a fact that no record can express.
 */
export const NOTE_PREFIX = '### wallchart ';

/** The seedings that need a note. Under the others, the starting numbers say enough. */
export const NOTED_SEEDINGS = /* @__PURE__ */ SEEDINGS.filter((it) => it !== 'rating' && it !== 'given');

/** The fields of a player that affect pairings or ratings but have no column, and so are written in a note. */
export const NOTED_FIELDS = [
  'nationalRating',
  'fixedBoard',
  'k',
  'womenTitle',
  'pairingRating',
  'prizeRating',
  'housePlayer',
] as const;

/** The keywords of the notes. */
export const NOTE_KEYWORDS = [
  'system',
  'scoring',
  'dates',
  'paired',
  'status',
  'board',
  'order',
  'adjustment',
  'person',
  'team',
  'event',
  'avoided',
  'relaxed',
  'booked',
] as const;
export type NoteKeyword = (typeof NOTE_KEYWORDS)[number];

const RECORD = /^(001|013|0[1-9]2|1\d2|2[0-2]2|2[456]0|299|3[0-3]0|3[56]2|80[12]|XX[ACPRSZ]|BB[WDLZFU])(?!\d{7})/i;
const NATIONAL_RECORD = /^[A-Z]{3} [ \d]{3}\d( |$)/;

/** The code under which the reader files a line, or `undefined` if it has no meaning, like the ruler `0123456789…`. */
export function recordCode(line: string): string | undefined {
  return RECORD.exec(line)?.[1]?.toUpperCase() ?? (NATIONAL_RECORD.test(line) ? 'national' : undefined);
}

const REMARK = /^### (Warning|Audit) \(([a-z-]+)(?:, round \d+)?\):/;

/** A remark: a comment for people, which gives a warning of the writer or a finding of the audit. */
export const remarkLine = (
  source: 'Warning' | 'Audit',
  code: string,
  round: number | undefined,
  text: string,
): string => `### ${source} (${code}${round ? `, round ${round}` : ''}): ${text}`;

/** The start of a remark, which names its code and round. Returns `undefined` for any other line. */
export const subjectOf = (line: string): string | undefined => REMARK.exec(line)?.[0];

/**
 * Whether a remark is true only of the file that contains it. Remarks about the event's past stay true in later files.
 */
export function isAboutThisFileOnly(line: string): boolean {
  const [, source, code] = REMARK.exec(line) ?? [];
  return source === 'Warning' && code !== 'past-differs';
}
