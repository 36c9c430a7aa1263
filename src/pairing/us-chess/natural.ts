// 27A3 and 29C: the upper half against the lower half, with the smallest switches that avoid a second meeting.
import { MaximumMatching } from '../../matching/index.js';
import type { Board } from '../swiss/avoid.js';
import type { Meetings } from '../swiss/meetings.js';
import type { Entrant } from './field.js';
import type { Halves } from './odd-players.js';
import { gapBetween, inRankOrder, switchOf, type Switch } from './switches.js';

/** A way to break up a barred board. Its higher player meets the second player of `other`, the board at `index`. */
interface Way {
  readonly index: number;
  readonly other: Board;
  /** Whether the two players who are left over are barred from meeting too. */
  readonly isKnockOn: boolean;
  readonly isInterchange: boolean;
  readonly points: number;
}

/**
 * Pairs the two halves in order. Then, from the top, it fixes each barred board with the best switch that lets the rest
 * be paired. It prefers a switch that leaves no new barred board, then a transposition to an interchange, then the
 * fewest rating points, and then the nearest board.
 */
export function pairHalves(
  entrants: readonly Entrant[],
  meetings: Meetings,
  { upper, lower }: Halves,
): { boards: Board[]; switches: Switch[] } {
  const { canMeet } = meetings;
  const boards = upper.map((place, index): Board => [place, lower[index]!]);
  const isUpper = (place: number): boolean => place < lower[0]!;
  const gapOf = (a: number, b: number): number => gapBetween(entrants[a]!, entrants[b]!);
  const switches: Switch[] = [];
  let completion: MaximumMatching | undefined;
  for (let barred; (barred = boards.findIndex(([a, b]) => !canMeet(a, b))) >= 0;) {
    const open = (completion ??= new MaximumMatching(meetings, boards.flat()));
    const [a, b] = boards[barred]!;
    const ways: Way[] = [];
    const consider = (index: number, c: number, d: number): void => {
      if (index === barred || !open.has(d) || !canMeet(a, d)) return;
      const points = Math.min(gapOf(a, c), gapOf(b, d), Number.MAX_VALUE);
      ways.push({ index, other: [c, d], isKnockOn: !canMeet(c, b), isInterchange: isUpper(a) === isUpper(d), points });
    };
    boards.forEach(([c, d], index) => {
      consider(index, c, d);
      consider(index, d, c);
    });
    const at = barred;
    const order = (x: Way, y: Way): number =>
      Number(x.isKnockOn) - Number(y.isKnockOn) ||
      Number(x.isInterchange) - Number(y.isInterchange) ||
      x.points - y.points ||
      Math.abs(x.index - at) - Math.abs(y.index - at) ||
      y.other[1] - x.other[1];
    // The best way nearly always works, so picking it is cheaper than sorting them all.
    let way: Way;
    do {
      way = ways.reduce((best, each) => (order(each, best) < 0 ? each : best));
      ways.splice(ways.indexOf(way), 1);
    } while (!open.takePair(a, way.other[1]));
    const kind = way.isInterchange ? 'interchange' : 'transposition';
    switches.push(switchOf(entrants, [a, b], way.other, { kind, purpose: 'barred' }));
    boards[barred] = inRankOrder(a, way.other[1]);
    boards[way.index] = inRankOrder(way.other[0], b);
  }
  return { boards, switches };
}
