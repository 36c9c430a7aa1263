// Virtual points: records 250 and XXA, or Baku where record 192 names it and no record spells it out.
import {
  bakuShare,
  exact,
  groupASize,
  type ScoringRules,
  type TournamentSnapshot,
  type VirtualPoints,
} from '../../core/index.js';
import { LAYOUT, MAX_STARTING_NUMBER } from '../layout.js';
import type { Draft } from './draft.js';
import type { Line } from './line.js';
import type { Records } from './records.js';
import type { NamedType } from './system.js';

/** For each round, the virtual points by id. Players with none are not listed. */
type VirtualPointsByRound = Map<string, number>[];
type Accelerated = Pick<TournamentSnapshot, 'acceleration' | 'virtualPoints'>;

function enter(table: VirtualPointsByRound, round: number, id: string, points: number): void {
  if (points === 0) table[round - 1]?.delete(id);
  else table[round - 1]?.set(id, points);
}

/**
 * FIDE's own examples disagree about the column for a team's points, so the other column is used if the right one is
 * blank.
 */
function pointsOf(line: Line, { match }: ScoringRules): number {
  const { matchPoints, points } = LAYOUT.virtualPoints;
  const [own, other] = match?.primary === 'match-points' ? [matchPoints, points] : [points, matchPoints];
  const values = [line.decimal(own), line.decimal(other)];
  return values.find(Boolean) ?? values.find((value) => value === 0) ?? line.reject(own, 'a number such as 1.0');
}

function readTable(records: Records, draft: Draft, rounds: number, scoring: ScoringRules): VirtualPointsByRound {
  const table: VirtualPointsByRound = Array.from({ length: rounds }, () => new Map<string, number>());
  const { firstRound, lastRound, firstId, lastId } = LAYOUT.virtualPoints;
  for (const line of records.all('250')) {
    const points = pointsOf(line, scoring);
    const [first, last] = draft.roundsAt(line, firstRound, lastRound);
    const from = line.count(firstId, MAX_STARTING_NUMBER);
    const to = line.integer(lastId) ?? from;
    if (to < from) line.reject(lastId, `${from} or more`);
    records.expand(line, (to - from + 1) * Math.max(1, Math.min(last, rounds) - first + 1));
    for (let number = from; number <= to; number++) {
      if (!draft.participants.has(String(number))) continue;
      for (let round = first; round <= Math.min(last, rounds); round++) enter(table, round, String(number), points);
    }
  }
  const old = LAYOUT.oldVirtualPoints;
  for (const line of records.all('XXA')) {
    const id = draft.idAt(line, old.id);
    for (const [index, field] of line.repeats(old.points).entries()) {
      if (index % draft.span === 0) enter(table, index / draft.span + 1, id, line.decimal(field) ?? 0);
    }
  }
  return table;
}

function listOf(table: VirtualPointsByRound): VirtualPoints[] {
  return table.flatMap((byId, index) => {
    const groups = new Map<number, VirtualPoints>();
    for (const [id, points] of byId) {
      if (!groups.has(points)) groups.set(points, { round: index + 1, points, players: [] });
      groups.get(points)?.players.push(id);
    }
    return [...groups.values()];
  });
}

/** C.04.7 1.2: the last of the top half of those who are paired in round 1. */
function lastOfGroupA(draft: Draft): string | undefined {
  const { seated, byes } = draft.round(1);
  const takesPart = (id: string): boolean =>
    draft.lastPaired === 0 ? !byes.has(id) : seated.has(id) || byes.get(id) === 'pairing-bye';
  const field = [...draft.participants.keys()].filter(takesPart);
  return field.slice(0, groupASize(field.length)).at(-1);
}

function bakuTable(draft: Draft, rounds: number, win: number, last: string | undefined): VirtualPointsByRound {
  const ids = [...draft.participants.keys()];
  const groupA = ids.slice(0, ids.indexOf(last ?? '') + 1);
  return Array.from({ length: rounds }, (_, index) => {
    const points = exact(bakuShare(index + 1, rounds) * win);
    return new Map(points === 0 ? [] : groupA.map((id) => [id, points]));
  });
}

const allowsBaku = ({ win, draw, loss, match }: ScoringRules): boolean =>
  win === 2 * draw && loss === 0 && !(match?.between === 'teams' && match.primary === 'game-points');

export function readAcceleration(
  records: Records,
  draft: Draft,
  { baku, line }: NamedType,
  rounds: number,
  scoring: ScoringRules,
): Accelerated {
  const spelt = records.all('250', 'XXA').length > 0;
  if (!spelt && !baku) return {};
  if (!spelt && !allowsBaku(scoring)) {
    line?.warn('contradiction', "Baku does not allow the event's scoring, so nobody gets virtual points");
    return {};
  }
  const paired = draft.lastPaired;
  const stated = spelt ? readTable(records, draft, rounds, scoring) : undefined;
  const last =
    stated && paired > 0 ? [...draft.participants.keys()].findLast((id) => stated[0]?.has(id)) : lastOfGroupA(draft);
  const byRule = baku && allowsBaku(scoring) ? bakuTable(draft, rounds, scoring.win, last) : undefined;
  const table = stated ?? byRule ?? [];
  const agrees = (byId: VirtualPointsByRound[number], index: number): boolean =>
    index < paired || (byId.size === table[index]?.size && [...byId].every(([id, it]) => table[index]?.get(id) === it));
  // If the records just list what Baku gives, the event keeps the method itself, which can also handle late entries.
  if (last === undefined || !byRule?.every(agrees)) {
    return { acceleration: { method: 'table' }, virtualPoints: listOf(table) };
  }
  const acceleration = { method: 'baku', ...(paired > 0 && { lastOfGroupA: last }) } as const;
  return { acceleration, virtualPoints: listOf(table.slice(0, paired)) };
}
