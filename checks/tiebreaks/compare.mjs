// Compares standings with the tables of Gacrux's tie-break checker.
import { fideTiebreaks } from 'wallchart/tiebreaks';
import { runGacrux } from '../peers.mjs';
import { departureOf } from './departures.mjs';

/** For each request, rows of id, rank, score and values. */
export function theirTables(gacrux, requests) {
  const calls = requests.map(({ file, swiss, primary, list }) => {
    return ['-i', file, swiss ? '-s' : '-p', '-d', 'T', '-t', primary ? `PTS:${primary}` : 'PTS', ...list];
  });
  const rowOf = (line) => line.split('\t').map((cell) => (cell === '-0' ? NaN : Number(cell)));
  return runGacrux(gacrux, 'tiebreakchecker', calls).map((table) =>
    table.startsWith('StartNo') ? table.trim().split('\n').slice(1).map(rowOf) : [],
  );
}

export const AFTER_FORE = 'a code after FB';

/** These order a group, and the checker's number for them is its own. */
const ordersGroup = (code) => /^(DE|EDE|TBR|BBE)/.test(code);
const isSame = (code, theirs, ours) =>
  ordersGroup(code) || Object.is(theirs, ours) || Math.abs(theirs - ours) <= (/^(AOB|SSSC)/.test(code) ? 0.0051 : 0);

/** What differs in one table, each with the departure that explains it, if one does. */
export function differences(tournament, list, theirs) {
  const contexts = list.map(() => new Map());
  const watched = fideTiebreaks(list).map((tiebreak, index) => {
    const watcher = (id, games, players, context) => {
      contexts[index].set(id, context);
      return tiebreak(id, games, players, context);
    };
    return Object.assign(watcher, { order: tiebreak.order });
  });
  const ours = new Map(tournament.standings(watched).map((row) => [row.player, row]));
  if (theirs.length !== ours.size) return [{ text: 'the checker gives no table' }];
  const [values, ranks] = [[], []];
  for (const [number, rank, score, ...figures] of theirs) {
    const row = ours.get(String(number));
    const followsFore = (code, index) =>
      /^(BH|SB|AOB)/.test(code) && list.slice(0, index).some((it) => it.startsWith('FB'));
    const why = (code, index) =>
      departureOf(code, row.player, contexts[index].get(row.player)) ??
      (followsFore(code, index) ? AFTER_FORE : undefined);
    if (score !== row.score) values.push({ text: `${number} has ${score}, we give ${row.score}` });
    for (const [index, code] of list.entries()) {
      const [want, got] = [figures[index], row.tiebreaks[index]];
      if (!isSame(code, want, got))
        values.push({ text: `${code} of ${number} is ${want}, we give ${got}`, why: why(code, index) });
    }
    if (rank === row.rank) continue;
    const rounded = list.some((code) => /^(AOB|SSSC)/.test(code)) ? 'AOB and SSSC rounded' : undefined;
    const reasons = list.map((code, index) => ordersGroup(code) && why(code, index));
    ranks.push({
      text: `${list} ranks ${number} at ${rank}, we at ${row.rank}`,
      why: reasons.find(Boolean) ?? rounded,
    });
  }
  return values.length > 0 ? values : ranks;
}
