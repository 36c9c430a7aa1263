// Support for the tie-breaks that order a tied group, and have no value of their own.
import type { History, PlayerHistory, RoundEntry } from '../../model/index.js';
import type { Measure, Trace } from './definition.js';
import { tookPart } from './rounds.js';

export type Group = readonly PlayerHistory[];

/** Splits a group into parts that are still level, best first. A single part means that it decided nothing. */
export type Split = (group: Group, trace?: Trace) => Group[];

/** Groups the players by value, highest first. */
export function splitBy(group: Group, valueOf: (player: PlayerHistory) => number): Group[] {
  const parts = new Map<number, PlayerHistory[]>();
  for (const player of group) {
    const value = valueOf(player);
    const part = parts.get(value);
    if (part) part.push(player);
    else parts.set(value, [player]);
  }
  return [...parts].sort(([a], [b]) => b - a).map(([, part]) => part);
}

/**
 * Groups the players by several values, best first. A later value only separates players who are level on earlier ones.
 */
export const splitByAll = (group: Group, values: readonly ((player: PlayerHistory) => number)[]): Group[] =>
  values.reduce((parts, valueOf) => parts.flatMap((part) => splitBy(part, valueOf)), [group]);

/** Returns each member's rounds against the other members, filtered by `counts`. Every head-to-head rule uses this. */
export function roundsAmong(
  group: Group,
  counts: (entry: RoundEntry) => boolean,
): (player: PlayerHistory) => RoundEntry[] {
  const members = new Set<PlayerHistory | undefined>(group);
  return ({ entries }) => entries.filter((entry) => members.has(entry.opponent) && counts(entry));
}

/** The parts made by the first split that decides anything. */
export function firstSplit(splits: readonly Split[]): Split {
  return (group, trace) => {
    for (const split of splits) {
      const parts = split(group, trace);
      if (parts.length > 1) return parts;
    }
    return [group];
  };
}

/** Caches `value` for each tied group. */
export function perGroup<T>(history: History, value: (group: Group) => T): (ids: readonly string[]) => T {
  const known = new WeakMap<readonly string[], T>();
  return (ids) => {
    let result = known.get(ids);
    if (result === undefined) known.set(ids, (result = value(membersOf(history, ids))));
    return result;
  };
}

const membersOf = (history: History, ids: readonly string[]): Group =>
  ids.flatMap((id) => history.byId.get(id) ?? []).filter(tookPart);

/**
 * Splits a group and, with `again`, each of its parts, until nothing more is decided. Only `watched`'s part is traced.
 */
function refine(group: Group, split: Split, again: boolean, watched?: PlayerHistory, trace?: Trace): Group[] {
  if (group.length < 2) return [group];
  const ownTrace = watched && group.includes(watched) ? trace : undefined;
  ownTrace?.step(`Tied: ${ownTrace.list(group)}`);
  const parts = split(group, ownTrace);
  return again && parts.length > 1 ? parts.flatMap((part) => refine(part, split, again, watched, ownTrace)) : parts;
}

function countsBelow(parts: readonly Group[]): Map<PlayerHistory, number> {
  const below = new Map<PlayerHistory, number>();
  for (const part of parts.toReversed()) {
    const count = below.size;
    for (const player of part) below.set(player, count);
  }
  return below;
}

/**
 * A measure whose value is the number of tied players that `split` ranks below this one. Players who are still level
 * are split again (6.2, 6.3, 13.3.3), unless `again` is false.
 */
export function orderGroup(history: History, split: Split, again = true): Measure {
  const ordered = perGroup(history, (group) => countsBelow(refine(group, split, again)));
  return (player, group, trace) => {
    const ids = group();
    const below = ids.length < 2 ? 0 : (ordered(ids).get(player) ?? 0);
    if (trace) {
      const members = membersOf(history, ids);
      refine(members, split, again, player, trace);
      if (!tookPart(player)) trace.step('Has had no opponent');
      else if (members.length < 2) trace.step('Tied with nobody');
      else trace.step(`Placed above ${below} of the ${members.length} who were tied`);
    }
    return below;
  };
}
