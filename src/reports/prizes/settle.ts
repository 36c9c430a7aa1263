// Pays one group of tied players. A player never gets less than a lower-ranked player whose every category is also
// open to them.
import {
  bestOpen,
  covers,
  divide,
  equalShares,
  groupsOf,
  Tie,
  total,
  type Claimant,
  type Limits,
  type Member,
  type Pool,
} from './pools.js';
import type { Prize, PrizeSharing } from './types.js';

const keptOf = (amount: number): number => Math.ceil(amount / 2);
const pooledOf = (amount: number): number => amount - keptOf(amount);

/** Applies `half` to both limits. */
const halved = (half: (amount: number) => number, { floor, cap }: Limits): Limits => ({
  floor: half(floor),
  cap: half(cap),
});

/**
 * The amount that each member would get by the tie-breaks. A player may hold a smaller prize only so that someone
 * behind them, who is eligible for fewer prizes, can bring in the larger one. The larger amount still goes to the
 * player ahead.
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
function hasInversion(pool: Pool, shares: readonly number[]): boolean {
  const lines = pool.map(({ claimant }, index) => ({ claimant, share: shares[index] ?? 0 }));
  let least = Infinity;
  return lines.some(({ claimant, share }, index) => {
    least = Math.min(least, share);
    const isUnderpaid = (ahead: (typeof lines)[number]): boolean =>
      ahead.share < share && ahead.claimant.rank < claimant.rank && covers(ahead.claimant, claimant);
    return least < share && lines.slice(0, index).some(isUnderpaid);
  });
}

/**
 * What each member gets by the Hort system: half of each prize goes by the tie-breaks, and the other halves are divided
 * equally. Those who share a rank also share the halves that they keep.
 */
function hortShares(pool: Pool): number[] {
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
  return hasInversion(pool, shares) ? equalShares(pool) : shares;
}

/** A member of a pool with their share of it. */
export interface Payment extends Pick<Member, 'claimant' | 'prize'> {
  amount: number;
}

function pay(pool: Pool, sharing: PrizeSharing): Payment[] {
  const amounts = sharing === 'hort' ? hortShares(pool) : equalShares(pool);
  return pool.map(({ claimant, prize }, index) => ({ claimant, prize, amount: amounts[index] ?? 0 }));
}

/** Whether someone of `pool` gets less than a player of `other` who has no better claim. */
function isUnderpaidAgainst(pool: readonly Payment[], other: readonly Payment[], sharing: PrizeSharing): boolean {
  const least = pool.reduce((lowest, { amount }) => Math.min(lowest, amount), Infinity);
  const hasNoBetterClaim = (rival: Claimant, own: Claimant): boolean =>
    (sharing !== 'hort' || own.rank <= rival.rank) && covers(own, rival);
  return other.some(
    (rival) =>
      rival.amount > least &&
      pool.some((own) => own.amount < rival.amount && hasNoBetterClaim(rival.claimant, own.claimant)),
  );
}

/** Works out each player's payment. `group` is in order of rank, and `prizes` has the most valuable first. */
export function settle(group: readonly Claimant[], prizes: readonly Prize[], sharing: PrizeSharing): Payment[] {
  const whole = new Tie(group, prizes);
  const merged = (members: readonly Payment[]): Pool => {
    const held = new Map(members.map(({ claimant, prize }) => [claimant, prize]));
    return group
      .filter((claimant) => held.has(claimant))
      .map((claimant) => ({ claimant, prize: held.get(claimant), floor: 0, cap: whole.cap(claimant) }));
  };

  // A player who joins one category's pool may give up a better share in another. The two pools are then merged.
  const pools = new Set<Payment[]>();
  const add = (pool: Pool): void => {
    const paid = pay(pool, sharing);
    const clash = [...pools].find(
      (other) => isUnderpaidAgainst(other, paid, sharing) || isUnderpaidAgainst(paid, other, sharing),
    );
    if (!clash) return void pools.add(paid);
    pools.delete(clash);
    add(merged([...clash, ...paid]));
  };
  new Tie(group, prizes).split().forEach(add);

  // A separate pool must not pay less than a prize that then passes down. Only the joint pool guarantees that.
  const payments = [...pools].flat();
  const taken = new Set(payments.map(({ prize }) => prize));
  const passedDown = prizes.filter((prize) => !taken.has(prize));
  const floors = bestOpen(whole.eligible, passedDown);
  const isShort = ({ claimant, amount }: Payment): boolean => amount < (floors.get(claimant) ?? 0);
  return payments.some(isShort) ? pay(whole.jointPool(), sharing) : payments;
}
