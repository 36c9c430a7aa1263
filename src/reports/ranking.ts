import {
  exact,
  formatRules,
  shownName,
  type Adjustment,
  type History,
  type Player,
  type PlayerHistory,
  type Standing,
  type Tiebreak,
  type Tournament,
} from '../core/index.js';
import { signed } from '../text/results.js';
import { ownTiebreaks } from '../tiebreaks/list.js';
import { identity, isTeamEvent, scoreHeading, statusOf } from './participants.js';
import { joined, type DraftColumn } from './table.js';
import type { RankingOptions, Row } from './types.js';
import { describeMoment, readView, REPORT_OPTIONS, shortTableNote, type View } from './view.js';

/** The names of `RankingOptions`. */
export const RANKING_OPTIONS = [...REPORT_OPTIONS, 'tiebreaks'];

/** What the standings, the wall chart and the cards share. */
export interface Ranking extends View {
  /**
   * The players in order of rank, and then those without a `standing`: expelled players, and any whom the 50% rule or
   * the system leaves out.
   */
  lines: RankedLine[];
  /** The scores, any adjustment, and the tie-breaks. */
  scoreColumns: DraftColumn[];
  /** `after round 5`. */
  when: string;
  /** A note for each tie-break whose column is empty. */
  dropped: string[];
}

/** One participant of a `Ranking`. */
export interface RankedLine {
  player: PlayerHistory;
  standing?: Standing;
}

function tiebreakColumn(tiebreak: Tiebreak, index: number): DraftColumn {
  const heading = 'code' in tiebreak && typeof tiebreak.code === 'string' ? tiebreak.code : `TB${index + 1}`;
  const type = 'percent' in tiebreak && tiebreak.percent === true ? 'percent' : 'decimal';
  // Lots are drawn only when they are needed, so their column may be empty.
  return { key: `tiebreak${index + 1}`, heading, type, ...(heading === 'LOTS' && { optional: true }) };
}

/** Ranks the field after `round`. */
export function readRanking(tournament: Tournament, options: RankingOptions): Ranking {
  const view = readView(tournament, options);
  const { history } = view;
  const { round, tiebreaks = ownTiebreaks(tournament) } = options;
  const standings = tournament.standings(tiebreaks, { round });
  const ranked = standings.flatMap((standing) => {
    const player = history.byId.get(standing.player);
    return player ? [{ player, standing }] : [];
  });
  const placed = new Set(standings.map(({ player }) => player));
  const unranked = history.players.filter(({ id }) => !placed.has(id)).map((player) => ({ player }));
  const primary = scoreHeading(history);
  const tiebreakColumns = tiebreaks.map(tiebreakColumn);
  const isEmpty = (index: number): boolean => standings.every((standing) => Number.isNaN(standing.tiebreaks[index]));
  return {
    ...view,
    lines: [...ranked, ...unranked],
    scoreColumns: [
      { key: 'score', heading: primary, type: 'points', role: 'total' },
      { key: 'adjustment', heading: 'Adj.', type: 'points', optional: true },
      { key: 'secondary', heading: primary === 'MP' ? 'GP' : 'MP', type: 'points', optional: true },
      ...tiebreakColumns,
    ],
    when: describeMoment(history),
    dropped: tiebreakColumns
      .filter(({ optional }, index) => history.rounds > 0 && !optional && isEmpty(index))
      .map(({ heading }) => `${heading} has no value for anyone, so it decides nothing.`),
  };
}

/** The rounds of a player that the standings count. */
export const countedEntries = (player: PlayerHistory): PlayerHistory['entries'] =>
  player.entries.filter(({ opponent }) => !opponent?.annulled);

function secondaryScore(player: PlayerHistory, history: History): number {
  const key = history.scoring.match?.primary === 'game-points' ? 'matchPoints' : 'gamePoints';
  return exact(countedEntries(player).reduce((sum, entry) => sum + entry[key], player.secondaryAdjustment));
}

/** The values of `identityColumns`, of `scoreColumns`, and of `rank` and `status`. */
export function rankedRow({ player, standing }: RankedLine, { tournament, history }: View): Row {
  const row: Row = { ...identity(player.player, tournament), status: statusOf(player) };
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

/** `Score of Fox adjusted by -½ in round 2: Phone rang`. */
function adjustmentNote(adjustment: Adjustment, name: string, { format }: History): string {
  const { points, secondaryPoints, round, reason, standingsOnly } = adjustment;
  const secondary = secondaryPoints ? ` (${signed(secondaryPoints)} in the secondary score)` : '';
  const when = round > 0 ? ` in round ${round}` : '';
  const scope = standingsOnly && formatRules(format).followsSwissRules ? ', but not for pairing' : '';
  // An erasure leaves the reason empty.
  return joined([`Score of ${name} adjusted by ${signed(points)}${secondary}${when}${scope}`, reason], ': ');
}

/** Notes that explain why the scores of `players` are not simply the sums of their results. */
export function rankingNotes({ tournament, history }: View, players = history.players): string[] {
  const nameOf = (player: Readonly<Player>): string => shownName(player, tournament);
  const byId = new Map(players.map(({ id, player }) => [id, player]));
  const adjustments = tournament.adjustments.flatMap((adjustment) => {
    const player = byId.get(adjustment.player);
    const counts = adjustment.round <= history.rounds || history.rounds === tournament.currentRound;
    return player && counts ? adjustmentNote(adjustment, nameOf(player), history) : [];
  });
  const struckOut = players
    .filter(({ annulled }) => annulled)
    .map(
      ({ player }) => `${nameOf(player)} completed under half of the games, so those games do not count for anyone.`,
    );
  const expelled = players
    .filter((player) => statusOf(player) === 'expelled' && !player.annulled)
    .map(({ player }) => `${nameOf(player)} was expelled and is not ranked. The games still count for the opponents.`);
  const replaced = players.flatMap(({ player, status }) =>
    (status.replaced ?? [])
      .filter(({ rounds }) => rounds.length > 0)
      .map(({ player: before, rounds }) => {
        const which = `round${rounds.length > 1 ? 's' : ''} ${rounds.join(', ')}`;
        return `${nameOf(player)} took the place of ${nameOf(before)}, with the results of ${which}.`;
      }),
  );
  return [...shortTableNote(tournament), ...adjustments, ...struckOut, ...expelled, ...replaced];
}
