#!/usr/bin/env node
// Rating changes and norms for 1,000 players, beside their standings with five tie-breaks.
// usage: node bench/ratings.mjs
import { Tournament } from 'wallchart';
import { dutch } from 'wallchart/pairing';
import { ratingChanges, titleNorms } from 'wallchart/ratings';
import { fideTiebreaks } from 'wallchart/tiebreaks';
import { byRating, cpuMilliseconds, field, figure, machine, median, play, seeded } from './support.mjs';

const CODES = ['BH/C1', 'BH', 'SB', 'DE', 'ARO'];
const FEDERATIONS = ['NOR', 'NOR', 'NOR', 'SWE', 'GER', 'IND', 'ESP', 'USA', 'FID'];
const SAMPLES = 7;
const CALLS = 10;

/** An open with titles by rating, a fifth of it women, and a third from the host's federation. */
function open(rounds, played) {
  const random = seeded(rounds);
  const players = field(1000).map((player) => ({
    ...player,
    title: [
      [2520, 'GM'],
      [2420, 'IM'],
      [2320, 'FM'],
    ].find(([least]) => player.rating + 150 * (random() - 0.5) >= least)?.[1],
    sex: random() < 0.2 ? 'w' : 'm',
    federation: FEDERATIONS[Math.floor(random() * FEDERATIONS.length)],
    birthDate: String(1960 + Math.floor(55 * random())),
  }));
  const details = { federation: 'NOR', startDate: '2026-07-01', timeControl: '90+30' };
  return play(new Tournament({ pairingSystem: dutch, players, rounds, details }), played, byRating(players, random));
}

/** Each call gets a copy and new tie-breaks, so that none finds another's answer. */
function sample(tournament, call) {
  const calls = () => {
    for (let count = 0; count < CALLS; count++) call(tournament.clone());
  };
  return cpuMilliseconds(calls) / CALLS;
}

const JOBS = [(event) => event.standings(fideTiebreaks(CODES)), ratingChanges, titleNorms];

console.log(machine());
const rows = [
  [9, 9],
  [9, 8],
  [11, 11],
  [11, 10],
].map(([rounds, played]) => {
  const tournament = open(rounds, played);
  // The first sample warms up. The jobs take turns, so that a busy machine slows them alike.
  const samples = Array.from({ length: SAMPLES + 1 }, () => JOBS.map((job) => sample(tournament, job))).slice(1);
  const [standings, changes, norms] = JOBS.map((_, job) => median(samples.map((times) => times[job])));
  return {
    'after round': `${played} of ${rounds}`,
    'norms made': titleNorms(tournament).filter(({ achieved }) => achieved).length,
    'standings ms': figure(standings),
    'changes ms': figure(changes),
    'norms ms': figure(norms),
    ratio: figure((changes + norms) / standings),
  };
});
console.table(rows);
