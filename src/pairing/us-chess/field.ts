// Rule 28: who ranks where, who is offered the bye, teammates and acceleration.
import { ratingInUse, TournamentError, type History, type PlayerHistory } from '../../core/index.js';
import { cellOf, firstField, groupedBy, isNothing, refuseField } from '../../text/fields.js';
import type { RoundToPair } from '../context.js';
import { pairingScore, scaled } from '../swiss/meetings.js';
import { colorRecord, type ColorRecord } from './colors.js';
import { teamHeadings, type Variations } from './options.js';

/** A player to be paired. The engine knows them by their place in the ranking, from 0. */
export interface Entrant extends ColorRecord {
  readonly history: PlayerHistory;
  /** The scaled score of the player's score group. */
  readonly score: number;
  /** Absent for an unrated player. */
  readonly rating: number | undefined;
}

/** 28R1. */
const ACCELERATED_ROUNDS = 2;

/** A rating of 0 means unrated, as it does in many rating lists. */
function ratingOf({ player }: PlayerHistory, history: History): number | undefined {
  const rating = ratingInUse(player, history);
  return rating === 0 ? undefined : rating;
}

/** 28A: sorts by rating, with unrated players last. Equal ratings go by pairing number, in place of drawing lots. */
function byRating(players: readonly PlayerHistory[], history: History): PlayerHistory[] {
  return players
    .map((player) => ({ player, rating: ratingOf(player, history) ?? -Number.MAX_VALUE }))
    .sort((a, b) => b.rating - a.rating || a.player.pairingNumber - b.player.pairingNumber)
    .map(({ player }) => player);
}

/** 29A: by score, then by rating. */
export function rankEntrants({ players, history }: RoundToPair): Entrant[] {
  return byRating(players, history)
    .map((player): Entrant => {
      const { colors, due, imbalance, repeated } = colorRecord(player, history.scoring);
      const rating = ratingOf(player, history);
      return { history: player, score: pairingScore(player), rating, colors, due, imbalance, repeated };
    })
    .sort((a, b) => b.score - a.score);
}

/** 28L4. */
const hasHalfBye = ({ id, entries }: PlayerHistory, { bookedHalfByes }: RoundToPair): boolean =>
  entries.some(({ kind }) => kind === 'half-bye') || (bookedHalfByes?.includes(id) ?? false);

/**
 * 28L2 and 28L4: from the lowest score group up, and in each from the lowest rating up. The unrated come after the
 * rated, and those with a half-point bye after both.
 */
export function byeOrder(entrants: readonly Entrant[], input: RoundToPair): number[] {
  const turns = entrants.map(({ history, rating }) => 2 * Number(hasHalfBye(history, input)) + Number(!rating));
  return [...entrants.keys()].sort((a, b) => entrants[a]!.score - entrants[b]!.score || turns[a]! - turns[b]! || b - a);
}

/** The teams among those to be paired, if teammates are to be kept apart. */
export function teamsIn({ players, history }: RoundToPair, { teammates, teamField }: Variations): PlayerHistory[][] {
  if (!teammates) return [];
  const people = history.players.map(({ player }) => player);
  const field = firstField(people, teamHeadings({ teamField }));
  if (field === undefined) return teamField === undefined ? [] : refuseField(people, teamField);
  const teamOf = ({ player }: PlayerHistory): string => cellOf(player, field);
  return groupedBy(players, teamOf).filter(([first]) => !isNothing(teamOf(first!)));
}

/** 28N: the teams as groups to be kept apart. A group without `maxScoreGap` may move players to another score group. */
export function teammateGroups(
  teams: readonly PlayerHistory[][],
  history: History,
  { teammates }: Variations,
): RoundToPair['avoided'] {
  const { win, loss } = history.scoring;
  const plusTwo = scaled((history.rounds * (win + loss)) / 2 + win - loss);
  const mayMove = ({ score }: PlayerHistory): boolean =>
    teammates === 'apart' || (teammates === 'plus-two' && scaled(score) < plusTwo);
  return teams.flatMap((members) => {
    const movable = { players: members.filter(mayMove).map(({ id }) => id) };
    return members.every(mayMove) ? [movable] : [movable, { players: members.map(({ id }) => id), maxScoreGap: 0 }];
  });
}

/** 28R1: adds a win to everyone who ranks above the bottom half of round 1, so a late entry may get it too. */
export function accelerated(input: RoundToPair, { acceleration }: Variations): RoundToPair {
  const { history, round, allocated } = input;
  if (!acceleration || round > ACCELERATED_ROUNDS) return input;
  if (history.players.some(({ virtualPoints }) => virtualPoints !== 0)) {
    const message = 'The event is accelerated twice: by its own method, and by the added score of US Chess. Keep one.';
    throw new TournamentError('unsupported', message, { round });
  }
  const present = new Set([...input.players.map(({ id }) => id), ...allocated]);
  const ranking = byRating(history.players, history);
  const starters = ranking.filter(({ id, entries: [first] }) =>
    first ? first.opponent !== undefined || first.kind === 'pairing-bye' : present.has(id),
  );
  const topOfBottomHalf = starters[Math.floor(starters.length / 2)];
  const topHalf = new Set(ranking.slice(0, topOfBottomHalf ? ranking.indexOf(topOfBottomHalf) : 0));
  const players = history.players.map((player) =>
    topHalf.has(player) ? { ...player, virtualPoints: history.scoring.win } : player,
  );
  const byId = new Map(players.map((player) => [player.id, player]));
  return { ...input, history: { ...history, players, byId }, players: input.players.map(({ id }) => byId.get(id)!) };
}
