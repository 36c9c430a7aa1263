#!/usr/bin/env node
// Compares titleNorms, and the performance of ratingChanges, with published fragments of norm calculations.
// usage: node checks/norms.mjs FOLDER      (the folder holds norms.json)
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { Tournament } from 'wallchart';
import { dutch } from 'wallchart/pairing';
import { ratingChanges, titleNorms } from 'wallchart/ratings';

const MIX = ['title-holders', 'required-titles', 'other-federations', 'own-federation', 'one-federation'];
const UNRATED = 1400;

/** A Swiss of `rounds` in which a woman without a title has met `opponents`. The field has a far stronger player. */
function gauntlet(opponents, { federation = 'NOR', rounds = opponents.length } = {}) {
  const others = opponents.map(({ title, federation, rating }, index) => ({
    id: `o${index}`,
    title,
    federation,
    rating,
  }));
  const players = [{ id: 'me', sex: 'w', rating: 2300, federation }, ...others, { id: 'top', rating: 2900 }];
  const tournament = new Tournament({ pairingSystem: dutch, players, rounds });
  others.forEach(({ id }, index) => {
    const board = { white: 'me', black: id };
    tournament.pairRound({ pairings: [board] }, { present: ['me', id] });
    tournament.recordResult({ ...board, result: opponents[index].score ?? 0 });
  });
  return tournament;
}

/** Foreign grandmasters, against whom `score` is spread evenly. */
const masters = (ratings, score = 0) =>
  ratings.map((rating, index) => ({
    rating,
    title: 'GM',
    federation: ['ESP', 'FRA', 'GER'][index % 3],
    score: Math.floor((2 * score + index) / ratings.length) / 2,
  }));

const normOf = (tournament, title) => titleNorms(tournament).find((row) => row.player === 'me' && row.title === title);
const like = (expected, row) => Object.fromEntries(Object.keys(expected).map((key) => [key, row[key]]));

function* requiredScores(cases) {
  for (const { title, games, average, requiredScore, kind } of cases) {
    const after = (score) => normOf(gauntlet(masters(Array(games).fill(average), score)), title);
    const enough = after(requiredScore);
    const short = after(requiredScore - 0.5);
    yield [
      `${title} at ${average}`,
      kind,
      [enough.requiredScore, enough.achieved, short.achieved],
      [requiredScore, true, false],
    ];
  }
}

function* mixes(cases) {
  for (const { id, title, federation, opponents, expect, kind } of cases) {
    const row = normOf(gauntlet(opponents, { federation }), title);
    const mixOk = !row.missed.some(({ condition }) => MIX.includes(condition));
    yield [id, kind, like(expect, { ...row, mixOk }), expect];
  }
}

function* arithmetic(cases) {
  for (const { title, ratings, score, expect, kind } of cases) {
    const tournament = gauntlet(masters(ratings, score));
    const row = title ? normOf(tournament, title) : ratingChanges(tournament).find(({ player }) => player === 'me');
    yield [`${score ?? 'average'} against ${ratings}`, kind, like(expect, row), expect];
  }
}

function* lastOpponents(cases) {
  for (const { title, games, score, averageOfOthers, lowestLastOpponent, kind } of cases) {
    const tournament = gauntlet(masters(Array(games - 1).fill(averageOfOthers), score - 0.5), { rounds: games });
    const withDraw = normOf(tournament, title).needs.lastOpponent.find((opponent) => opponent.score === 0.5);
    yield [`last opponent for ${title}`, kind, withDraw?.rating, lowestLastOpponent];
  }
}

/** The published mean of the opponents' performances, in which the unrated are 1400. */
function* performances({ players }) {
  const entrants = players.map(({ no, rating }) => ({ id: String(no), rating: rating || UNRATED }));
  const cells = players.map(({ rounds }) => rounds.split(' ').map((cell) => /^(\d+)w([01=])$/.exec(cell)));
  const tournament = new Tournament({ pairingSystem: dutch, players: entrants, rounds: cells[0].length });
  for (let round = 0; round < tournament.rounds; round++) {
    const games = entrants.flatMap(({ id }, index) => {
      const [, black, result] = cells[index][round] ?? [];
      return black ? { white: id, black, result: result === '=' ? 0.5 : Number(result) } : [];
    });
    tournament.pairRound({ pairings: games }, { present: games.flatMap(({ white, black }) => [white, black]) });
    for (const game of games) tournament.recordResult(game);
  }
  const rows = new Map(ratingChanges(tournament).map((row) => [row.player, row]));
  for (const { no, apro } of players.filter((player) => player.apro)) {
    const theirs = rows.get(String(no)).games.map(({ opponent }) => rows.get(opponent).performance);
    yield [`APRO of ${no}`, '', Math.round(theirs.reduce((a, b) => a + b, 0) / theirs.length), apro];
  }
}

if (!process.argv[2]) throw new Error('usage: node checks/norms.mjs FOLDER');
const corpus = JSON.parse(readFileSync(join(process.argv[2], 'norms.json'), 'utf8'));
const groups = {
  'required scores': requiredScores(corpus.requiredScore ?? []),
  'mixes of opponents': mixes(corpus.opponentMix ?? []),
  'averages and performances': arithmetic(corpus.arithmetic ?? []),
  'last opponents': lastOpponents(corpus.lastOpponent ?? []),
  "opponents' performances in a real open": corpus.event ? performances(corpus.event) : [],
};
let compared = 0;
for (const [group, cases] of Object.entries(groups)) {
  let identical = 0;
  let total = 0;
  for (const [name, kind, got, published] of cases) {
    const agrees = isDeepStrictEqual(got, published);
    // The source of such a case is itself wrong, so agreeing with it is the fault.
    const isKnownWrong = kind.startsWith('KNOWN MISMATCH');
    if (!agrees || isKnownWrong)
      console.log(`${name}: ${JSON.stringify(got)}, published ${JSON.stringify(published)}. ${kind}`);
    if (agrees === isKnownWrong) process.exitCode = 1;
    identical += Number(agrees);
    total++;
  }
  console.log(`${identical}/${total} ${group}`);
  compared += total;
}
if (compared === 0) process.exitCode = 1;
