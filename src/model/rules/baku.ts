// C.04.7, the Baku acceleration method.
import { TournamentError } from '../errors.js';
import { checkPlayer } from './player.js';
import { byStrength } from './seeding.js';
import type { AccelerationMethod, Player, ScoringRules } from '../types/index.js';
import { asList } from '../values/index.js';

/** 1.2: group A is the top half, rounded up to an even number. */
export const groupASize = (players: number): number => 2 * Math.ceil(players / 4);

/** 1.4: the share of a win that group A gets in a round. */
export function bakuShare(round: number, totalRounds: number): number {
  const accelerated = Math.ceil(totalRounds / 2);
  if (round > accelerated) return 0;
  return round > Math.ceil(accelerated / 2) ? 0.5 : 1;
}

/** 1.1, and 1.4.4 for teams. */
export function checkBakuScoring({ win, draw, loss, match }: ScoringRules): void {
  if (match?.between === 'teams' && match.primary === 'game-points') {
    throw new TournamentError('unsupported', 'Baku acceleration of teams needs match points as the primary score.');
  }
  if (win !== 2 * draw || loss !== 0) {
    const message = `Baku acceleration needs a win worth two draws and a loss worth 0, not ${win}, ${draw}, ${loss}.`;
    throw new TournamentError('unsupported', message, { advice: 'Use your own AccelerationMethod.' });
  }
}

/**
 * FIDE's Baku acceleration (C.04.7). A tournament calculates it from its own pairing numbers and scoring, and so
 * handles absences, late entries and saving. If you call `virtualPoints` yourself, it returns 1, ½ or 0 according to
 * the strength of `players`.
 */
export function bakuAcceleration(players: readonly Player[]): AccelerationMethod {
  const order = byStrength(asList(players, 'players').map(checkPlayer), (player) => player);
  const groupA = new Set(order.slice(0, groupASize(order.length)).map(({ id }) => id));
  return {
    description: 'baku',
    virtualPoints: ({ id }, round, totalRounds) => (groupA.has(id) ? bakuShare(round, totalRounds) : 0),
  };
}
