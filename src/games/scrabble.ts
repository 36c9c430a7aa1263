import { asInteger, asOptions, refuse } from '../core/index.js';
import { dutch } from '../pairing/index.js';
import { code, type Preset } from './preset.js';

/** What `scrabble` takes. */
export interface ScrabbleOptions {
  /** The spread of a bye or a win by forfeit. A loss by forfeit costs as much. Default 50. */
  byeSpread?: number;
  /**
   * The most spread of one game. A list gives it round by round, and its last value holds from then on. Default: none.
   */
  cap?: number | readonly number[];
}

const MAX_SPREAD = 9999;
/** As many as fit in a tie-break's code. */
const MAX_CAPS = 36;

/** Wins, a tie being half, then spread. `white` goes first, and a result needs both scores in `scored`. */
export function scrabble(options: ScrabbleOptions = {}): Preset {
  asOptions(options, 'scrabble', ['byeSpread', 'cap']);
  const byeSpread = asInteger(options.byeSpread ?? 50, 'byeSpread', 0, MAX_SPREAD);
  const caps = [options.cap ?? []].flat().map((cap) => asInteger(cap, 'cap', 1, MAX_SPREAD));
  if (caps.length > MAX_CAPS) refuse(caps.length, 'The number of caps', `at most ${MAX_CAPS}`);
  return {
    sport: 'scrabble',
    pairingSystem: dutch,
    scoring: { win: 1, draw: 0.5, loss: 0, scored: { required: true, level: 'draw' } },
    tiebreaks: [code('SPREAD', byeSpread !== 50 && `BYE${byeSpread}`, caps.length > 0 && `CAP${caps.join('_')}`)],
  };
}
