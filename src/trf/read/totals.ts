// Compares the totals and ranks that a file states with those that its results give.
import {
  compact,
  exact,
  formatRules,
  pointsFor,
  type History,
  type PlayerHistory,
  type PointTable,
  type Standing,
  type Tiebreak,
  type Tournament,
} from '../../core/index.js';
import type { StatedStanding } from '../types.js';
import { enterLeftOverByes } from './byes.js';
import type { Draft, ListedParticipant } from './draft.js';
import type { FileEvent } from './event.js';
import { enterUnmarkedByes } from './hidden-points.js';
import type { Team } from './teams.js';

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

function totalsOf(
  { points, matchPoints }: ListedParticipant,
  player: PlayerHistory,
  { scoring }: History,
): [Total, ...Total[]] {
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

/** A player's total counts a correction for rating only (C.04.2 4.3), and a team's does not. */
function sumFor({ entries }: PlayerHistory, { key, adjustment }: Total): number {
  const counted = key === 'points' ? entries.map((entry) => entry.ratedAs ?? entry) : entries;
  return exact(counted.reduce((sum, entry) => sum + entry[key], adjustment));
}

/** By how much a stated total exceeds the results. It is 0 if a known program's way of adding up explains it. */
function surplusOf(draft: Draft, player: PlayerHistory, total: Total): number {
  const { id, entries } = player;
  const { stated, table, key, adjustment } = total;
  const sum = sumFor(player, total);
  if (stated === undefined || stated === sum) return 0;
  const ahead = draft.rounds
    .slice(entries.length)
    .map(({ byes }) => pointsFor(table, byes.get(id) ?? 'rest', 0, undefined));
  const adjourned = entries.filter(({ kind }) => kind === 'adjourned');
  const running = draft.rounds[entries.length - 1]?.boards.some(({ game }) => !game);
  const rests = entries.filter(
    ({ kind, round }) => kind === 'rest' && draft.rounds[round - 1]?.byes.get(id) === 'pairing-bye',
  );
  // Programs differ on whether the total holds adjustments, points for a free round that is marked `U`, adjourned games,
  // byes entered ahead, and a round under way.
  const choices = [
    [0, -adjustment],
    [0, rests.length * table.pairingBye],
    [0, sumOf(adjourned.map(({ color }) => pointsFor(table, 'game', 0.5, color)))],
    [0, ahead[0] ?? 0, sumOf(ahead), table.absent, running ? -(entries.at(-1)?.[key] ?? 0) : 0],
  ];
  const possible = choices.reduce((sums, extras) => sums.flatMap((it) => extras.map((extra) => it + extra)), [sum]);
  return possible.some((value) => Math.abs(value - stated) < precisionOf(stated)) ? 0 : exact(stated - sum);
}

/** Enters the byes that a file has only in its totals, or not at all. It returns whether there were any. */
export function enterUnwrittenByes({ draft, records, people, teams, between }: FileEvent, history: History): boolean {
  const surplusFor = (listed: ListedParticipant): number => {
    const player = history.byId.get(listed.player.id) as PlayerHistory;
    return Math.max(...totalsOf(listed, player, history).map((total) => surplusOf(draft, player, total)));
  };
  if (between === 'teams') {
    const hasTotals = teams.some(({ points, matchPoints }) => Boolean(points) || Boolean(matchPoints));
    const mayHaveScored = (team: Team): boolean => !hasTotals || surplusFor(team) > 0;
    // Record 320 lists every allocated bye.
    const hasUnlistedByes = formatRules(history.format).allocatedBye === 'pairing-bye' && !records.header('320');
    return hasUnlistedByes && enterLeftOverByes(draft, teams, mayHaveScored);
  }
  const unmarked = [...people.values()].filter(({ cells }) => cells.some((cell) => cell?.unmarked));
  return unmarked.filter((person) => enterUnmarkedByes(draft, person, surplusFor(person), history.scoring)).length > 0;
}

/** Warns about each total that the results do not explain. Returns the ids of those whose primary score is affected. */
export function checkTotals(draft: Draft, history: History): Set<string> {
  const unexplained = new Set<string>();
  for (const [id, participant] of draft.participants) {
    const player = history.byId.get(id) as PlayerHistory;
    totalsOf(participant, player, history).forEach((total, index) => {
      if (surplusOf(draft, player, total) === 0) return;
      const sum = sumFor(player, total);
      participant.line.warn(
        'points-mismatch',
        `${id} is given ${total.stated ?? 0} ${total.name}, but the results add up to ${sum}`,
      );
      if (index === 0) unexplained.add(id);
    });
  }
  return unexplained;
}

/**
 * The stated ranks and scores. A total that the results explain is replaced by the score in the standings, so that only
 * real differences show.
 */
export function statedStandings(
  draft: Draft,
  tournament: Tournament,
  history: History,
  unexplained: ReadonlySet<string>,
): StatedStanding[] {
  const scores = new Map(tournament.standings([]).map(({ player, score }) => [player, score]));
  return [...draft.participants].map(([id, participant]) => {
    const player = history.byId.get(id) as PlayerHistory;
    const [{ stated }] = totalsOf(participant, player, history);
    const score = unexplained.has(id) ? stated : (scores.get(id) ?? exact(player.score + player.adjustment));
    return compact({
      player: id,
      line: participant.line.number,
      rank: participant.rank,
      score: stated === undefined ? stated : score,
    });
  });
}

/** How many of the stated ranks are wrong by these standings. Players who are level may be numbered in any order. */
function countDifferences(standings: readonly Standing[], stated: readonly StatedStanding[]): number {
  const statedRanks = new Map(stated.map(({ player, rank }) => [player, rank]));
  const lastPlaces = new Map(standings.map(({ rank }, index) => [rank, index + 1]));
  return standings.filter(({ player, rank }) => {
    const statedRank = statedRanks.get(player) ?? rank;
    return statedRank < rank || statedRank > (lastPlaces.get(rank) ?? rank);
  }).length;
}

/**
 * Returns the standings that are closest to the file's ranks. While games are unfinished, programs differ in what they
 * rank by: the results so far, those with adjourned games as draws, or only the completed rounds.
 */
export function rankingAsStated(
  tournament: Tournament,
  stated: readonly StatedStanding[],
  tiebreaks: readonly Tiebreak[] | undefined,
): Standing[] {
  const last = tournament.currentRound;
  const isUnderWay = tournament.missingResults().some(({ round }) => round === last);
  const events = [...new Set([tournament, withAdjournedDrawn(tournament, last)])];
  const candidates = (isUnderWay ? [last, last - 1] : [last]).flatMap((round) =>
    events.map((event) => event.standings(tiebreaks, { round })),
  );
  return candidates.reduce((best, it) => (countDifferences(it, stated) < countDifferences(best, stated) ? it : best));
}

/** A copy with a draw for each game that is adjourned in the first `rounds` rounds. */
export function withAdjournedDrawn(tournament: Tournament, rounds: number): Tournament {
  const adjourned = tournament.missingResults().filter((board) => board.adjourned && board.round <= rounds);
  if (adjourned.length === 0) return tournament;
  const copy = tournament.clone();
  const { scoring, settings } = tournament;
  const { games = 0, game } = scoring.match ?? {};
  const scored = game && { white: games * game.draw, black: games * game.draw };
  for (const { round, white, black, unfinished } of adjourned) {
    if (!unfinished && !settings.scoring.scored) copy.recordResult({ round, white, black, result: 0.5, scored });
    else {
      // A draw without a score is not a valid result here, so only its points are added.
      copy.adjustScore(white, scoring.draw, { round, reason: 'Adjourned' });
      copy.adjustScore(black, scoring.blackDraw, { round, reason: 'Adjourned' });
    }
  }
  return copy;
}
