// How the cost of a job grows when it is ten times as large. Build first; then: node bench/growth.mjs
import { Tournament } from 'wallchart';
import { adjacent, roundRobin } from 'wallchart/pairing';
import { cpuMilliseconds, field, figure, machine, median } from './support.mjs';

const SAMPLES = 3;

function playOut(tournament, rounds) {
  while (tournament.currentRound < rounds) {
    for (const board of tournament.pairRound().pairings) tournament.recordResult({ ...board, result: 1 });
  }
  return tournament;
}

/** Each job takes a size, sets up its event, and returns the function to time. */
const JOBS = {
  'A whole round robin, by games': [
    7980,
    (games) => {
      const players = field(2 * Math.round(Math.sqrt(games / 2)));
      return () => playOut(new Tournament({ pairingSystem: roundRobin, players }), players.length - 1);
    },
  ],
  'forbidPairing, by calls': [
    3200,
    (calls) => {
      const players = field(400);
      const tournament = new Tournament({ pairingSystem: adjacent, players, rounds: 9 });
      const pairs = players.flatMap((a, place) => players.slice(0, place).map((b) => [a.id, b.id])).slice(0, calls);
      return () => pairs.forEach((pair) => tournament.forbidPairing(pair));
    },
  ],
  'addPlayer after round 998, by players': [
    1200,
    (players) => {
      const pairingSystem = ([white, black]) => ({ pairings: [{ white: white.id, black: black.id }], byes: [] });
      const tournament = playOut(new Tournament({ pairingSystem, players: field(2), rounds: 999 }), 998);
      return () => field(players).forEach(({ id, rating }) => tournament.addPlayer({ id: `late ${id}`, rating }));
    },
  ],
};

console.log(machine());
const rows = Object.entries(JOBS).map(([job, [size, prepare]]) => {
  // The first sample warms up.
  const cost = (of) => median(Array.from({ length: SAMPLES + 1 }, () => cpuMilliseconds(prepare(of))).slice(1));
  const once = cost(size);
  const tenfold = cost(10 * size);
  return { job, size, ms: figure(once), 'ten times, ms': figure(tenfold), growth: figure(tenfold / once) };
});
console.table(rows);
