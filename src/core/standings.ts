import { quote } from '../model/errors.js';
import { buildHistory, countedHistory } from '../model/history/history.js';
import { exact } from '../model/limits.js';
import type { State } from '../model/state/index.js';
import type { History, PlayerHistory, RankedPlayer, Standing, Tiebreak } from '../model/types/index.js';
import { asFunction, asList, refuse } from '../model/values/index.js';
import { gamesIn, gamesOnDemand, playersOf } from '../model/copies.js';

/** Sorts each group of tied players and splits it by value. If `sign` is 1 the highest comes first. `NaN` is last. */
function split<Row>(groups: readonly Row[][], valueOf: (row: Row) => number, sign: 1 | -1): Row[][] {
  const compare = (a: Row, b: Row): number => {
    const x = valueOf(a);
    const y = valueOf(b);
    if (x > y) return -sign;
    if (x < y) return sign;
    return Number(Number.isNaN(x)) - Number(Number.isNaN(y));
  };
  const runs: Row[][] = [];
  for (const group of groups) {
    let run: Row[] = [];
    for (const row of group.sort(compare)) {
      if (run[0] && compare(run[0], row) === 0) run.push(row);
      else runs.push((run = [row]));
    }
  }
  return runs;
}

/** The rows, in order of registration. `ranked` is the system's own ranking, if it has one. */
function rowsOf(state: State, history: History, ranked: ReadonlyMap<string, RankedPlayer> | undefined): Standing[] {
  const rows: Standing[] = [];
  for (const id of state.players.keys()) {
    if (!(ranked ?? history.byId).has(id)) continue;
    const { score, adjustment, status } = history.byId.get(id) as PlayerHistory;
    const hasLeft = (status.withdrawnAfter ?? Infinity) <= history.rounds;
    if (hasLeft && status.expelled) continue;
    const row: Standing = {
      player: id,
      rank: 0,
      score: exact((ranked?.get(id)?.score ?? score) + adjustment),
      tiebreaks: [],
    };
    if (adjustment !== 0) row.adjustment = adjustment;
    if (hasLeft) row.withdrawn = true;
    rows.push(row);
  }
  return rows;
}

/** C.07 4.2: each tie-break splits the groups that the earlier ones left. */
function breakTies(state: State, history: History, level: Standing[][], tiebreaks: Tiebreak[]): Standing[][] {
  if (tiebreaks.length === 0) return level;
  const counts = (id: string): boolean => id === '' || history.byId.has(id);
  const games = gamesOnDemand(state, history.rounds, (then, round) =>
    gamesIn(then, round).filter((it) => counts(it.white) && counts(it.black)),
  );
  const players = playersOf(state, [...state.players.keys()].filter(counts));
  return tiebreaks.reduce((groups, tiebreak) => {
    for (const group of groups) {
      const context = { history, group: group.map(({ player }) => player) };
      for (const row of group) {
        const returned: unknown = tiebreak(row.player, games, players, context);
        const value = returned ?? NaN;
        if (typeof value !== 'number') {
          refuse(
            value,
            `The value of tie-break ${row.tiebreaks.length + 1} for ${quote(row.player)}`,
            'a number',
            'invalid-tiebreak',
          );
        }
        row.tiebreaks.push(value);
      }
    }
    return split(groups, (row) => row.tiebreaks.at(-1) as number, tiebreak.order === 'ascending' ? -1 : 1);
  }, level);
}

export function standingsOf(state: State, given: unknown, rounds: number): Standing[] {
  const tiebreaks = asList(given, 'tiebreaks').map((it) =>
    asFunction(it as Tiebreak, 'Each tie-break (fideTiebreaks turns codes into them)'),
  );
  const history = countedHistory(buildHistory(state, rounds));
  const ranking = state.system.traits?.ranking?.(history);
  const ranked = ranking && new Map(ranking.map((line) => [line.player, line]));
  const leading = tiebreaks.splice(0, tiebreaks.findLastIndex(({ beforeScore }) => beforeScore) + 1);
  const groups = breakTies(state, history, [rowsOf(state, history, ranked)], leading);
  const level = ranking?.some(({ place }) => place !== undefined)
    ? split(groups, ({ player }) => ranked?.get(player)?.place ?? NaN, -1)
    : split(groups, ({ score }) => score, 1);
  const standings: Standing[] = [];
  for (const group of breakTies(state, history, level, tiebreaks)) {
    const rank = standings.length + 1;
    for (const row of group) {
      row.rank = rank;
      standings.push(row);
    }
  }
  return standings;
}
