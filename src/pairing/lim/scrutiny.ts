import { MaximumMatching, subgraph } from '../../matching/index.js';
import { closeInRating, colorsFit, type LimPlayer, type LimField, type Pair, placesOf } from './field.js';

/**
 * 2.4, 4.2 and 4.3: whom the first player of a group tries, given the `others`. The proposed opponent heads the bottom
 * half; after that half comes the top half, from its end.
 */
function exchangeOrder(others: readonly number[]): number[] {
  const half = others.length >> 1;
  return others.slice(half).concat(others.slice(0, half).reverse());
}

/**
 * Pairs a group that can be paired completely: first its `floaters` (3.6 to 3.8), then its `residents` (article 4),
 * each in the order given. The pairs come in the order in which they were made.
 */
export function pairGroup(
  { graph, maxi }: LimField,
  floaters: readonly LimPlayer[],
  residents: readonly LimPlayer[],
): Pair[] {
  const group = [...floaters, ...residents];
  const matching = new MaximumMatching(subgraph(graph, placesOf(group)));

  /** Takes the first opponent who leaves the others pairable, by preference one due the other colour (3.8, 5.2). */
  function takeOpponent(player: number, candidates: readonly number[]): number | undefined {
    const take = (opponent: number): boolean => matching.takePair(player, opponent);
    const fits = (opponent: number): boolean => colorsFit(group[player]!, group[opponent]!);
    if (!maxi) return candidates.find((opponent) => fits(opponent) && take(opponent)) ?? candidates.find(take);

    const proposed = candidates.find(take);
    if (proposed === undefined || fits(proposed)) return proposed;
    matching.add(player);
    matching.add(proposed);
    const mayExchange = (opponent: number): boolean => closeInRating(group[proposed]!, group[opponent]!);
    return [...candidates.filter((opponent) => fits(opponent) && mayExchange(opponent)), proposed].find(take);
  }

  const pairs: Pair[] = [];
  const unpaired = [...group.keys()];
  for (let player = unpaired.shift(); player !== undefined; player = unpaired.shift()) {
    const opponent =
      player < floaters.length
        ? (takeOpponent(
            player,
            unpaired.filter((member) => member >= floaters.length),
          ) ??
          takeOpponent(
            player,
            unpaired.filter((member) => member < floaters.length),
          ))
        : takeOpponent(player, exchangeOrder(unpaired));
    unpaired.splice(unpaired.indexOf(opponent!), 1);
    pairs.push([group[player]!, group[opponent!]!]);
  }
  return pairs;
}
