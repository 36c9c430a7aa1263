// The Hort system: half of each prize goes by the tie-breaks, and the other halves are divided equally.
import { covers } from './claim.js';
import { divide, groupsOf, total, type Limits } from './divide.js';
import { equalShares, type Pool } from './pools.js';

const keptOf = (amount: number): number => Math.ceil(amount / 2);
const pooledOf = (amount: number): number => amount - keptOf(amount);

/** The same half of each limit. */
const halved = (half: (amount: number) => number, { floor, cap }: Limits): Limits => ({
  floor: half(floor),
  cap: half(cap),
});

/**
 * The amount that the tie-breaks give each member. Someone may hold a smaller prize only so that a player behind them,
 * who is eligible for less, can bring in the greater one. The greater amount is still theirs.
 */
function amountsByRank(pool: Pool): number[] {
  const lines = pool.map(({ claimant, prize }) => ({ claimant, amount: prize?.amount ?? 0 }));
  const holders = new Set(lines.filter(({ amount }) => amount > 0));
  for (const line of lines) {
    holders.delete(line);
    for (const behind of holders) {
      if (behind.amount > line.amount && covers(line.claimant, behind.claimant)) {
        [line.amount, behind.amount] = [behind.amount, line.amount];
      }
    }
  }
  return lines.map(({ amount }) => amount);
}

/** Whether someone gets less than a player behind them who is eligible for no more. */
function isUpsideDown(pool: Pool, shares: readonly number[]): boolean {
  const lines = pool.map(({ claimant }, index) => ({ claimant, share: shares[index] ?? 0 }));
  let least = Infinity;
  return lines.some(({ claimant, share }, index) => {
    least = Math.min(least, share);
    const wronged = (ahead: (typeof lines)[number]): boolean =>
      ahead.share < share && ahead.claimant.rank < claimant.rank && covers(ahead.claimant, claimant);
    return least < share && lines.slice(0, index).some(wronged);
  });
}

/** What each member gets. Those who share a rank also share the halves that they keep. */
export function hortShares(pool: Pool): number[] {
  const amounts = amountsByRank(pool);
  const lines = pool.map((member, index) => ({ member, amount: amounts[index] ?? 0 }));
  const divideHalf = (half: (amount: number) => number, among: typeof lines): number[] =>
    divide(
      total(among.map(({ amount }) => half(amount))),
      among.map(({ member }) => halved(half, member)),
    );
  const kept = groupsOf(lines, ({ member }) => member.claimant.rank).flatMap((level) => divideHalf(keptOf, level));
  const shares = divideHalf(pooledOf, lines).map((pooled, index) => pooled + (kept[index] ?? 0));
  // Sharing a rank with someone who brings in little can drag a player below one behind them.
  return isUpsideDown(pool, shares) ? equalShares(pool) : shares;
}
