// The paired rounds: their boards and their byes.
import { fixtureOf } from '../formats.js';
import { MAX_PLAYERS, MAX_ROUNDS } from '../limits.js';
import { BYES, checkGame, checkUnfinished, readClaim, type Fixture } from '../rules/index.js';
import {
  boardOfPair,
  boardsIn,
  boardsOfPlayer,
  exchange,
  idOf,
  idsOf,
  own,
  pairedRound,
  pairingOf,
  refuseBoard,
  refuseTwice,
  roundAt,
  type Round,
  type State,
} from '../state/index.js';
import type {
  BoardContent,
  BoardEdit,
  ByeEdit,
  Edit,
  Game,
  OriginEdit,
  Pairing,
  ResultReport,
  RoundEdit,
  RoundOrigin,
} from '../types/index.js';
import {
  asChoice,
  asFlag,
  asInteger,
  asMark,
  asRecord,
  asTexts,
  compact,
  optional,
  unlessEmpty,
} from '../values/index.js';
import { damaged, itemsOf, type Fact } from './fact.js';

export const ownRound = (state: State, round: number): { -readonly [Key in keyof Round]: Round[Key] } =>
  own(state, own(state, state, 'rounds'), round - 1);

export const round: Fact<RoundEdit> = {
  read(state, given) {
    const last = state.rounds.at(-1);
    const value = optional(given.value, (it) => asInteger(it, 'A revision', 0, state.revision));
    const number = state.rounds.length + (value === undefined ? 0 : 1);
    asInteger(given.round, 'The round', Math.max(number, 1), Math.min(number, MAX_ROUNDS));
    if (value === undefined && (last?.tables.size || last?.byes.size)) damaged(`Round ${number} is not empty.`);
    return { type: 'round', round: number, value };
  },
  put(state, edit) {
    const rounds = own(state, state, 'rounds');
    if (edit.value === undefined) return { ...edit, value: rounds.pop()?.pairedAfter };
    rounds.push({ boards: [], tables: new Map(), byes: new Map(), open: 0, pairedAfter: edit.value });
    return { ...edit, value: undefined };
  },
};

/** The edit that opens a round, by default the next. */
export const nextRoundEdit = (state: State, number = state.rounds.length + 1): RoundEdit => ({
  type: 'round',
  round: number,
  value: Math.max(state.past.at(-1)?.revision ?? 0, state.log.at(-1)?.revision ?? 0),
});

/** Nothing is stored for the usual case, a round that the system paired and nobody edited. */
export const originEdit = (
  number: number,
  { pairedBy = 'system', edited = false, relaxed, bookedHalfByes }: Partial<RoundOrigin> = {},
): OriginEdit => ({
  type: 'origin',
  round: number,
  value:
    pairedBy === 'system' && !edited && !relaxed && !bookedHalfByes
      ? undefined
      : compact({ pairedBy, edited, relaxed, bookedHalfByes }),
});

/** The edit that marks a round's pairing as changed by the arbiter, unless it is marked already. */
export function markEdited(state: State, number: number): OriginEdit[] {
  const known = roundAt(state, number).origin;
  return known?.edited ? [] : [originEdit(number, { ...known, edited: true })];
}

/** Imported rounds are recorded in the setting `imported`, not in this fact. */
export const origin: Fact<OriginEdit> = {
  read(state, given) {
    const { pairedBy = 'system', edited, relaxed, bookedHalfByes } = asRecord(given.value ?? {}, 'An origin');
    return originEdit(pairedRound(state, given.round), {
      pairedBy: asChoice(pairedBy, 'pairedBy', ['system', 'hand', 'ahead']),
      edited: asFlag(edited, 'edited'),
      relaxed: asMark(relaxed, 'relaxed'),
      bookedHalfByes: optional(bookedHalfByes, (ids) => asTexts(ids, 'bookedHalfByes')),
    });
  },
  put(state, edit) {
    const before = roundAt(state, edit.round).origin;
    ownRound(state, edit.round).origin = edit.value;
    return { ...edit, value: before };
  },
  save: ({ rounds }) => ({
    origins: unlessEmpty(rounds.flatMap((it, index) => (it.origin ? { round: index + 1, ...it.origin } : []))),
  }),
  load(_, snapshot, make) {
    for (const value of itemsOf(snapshot, 'origins')) make({ round: value.round, value });
  },
};

export const asTable = (value: unknown): number => asInteger(value, 'A board', 1, MAX_PLAYERS, 'invalid-pairing');

function checkReport(value: unknown, pairing: Pairing): ResultReport {
  const given = asRecord(value, 'A report');
  const counter = optional(given.counter, (it) => readClaim(it, pairing));
  return compact({
    player: asChoice(given.player, 'The player who reports', idsOf(pairing)),
    game: readClaim(given.game, pairing),
    disputed: counter ? true : asMark(given.disputed, 'disputed'),
    counter,
  });
}

function checkContent(given: Record<string, unknown>, fixture: Fixture): BoardContent {
  const pairing = { white: fixture.white.id, black: fixture.black.id };
  const asGame = (it: unknown): Game => checkGame({ ...pairing, ...asRecord(it, 'A game') }, fixture);
  const content = compact({
    ...pairing,
    game: optional(given.game, asGame),
    adjourned: asMark(given.adjourned, 'adjourned'),
    ratedAs: optional(given.ratedAs, asGame),
    unfinished: optional(given.unfinished, (it) => checkUnfinished(it, fixture)),
    report: optional(given.report, (it) => checkReport(it, pairing)),
  });
  if (content.game ? (content.adjourned ?? content.unfinished ?? content.report) : content.ratedAs) {
    const problem = content.game ? 'the board has a result.' : 'the board has no result to correct.';
    refuseBoard('invalid-result', { round: fixture.round, board: 0, value: content }, problem);
  }
  return content;
}

/** The same board with `heir` in place of `id`. A reported result is dropped, since the newcomer had no part in it. */
function withReplacement(content: BoardContent, id: string, heir: string): BoardContent {
  const renamed = <T extends Pairing>(it: T): T => ({ ...it, [it.white === id ? 'white' : 'black']: heir });
  const { game, ratedAs } = content;
  return compact({
    ...renamed(content),
    game: game && renamed(game),
    ratedAs: ratedAs && renamed(ratedAs),
    report: undefined,
  });
}

export const board: Fact<BoardEdit> = {
  read(state, given) {
    const edit: BoardEdit = { type: 'board', round: pairedRound(state, given.round), board: asTable(given.board) };
    if (given.value === undefined) return edit;
    const content = asRecord(given.value, 'A board');
    edit.value = checkContent(content, fixtureOf(state, edit.round, content as unknown as Pairing));
    const { tables, byes } = roundAt(state, edit.round);
    for (const id of idsOf(edit.value)) {
      const elsewhere = byes.has(id) || (tables.get(id) ?? edit.board) !== edit.board;
      if (elsewhere || content.white === content.black) refuseTwice(edit.round, id);
    }
    return edit;
  },
  put(state, { round: number, board: table, value }) {
    const held = ownRound(state, number);
    const boards = own(state, held, 'boards');
    const before = boards[table - 1];
    boards[table - 1] = value;
    held.open += Number(!!value && !value.game) - Number(!!before && !before.game);
    if (before?.white !== value?.white || before?.black !== value?.black) {
      const tables = own(state, held, 'tables');
      for (const id of before ? idsOf(before) : []) tables.delete(id);
      if (value) tables.set(value.white, table).set(value.black, table);
    }
    return { type: 'board', round: number, board: table, value: before };
  },
  // The pairings and results themselves are saved by `snapshot/`, as `roundPairings` and `games`.
  save(state) {
    const boards = state.rounds.flatMap((_, index) =>
      boardsIn(state, index + 1, (it) => it.adjourned ?? it.ratedAs ?? it.unfinished ?? it.report),
    );
    const list = <T>(part: (content: BoardContent) => T | undefined): (T & Pairing & { round: number })[] | undefined =>
      unlessEmpty(
        boards.flatMap(({ round: number, value }) => {
          const item = part(value);
          return item ? [{ round: number, ...pairingOf(value), ...item }] : [];
        }),
      );
    return {
      adjourned: list(({ adjourned }) => adjourned && {}),
      ratedAs: list(({ ratedAs }) => ratedAs),
      unfinished: list(({ unfinished }) => unfinished && { boards: unfinished }),
      reported: list(({ report }) => report),
    };
  },
  load(state, snapshot, make) {
    for (const list of ['adjourned', 'ratedAs', 'unfinished', 'reported'] as const) {
      for (const item of itemsOf(snapshot, list)) {
        const placed = boardOfPair(state, item.round, item.white, item.black);
        if (list === 'unfinished' && item.white !== placed.value.white)
          damaged('A match has its sides the wrong way round.');
        const part = { adjourned: true, ratedAs: item, unfinished: item.boards ?? null, reported: item }[list];
        make({ ...placed, value: { ...placed.value, [list === 'reported' ? 'report' : list]: part } });
      }
    }
  },
  handOver: (state, id, heir) =>
    boardsOfPlayer(state, id).map((placed) => ({
      type: 'board',
      ...placed,
      value: heir === undefined ? undefined : withReplacement(placed.value, id, heir),
    })),
};

/** The edits that transfer a player's byes or bye requests to `heir`, or else remove them. */
export function handOverByRound(
  type: 'bye' | 'request',
  byRound: readonly (ReadonlyMap<string, string> | undefined)[],
  id: string,
  heir?: string,
): Edit[] {
  return byRound.flatMap((byPlayer, index) => {
    const value = byPlayer?.get(id);
    const edit = { type, round: index + 1, player: id };
    if (!value) return [];
    return (heir === undefined ? [edit] : [edit, { ...edit, player: heir, value }]) as Edit[];
  });
}

export const bye: Fact<ByeEdit> = {
  read(state, given) {
    const number = pairedRound(state, given.round);
    const id = idOf(state, given.player);
    const value = optional(given.value, (it) => asChoice(it, 'The kind of bye', [...BYES, 'rest']));
    if (value && roundAt(state, number).tables.has(id)) refuseTwice(number, id);
    return { type: 'bye', round: number, player: id, value };
  },
  put: (state, edit) => ({
    ...edit,
    value: exchange(own(state, ownRound(state, edit.round), 'byes'), edit.player, edit.value),
  }),
  handOver: (state, id, heir) =>
    handOverByRound(
      'bye',
      state.rounds.map(({ byes }) => byes),
      id,
      heir,
    ),
};
