import {
  exact,
  TournamentError,
  type History,
  type MatchRules,
  type MatchScore,
  type PlayerHistory,
  type PointTable,
  type RoundEntry,
} from '../../model/index.js';
import { tookPart } from './rounds.js';

/** The kind of score that a tie-break uses: the event's points or, under article 13, match points or game points. */
export interface Scale {
  readonly name: string;
  readonly table: Readonly<PointTable>;
  readonly points: (entry: RoundEntry) => number;
  /** What the results add up to. */
  readonly total: (player: PlayerHistory) => number;
  /** The total including the arbiter's adjustments. These must not affect any other player's tie-break. */
  readonly standing: (player: PlayerHistory) => number;
}

export function matchRules({ scoring }: History): MatchRules {
  if (scoring.match) return scoring.match;
  throw new TournamentError('invalid-tiebreak', 'The rounds of this event are not matches.');
}

/** The primary score unless `score` names one. */
export function scaleOf(history: History, score?: MatchScore): Scale {
  if (score === undefined || score === history.scoring.match?.primary) {
    return {
      name: history.scoring.match?.primary.replace('-', ' ') ?? 'points',
      table: history.scoring,
      points: (entry) => entry.points,
      total: (player) => player.score,
      standing: (player) => exact(player.score + player.adjustment),
    };
  }
  const key = score === 'match-points' ? 'matchPoints' : 'gamePoints';
  return {
    name: score.replace('-', ' '),
    table: matchRules(history)[key],
    points: (entry) => entry[key],
    total: (player) => player[key],
    standing: (player) => exact(player[key] + player.secondaryAdjustment),
  };
}

export const secondaryScale = (history: History): Scale =>
  scaleOf(history, matchRules(history).primary === 'match-points' ? 'game-points' : 'match-points');

/** The most that one round can give. */
export const bestOf = ({ table }: Scale): number => Math.max(table.win, table.blackWin);

/** The highest possible score in `rounds` rounds. Rest rounds that every player has had are left out. */
export function maximumScore(history: History, scale: Scale, rounds: number): number {
  const isFree = ({ kind }: RoundEntry): boolean => kind === 'rest' || kind === 'absent';
  const free = history.players
    .filter(tookPart)
    .reduce((least, { entries }) => Math.min(least, entries.filter(isFree).length), rounds);
  return exact((rounds - free) * bestOf(scale));
}
