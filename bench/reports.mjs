// Prizes, reports and the audit at one and ten times their size.
// Usage: npm run build && node bench/reports.mjs
import { Tournament } from 'wallchart';
import { audit, newFindings } from 'wallchart/audit';
import { dutch, roundRobin } from 'wallchart/pairing';
import { awardPrizes, website } from 'wallchart/reports';
import { byRating, field, figure, machine, medianMilliseconds, play, seeded } from './support.mjs';

/** Everyone has drawn their one game. */
const allTied = (size) =>
  play(new Tournament({ pairingSystem: dutch, players: field(size), rounds: 1 }), 1, (board) => ({
    ...board,
    result: 0.5,
  }));

/** Who may win category `index` of `count`. */
const SHAPES = {
  separate: (index, count) => (player) => Number(player.id) % count === index,
  nested: (index, count) => (player) => player.rating <= 1200 + (1500 * (index + 1)) / count,
  overlapping: (index) => (player) => Math.imul(Number(player.id) * (2 * index + 1), 0x9e3779b1) < 0,
};

function prizes(tournament, count, shape, sharing) {
  const categories = Array.from({ length: count }, (_, index) => ({
    name: `Category ${index}`,
    amounts: [300_00, 200_00, 100_00].map((amount) => amount + 100 * index),
    eligible: SHAPES[shape](index, count),
  }));
  const tiebreaks = [(id) => -Number(id)];
  return medianMilliseconds(() => awardPrizes(tournament, { categories, sharing, tiebreaks }), 5);
}

console.log(machine());
const tied = allTied(2000);
const manyTied = allTied(20000);
const rows = {};
for (const shape of Object.keys(SHAPES)) {
  for (const sharing of ['equal', 'hort']) {
    rows[`${shape}, ${sharing}`] = {
      '2,000 × 10': figure(prizes(tied, 10, shape, sharing)),
      '2,000 × 100': figure(prizes(tied, 100, shape, sharing)),
      '20,000 × 10': figure(prizes(manyTied, 10, shape, sharing)),
    };
  }
}
console.log('awardPrizes, tied players × categories, in ms');
console.table(rows);

/** Nine Dutch rounds. The first was changed by hand, and a result of the eighth corrected. */
function open(size) {
  const players = field(size);
  const gameOf = byRating(players, seeded(1));
  const tournament = new Tournament({ pairingSystem: dutch, players, rounds: 9, tiebreaks: ['BH/C1', 'SB'] });
  tournament.pairRound();
  tournament.swapPlayers('1', '3');
  for (const board of tournament.boards()) tournament.recordResult(gameOf(board));
  play(tournament, 8, gameOf);
  const [{ white, black, game }] = tournament.boards(8);
  tournament.updateResult(8, { white, black, result: game.result === 1 ? 0 : 1 });
  return tournament;
}

// Each run gets a copy of the event, so that it finds nothing cached by an earlier run.
const JOBS = {
  audit: (tournament) => audit(tournament.clone()),
  'audit, marked only': (tournament) => audit(tournament.clone(), { marked: true }),
  'newFindings of a withdrawal': (tournament) => {
    const after = tournament.clone();
    after.withdraw('5');
    newFindings(tournament.clone(), after);
  },
  website: (tournament) => website(tournament.clone()),
};
const opens = [open(200), open(2000)];
const times = Object.entries(JOBS).map(([name, job]) => {
  const [small, large] = opens.map((tournament) => figure(medianMilliseconds(() => job(tournament), 5)));
  return [name, { '200 players': small, '2,000 players': large }];
});
console.log('After nine rounds, in ms');
console.table(Object.fromEntries(times));

/** A round robin that was paired round by round, and is over. */
function league(size) {
  const players = field(size);
  return play(new Tournament({ pairingSystem: roundRobin, players }), size - 1, byRating(players, seeded(1)));
}

// Its output grows with the square of the field.
const [smallLeague, largeLeague] = [league(64), league(200)].map((it) =>
  medianMilliseconds(() => website(it.clone()), 3),
);
console.log(
  `The website of a round robin: ${figure(smallLeague)} ms for 64 players, and ${figure(largeLeague)} ms for 200`,
);
