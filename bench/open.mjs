// The chess open whose standings the benchmarks time.
import { Tournament } from 'wallchart';
import { fideTiebreaks } from 'wallchart/tiebreaks';
import { byRating, cpuMilliseconds, field, play, seeded } from './support.mjs';

export const CODES = ['BH/C1', 'BH', 'SB', 'DE', 'ARO'];

/** Near neighbours in score meet. That gives a Swiss's scoregroups, and keeps the pairing's cost out of the set-up. */
function byScore(players, _games, { history }) {
  const random = seeded(history.rounds);
  const rows = players.map(({ id }) => ({ id, key: history.byId.get(id).score + random() / 4 }));
  const ids = rows.sort((a, b) => b.key - a.key).map(({ id }) => id);
  const byes = ids.length % 2 ? [{ player: ids.pop() }] : [];
  return { pairings: ids.flatMap((white, index) => (index % 2 ? [] : [{ white, black: ids[index + 1] }])), byes };
}

/** An open with half-point byes, forfeits and withdrawals, so that article 16 has work to do. */
export function open(size, rounds, players = field(size)) {
  const random = seeded(size);
  const played = byRating(players, random);
  const gameOf = (board) => (random() < 0.02 ? { ...board, result: 1, kind: 'forfeit-win' } : played(board));
  const tournament = new Tournament({ pairingSystem: byScore, players, rounds, tiebreaks: CODES });
  const present = new Set(players.map(({ id }) => id));
  for (let round = 1; round <= rounds; round++) {
    for (const id of present) {
      const lot = random();
      if (lot < 0.02) tournament.requestBye(id, round, 'half-bye');
      else if (lot < 0.025 && present.delete(id)) tournament.withdraw(id);
    }
    play(tournament, 1, gameOf);
  }
  return tournament;
}

/**
 * The mean cost of standings by the event's own codes. Each call has new tie-breaks, so nothing is answered from
 * memory.
 */
export function standingsMilliseconds(tournament, calls) {
  const sample = () => {
    for (let call = 0; call < calls; call++) tournament.standings(fideTiebreaks(tournament.tiebreaks));
  };
  return cpuMilliseconds(sample) / calls;
}
