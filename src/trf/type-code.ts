import { formatRules, type Format, type MatchScore } from '../core/index.js';

/** What a code of record 192 says. */
export interface EventType {
  /** The id of the pairing system. If it is not built in, this is `FOREIGN_PREFIX` followed by the code. */
  system: string;
  format: Format;
  between: 'players' | 'teams';
  /** Each round is a match of two games. */
  twoGames: boolean;
  baku: boolean;
  /** Absent where the code does not say. */
  primary: MatchScore | undefined;
}

/** Begins the id of a system that a file names and that we cannot pair. */
export const FOREIGN_PREFIX = 'trf:';

/** Kinds of event other than a Swiss or a round robin, with the words that name them in record 092. */
const OTHER_KINDS: readonly (readonly [words: RegExp, name: string])[] = [
  [/knock.?out|\bk\.?-?o\b|eliminat|éliminat|cup.?system|pokalsystem/i, 'Knockout'],
  // "Cup" names the kind of event only when it stands alone. Among other words it is just part of a name.
  [/^(individual:? *|team:? *)?(cup|pokal|coupe|copa|coppa|beker)$/i, 'Knockout'],
  [/scheveningen/i, 'Scheveningen'],
  [/schiller/i, 'Schiller'],
  [/skalitzka/i, 'Skalitzka'],
  [/ke[iy]zer|keiser/i, 'Keizer'],
  [/ladder/i, 'Ladder'],
  [/\barena\b/i, 'Arena'],
  [/^(individual:? *|team:? *)?match$/i, 'Match'],
];

/** The kind of event that a free text or a system's id names. */
export const otherKindOf = (text: string): string | undefined =>
  OTHER_KINDS.find(([words]) => words.test(text.replace(FOREIGN_PREFIX, '')))?.[1];

/** `FIDE_DUTCH` comes first because it is the one that is written: bbpPairings 6 refuses `FIDE_DUTCH_2026`. */
const SWISS_SYSTEMS: readonly (readonly [code: string, system: string])[] = [
  ['FIDE_DUTCH', 'dutch'],
  ['FIDE_DUTCH_2025', 'dutch'],
  ['FIDE_DUTCH_2026', 'dutch'],
  ['FIDE_DUTCH_2017', 'dutch'],
  ['FIDE_DUBOV', 'dubov'],
  ['FIDE_BURSTEIN', 'burstein'],
  ['FIDE_DOUBLESWISS', 'double-swiss'],
];
/** FIDE has no code for Lim, but some programs use this one. It is read but never written. */
const LIM_CODE = 'FIDE_LIM';
const TEAM_SWISS = /^FIDE_TEAM(_TYPEA|_TYPEB)?(_MP|_GP|_MP_GP|_GP_MP)$/;
const ROUND_ROBIN = /^(BERGER|FIDE)_(?:TEAM_)?(DOUBLE)?ROUNDROBIN(?:_G([1-9]\d{0,2}))?$/;

export function roundRobinId(cycles: number): string {
  if (cycles <= 2) return cycles === 2 ? 'double-round-robin' : 'round-robin';
  return `round-robin-x${cycles}`;
}

/** The rounds of one cycle of a round robin. */
export const cycleLength = (players: number): number => formatRules('round-robin').length(players);

/** The cycles of the round robin with this id. */
export function cyclesOf(system: string): number {
  return system.startsWith('double-round-robin') ? 2 : Number(/^round-robin-x([1-9]\d*)/.exec(system)?.[1] ?? 1);
}

function systemOf(code: string): string | undefined {
  const [, authority, double, cycles = '1'] = ROUND_ROBIN.exec(code) ?? [];
  if (double) return authority === 'FIDE' ? 'double-round-robin-swapped' : 'double-round-robin';
  if (authority) return roundRobinId(Number(cycles));
  const [, type, scores] = TEAM_SWISS.exec(code) ?? [];
  if (scores) {
    const colors = type === '_TYPEA' ? '' : type === '_TYPEB' ? '-type-b' : '-no-color';
    return `team-swiss${colors}${scores.length > '_MP'.length ? '' : '-no-secondary'}`;
  }
  return code === LIM_CODE ? 'lim' : SWISS_SYSTEMS.find(([known]) => known === code)?.[1];
}

/**
 * Whether a text looks like a code of record 192. Early files have the code in record 092, in place of the free text.
 */
export const isTypeCode = (text: string): boolean => /^(FIDE|BERGER|CUSTOM)[_-][\w-]+$/i.test(text);

export function parseTypeCode(written: string): EventType {
  const full = written.toUpperCase().replaceAll('-', '_');
  const plain = full.replace(/_BAKU$/, '');
  const code = plain === 'FIDE_TEAM' ? 'FIDE_TEAM_TYPEA_MP_GP' : plain;
  const primary = /_([MG])P/.exec(code)?.[1];
  return {
    system: systemOf(code) ?? FOREIGN_PREFIX + code,
    format: /ROUNDROBIN|SCHILLER|SCHEVENINGEN/.test(code) ? 'round-robin' : 'swiss',
    between: /TEAM|SCHILLER|SCHEVENINGEN/.test(code) ? 'teams' : 'players',
    twoGames: code.includes('DOUBLESWISS'),
    baku: plain !== full,
    primary: primary === undefined ? undefined : primary === 'M' ? 'match-points' : 'game-points',
  };
}

/** The codes that might stand for an event, the most exact first. */
function candidates({ system, format, between, twoGames, primary }: EventType): string[] {
  const team = between === 'teams' ? 'TEAM_' : '';
  if (formatRules(format).tableIsFixed) {
    const tables = ['ROUNDROBIN', 'DOUBLEROUNDROBIN', `ROUNDROBIN_G${cyclesOf(system)}`].map(
      (name) => `BERGER_${team}${name}`,
    );
    return [...tables, `FIDE_${team}DOUBLEROUNDROBIN`, `CUSTOM_${team}ROUNDROBIN`];
  }
  if (!team) return [...SWISS_SYSTEMS.map(([code]) => code), twoGames ? 'CUSTOM_DOUBLESWISS' : 'CUSTOM_SWISS'];
  const [first, second] = primary === 'game-points' ? ['GP', 'MP'] : ['MP', 'GP'];
  const variants = ['_TYPEA', '_TYPEB', ''].map((type) => `FIDE_TEAM${type}_${first}`);
  return [...variants.flatMap((code) => [code, `${code}_${second}`]), `CUSTOM_TEAM_SWISS_${first}`];
}

/** The code that names the event's system, or else the `CUSTOM_` code of its kind. */
export function formatTypeCode(type: EventType): string {
  const codes = candidates(type);
  const code = type.system.startsWith(FOREIGN_PREFIX)
    ? type.system.slice(FOREIGN_PREFIX.length)
    : (codes.find((candidate) => systemOf(candidate) === type.system) ?? codes.at(-1) ?? '');
  return type.baku && code.startsWith('FIDE_') ? `${code}_BAKU` : code;
}

/** The free text of record 092, for an event that brought none. */
export function typeText({
  system = '',
  format,
  between,
}: Pick<EventType, 'format' | 'between'> & { system?: string }): string {
  const kind = otherKindOf(system) ?? (formatRules(format).tableIsFixed ? 'Round Robin' : 'Swiss-System');
  return `${between === 'teams' ? 'Team' : 'Individual'}: ${kind}`;
}
