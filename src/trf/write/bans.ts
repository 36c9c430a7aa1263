// Who is kept apart: records 260 and XXP, and notes for the bans that give way.
import type { AvoidedGroup, Tournament } from '../../core/index.js';
import { LAYOUT } from '../layout.js';
import { compose, list, modern, note, runs } from './compose.js';
import { editsSince } from './past.js';
import { firstColumn, type Source } from './source.js';

/** The groups, each with the rounds in which it held when they were paired, and those still to come in which it holds. */
function byRound(tournament: Tournament, source: Source, kind: 'forbidden' | 'avoided'): AvoidedGroup[] {
  const { snapshot, history, totalRounds } = source;
  const present = snapshot[kind] ?? [];
  const changedSince = (round: number): boolean => editsSince(snapshot, round).some(({ type }) => type === 'bans');
  if (!changedSince(1)) return present;
  const groups = new Map<string, AvoidedGroup & { rounds: number[] }>();
  const enter = (all: readonly AvoidedGroup[], first: number, last: number): void => {
    for (const { rounds, ...group } of all) {
      const players = group.players.map(source.heirOf).filter((id) => history.byId.has(id));
      const key = JSON.stringify([players.toSorted(), group.maxScoreGap]);
      const held = Array.from({ length: last - first + 1 }, (_, index) => first + index).filter(
        (it) => rounds?.includes(it) ?? true,
      );
      if (players.length < 2 || held.length === 0) continue;
      groups.set(key, {
        ...group,
        players,
        rounds: [...new Set([...(groups.get(key)?.rounds ?? []), ...held])].sort((a, b) => a - b),
      });
    }
  };
  let round = 1;
  for (; round <= history.rounds && changedSince(round); round++) enter(tournament.asPaired(round)[kind], round, round);
  enter(present, round, totalRounds);
  return [...groups.values()];
}

/** XXP knows no rounds. It follows a range only where that holds the next round, which is what an engine pairs. */
function forbiddenLines(source: Source, forbidden: readonly AvoidedGroup[]): string[] {
  const { totalRounds, history, version, span } = source;
  const fields = LAYOUT.forbidden;
  const groups = forbidden.flatMap(({ players, rounds }) => {
    const numbers = players.map((id) => source.numberOf(id));
    const ranges = rounds ? runs(rounds.filter((round) => round <= totalRounds)) : [[1, totalRounds] as const];
    return ranges.map(([first, last]) => {
      const record = compose('260', [
        [fields.firstRound, firstColumn(source, first)],
        [fields.lastRound, last * span],
        ...list(fields.id, numbers),
      ]);
      const isForAll = first === 1 && last === totalRounds;
      if (!isForAll) source.entries += last - first + 1;
      if (version === 2026) return [record];
      const engineLine = `XXP ${numbers.join(' ')}`;
      if (isForAll) return [engineLine];
      if (first > history.rounds + 1 || history.rounds >= last) return [modern(source, record)];
      if (first > 1) {
        const problem = `The ban on ${numbers.join(', ')} holds from round ${first}, but other programs take XXP for every round.`;
        source.warn('other-programs', problem);
      }
      return [modern(source, record), engineLine];
    });
  });
  // The reader takes an XXP line right under a note for that note's, so those that stand alone come first.
  const standsAlone = ([line]: string[]): number => Number(line?.startsWith('XXP'));
  return groups.sort((a, b) => standsAlone(b) - standsAlone(a)).flat();
}

export function banLines(tournament: Tournament, source: Source): string[] {
  const avoided = byRound(tournament, source, 'avoided');
  if (avoided.length > 0) {
    source.warn('other-programs', 'TRF has no ban that gives way, so other programs pair without the avoided groups.');
  }
  return [
    ...forbiddenLines(source, byRound(tournament, source, 'forbidden')),
    ...avoided.map((group) =>
      note('avoided', { ...group, players: group.players.map((id) => String(source.numberOf(id))) }),
    ),
  ];
}
