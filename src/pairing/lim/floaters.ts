import type { Color } from '../../core/index.js';
import { MaximumMatching, subgraph } from '../../matching/index.js';
import { closeInRating, type LimPlayer, type LimField, placesOf } from './field.js';

/**
 * 3.3 and 3.4: returns a function that reserves an opponent in `adjacent` for a member of `group`, if there is one
 * besides those that earlier floaters need.
 */
function reservations({ graph }: LimField, group: readonly LimPlayer[], adjacent: readonly LimPlayer[]) {
  const { size, canMeet } = subgraph(graph, placesOf([...adjacent, ...group]));
  const sideOf = (vertex: number): number => (vertex < adjacent.length ? 1 : 2);
  const matching = new MaximumMatching(
    { size, canMeet: (a, b) => sideOf(a) !== sideOf(b) && canMeet(a, b), clanOf: sideOf },
    adjacent.keys(),
  );
  // Reservations only grow, so whoever has found no opponent need not look again.
  const refused = new Set<number>();
  return (member: number): boolean => {
    if (refused.has(member)) return false;
    const spare = matching.deficiency;
    matching.add(adjacent.length + member);
    if (matching.deficiency < spare) return true;
    matching.remove(adjacent.length + member);
    refused.add(member);
    return false;
  };
}

function colorDueToMost(players: readonly LimPlayer[]): Color | undefined {
  const lead = players.reduce((sum, { color }) => sum + Number(color === 'white') - Number(color === 'black'), 0);
  return lead === 0 ? undefined : lead > 0 ? 'white' : 'black';
}

/**
 * 2.3 and article 3: chooses the players who leave `group` so that the others can be paired. No pair is given up for
 * the sake of a better floater (3.10, 4.4). `group` is in pairing order, so it ends with a resident of the scoregroup.
 */
export function selectFloaters(
  field: LimField,
  group: readonly LimPlayer[],
  adjacent: readonly LimPlayer[],
): Set<LimPlayer> {
  const residentScore = group.at(-1)!.score;
  const matching = new MaximumMatching(subgraph(field.graph, placesOf(group)));
  if (matching.deficiency === group.length) return new Set(group);
  const reserveOpponent = reservations(field, group, adjacent);
  const floaters = new Set<LimPlayer>();
  while (matching.deficiency > 0) {
    const staying = group.filter((player) => !floaters.has(player));
    const surplus = colorDueToMost(staying);
    const evensColors = (player: LimPlayer): boolean =>
      surplus !== undefined && player.color === surplus && (!field.maxi || closeInRating(player, staying.at(-1)!));

    // 3.9: prefer a resident to a player who would float a second time, and then a player who has an opponent waiting.
    const spare = matching.obstacle().groups.flat();
    const residents = spare.filter((member) => group[member]!.score === residentScore);
    const candidates = (residents.length > 0 ? residents : spare).sort(
      (a, b) =>
        Number(group[a]!.floated) - Number(group[b]!.floated) || // 3.10
        Number(evensColors(group[b]!)) - Number(evensColors(group[a]!)) || // 3.2.2, 3.2.3
        b - a, // 3.2.4
    );
    const chosen = candidates.find(reserveOpponent) ?? candidates[0]!;
    matching.remove(chosen);
    floaters.add(group[chosen]!);
  }
  return floaters;
}
