// The CPU time of `pairRound()` under the Dutch system. Build first; then:
// node bench/dutch.mjs [--bbp PROGRAM] [--gacrux FOLDER] [peers] [scenarios] [limit]
// With no part named it runs `scenarios`, and `peers` if a path is given. bbpPairings takes minutes at 1,000 players.
import assert from 'node:assert/strict';
import { parseArgs } from 'node:util';
import { askPeer, ourBoards, PEER_OPTIONS, sameBoards } from '../checks/peers.mjs';
import { positions, SCENARIOS } from './dutch-scenarios.mjs';
import { attempt, cpuMilliseconds, figure, machine, mean, median } from './support.mjs';

const { values: paths, positionals } = parseArgs({ options: PEER_OPTIONS, allowPositionals: true });
const ORDINARY = SCENARIOS['even field'];
const megabytes = () => Math.round(process.resourceUsage().maxRSS / 1024);

/** The mean time of pairing the next round on `runs` copies of the event. A median would leave out the collector. */
function cost(tournament, runs) {
  const once = () => {
    const copy = tournament.clone();
    return cpuMilliseconds(() => attempt(() => copy.pairRound()));
  };
  return mean(Array.from({ length: runs }, once));
}

/** The cost of each round, from the first that the system pairs. */
const costs = (scenario, size, runs) => Array.from(positions(scenario, size), (event) => cost(event, runs));

function roundFive(scenario, size) {
  for (const tournament of positions(scenario, size)) if (tournament.currentRound === 4) return tournament;
}

function againstPeers(name, size) {
  const tournament = roundFive(SCENARIOS[name], size);
  const agrees = ([peer, path]) => [peer, sameBoards(askPeer(peer, path, tournament).boards, ourBoards(tournament))];
  return { event: name, players: size, ...Object.fromEntries(Object.entries(paths).map(agrees)) };
}

function peers() {
  const bySize = [100, 250, 1000].map((size) => againstPeers('even field', size));
  const others = Object.keys(SCENARIOS).filter((name) => SCENARIOS[name] !== ORDINARY && !SCENARIOS[name].beyondTRF);
  const rows = [...bySize, ...others.map((name) => againstPeers(name, 100))];
  console.log(
    'Whether each peer gives the same boards in round 5. bench/cli.mjs and bench/calls.mjs compare the times.',
  );
  console.table(rows);
  const allAgree = rows.every((row) => Object.keys(paths).every((peer) => row[peer]));
  assert.ok(allAgree, 'A peer gives other boards.');
}

function scenarios() {
  const rows = {};
  let memory;
  for (const [name, scenario] of Object.entries(SCENARIOS)) {
    // Both sizes pair 10,000 players in all, so that each pays its share of garbage collection.
    const thousand = costs(scenario, 1000, 10);
    const large = costs(scenario, 10_000, 1);
    memory ??= megabytes();
    rows[name] = {
      '1,000: median': figure(median(thousand)),
      '1,000: slowest': figure(Math.max(...thousand)),
      '10,000: second': figure(large[1]),
      '10,000: last': figure(large.at(-1)),
      '10,000: median': figure(median(large)),
      '10,000: slowest': figure(Math.max(...large)),
    };
  }
  console.log('Every round, in ms');
  console.table(rows);
  console.log(`10,000 players and a copy of their event: ${memory} MB`);
}

function limit() {
  console.log(`50,000 players, ms by round: ${costs(ORDINARY, 50_000, 1).map(figure).join(', ')}; ${megabytes()} MB`);
}

const PARTS = { scenarios, peers, limit };
const hasPeers = Object.keys(paths).length > 0;
const parts = positionals.length > 0 ? positionals : ['scenarios', ...(hasPeers ? ['peers'] : [])];
if (parts.some((part) => !Object.hasOwn(PARTS, part) || (part === 'peers' && !hasPeers))) {
  console.error('usage: node bench/dutch.mjs [--bbp PROGRAM] [--gacrux FOLDER] [peers] [scenarios] [limit]');
  process.exit(2);
}
console.log(machine());
// Lets the compiler finish, as it would have in a server.
for (const scenario of Object.values(SCENARIOS)) costs(scenario, 200, 2);
for (const part of parts) PARTS[part]();
