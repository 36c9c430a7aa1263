/** The least and the most that one player may get, in cents. */
export interface Limits {
  floor: number;
  cap: number;
}

/** The sum of some amounts. */
export const total = (amounts: readonly number[]): number => amounts.reduce((sum, amount) => sum + amount, 0);

/** Divides `cents` as evenly as `limits` allow, which must leave room for it. Odd cents go to the earlier places. */
export function divide(cents: number, limits: readonly Limits[]): number[] {
  if (limits.length === 1) return [cents];
  const share = (level: number, { floor, cap }: Limits): number => Math.min(Math.max(level, floor), cap);
  const cost = (level: number): number => limits.reduce((sum, own) => sum + share(level, own), 0);
  let [level, tooHigh] = [0, cents + 1];
  while (tooHigh - level > 1) {
    const middle = level + Math.floor((tooHigh - level) / 2);
    if (cost(middle) <= cents) level = middle;
    else tooHigh = middle;
  }
  let odd = cents - cost(level);
  return limits.map((own) => (share(level + 1, own) > share(level, own) && odd-- > 0 ? level + 1 : share(level, own)));
}

/** Splits a list into the items of equal `key`, in order of first appearance. */
export function groupsOf<T>(items: readonly T[], key: (item: T) => unknown): T[][] {
  const groups = new Map<unknown, T[]>();
  for (const item of items) {
    const group = groups.get(key(item));
    if (group) group.push(item);
    else groups.set(key(item), [item]);
  }
  return [...groups.values()];
}
