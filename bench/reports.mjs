// Prizes, reports and the audit at one and ten times their size.
// Usage: npm run build && node bench/reports.mjs
import { Tournament } from 'wallchart';
import { dutch } from 'wallchart/pairing';
import { awardPrizes } from 'wallchart/reports';
import { field, figure, machine, medianMilliseconds, play, target } from './support.mjs';

/** Ten times the job may cost this many times as much, which leaves room for sorting and for noise. */
const IN_STEP = 15;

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
const [tied, manyTied] = [allTied(2000), allTied(20000)];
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
for (const [name, row] of Object.entries(rows)) {
  const [small, ...large] = Object.values(row);
  target(
    `${name}: ten times the categories or the players in ${IN_STEP} times the time`,
    Math.max(...large) <= IN_STEP * small,
  );
}
