// The regulations of a random event, for the user who leaves them to the seed.
import type { Scoring } from '../../core/index.js';
import type { Random } from './random.js';

const OF_ANY_EVENT = ['DE', 'WIN', 'WON', 'BPG', 'BWG', 'SB', 'SB/C1'];
const OF_RATED_PLAYERS = ['ARO', 'ARO/C1', 'TPR', 'PTP', 'APRO', 'APPO'];
const OF_A_SWISS = ['BH', 'BH/C1', 'BH/C2', 'BH/M1', 'BH/M2', 'FB', 'AOB', 'PS', 'PS/C1', 'REP'];
const OF_A_ROUND_ROBIN = ['KS'];
const OF_TEAMS = ['MPvGP', 'EDE', 'EMMSB', 'EMGSB', 'EGMSB', 'EGGSB', 'BC', 'TBR', 'BBE'];

/** From two to five codes of C.07 that fit the event. */
export function drawTiebreaks(event: { teams: boolean; fixedOpponents: boolean }, random: Random): string[] {
  const pool = [
    ...(event.teams ? OF_TEAMS : [...OF_ANY_EVENT, ...OF_RATED_PLAYERS]),
    ...(event.fixedOpponents ? OF_A_ROUND_ROBIN : OF_A_SWISS),
  ];
  return Array.from({ length: random.integer(2, 5) }).flatMap(() => pool.splice(random.integer(0, pool.length - 1), 1));
}

/** The usual points half of the time. Each is one that FIDE allows and that a TRF can state. */
export function drawScoring(random: Random): Scoring {
  if (random.chance(0.5)) return {};
  return random.pick([
    { win: 3, draw: 1 },
    { win: 2, draw: 1 },
    { win: 3, draw: 2, loss: 1 },
    { win: 3, draw: 1, pairingBye: 1 },
    { pairingBye: 0.5 },
    { pairingBye: 0 },
  ]);
}
