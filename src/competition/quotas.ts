// Chooses the members who count for a team.
import { exact, type Quota } from '../core/index.js';

/** A member who might count. */
export interface Candidate {
  score: number;
  /** For each quota, whether the member meets its condition. */
  fits: readonly boolean[];
}

/** Some members, chosen so far. */
interface Choice {
  /** Their places in the list of candidates, ascending. */
  members: readonly number[];
  points: number;
  /** For each quota how many of them fit it, counted only as far as it matters. */
  counts: readonly number[];
}

/** More points, then more members, then the earlier ones. */
function isBetter(choice: Choice, other: Choice | undefined): boolean {
  if (!other) return true;
  const lead = choice.points - other.points || choice.members.length - other.members.length;
  if (lead !== 0) return lead > 0;
  const at = choice.members.findIndex((member, index) => member !== other.members[index]);
  return (choice.members[at] ?? 0) < (other.members[at] ?? 0);
}

/** The choice with one more member, unless that breaks an upper limit. */
function withMember(
  choice: Choice,
  { score, fits }: Candidate,
  place: number,
  quotas: readonly Quota[],
): Choice | undefined {
  const counts: number[] = [];
  for (const [index, { atLeast = 0, atMost }] of quotas.entries()) {
    const count = (choice.counts[index] ?? 0) + Number(fits[index]);
    if (count > (atMost ?? Infinity)) return undefined;
    counts.push(Math.min(count, atMost ?? atLeast));
  }
  // A member with a negative score still counts, and is not dropped in favour of an empty place.
  return { members: [...choice.members, place], points: exact(choice.points + Math.max(score, 0)), counts };
}

/**
 * Chooses at most `best` candidates, with the most points that the quotas allow. If a quota cannot be met, its places
 * stay empty. `candidates` are in order of merit, and between equal choices the earlier members win.
 *
 * Taking the best members for each quota in turn would be wrong if one member fits two quotas. So this keeps the best
 * choice for each team size and each set of counts.
 */
export function chooseMembers<T extends Candidate>(
  candidates: readonly T[],
  best: number,
  quotas: readonly Quota[],
): T[] {
  const nobody: Choice = { members: [], points: 0, counts: quotas.map(() => 0) };
  const choices = new Map<string, Choice>([['', nobody]]);
  const alike = new Map<string, number>();
  candidates.forEach((candidate, place) => {
    const kind = candidate.fits.join();
    const ahead = alike.get(kind) ?? 0;
    if (ahead === best) return;
    alike.set(kind, ahead + 1);
    for (const choice of [...choices.values()]) {
      const grown = choice.members.length < best ? withMember(choice, candidate, place, quotas) : undefined;
      const key = grown && [grown.members.length, ...grown.counts].join();
      if (key && isBetter(grown, choices.get(key))) choices.set(key, grown);
    }
  });
  const placesTaken = ({ members, counts }: Choice): number =>
    quotas.reduce((sum, { atLeast = 0 }, index) => sum + Math.max(0, atLeast - (counts[index] ?? 0)), members.length);
  const chosen = [...choices.values()]
    .filter((choice) => placesTaken(choice) <= best)
    .reduce((leader, choice) => (isBetter(choice, leader) ? choice : leader), nobody);
  return chosen.members.map((place) => candidates[place] as T);
}
