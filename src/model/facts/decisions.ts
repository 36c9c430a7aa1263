// The facts that record the arbiter's decisions: requested byes, virtual points, bans, bonuses and penalties.
import { quote, TournamentError } from '../errors.js';
import { BYES } from '../rules/index.js';
import { anyRound, exchange, idOf, own, type State } from '../state/index.js';
import type {
  Adjustment,
  AdjustmentEdit,
  Ban,
  BansEdit,
  Edit,
  RequestedBye,
  RequestEdit,
  VirtualPoints,
  VirtualPointsEdit,
} from '../types/index.js';
import {
  asAmount,
  asChoice,
  asInteger,
  asList,
  asMark,
  asPoints,
  asRecord,
  asText,
  compact,
  optional,
  refuse,
  unlessEmpty,
  type Given,
} from '../values/index.js';
import { damaged, itemsOf, type Fact } from './fact.js';
import { handOverByRound } from './rounds.js';

const listedTwice = (id: unknown): never => damaged(`${quote(id)} is listed twice for one round.`);

export const requestsOf = ({ requests }: State): RequestedBye[] =>
  requests.flatMap((byPlayer = new Map(), index) =>
    Array.from(byPlayer, ([player, kind]) => ({ player, round: index + 1, kind })),
  );

export const request: Fact<RequestEdit> = {
  read: (state, given) => ({
    type: 'request',
    round: anyRound(given.round),
    player: idOf(state, given.player),
    value: optional(given.value, (it) => asChoice(it, 'The kind of bye', BYES)),
  }),
  put(state, edit) {
    const byRound = own(state, state, 'requests');
    byRound[edit.round - 1] ??= new Map();
    return { ...edit, value: exchange(own(state, byRound, edit.round - 1), edit.player, edit.value) };
  },
  save: (state) => ({ requestedByes: unlessEmpty(requestsOf(state)) }),
  load(_, snapshot, make) {
    for (const item of itemsOf(snapshot, 'requestedByes')) {
      if (make({ ...item, value: item.kind ?? null }).value) listedTwice(item.player);
    }
  },
  handOver: (state, id, heir) => handOverByRound('request', state.requests, id, heir),
};

export const virtualPointsEdit = (round: number, points?: ReadonlyMap<string, number>): VirtualPointsEdit => ({
  type: 'virtualPoints',
  round,
  value: points?.size ? Object.fromEntries(points) : undefined,
});

export const virtualPoints: Fact<VirtualPointsEdit> = {
  read(state, given) {
    const byPlayer = new Map<string, number>();
    for (const [id, points] of Object.entries(asRecord(given.value ?? {}, 'Virtual points'))) {
      exchange(byPlayer, idOf(state, id), asAmount(points, 'points') || undefined);
    }
    return virtualPointsEdit(anyRound(given.round), byPlayer);
  },
  put(state, { round, value }) {
    const before = state.virtualPoints[round - 1];
    own(state, state, 'virtualPoints')[round - 1] = value && new Map(Object.entries(value));
    return virtualPointsEdit(round, before);
  },
  save(state) {
    const list = state.virtualPoints.flatMap((byPlayer, index) => {
      const groups = new Map<number, VirtualPoints>();
      for (const id of byPlayer ? state.players.keys() : []) {
        const points = byPlayer?.get(id);
        if (points === undefined) continue;
        if (!groups.has(points)) groups.set(points, { round: index + 1, points, players: [] });
        groups.get(points)?.players.push(id);
      }
      return [...groups.values()];
    });
    return { virtualPoints: unlessEmpty(list) };
  },
  load(state, snapshot, make) {
    const byRound = new Map<unknown, Map<string, unknown>>();
    for (const { round, points, players } of itemsOf(snapshot, 'virtualPoints')) {
      const value = byRound.get(round) ?? new Map<string, unknown>();
      for (const id of asList(players, 'players'))
        if (exchange(value, idOf(state, id), points ?? null)) listedTwice(id);
      byRound.set(round, value);
    }
    for (const [round, value] of byRound) make({ round, value: Object.fromEntries(value) });
  },
  handOver: (state, id, heir) =>
    state.virtualPoints.flatMap((byPlayer, index) => {
      if (!byPlayer?.has(id)) return [];
      const after = new Map(byPlayer);
      const points = exchange(after, id, undefined);
      if (heir !== undefined) exchange(after, heir, points);
      return [virtualPointsEdit(index + 1, after)];
    }),
};

type Group = Pick<Ban, 'players' | 'avoided'>;

const groupKey = ({ players, avoided }: Group): string => JSON.stringify([avoided, ...players.toSorted()]);

/** The bans of one kind on exactly these players. */
export const bansOn = (state: State, group: Group): Ban[] => [...(state.bans.get(groupKey(group)) ?? [])];

export const bansEdit = ({ players, avoided }: Group, value: Ban[] = []): BansEdit => ({
  type: 'bans',
  players,
  avoided,
  value: unlessEmpty(value),
});

/** The forbidden groups, or the avoided ones. */
export const groupsOf = (state: State, avoided: boolean): Omit<Ban, 'avoided'>[] =>
  [...state.bans.values()].flat().flatMap(({ avoided: is = false, ...group }) => (is === avoided ? [group] : []));

export function checkBan(state: State, given: Given): Ban {
  const players = [...new Set(asList(given.players, 'The players who may not meet').map((id) => idOf(state, id)))];
  if (players.length < 2) throw new TournamentError('invalid-argument', 'Name at least 2 players who may not meet.');
  const rounds = optional(given.rounds, (list) => [...new Set(asList(list, 'rounds').map((it) => anyRound(it)))]);
  if (rounds?.length === 0)
    throw new TournamentError(
      'invalid-argument',
      'Name at least one round, or leave the rounds out to ban the pairing in every round.',
    );
  const avoided = asMark(given.avoided, 'avoided');
  const maxScoreGap = avoided && optional(given.maxScoreGap, (it) => asPoints(it, 'maxScoreGap'));
  if (maxScoreGap && maxScoreGap < 0) refuse(maxScoreGap, 'maxScoreGap', '0 or more');
  return compact({ players, rounds: rounds?.sort((a, b) => a - b), maxScoreGap, avoided });
}

export const bans: Fact<BansEdit> = {
  read(state, given) {
    const group = checkBan(state, given);
    const value = asList(given.value ?? [], 'The bans').map((it) => checkBan(state, asRecord(it, 'A ban')));
    if (value.some((ban) => groupKey(ban) !== groupKey(group))) damaged('A ban is for another group.');
    return bansEdit(group, value);
  },
  put(state, edit) {
    const before = exchange(own(state, state, 'bans'), groupKey(edit), edit.value);
    return bansEdit(edit, before && [...before]);
  },
  save: (state) => ({ forbidden: unlessEmpty(groupsOf(state, false)), avoided: unlessEmpty(groupsOf(state, true)) }),
  load(state, snapshot, make) {
    for (const list of ['forbidden', 'avoided'] as const) {
      for (const item of itemsOf(snapshot, list)) {
        const ban = checkBan(state, { ...item, avoided: list === 'avoided' });
        make({ ...bansEdit(ban, [...bansOn(state, ban), ban]) });
      }
    }
  },
  // Forbidden groups come first, as in a snapshot, so that an event gives the same edits after it is saved and
  // reopened.
  handOver: (state, id, heir) =>
    [...state.bans.values()]
      .sort(([a], [b]) => Number(!!a?.avoided) - Number(!!b?.avoided))
      .flatMap((list) => {
        const before = list[0] as Ban;
        if (!before.players.includes(id)) return [];
        const value = list.map((ban) => ({
          ...ban,
          players: ban.players.flatMap((it) => (it === id ? (heir ?? []) : it)),
        }));
        const after = value[0] as Ban;
        return [
          bansEdit(before),
          ...(after.players.length < 2 ? [] : [bansEdit(after, [...bansOn(state, after), ...value])]),
        ];
      }),
};

export const checkAdjustment = (state: State, given: Given): Adjustment =>
  compact({
    player: idOf(state, given.player),
    points: asPoints(given.points, 'An adjustment'),
    secondaryPoints: optional(given.secondaryPoints, (it) => asPoints(it, 'secondaryPoints')),
    round: anyRound(given.round, 0),
    reason: asText(given.reason, 'The reason for an adjustment'),
    standingsOnly: asMark(given.standingsOnly, 'standingsOnly'),
  });

export const adjustment: Fact<AdjustmentEdit> = {
  read(state, given) {
    const value = optional(given.value, (it) => checkAdjustment(state, asRecord(it, 'An adjustment')));
    return {
      type: 'adjustment',
      index: asInteger(given.index, 'index', 0, state.adjustments.length - (value ? 0 : 1)),
      value,
    };
  },
  put(state, edit) {
    const list = own(state, state, 'adjustments');
    const [value] = edit.value ? list.splice(edit.index, 0, edit.value) : list.splice(edit.index, 1);
    return { ...edit, value };
  },
  save: (state) => ({ adjustments: unlessEmpty([...state.adjustments]) }),
  load(_, snapshot, make) {
    itemsOf(snapshot, 'adjustments').forEach((value, index) => make({ index, value }));
  },
  // Works from the end of the list, so that a removal does not shift the indexes of later edits.
  handOver: (state, id, heir) =>
    [...state.adjustments.entries()].reverse().flatMap(([index, value]): Edit[] => {
      if (value.player !== id) return [];
      const removed: Edit = { type: 'adjustment', index };
      return heir === undefined ? [removed] : [removed, { ...removed, value: { ...value, player: heir } }];
    }),
};
