// Compares the totals that a file states with those that its results give.
import {
  countedHistory,
  exact,
  pointsFor,
  type History,
  type PlayerHistory,
  type PointTable,
} from '../../core/index.js';
import type { StatedStanding } from '../types.js';
import type { Draft, Entrant } from './draft.js';

/** The points column has one decimal, and from 100 on none. */
const precisionOf = (stated: number): number => (stated >= 100 || stated <= -10 ? 0.501 : 0.0501);

interface Total {
  name: string;
  stated: number | undefined;
  table: PointTable;
  key: 'points' | 'matchPoints' | 'gamePoints';
  adjustment: number;
}

const sumOf = (values: readonly number[]): number => exact(values.reduce((a, b) => a + b, 0));

function totalsOf({ points, matchPoints }: Entrant, player: PlayerHistory, { scoring }: History): [Total, ...Total[]] {
  const { adjustment, secondaryAdjustment } = player;
  const { match } = scoring;
  if (match?.between !== 'teams')
    return [{ name: 'points', stated: points, table: scoring, key: 'points', adjustment }];
  const inMatches = {
    name: 'match points',
    stated: matchPoints,
    table: match.matchPoints,
    key: 'matchPoints',
  } as const;
  const inGames = { name: 'game points', stated: points, table: match.gamePoints, key: 'gamePoints' } as const;
  const [primary, secondary] = match.primary === 'match-points' ? [inMatches, inGames] : [inGames, inMatches];
  return [
    { ...primary, adjustment },
    { ...secondary, adjustment: secondaryAdjustment },
  ];
}

/** Whether the results explain a stated total, with a warning where they do not. */
function addsUp(
  draft: Draft,
  { line }: Entrant,
  { id, entries }: PlayerHistory,
  running: boolean,
  total: Total,
): boolean {
  const { name, stated, table, key, adjustment } = total;
  if (stated === undefined) return true;
  const sum = sumOf([adjustment, ...entries.map((entry) => entry[key])]);
  const ahead = draft.rounds
    .slice(entries.length)
    .map(({ byes }) => pointsFor(table, byes.get(id) ?? 'rest', 0, undefined));
  const adjourned = entries.filter(({ kind }) => kind === 'adjourned');
  // Programs differ on whether the total holds adjustments, adjourned games, byes entered ahead, and a round under way.
  const choices = [
    [0, -adjustment],
    [0, sumOf(adjourned.map(({ color }) => pointsFor(table, 'game', 0.5, color)))],
    [0, ahead[0] ?? 0, sumOf(ahead), table.absent, running ? -(entries.at(-1)?.[key] ?? 0) : 0],
  ];
  const possible = choices.reduce((sums, extras) => sums.flatMap((it) => extras.map((extra) => it + extra)), [sum]);
  if (possible.some((value) => Math.abs(value - stated) < precisionOf(stated))) return true;
  line.warn('points-mismatch', `${id} is given ${stated} ${name}, but the results add up to ${sum}`);
  return false;
}

/** A total that the results explain is given as the standings count it, so that only a real difference shows. */
export function readTotals(draft: Draft, history: History): StatedStanding[] {
  const running = draft.rounds[history.rounds - 1]?.boards.some(({ game }) => !game) ?? false;
  const counted = countedHistory(history).byId;
  return [...draft.entrants].map(([id, entrant]) => {
    const player = history.byId.get(id) as PlayerHistory;
    const totals = totalsOf(entrant, player, history);
    const [explained] = totals.map((total) => addsUp(draft, entrant, player, running, total));
    const { stated } = totals[0];
    const score = explained ? exact((counted.get(id) ?? player).score + player.adjustment) : stated;
    return {
      player: id,
      line: entrant.line.number,
      ...(entrant.rank !== undefined && { rank: entrant.rank }),
      ...(stated !== undefined && { score }),
    };
  });
}
