import type { Standing } from '../../core/index.js';
import type { Prize } from './types.js';

/** A player with the names of the categories that are open to them. */
export interface Claimant {
  standing: Standing;
  categories: ReadonlySet<string>;
}

/** Tied players and the prizes that they divide. */
export interface Pool {
  /** In order of rank. */
  members: Claimant[];
  /** The prize in each member's name; there may be fewer prizes than members. */
  held: Map<Claimant, Prize>;
  /** What each member gets if the pool is divided equally. */
  shares: number[];
  /** The most that each member may get: the best prize that they could have had alone. */
  caps: number[];
}

/** The sum of some amounts. */
export const total = (amounts: readonly number[]): number => amounts.reduce((sum, amount) => sum + amount, 0);

/** Divides `cents` as evenly as `caps` allow; their sum must cover it. Odd cents go to the earlier places. */
export function divide(cents: number, caps: readonly number[]): number[] {
  let [rest, sharers] = [cents, caps.length];
  for (const cap of caps.toSorted((a, b) => a - b)) {
    if (cap > rest / sharers) break;
    rest -= cap;
    sharers--;
  }
  if (sharers === 0) return [...caps];
  const level = Math.floor(rest / sharers);
  let odd = rest % sharers;
  return caps.map((cap) => (cap <= level ? cap : level + Number(odd-- > 0)));
}

/**
 * The most valuable of `prizes` (best first) that `members` can hold with one each. A prize goes to the best-ranked
 * eligible member who has none. If there is none, a holder who is eligible takes it and passes their own prize on.
 */
function claim(members: readonly Claimant[], prizes: readonly Prize[]): Map<Claimant, Prize> {
  const held = new Map<Claimant, Prize>();
  const place = (prize: Prize, tried: Set<string>): boolean => {
    if (tried.has(prize.category)) return false;
    tried.add(prize.category);
    const eligible = members.filter(({ categories }) => categories.has(prize.category));
    const passesOn = (member: Claimant): boolean => {
      const own = held.get(member);
      return own !== undefined && place(own, tried);
    };
    const taker = eligible.find((member) => !held.has(member)) ?? eligible.findLast(passesOn);
    if (taker) held.set(taker, prize);
    return taker !== undefined;
  };
  for (const prize of prizes) if (held.size < members.length) place(prize, new Set());
  return held;
}

function poolOf(group: readonly Claimant[], prizes: readonly Prize[]): Pool {
  const best = ({ categories }: Claimant): number =>
    prizes.find(({ category }) => categories.has(category))?.amount ?? 0;
  const members = group.filter((member) => best(member) > 0);
  const held = claim(members, prizes);
  const caps = members.map(best);
  return { members, held, caps, shares: divide(total([...held.values()].map(({ amount }) => amount)), caps) };
}

/** What the members of a category's own pool would gain each by leaving `joint`. */
function gain(own: Pool, joint: Pool): number {
  const leavers = new Set(own.members);
  const inJoint = total(joint.members.map((member, i) => (leavers.has(member) ? (joint.shares[i] ?? 0) : 0)));
  return (total(own.shares) - inJoint) / own.members.length;
}

/**
 * The next pool of a group of tied players. They pool all that they can claim, unless those of one category do better
 * by dividing only that category's prizes among themselves.
 */
export function nextPool(group: readonly Claimant[], prizes: readonly Prize[]): Pool {
  const joint = poolOf(group, prizes);
  const average = ({ shares }: Pool): number => total(shares) / shares.length;
  const better = [...new Set(prizes.map(({ category }) => category))]
    .map((name) =>
      poolOf(
        group,
        prizes.filter(({ category }) => category === name),
      ),
    )
    // A gain of under a cent comes only from who got the odd cents.
    .filter((own) => own.members.length > 0 && gain(own, joint) >= 1);
  return better.sort((a, b) => average(b) - average(a))[0] ?? joint;
}
