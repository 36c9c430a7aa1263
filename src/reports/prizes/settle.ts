// Pays one group of tied players, so that whoever is ahead never gets less than someone who is eligible for no more.
import { covers, type Claimant } from './claim.js';
import { hortShares } from './hort.js';
import { bestOpen, equalShares, Tie, type Member, type Pool } from './pools.js';
import type { Prize, PrizeSharing } from './types.js';

/** A member of a pool with their share of it. */
export interface Payment extends Pick<Member, 'claimant' | 'prize'> {
  amount: number;
}

function pay(pool: Pool, sharing: PrizeSharing): Payment[] {
  const amounts = sharing === 'hort' ? hortShares(pool) : equalShares(pool);
  return pool.map(({ claimant, prize }, index) => ({ claimant, prize, amount: amounts[index] ?? 0 }));
}

/** Whether someone of `pool` gets less than a player of `other` who has no better claim. */
function isWronged(pool: readonly Payment[], other: readonly Payment[], sharing: PrizeSharing): boolean {
  const least = pool.reduce((lowest, { amount }) => Math.min(lowest, amount), Infinity);
  const hasNoBetterClaim = (rival: Claimant, own: Claimant): boolean =>
    (sharing !== 'hort' || own.rank <= rival.rank) && covers(own, rival);
  return other.some(
    (rival) =>
      rival.amount > least &&
      pool.some((own) => own.amount < rival.amount && hasNoBetterClaim(rival.claimant, own.claimant)),
  );
}

/** What each of `group`, which is in order of rank, gets out of `prizes`, which has the most valuable first. */
export function settle(group: readonly Claimant[], prizes: readonly Prize[], sharing: PrizeSharing): Payment[] {
  const whole = new Tie(group, prizes);
  const merged = (members: readonly Payment[]): Pool => {
    const held = new Map(members.map(({ claimant, prize }) => [claimant, prize]));
    return group
      .filter((claimant) => held.has(claimant))
      .map((claimant) => ({ claimant, prize: held.get(claimant), floor: 0, cap: whole.cap(claimant) }));
  };

  // A player who leaves with one category may leave a better share of another behind. The two pools are then one.
  const pools = new Set<Payment[]>();
  const add = (pool: Pool): void => {
    const paid = pay(pool, sharing);
    const clash = [...pools].find((other) => isWronged(other, paid, sharing) || isWronged(paid, other, sharing));
    if (!clash) return void pools.add(paid);
    pools.delete(clash);
    add(merged([...clash, ...paid]));
  };
  new Tie(group, prizes).split().forEach(add);

  // Nor may leaving pay less than a prize that then passes down. Only the joint pool rules that out by itself.
  const payments = [...pools].flat();
  const taken = new Set(payments.map(({ prize }) => prize));
  const passedDown = prizes.filter((prize) => !taken.has(prize));
  const floors = bestOpen(whole.eligible, passedDown);
  const isShort = ({ claimant, amount }: Payment): boolean => amount < (floors.get(claimant) ?? 0);
  return payments.some(isShort) ? pay(whole.jointPool(), sharing) : payments;
}
