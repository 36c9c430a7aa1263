// Turns "as few avoided pairs as possible" into a limit on who may meet whom, which is all that an engine understands.
// Where one school is most of the field, for example, the limit is that no two of the other players meet.
import { MaximumMatching, Optima, plainGraph } from '../../matching/index.js';
import { asClans, type Meetings, membershipsOf, type Places, sameGroupTest, withBye } from './meetings.js';

/** Two places, of which the second may be the bye. */
export type Board = readonly [number, number];

/** A sum over the boards to make least. The cost of a board may depend only on the keys of its two places. */
export interface Aim {
  readonly keyOf: (place: number) => number | string;
  readonly cost: (a: number, b: number) => number;
}

function fewestInside(size: number, groups: readonly Places[]): Aim {
  const memberships = membershipsOf(size, groups);
  const together = sameGroupTest(size, groups);
  return { keyOf: (place) => memberships[place]?.join() ?? '', cost: (a, b) => Number(together(a, b)) };
}

/** The pairings that `optima` has kept, less those in which two of a `banned` group meet. */
function meetingsOf(
  legal: Meetings,
  optima: Optima,
  banned: readonly Places[],
  guide: () => readonly Board[],
): Meetings {
  const { size } = legal;
  const { canMeet, strangers } = plainGraph(optima, guide);
  const isBanned = sameGroupTest(size, banned);
  const groups = [...legal.groups, ...banned, ...strangers.map((places) => places.filter((place) => place < size))];
  return {
    size,
    canMeet: (a, b) => canMeet(a, b) && !isBanned(a, b) && legal.canMeet(a, b),
    mayHaveBye: (place) => size % 2 === 1 && canMeet(place, size) && legal.mayHaveBye(place),
    clanOf: asClans(size, groups),
    groups,
  };
}

/** The groups to blame for an imperfect matching. Its largest odd set is mostly just everybody else. */
function groupsInTheWay(matching: MaximumMatching, groups: readonly Places[]): readonly Places[] {
  const oddSets = matching.obstacle().groups.sort((a, b) => b.length - a.length);
  const stranded = new Set(oddSets.slice(1).flat());
  const theirs = groups.filter((members) => members.some((member) => stranded.has(member)));
  return theirs.length > 0 ? theirs : groups;
}

/**
 * Limits under which every complete pairing is best on `aims`, taken in their order. A list of groups as an aim asks
 * for the fewest pairs inside them. Where there is a choice of limits, they suit the boards of `guide`.
 *
 * Weighing a group costs time, and most never need to give way. So only those that prove to be in the way are weighed,
 * and the rest are banned. Leaving a group out cannot make the best pairing worse, so one that also keeps the bans is
 * best with all groups weighed.
 */
export function fewestAvoided(
  legal: Meetings,
  aims: readonly (Aim | Places[])[],
  guide: () => readonly Board[],
): Meetings {
  const graph = withBye(legal, legal.mayHaveBye);
  const banned = new Set(aims.flatMap((aim) => (Array.isArray(aim) ? aim : [])));
  for (;;) {
    const optima = Optima.ofClans(graph);
    // The system itself will say why it has no legal pairing.
    if (!optima) return legal;
    for (const aim of aims) {
      const weighed = (groups: Places[]): Places[] => groups.filter((group) => !banned.has(group));
      const { keyOf, cost } = Array.isArray(aim) ? fewestInside(graph.size, weighed(aim)) : aim;
      optima.groupBy(keyOf);
      optima.minimise(cost);
    }
    const meetings = meetingsOf(legal, optima, [...banned], guide);
    const matching = new MaximumMatching(withBye(meetings, meetings.mayHaveBye));
    if (matching.deficiency === 0) return meetings;
    for (const group of groupsInTheWay(matching, [...banned])) banned.delete(group);
  }
}
