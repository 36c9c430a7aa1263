import { asChoice, asFlag, asOptions } from '../core/index.js';
import { createRoundRobin } from '../pairing/index.js';
import { code, type Preset } from './preset.js';

/** What `tableTennis` takes. */
export interface TableTennisOptions {
  /** The most games of a match, which says how many a walkover gives. Default 5. */
  bestOf?: 1 | 3 | 5 | 7 | 9;
  /** How often each pair meets. Default 1. */
  cycles?: number;
  /** Whether teams meet. `scored` is then their individual matches, or `boards` lists those. Default false. */
  teams?: boolean;
  /** Whether a walkover counts as 11-0 in each game needed, and not as no game at all. Default true. */
  walkoverScores?: boolean;
}

/**
 * A group under ITTF 3.7.5: 2 points for a win, 1 for a loss, none for a match not played or not finished. A result
 * needs its games in `scored`, or their points in `rallies`.
 */
export function tableTennis(options: TableTennisOptions = {}): Preset {
  asOptions(options, 'tableTennis', ['bestOf', 'cycles', 'teams', 'walkoverScores']);
  const toWin = (asChoice(options.bestOf ?? 5, 'bestOf', [1, 3, 5, 7, 9]) + 1) / 2;
  const walkover = asFlag(options.walkoverScores ?? true, 'walkoverScores') ? toWin : 0;
  const scored = { required: true, whole: true, level: 'refused' } as const;
  return {
    sport: 'table-tennis',
    pairingSystem: createRoundRobin({ cycles: options.cycles }),
    scoring: {
      win: 2,
      loss: 1,
      forfeitLoss: 0,
      scored,
      ...(asFlag(options.teams, 'teams') && { match: { secondary: { forfeitWin: 3 } } }),
    },
    tiebreaks: [code('ITTF', walkover !== 3 && `WO${walkover}`), 'LOTS'],
  };
}
