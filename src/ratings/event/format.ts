import { formatRules, type History } from '../../core/index.js';

/** Whether every pairing was fixed before the first game. A bracket fixes only the way to them. */
export function isRoundRobin({ format }: History): boolean {
  const { fixedOpponents, eliminates } = formatRules(format);
  return fixedOpponents && !eliminates;
}

export const isKnockout = ({ format }: Pick<History, 'format'>): boolean => formatRules(format).eliminates;
