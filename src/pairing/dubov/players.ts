import { exact, type Color, type History, type PlayerHistory } from '../../core/index.js';
import type { RoundToPair } from '../context.js';
import { playerToPair, type PlayerToPair } from '../dubov-and-burstein.js';
import { MILD } from '../swiss/colors.js';

/** A player as the Dubov system sees them. */
export interface DubovPlayer extends PlayerToPair {
  /** 1.6.4: everyone has a preference. */
  readonly color: Color;
  /** 1.7: the average rating of the opponents. */
  readonly aro: number;
  /** What this player would add to C8, C9 and C10 as an upfloater. */
  readonly upfloatCosts: readonly [maximum: number, times: number, repeated: number];
}

/** 1.7. A player who has been given no rating counts as 0. */
function averageRatingOfOpponents({ entries }: PlayerHistory, games: number): number {
  let sum = 0;
  for (const { played, opponent } of entries) if (played) sum += opponent?.player.rating ?? 0;
  return games === 0 ? 0 : Math.round(sum / games);
}

/** The score by which each player was paired in each round. */
function earlierScores({ players }: History): Map<PlayerHistory, number[]> {
  const scoresOf = ({ entries }: PlayerHistory): number[] => {
    let score = 0;
    return entries.map(({ points, virtualPoints, pairingAdjustment = 0 }) => {
      const paired = exact(score + virtualPoints + pairingAdjustment);
      score += points;
      return paired;
    });
  };
  return new Map(players.map((player) => [player, scoresOf(player)]));
}

export function dubovPlayers({ history, round, players }: RoundToPair): DubovPlayer[] {
  const scores = earlierScores(history);
  const maxT = 2 + Math.floor(history.totalRounds / 5); // 1.8.2
  const upfloatCostsOf = (player: PlayerHistory): DubovPlayer['upfloatCosts'] => {
    if (round === history.totalRounds) return [0, 0, 0];
    const own = scores.get(player)!;
    const upfloats = player.entries.filter(
      ({ played, opponent }, index) => played && opponent && scores.get(opponent)![index]! > own[index]!,
    );
    const repeated = Number(upfloats.at(-1)?.round === round - 1);
    return upfloats.length >= maxT ? [1, upfloats.length, repeated] : [0, 0, repeated];
  };
  return players.map((player, place) => {
    const { score, games, color = 'black', strength, difference, last } = playerToPair(player, place);
    const aro = averageRatingOfOpponents(player, games);
    return {
      history: player,
      place,
      score,
      games,
      difference,
      last,
      color,
      strength: strength || MILD,
      aro,
      upfloatCosts: upfloatCostsOf(player),
    };
  });
}

export const byPairingNumber = (a: PlayerToPair, b: PlayerToPair): number => a.place - b.place;

/** 4.2.2 and 5.2.1. */
export const byRank = (a: PlayerToPair, b: PlayerToPair): number => b.score - a.score || byPairingNumber(a, b);

/** 3.2.5 and 4.3.2. */
export const byAro = (a: DubovPlayer, b: DubovPlayer): number => a.aro - b.aro || byPairingNumber(a, b);
