import { quote, type PointTable } from '../core/index.js';
import { camelCase, toNumber, type Option } from './command.js';
import { Failure } from './failure.js';

/** These may be given without their names. */
const UNNAMED = ['win', 'draw', 'loss'];
const OUTCOMES = [
  ...UNNAMED,
  ...UNNAMED.map((result) => `black-${result}`),
  ...['forfeit-win', 'forfeit-loss', 'pairing-bye', 'full-bye', 'half-bye', 'zero-bye', 'absent'],
];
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
    const outcome = OUTCOMES.includes(name.trim()) && camelCase(name.trim());
    if (outcome)
      return [outcome, toNumber('--scoring', value.trim().replace('½', '.5'), 0, MOST_POINTS, false)] as const;
    throw new Failure(`--scoring does not know ${quote(name)}. There are: ${OUTCOMES.join(', ')}.`);
  });
  return Object.fromEntries(entries);
}
