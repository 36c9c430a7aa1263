// Virtual points: records 250, or XXA. Baku is spelt out too, since other programs get it wrong from record 192 alone.
import { bakuShare, exact, groupASize, TournamentError, type VirtualPoints } from '../../core/index.js';
import { LAYOUT } from '../layout.js';
import { decimal, holds } from '../text.js';
import { compose, list, recordOrNote, points, runs } from './compose.js';
import { firstColumn, type Source } from './source.js';

/** What Baku will give in the rounds that are not paired yet (C.04.7 1.2 to 1.4). */
function bakuAhead({ snapshot, history, ahead }: Source): VirtualPoints[] {
  const ids = history.players.map(({ id }) => id);
  const starters = ids.filter((id) => !ahead.has(id));
  const last = snapshot.acceleration?.lastOfGroupA ?? starters.slice(0, groupASize(starters.length)).at(-1);
  const players = ids.slice(0, ids.indexOf(last ?? '') + 1);
  return Array.from({ length: snapshot.rounds - snapshot.currentRound }, (_, index) => {
    const round = snapshot.currentRound + index + 1;
    return { round, points: exact(bakuShare(round, snapshot.rounds) * history.scoring.win), players };
  }).filter((it) => it.points !== 0);
}

/** In order of round. */
function virtualPointsOf(source: Source): VirtualPoints[] {
  const { acceleration, virtualPoints = [], currentRound } = source.snapshot;
  if (acceleration?.method === 'custom' && currentRound < source.statedRounds) {
    const message = `A TRF states the virtual points of every round, but the event's acceleration method gives none for the rounds after ${currentRound}.`;
    throw new TournamentError('unsupported', message);
  }
  const all = acceleration?.method === 'baku' ? [...virtualPoints, ...bakuAhead(source)] : virtualPoints;
  const odd = all.find((it) => !holds(LAYOUT.virtualPoints.points, it.points));
  if (!odd) return all;
  const message = `Round ${odd.round} has ${odd.points} virtual points, which do not fit the four columns of a TRF.`;
  throw new TournamentError('unsupported', message, { round: odd.round, players: odd.players });
}

/** One record for each range of numbers that has the same points in a range of rounds. */
function rangeRecords(source: Source, all: readonly VirtualPoints[]): string[] {
  const ranges = new Map<string, { value: number; from: number; to: number; rounds: number[] }>();
  for (const { round, points: value, players } of all) {
    source.entries += players.length;
    for (const [from, to] of runs(players.map((id) => source.numberOf(id)).sort((a, b) => a - b))) {
      const key = `${value} ${from} ${to}`;
      if (!ranges.has(key)) ranges.set(key, { value, from, to, rounds: [] });
      ranges.get(key)?.rounds.push(round);
    }
  }
  const fields = LAYOUT.virtualPoints;
  const column = source.history.scoring.match?.primary === 'match-points' ? fields.matchPoints : fields.points;
  return [...ranges.values()].flatMap(({ value, from, to, rounds }) =>
    runs(rounds).map(([first, last]) =>
      compose('250', [
        points(column, value),
        [fields.firstRound, firstColumn(source, first)],
        [fields.lastRound, last * source.span],
        [fields.firstId, from],
        [fields.lastId, to],
      ]),
    ),
  );
}

function engineLines({ numberOf, span }: Source, all: readonly VirtualPoints[]): string[] {
  const fields = LAYOUT.oldVirtualPoints;
  const byNumber = new Map<number, (number | undefined)[]>();
  for (const { round, points: value, players } of all) {
    for (const number of players.map((id) => numberOf(id))) {
      const values = byNumber.get(number) ?? [];
      for (let game = 0; game < span; game++) values[(round - 1) * span + game] = value;
      byNumber.set(number, values);
    }
  }
  return [...byNumber]
    .sort(([a], [b]) => a - b)
    .map(([number, values]) => {
      const texts = Array.from(values, (value = 0) => decimal(value, fields.points));
      return compose('XXA', [[fields.id, number], ...list(fields.points, texts)]);
    });
}

export function accelerationLines(source: Source): string[] {
  const all = virtualPointsOf(source);
  if (source.version === 2016 && !source.isTeamEvent) return engineLines(source, all);
  return rangeRecords(source, all).map((record) => recordOrNote(source, record));
}
