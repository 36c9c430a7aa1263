import { firstLeaders, Optima, subgraph } from '../../matching/index.js';
import type { Participants } from './participants.js';

/** 3.6.4: the first pairing of `bracket`, which is in order of TPN, among those that are best on [C8] to [C10]. */
export function pairBracket(
  { graph, scores, floated, colorWishes }: Participants,
  bracket: readonly number[],
  residentScore: number,
): [top: number, bottom: number][] {
  const optima = Optima.ofClans(subgraph(graph, bracket))!;

  // [C8] and [C9]. Article 4 denies a preference only where both teams have it, and a strong one only to grant another.
  for (const wishes of colorWishes) {
    const wishOf = (vertex: number): string => wishes[bracket[vertex]!] ?? '';
    optima.groupBy(wishOf);
    optima.minimise((a, b) => Number(wishOf(a) !== '' && wishOf(a) === wishOf(b)));
  }

  // [C10], which is [C8] in C.04.5. By [C4] no two upfloaters meet, so an upfloater's opponent is a resident.
  const roles = bracket.map((place) =>
    scores[place] !== residentScore ? 'upfloater' : floated[place] ? 'floated' : '',
  );
  optima.groupBy((vertex) => roles[vertex]!);
  optima.minimise((a, b) => Number(roles[a] !== '' && roles[b] !== '' && roles[a] !== roles[b]));

  // 3.6.2 and 3.6.3: an identifier lists the top members, and then their opponents.
  const tops = firstLeaders(optima, 0, bracket.length, bracket.length / 2);
  return tops.map((top) => [bracket[top]!, bracket[optima.takeFirst(top)]!]);
}
