// The tie-breaks that order a tied group and give no figure of their own.
import type { History, PlayerHistory } from '../../core/index.js';
import { nameOf, type Measure, type Trace } from './definition.js';

export type Group = readonly PlayerHistory[];

/** Splits a group into those still level, best first. One part means that it decided nothing. */
export type Split = (group: Group, trace?: Trace) => Group[];

const LISTED_PLAYERS = 12;

export function listOf(group: Group, describe: (player: PlayerHistory) => string = nameOf): string {
  const listed = group.slice(0, LISTED_PLAYERS).map(describe).join('; ');
  return group.length > LISTED_PLAYERS ? `${listed}; and ${group.length - LISTED_PLAYERS} more` : listed;
}

/** Those with the same value, highest first. */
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

/** Works `value` out once for each tied group. */
export function perGroup<T>(history: History, value: (group: Group) => T): (ids: readonly string[]) => T {
  const known = new WeakMap<readonly string[], T>();
  return (ids) => {
    let result = known.get(ids);
    if (result === undefined) known.set(ids, (result = value(membersOf(history, ids))));
    return result;
  };
}

const membersOf = (history: History, ids: readonly string[]): Group => ids.flatMap((id) => history.byId.get(id) ?? []);

/** Starts again on every part, until nothing more is decided (6.2, 6.3, 13.3.3). Only `watched`'s part is traced. */
function refine(group: Group, split: Split, watched?: PlayerHistory, trace?: Trace): Group[] {
  if (group.length < 2) return [group];
  const ownTrace = watched && group.includes(watched) ? trace : undefined;
  ownTrace?.step(`Tied: ${listOf(group)}`);
  const parts = split(group, ownTrace);
  return parts.length === 1 ? parts : parts.flatMap((part) => refine(part, split, watched, ownTrace));
}

function countsBelow(parts: readonly Group[]): Map<PlayerHistory, number> {
  const below = new Map<PlayerHistory, number>();
  for (const part of parts.toReversed()) {
    const count = below.size;
    for (const player of part) below.set(player, count);
  }
  return below;
}

/** The value is how many of the tied players the order puts below this one. */
export function orderGroup(history: History, split: Split): Measure {
  const ordered = perGroup(history, (group) => countsBelow(refine(group, split)));
  return (player, group, trace) => {
    const ids = group();
    const below = ids.length < 2 ? 0 : (ordered(ids).get(player) ?? 0);
    if (trace) {
      refine(membersOf(history, ids), split, player, trace);
      trace.step(ids.length < 2 ? 'Tied with nobody' : `Placed above ${below} of the ${ids.length} who were tied`);
    }
    return below;
  };
}
