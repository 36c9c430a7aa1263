#!/usr/bin/env node
// The standings of a Pokémon event against those of a chess open with five tie-breaks, both of 4,000 players and 15
// rounds; and what the pairings of the card games and of Keizer cost.
// usage: node bench/games.mjs
import { Tournament } from 'wallchart';
import { keizer, pokemon } from 'wallchart/games';
import { CODES, open, standingsMilliseconds } from './open.mjs';
import {
  byRating,
  cpuMilliseconds,
  field,
  figure,
  machine,
  median,
  medianMilliseconds,
  play,
  seeded,
} from './support.mjs';

const PLAYERS = 4000;
const ROUNDS = 15;
const pairingCosts = [];

/** After each round a tenth of those with three losses drop, so that the tie-breaks must handle drops in many rounds. */
function championship() {
  const random = seeded(1);
  const tournament = new Tournament({ ...pokemon({ seed: 1 }), players: field(PLAYERS), rounds: ROUNDS });
  for (let round = 1; round <= ROUNDS; round++) {
    let pairings;
    pairingCosts.push(cpuMilliseconds(() => ({ pairings } = tournament.pairRound())));
    for (const board of pairings)
      tournament.recordResult({ ...board, result: random() < 0.15 ? 0.5 : Number(random() < 0.5) });
    for (const { player, score, withdrawn } of tournament.standings()) {
      if (!withdrawn && round < ROUNDS && score <= 3 * (round - 3) && random() < 0.1) tournament.withdraw(player);
    }
  }
  return tournament;
}

function season(recalculation) {
  const players = field(100);
  return play(new Tournament({ ...keizer({ recalculation }), players }), 40, byRating(players, seeded(2)));
}

const cards = championship();
const chess = open(PLAYERS, ROUNDS);
// The two take turns, so that whatever else the machine does weighs on both. The first turn warms up.
const samples = Array.from({ length: 10 }, () => [cards, chess].map((event) => standingsMilliseconds(event, 3))).slice(
  1,
);
const [cardCost, chessCost] = [0, 1].map((event) => median(samples.map((turn) => turn[event])));
const dropped = cards.standings().filter(({ withdrawn }) => withdrawn).length;
const keizerCost = (recalculation) => {
  const club = season(recalculation);
  return { ms: figure(medianMilliseconds(() => club.clone().pairRound())) };
};

console.log(`CPU time; ${machine()}`);
console.table({
  [`Pokémon standings, ${dropped} dropped`]: { ms: figure(cardCost) },
  [`Chess standings by ${CODES.join(', ')}`]: { ms: figure(chessCost) },
  'Pokémon pairing, median round': { ms: figure(median(pairingCosts)) },
  'Pokémon pairing, slowest round': { ms: figure(Math.max(...pairingCosts)) },
  'Keizer pairing, 100 players, round 41, once': keizerCost('once'),
  'The same, until stable': keizerCost('until-stable'),
});
console.log(`Pokémon standings cost ${figure(cardCost / chessCost)} times those of chess`);
