#!/usr/bin/env node
// Replays published Keizer tables, and compares each player's place, score and value.
// usage: node checks/keizer.mjs KEIZER_JSON
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { Tournament } from 'wallchart';
import { explainKeizer, keizer } from 'wallchart/games';

const ABSENCES = { excused: 'half-bye', unexcused: 'zero-bye', club: 'full-bye' };

function replay({ recalculation, players, topValue, fractions, retired, rounds }) {
  const { bye, club: clubDuty, excused: absent, unexcused, retired: removedOpponent } = fractions;
  const tournament = new Tournament({
    ...keizer({ recalculation, topValue, bye, clubDuty, absent, unexcused, removedOpponent }),
    players: Array.from({ length: players }, (_, index) => ({ id: String(index + 1) })),
    seeding: 'given',
  });
  for (const [index, round] of rounds.entries()) {
    const games = [];
    const byes = [];
    for (const [player, other, result, forfeit] of round) {
      const white = String(player);
      const kind = forfeit && (result === 1 ? 'forfeit-win' : 'forfeit-loss');
      if (typeof other === 'number') games.push({ white, black: String(other), result, kind });
      else if (other === 'bye') byes.push({ player: white });
      else tournament.requestBye(white, index + 1, ABSENCES[other]);
    }
    const pairings = games.map(({ white, black }) => ({ white, black }));
    const present = [...pairings.flatMap(Object.values), ...byes.map(({ player }) => player)];
    tournament.pairRound({ pairings, byes }, { present });
    for (const game of games) tournament.recordResult(game);
  }
  for (const player of retired) tournament.withdraw(String(player));
  return tournament
    .standings()
    .map(({ player, score }) => [Number(player), score, explainKeizer(tournament, player).value]);
}

const [path] = process.argv.slice(2);
if (!path) throw new Error('usage: node checks/keizer.mjs KEIZER_JSON');
const { events } = JSON.parse(readFileSync(path, 'utf8'));
assert.ok(events.length > 0, 'The file has no events.');
for (const event of events) assert.deepEqual(replay(event), event.standings, event.source);
console.log(`${events.length} Keizer tables identical, ${events.flatMap(({ standings }) => standings).length} rows`);
