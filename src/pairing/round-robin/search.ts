// Splits the games that are left into rounds. No quick method is known that always finds a way where there is one, but
// rounds drawn at random nearly always come out, and only the last few need to be drawn again.
import { MaximumMatching } from '../../matching/index.js';
import type { Board } from './berger.js';

const DRAWS_OF_A_ROUND = 12;
const MOST_REDRAWS = 5000;

/** `count` rounds for `size` places, in which `a < b` meet at most `gamesLeft(a, b)` times. The same each time. */
export function findRounds(
  size: number,
  count: number,
  gamesLeft: (a: number, b: number) => number,
): Board[][] | undefined {
  const places = Array.from({ length: size }, (_, place) => place);
  const left = places.map((a) => places.map((b) => (a < b ? gamesLeft(a, b) : 0)));
  const graph = { size, canMeet: (a: number, b: number) => left[Math.min(a, b)]![Math.max(a, b)]! > 0 };
  let lot = 1;
  let redraws = 0;

  const drawRound = (): Board[] | undefined => {
    const lots = places.map(() => (lot = (lot * 48271) % 2147483647));
    const matching = new MaximumMatching(
      graph,
      places.toSorted((a, b) => lots[a]! - lots[b]!),
    );
    if (matching.deficiency > 0) return undefined;
    return places.filter((place) => place < matching.mateOf(place)).map((place) => [place, matching.mateOf(place)]);
  };

  const search = (needed: number): Board[][] | undefined => {
    if (needed === 0) return [];
    for (let draws = 0; draws < DRAWS_OF_A_ROUND && redraws < MOST_REDRAWS; draws++, redraws++) {
      const round = drawRound();
      if (!round) return undefined;
      for (const [a, b] of round) left[a]![b]!--;
      const later = search(needed - 1);
      if (later) return [round, ...later];
      for (const [a, b] of round) left[a]![b]!++;
    }
    return undefined;
  };
  return search(count);
}
