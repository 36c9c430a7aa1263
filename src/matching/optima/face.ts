// A face (of the perfect matching polytope) is a set of perfect matchings. It is described by the edges that they may
// use, and by odd sets that exactly one edge must leave.

/** Vertices that the table treats alike, in ascending order. */
export interface Group {
  readonly members: readonly number[];
  /** The group's row and column in the table. */
  readonly row: number;
}

/**
 * An odd set. Any member with an edge to the outside can be the one that leaves, and the others can then be matched
 * inside.
 */
export interface OddSet {
  readonly parts: readonly Part[];
}

export type Part = Group | OddSet;

/** The cost of an edge between two groups, by their rows. It is `Infinity` if no such edge is allowed. */
export type CostTable = readonly (readonly number[])[];

/** The matchings of a face use only edges that cost 0 in `table`, between vertices that can meet. */
export interface Face {
  readonly parts: readonly Part[];
  readonly table: CostTable;
}

/** The state that all the faces of one graph share. */
export interface GraphState {
  readonly canMeet: (a: number, b: number) => boolean;
  /** Each vertex's mate in the latest matching, or -1. The next search starts from it. */
  readonly lastMate: number[];
  /** Each vertex's node in the latest graph that had one for it. */
  readonly nodeOf: number[];
}

export const isGroup = (part: Part): part is Group => 'members' in part;

export function groupsOf(parts: readonly Part[], groups: Group[] = []): Group[] {
  for (const part of parts) {
    if (isGroup(part)) groups.push(part);
    else groupsOf(part.parts, groups);
  }
  return groups;
}

/** The symmetric table whose rows are `groups`, in their order. */
export function tabulate(groups: readonly Group[], cost: (a: Group, b: Group) => number): number[][] {
  const table = emptyTable(groups.length);
  for (let i = 0; i < groups.length; i++) {
    for (let j = i; j < groups.length; j++) table[i]![j] = table[j]![i] = cost(groups[i]!, groups[j]!);
  }
  return table;
}

export function emptyTable(size: number): number[][] {
  const row: number[] = [];
  for (let column = 0; column < size; column++) row.push(Infinity);
  return row.map(() => row.slice());
}

/** `members` by key, each list in the order given. Those whose key is `undefined` are dropped. */
export function partition<Key>(
  members: readonly number[],
  keyOf: (vertex: number) => Key | undefined,
): Map<Key, number[]> {
  const lists = new Map<Key, number[]>();
  for (const member of members) {
    const key = keyOf(member);
    if (key !== undefined && !lists.get(key)?.push(member)) lists.set(key, [member]);
  }
  return lists;
}

/** Merges the groups of one set that have equal rows. */
function mergeAlike(groups: readonly Group[], table: CostTable): Group[] {
  const merged: Group[] = [];
  // Where edges join only near neighbours, rows start with long runs of `Infinity`. Their first edges tell them apart.
  const firstEdges: number[] = [];
  for (const group of groups) {
    const own = table[group.row]!;
    const firstEdge = own.indexOf(0);
    const at = merged.findIndex(
      ({ row }, place) => firstEdges[place] === firstEdge && table[row]!.every((cost, column) => cost === own[column]),
    );
    if (at < 0) firstEdges[merged.push(group) - 1] = firstEdge;
    else merged[at] = { members: merged[at]!.members.concat(group.members), row: group.row };
  }
  return merged;
}

/**
 * The same matchings in as few groups as keep different keys apart, numbered in the order of {@link groupsOf}.
 * Vertices whose key is `undefined` are dropped.
 */
export function regroup({ parts, table }: Face, keyOf: (vertex: number) => unknown): Face {
  const before: Group[] = [];
  const visit = (own: readonly Part[]): Part[] => {
    const after: Part[] = [];
    for (const group of mergeAlike(own.filter(isGroup), table)) {
      for (const members of partition(group.members, keyOf).values()) {
        after.push({ members: ascending(members), row: before.push(group) - 1 });
      }
    }
    for (const part of own) if (!isGroup(part)) after.push({ parts: visit(part.parts) });
    return after;
  };
  const regrouped = visit(parts);
  return { parts: regrouped, table: tabulate(before, (a, b) => table[a.row]![b.row]!) };
}

const ascending = (numbers: number[]): number[] => numbers.sort((a, b) => a - b);

/**
 * Rewrites the odd sets so that none contains `vertex`. Each set that does is replaced by its complement, which the
 * same edge leaves.
 */
export function seenFrom(vertex: number, parts: readonly Part[]): readonly Part[] {
  const holds = (part: Part): boolean => (isGroup(part) ? part.members.includes(vertex) : part.parts.some(holds));
  const holder = parts.find(holds)!;
  if (isGroup(holder)) return parts;
  return seenFrom(vertex, [...holder.parts, { parts: parts.filter((part) => part !== holder) }]);
}
