// Who competes for the prizes, in what order, and who is level with whom.
import type { Player, PlayerHistory, Tournament } from '../../core/index.js';
import {
  checkStageOptions,
  tookPart,
  withRatingInUse,
  type Ranked,
  type TableOptions,
} from '../../competition/entrants.js';
import { checkTournament, ranksBeforeTiebreaks, type Stage } from '../../stages/stage.js';
import { rankedRow, readRanking } from '../ranking.js';
import { readStages } from '../stages.js';
import type { Row } from '../types.js';
import type { View } from '../view.js';

/** One row of the standings that the prizes follow. */
export interface Contender {
  /** With the rating in use as `rating`. */
  player: Player;
  rank: number;
  /** Equal for players who are level on score. */
  level: number;
  /** Their row in the prize list. */
  row: () => Row;
}

/** The standings that the prizes follow. */
export interface Field {
  /** Those who took part, in order of rank. */
  contenders: Contender[];
  tournaments: Tournament[];
  /** The view of the first tournament. */
  view: View;
  heading: Pick<Tournament, 'details'>;
  when: string;
  hasTiebreaks: boolean;
}

/** Under some rules, only players who finish the event can win a prize. */
function mayWin(player: PlayerHistory, { system }: Tournament): boolean {
  const leftEarly = (player.status.withdrawnAfter ?? Infinity) < player.entries.length;
  return tookPart(player) && !(leftEarly && system.traits?.conventions?.prizesNeedFinish);
}

function oneTournament(tournament: Tournament, { tiebreaks, round }: TableOptions): Field {
  checkTournament(tournament);
  const ranking = readRanking(tournament, { tiebreaks, round });
  const levels = ranksBeforeTiebreaks(tournament, tiebreaks, round);
  const contenders = ranking.lines.flatMap((line) => {
    const { player, standing } = line;
    if (!standing || !mayWin(player, tournament)) return [];
    return {
      player: withRatingInUse(player.player, tournament),
      rank: standing.rank,
      level: levels.get(player.id) ?? standing.rank,
      row: () => rankedRow(line, ranking),
    };
  });
  return {
    contenders,
    tournaments: [tournament],
    view: ranking,
    heading: tournament,
    when: ranking.when,
    hasTiebreaks: ranking.lines.some(({ standing }) => standing?.tiebreaks.length),
  };
}

/**
 * The field of several stages. Adjacent players are level if they share a rank, or if they finished in the same
 * tournament on the same score.
 */
function severalStages(stages: readonly Stage[], options: TableOptions): Field {
  const { lines, ...staged } = readStages(stages);
  checkStageOptions(options);
  const tournaments = stages.flat();
  const entrants = tournaments.flatMap((it) => it.history().players.filter((player) => mayWin(player, it)));
  const came = new Set(entrants.map(({ id }) => id));
  // A stage of groups is ordered by place within the group, so equal scores there do not make players level.
  const whole = stages.map((stage) => [stage].flat()).flatMap((groups) => (groups.length === 1 ? groups : []));
  const levels = new Map(whole.map((tournament) => [tournament, ranksBeforeTiebreaks(tournament)]));
  let before: { rank: number; last: Tournament; there: number | undefined; level: number } | undefined;
  const contenders = lines.flatMap(({ standing: { player: id, rank }, player, first, last, row }) => {
    const there = levels.get(last)?.get(id);
    const isLevel = before?.rank === rank || (there !== undefined && before?.last === last && before.there === there);
    const level = before && isLevel ? before.level : rank;
    before = { rank, last, there, level };
    return came.has(id) ? { player: withRatingInUse(player, first), rank, level, row: () => row } : [];
  });
  return {
    ...staged,
    contenders,
    tournaments,
    hasTiebreaks: tournaments.some(({ tiebreaks }) => tiebreaks.length > 0),
  };
}

/** Reads the field. A list that holds a single tournament is treated as that tournament. */
export function readField(event: Ranked, options: TableOptions): Field {
  const all = [event].flat(2);
  return all.length === 1 ? oneTournament(all[0] as Tournament, options) : severalStages(event as Stage[], options);
}
