import {
  exact,
  type History,
  type PlayerHistory,
  type Standing,
  type Tiebreak,
  type Tournament,
} from '../core/index.js';
import { checkCall } from './arguments.js';
import { halves, isFinished } from './notation.js';
import { identity, isTeamEvent, nameOf, scoreHeading } from './participants.js';
import type { DraftColumn } from './table.js';
import type { RankingOptions, Row } from './types.js';

/** What the standings, the wall chart and the cards share. */
export interface Ranking {
  history: History;
  /** In order of rank, then the players whom the 50% rule struck out, who have no `standing`. */
  lines: RankedLine[];
  /** The scores, any adjustment, and the tie-breaks. */
  scoreColumns: DraftColumn[];
  /** `after round 5`. */
  when: string;
  /** Why a tie-break's column is empty. */
  dropped: string[];
}

/** One participant of a `Ranking`. */
export interface RankedLine {
  player: PlayerHistory;
  standing?: Standing;
}

function tiebreakHeading(tiebreak: Tiebreak, index: number): string {
  return 'code' in tiebreak && typeof tiebreak.code === 'string' ? tiebreak.code : `TB${index + 1}`;
}

function describeMoment({ rounds, totalRounds, players }: History): string {
  if (rounds === 0) return 'before round 1';
  const open = players.some(({ entries }) => !entries.every(isFinished));
  return open
    ? `in round ${rounds} of ${totalRounds}, with results to come`
    : `after round ${rounds} of ${totalRounds}`;
}

/** Ranks the field after `round`. */
export function readRanking(tournament: Tournament, options: RankingOptions): Ranking {
  checkCall(tournament, options);
  const { round, tiebreaks = [] } = options;
  const history = tournament.history({ round });
  const ranked = tournament.standings(tiebreaks, { round }).flatMap((standing) => {
    const player = history.byId.get(standing.player);
    return player ? [{ player, standing }] : [];
  });
  const struckOut = history.players.filter(({ annulled }) => annulled).map((player) => ({ player }));
  const primary = scoreHeading(history);
  return {
    history,
    lines: [...ranked, ...struckOut],
    scoreColumns: [
      { key: 'score', heading: primary, type: 'points', role: 'total' },
      { key: 'adjustment', heading: 'Adj.', type: 'points', optional: true },
      { key: 'secondary', heading: primary === 'MP' ? 'GP' : 'MP', type: 'points', optional: true },
      ...tiebreaks.map((tiebreak, index): DraftColumn => {
        return { key: `tiebreak${index + 1}`, heading: tiebreakHeading(tiebreak, index), type: 'decimal' };
      }),
    ],
    when: describeMoment(history),
    dropped: tiebreaks.flatMap((tiebreak, index) =>
      history.rounds > 0 && ranked.every(({ standing }) => Number.isNaN(standing.tiebreaks[index]))
        ? `${tiebreakHeading(tiebreak, index)} has no value for anyone, so it decides nothing.`
        : [],
    ),
  };
}

/** The rounds of a player that the standings count. */
export const countedEntries = (player: PlayerHistory): PlayerHistory['entries'] =>
  player.entries.filter(({ opponent }) => !opponent?.annulled);

function secondaryScore(player: PlayerHistory, history: History): number {
  const key = history.scoring.match?.primary === 'game-points' ? 'matchPoints' : 'gamePoints';
  return exact(countedEntries(player).reduce((sum, entry) => sum + entry[key], player.secondaryAdjustment));
}

/** The values of `identityColumns`, of `scoreColumns` and of `rank`. */
export function rankedRow({ player, standing }: RankedLine, history: History): Row {
  const row = identity(player.player);
  if (!standing) return row;
  row.rank = standing.rank;
  row.score = standing.score;
  if (standing.adjustment) row.adjustment = standing.adjustment;
  if (isTeamEvent(history)) row.secondary = secondaryScore(player, history);
  standing.tiebreaks.forEach((value, index) => {
    if (Number.isFinite(value)) row[`tiebreak${index + 1}`] = value;
  });
  return row;
}

const signed = (points: number): string => `${points > 0 ? '+' : ''}${halves(points)}`;

/** Why the scores of `players` are not simply the sum of their results. */
export function rankingNotes(tournament: Tournament, history: History, players = history.players): string[] {
  const names = new Map(players.map(({ id, player }) => [id, nameOf(player)]));
  const adjusted = players.some(({ adjustment, secondaryAdjustment }) => adjustment || secondaryAdjustment);
  const adjustments = (adjusted ? (tournament.toJSON().adjustments ?? []) : [])
    .filter(
      ({ player, round }) =>
        names.has(player) && (round <= history.rounds || history.rounds === tournament.currentRound),
    )
    .map(({ player, points, secondaryPoints, round, reason }) => {
      const secondary = secondaryPoints ? ` (${signed(secondaryPoints)} in the secondary score)` : '';
      const when = round > 0 ? ` in round ${round}` : '';
      return `Score of ${names.get(player) ?? player} adjusted by ${signed(points)}${secondary}${when}: ${reason}`;
    });
  const struckOut = players
    .filter(({ annulled }) => annulled)
    .map(({ player }) => `${nameOf(player)} completed under half of the games, which therefore count for nobody.`);
  return [...adjustments, ...struckOut];
}
