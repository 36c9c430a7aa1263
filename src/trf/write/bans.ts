// Writes the bans: records 260 and XXP for forbidden pairs, and notes for avoided pairs.
import type { AvoidedGroup, Tournament } from '../../core/index.js';
import { LAYOUT } from '../layout.js';
import { compose, list, recordOrNote, note, runs } from './compose.js';
import { editsSince } from './past.js';
import { firstColumn, type Label, type Source } from './source.js';

/**
 * The groups, each with the paired rounds in which it applied at the time and the future rounds in which it applies.
 */
function byRound(tournament: Tournament, source: Source, kind: 'forbidden' | 'avoided'): AvoidedGroup[] {
  const { snapshot, history, totalRounds } = source;
  const present = snapshot[kind] ?? [];
  const changedSince = (round: number): boolean => editsSince(snapshot, round).some(({ type }) => type === 'bans');
  if (!changedSince(1)) return present;
  const groups = new Map<string, AvoidedGroup & { rounds: number[] }>();
  const enter = (all: readonly AvoidedGroup[], first: number, last: number): void => {
    for (const { rounds, ...group } of all) {
      const players = group.players.map(source.holderOf).filter((id) => history.byId.has(id));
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

/**
 * XXP cannot name rounds. So a ban for some rounds gets an XXP line only if it covers the next round, which is the one
 * that an engine would pair.
 */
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
      if (first > history.rounds + 1 || history.rounds >= last) return [recordOrNote(source, record)];
      if (first > 1) {
        const problem = (who: Label): string =>
          `The ban on ${players.map(who).join(', ')} holds from round ${first}, but other programs take XXP for every round.`;
        source.warn('other-programs', problem);
      }
      return [recordOrNote(source, record), engineLine];
    });
  });
  // The reader ignores an XXP line that repeats the note above it, so the XXP lines without a note are written first.
  const standsAlone = ([line]: string[]): number => Number(line?.startsWith('XXP'));
  return groups.sort((a, b) => standsAlone(b) - standsAlone(a)).flat();
}

export function banLines(tournament: Tournament, source: Source): string[] {
  const avoided = byRound(tournament, source, 'avoided');
  if (avoided.length > 0) {
    source.warn(
      'other-programs',
      'A TRF cannot say that players should be kept apart if possible, so other programs will ignore that.',
    );
  }
  return [
    ...forbiddenLines(source, byRound(tournament, source, 'forbidden')),
    ...avoided.map((group) =>
      note('avoided', { ...group, players: group.players.map((id) => String(source.numberOf(id))) }),
    ),
  ];
}
