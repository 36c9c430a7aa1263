// TRF has no board numbers, so they are worked out again from the rules that gave them.
import { exact, formatRules, type History, type Pairing, type PlayerHistory } from '../core/index.js';
import { createRoundRobin } from '../pairing/internal/index.js';

/** Compares two boards of one round. */
type Order = (a: Pairing, b: Pairing) => number;

/** C.04.2 3.6: by the higher-ranked player's score, then the sum of the scores, then that player's pairing number. */
function swissOrders({ players, rounds }: History): Order[] {
  const scores = new Map<PlayerHistory, number>();
  return Array.from({ length: rounds }, (_, index) => {
    const before = (player: PlayerHistory): number =>
      exact((scores.get(player) ?? 0) + (player.entries[index]?.virtualPoints ?? 0));
    const keys = new Map<string, [higher: number, sum: number, number: number]>();
    for (const white of players) {
      const { color, opponent: black } = white.entries[index] ?? {};
      if (color !== 'white' || !black) continue;
      const leader = (before(white) - before(black) || black.pairingNumber - white.pairingNumber) > 0 ? white : black;
      keys.set(white.id, [before(leader), exact(before(white) + before(black)), leader.pairingNumber]);
    }
    for (const player of players) scores.set(player, (scores.get(player) ?? 0) + (player.entries[index]?.points ?? 0));
    return (a, b) => {
      const [x, y] = [keys.get(a.white), keys.get(b.white)];
      return x && y ? y[0] - x[0] || y[1] - x[1] || x[2] - y[2] : 0;
    };
  });
}

/** As the Berger table has them; a round that does not follow the table goes by the lower number of each board. */
function roundRobinOrders({ players, rounds, byId }: History, swapLastRounds: boolean): Order[] {
  const table = createRoundRobin(swapLastRounds ? { cycles: 2, swapLastRounds } : { cycles: Math.max(rounds, 1) });
  const field = players.map(({ id }) => ({ id }));
  const inTable = field.length < 2 ? 0 : swapLastRounds ? 2 * (field.length - 1 + (field.length % 2)) : rounds;
  const lowerNumber = ({ white, black }: Pairing): number =>
    Math.min(...[white, black].map((id) => byId.get(id)?.pairingNumber ?? 0));
  return Array.from({ length: rounds }, (_, index) => {
    const played = Array.from({ length: index }, () => []);
    const pairings = index < inTable ? table(field, played).pairings : [];
    const follows = pairings.every(({ white, black }) => byId.get(white)?.entries[index]?.opponent?.id === black);
    const places = new Map(follows ? pairings.map((board, place) => [lowerNumber(board), place]) : []);
    const placeOf = (board: Pairing): number => places.get(lowerNumber(board)) ?? lowerNumber(board);
    return (a, b) => placeOf(a) - placeOf(b);
  });
}

/** For each paired round, the order in which the rules number its boards. */
export function usualBoardOrders(history: History, system: string | undefined): Order[] {
  if (!formatRules(history.format).fixedOpponents) return swissOrders(history);
  return roundRobinOrders(history, system === 'double-round-robin-swapped');
}
