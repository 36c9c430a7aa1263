import { quote, type PointTable } from '../core/index.js';
import { toNumber, type Option } from './command.js';
import { Failure } from './failure.js';

/** The first three may be given without their names. */
const OUTCOMES: Record<string, keyof PointTable> = {
  win: 'win',
  draw: 'draw',
  loss: 'loss',
  'black-win': 'blackWin',
  'black-draw': 'blackDraw',
  'black-loss': 'blackLoss',
  'forfeit-win': 'forfeitWin',
  'forfeit-loss': 'forfeitLoss',
  'pairing-bye': 'pairingBye',
  'full-bye': 'fullBye',
  'half-bye': 'halfBye',
  'zero-bye': 'zeroBye',
  absent: 'absent',
};
const UNNAMED = ['win', 'draw', 'loss'];
const MOST_POINTS = 999;

/** The option that `parseScoring` reads. */
export const SCORING_OPTION: Option = {
  value: 'POINTS',
  help: 'for a win, a draw and a loss, then others by name: 3,1,0,pairing-bye=1',
};

/** `3,1,0`, `pairing-bye=0.5`, or both. */
export function parseScoring(text: string): Partial<PointTable> {
  const entries = text.split(',').map((item, index) => {
    const [value = '', name = UNNAMED[index] ?? item] = item.split('=', 2).reverse();
    const outcome = new Map(Object.entries(OUTCOMES)).get(name.trim());
    if (outcome)
      return [outcome, toNumber('--scoring', value.trim().replace('½', '.5'), 0, MOST_POINTS, false)] as const;
    throw new Failure(`--scoring does not know ${quote(name)}. There are: ${Object.keys(OUTCOMES).join(', ')}.`);
  });
  return Object.fromEntries(entries);
}
