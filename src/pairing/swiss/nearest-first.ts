import type { MaximumMatching } from '../../matching/index.js';

/**
 * Pairs the places 0 to `size - 1` of a ranking. In an odd field, where vertex `size` is the bye, that goes to the
 * first of `byeCandidates`; then the highest unpaired player meets the nearest below. Each time it takes the first
 * choice that leaves the others a perfect matching, so it never has to go back.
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
