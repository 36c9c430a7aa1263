// Whether a round can be completed, and the choices that keep it so.
import { BY_HAND, quoteAll, TournamentError, type Problem } from '../../core/index.js';
import { MaximumMatching } from '../../matching/index.js';
import { withBye, type Meetings } from './meetings.js';

const LISTED_GROUPS = 3;

/**
 * The refusal for a round that `matching` cannot complete. It names everyone whom some largest legal pairing leaves
 * out. Vertex `i` is `players[i]`, and the vertex after the last player is the bye.
 */
function noLegalPairing(
  round: number,
  players: readonly { readonly id: string }[],
  matching: MaximumMatching,
): TournamentError {
  const { groups, shared } = matching.obstacle();
  const ids = (vertices: readonly number[]): string[] => vertices.flatMap((vertex) => players[vertex]?.id ?? []);
  // List small groups first. It helps more to name a player who has no possible opponent than to list everyone else,
  // who are merely odd in number.
  const ordered = groups.map(ids).sort((a, b) => a.length - b.length);
  const stranded = ordered.flat();
  const alone = ordered.flatMap((group) => (group.length === 1 ? group : []));
  const others = ids(shared);
  const isByeStranded = groups.some((group) => group.length === 1 && group[0] === players.length);
  const oddGroups = ordered.filter((group) => group.length > 1).slice(0, LISTED_GROUPS);
  const problem: Problem = (name) => {
    const list = (some: readonly string[]): string => quoteAll(some, name);
    const outlets = [others.length > 0 && `meet ${list(others)}`, others.length < shared.length && 'have the bye']
      .filter(Boolean)
      .join(' or ');
    const causes = [
      isByeStranded && `none of ${list(stranded)} may have the bye`,
      alone.length > 0 && `${list(alone)} ${outlets ? `can only ${outlets}` : 'can meet nobody'}`,
      ...oddGroups.map(
        (group) => `${list(group)} are an odd number who can only meet each other${outlets && ` or ${outlets}`}`,
      ),
    ].filter(Boolean);
    return `Round ${round} has no legal pairing: ${causes.join('; ')}. Pair it by hand, or change who plays in it.`;
  };
  return new TournamentError('no-legal-pairing', problem, { ...BY_HAND, round, players: stranded });
}

/** A complete pairing of the round, in which the bye is the vertex after the last player. Throws if there is none. */
export function requireCompletion(
  round: number,
  players: readonly { readonly id: string }[],
  meetings: Meetings,
): MaximumMatching {
  const matching = new MaximumMatching(withBye(meetings, meetings.mayHaveBye));
  if (matching.deficiency > 0) throw noLegalPairing(round, players, matching);
  return matching;
}

/**
 * Gives the bye to the first of `candidates` who may have it and without whom the others can all be paired. It removes
 * that player from `completion`.
 */
export const takeBye = (
  completion: MaximumMatching,
  { size }: Meetings,
  candidates: readonly number[],
): number | undefined => (size % 2 === 0 ? undefined : candidates.find((place) => completion.takePair(place, size)));

/**
 * Pairs the places 0 to `size - 1` of a ranking. In an odd field, vertex `size` is the bye, which goes to the first
 * possible of `byeCandidates`. Then the highest unpaired player meets the nearest below. Each step takes the first
 * choice that leaves the others a perfect matching, so it never has to backtrack.
 */
export function nearestFirst(
  size: number,
  matching: MaximumMatching,
  byeCandidates: readonly number[],
): { pairs: [higher: number, lower: number][]; bye: number | undefined } {
  const bye = size % 2 === 0 ? undefined : byeCandidates.find((place) => matching.takePair(place, size));
  const pairs: [number, number][] = [];
  for (let place = 0; place < size; place++) {
    if (!matching.has(place)) continue;
    let other = place + 1;
    while (!matching.has(other) || !matching.takePair(place, other)) other++;
    pairs.push([place, other]);
  }
  return { pairs, bye };
}
