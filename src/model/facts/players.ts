// The facts about players: their data, pairing numbers, statuses and erasure.
import { quote } from '../errors.js';
import { isSeededByStrength, requireFeature } from '../formats.js';
import { byStrength, checkDetails, checkPlayer, erased, savedSeed, seedOf } from '../rules/index.js';
import {
  anyRound,
  checkFieldSize,
  exchange,
  idOf,
  numberOf,
  own,
  pairedRound,
  playerOf,
  statusOf,
  type State,
  type Status,
} from '../state/index.js';
import type { ErasureEdit, Player, PlayerEdit, Seed, StatusEdit } from '../types/index.js';
import {
  asInteger,
  asList,
  asMark,
  asRecord,
  asText,
  asTexts,
  compact,
  frozenRecord,
  optional,
  readFields,
  refuse,
  unlessEmpty,
  type Readers,
} from '../values/index.js';
import { damaged, itemsOf, type Fact } from './fact.js';

/** The rating, title and name that decide a player's pairing number. */
export const seedOfId = (state: State, id: string): Seed =>
  statusOf(state, id).seededAs ?? seedOf(playerOf(state, id), state.settings);

/** The pairing numbers as the seeding gives them. */
export function seededOrder(state: State): string[] {
  const ids = [...state.players.keys()];
  return isSeededByStrength(state) ? byStrength(ids, (id) => seedOfId(state, id)) : ids;
}

function register(state: State, id: string, value: Player | undefined, place: number | undefined): void {
  if (place === undefined || !value) exchange(own(state, state, 'players'), id, value);
  else state.players = new Map([...state.players].toSpliced(place - 1, 0, [id, value]));
}

export const player: Fact<PlayerEdit> = {
  read(state, given) {
    const value = optional(given.value, checkPlayer);
    const id = value?.id ?? idOf(state, given.player);
    const size = state.players.size + Number(!state.players.has(id));
    // One player over the limit is allowed, because a replacement is added before the replaced player is removed.
    checkFieldSize(size - 1, 'open');
    const place = (key: string): number | undefined => optional(given[key], (it) => asInteger(it, key, 1, size));
    return { type: 'player', player: id, value, number: place('number'), registered: place('registered') };
  },
  put(state, { player: id, value, number, registered }) {
    const before = state.players.get(id);
    const undo: PlayerEdit = { type: 'player', player: id, value: before };
    if (before && !value) undo.registered = [...state.players.keys()].indexOf(id) + 1;
    if (before && (!value || number)) {
      undo.number = numberOf(state, id);
      own(state, state, 'numbers').splice(undo.number - 1, 1);
    }
    if (value && (!before || number)) own(state, state, 'numbers').splice((number ?? Infinity) - 1, 0, id);
    register(state, id, value, before ? undefined : registered);
    return undo;
  },
  save: (state) => ({
    players: [...state.players.values()],
    numbers: [...state.numbers],
  }),
};

const asRounds = (value: unknown, what: string): number[] => asList(value, what).map((round) => anyRound(round));

export function checkValues(value: unknown, what: string): Record<string, number> {
  const values = asRecord(value, what);
  for (const [key, it] of Object.entries(values))
    if (!Number.isFinite(it)) refuse(it, `The value of ${quote(key)}`, 'a number');
  return values as Record<string, number>;
}

const STATUS_FIELDS: Readers<Status> = {
  enteredAfter: (it) => anyRound(it, 0) || undefined,
  withdrawnAfter: (it) => anyRound(it, 0),
  fiftyPercentRule: asMark,
  seededAs: (it) => savedSeed(checkPlayer({ ...asRecord(it, 'seededAs'), id: 'seededAs' })),
  expelled: asMark,
  checkedIn: (it) => anyRound(it),
  missedCheckIn: (it) => anyRound(it),
  movedTo: asText,
  reenteredAs: asText,
  forfeited: (it, name) => unlessEmpty(asRounds(it, name)),
  replaced: (list, name) =>
    unlessEmpty(
      asList(list, name).map((item) => {
        const given = asRecord(item, `Each of ${name}`);
        return { player: checkPlayer(given.player), rounds: asRounds(given.rounds, 'rounds') };
      }),
    ),
  values: (it, name) => (Object.keys(checkValues(it, name)).length > 0 ? checkValues(it, name) : undefined),
};

/** The status is frozen, since a history exposes it. An empty status becomes `undefined`. */
function checkStatus(value: unknown): Status | undefined {
  const fields = readFields(STATUS_FIELDS, asRecord(value, 'A status'));
  return Object.keys(fields).length > 0 ? (frozenRecord(fields, 'A status') as Status) : undefined;
}

/** The edit that changes some fields of a player's status. */
export const statusEdit = (state: State, id: string, changes: Status): StatusEdit => ({
  type: 'status',
  player: id,
  value: checkStatus({ ...statusOf(state, id), ...changes }),
});

export const status: Fact<StatusEdit> = {
  read(state, given) {
    const id = idOf(state, given.player);
    const value = optional(given.value, checkStatus);
    if (value?.reenteredAs !== undefined) idOf(state, value.reenteredAs);
    if (value?.fiftyPercentRule) requireFeature(state, 'fiftyPercentRule');
    if ((value?.fiftyPercentRule ?? value?.expelled) && value.withdrawnAfter === undefined) {
      damaged(`${quote(id)} has not withdrawn, so cannot be expelled or under the 50% rule.`);
    }
    return { type: 'status', player: id, value };
  },
  put: (state, edit) => ({ ...edit, value: exchange(own(state, state, 'statuses'), edit.player, edit.value) }),
  save({ players, statuses }) {
    const ids = statuses.size > 0 ? [...players.keys()].filter((id) => statuses.has(id)) : [];
    return { statuses: unlessEmpty(ids.map((id) => ({ player: id, ...statuses.get(id) }))) };
  },
  load(state, snapshot, make) {
    for (const value of itemsOf(snapshot, 'statuses')) {
      if (make({ player: value.player, value }).value) damaged(`${quote(value.player)} is listed twice.`);
      for (const round of [value.enteredAfter, value.withdrawnAfter]) pairedRound(state, round ?? 0, 0);
    }
  },
  handOver(state, id) {
    // A replacement is another person, so an earlier entry of the replaced player becomes an ordinary withdrawal.
    const unlinked = [...state.statuses].flatMap(([player, { reenteredAs }]) =>
      reenteredAs === id ? statusEdit(state, player, { reenteredAs: undefined }) : [],
    );
    return state.statuses.has(id) ? [...unlinked, { type: 'status', player: id }] : unlinked;
  },
};

export const erasure: Fact<ErasureEdit> = {
  read: (_, given) =>
    compact({
      type: 'erasure',
      player: asText(given.player, "The player's id"),
      fields: optional(given.fields, (it) => asTexts(it, 'fields')),
      team: optional(given.team, (it) => asText(it, 'team')),
      notes: optional(given.notes, (list) =>
        asList(list, 'notes').map((it) => asInteger(it, 'A fingerprint', 0, 2 ** 32)),
      ),
    }),
  put(state, edit) {
    const holder = state.players.get(edit.team ?? edit.player);
    if (holder) register(state, holder.id, checkPlayer(erased(holder, edit)), undefined);
    const statuses = Array.from(state.statuses, ([id, value]) => erased({ player: id, value }, edit));
    state.statuses = new Map(statuses.map(({ player: id, value }) => [id, checkStatus(value) ?? {}]));
    for (const part of ['adjustments', 'log', 'past'] as const) state[part] = erased(state[part], edit) as never;
    state.settings = compact({
      ...state.settings,
      details: checkDetails(erased({ details: state.settings.details }, edit).details),
      acceleration: erased(state.settings.acceleration, edit),
    });
    const losesName = edit.fields?.includes('name') ?? true;
    if (losesName && !state.erased.includes(edit.player)) state.erased = [...state.erased, edit.player];
    return edit;
  },
  save: (state) => ({ erased: unlessEmpty([...state.erased]) }),
  load(state, snapshot) {
    state.erased = asTexts(snapshot.erased ?? [], 'erased');
  },
};
