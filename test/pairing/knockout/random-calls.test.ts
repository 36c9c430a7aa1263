// Any calls in any order, refused or not, leave a bracket that can be saved, taken back and played to its end.
// KNOCKOUT_EVENTS=2000 lengthens it.
import { expect, it } from 'vitest';
import { bracketOf, createDoubleElimination, createKnockout } from '../../../src/pairing/index.js';
import { bracketText } from '../../../src/reports/index.js';
import { pick, seeded } from '../../support/simulate.js';
import { BOTH_FORFEIT, cupOf, reopened } from './cups.js';

const EVENTS = Number(process.env.KNOCKOUT_EVENTS ?? 40);
const OUTCOMES = [
  { result: 1 },
  { result: 0 },
  { result: 1 },
  { result: 0.5 },
  { result: 1, kind: 'forfeit-win' },
  BOTH_FORFEIT,
];
const FORMATS = [{}, {}, { bestOf: 3 }, { ladder: [{ games: 2 }, { games: 1, armageddon: true }] }];
const LEGS = [{}, { legs: 2 }, { legs: 2, awayGoals: true, byRound: { final: { legs: 1 } } }];
const PLACES = [{}, { thirdPlace: true }, { places: 'all' }];
const ENDINGS = [{}, {}, { reset: false }, { grandFinal: false }];

/** An outcome with a score that fits it, and now and then a shoot-out. */
function scoredOutcome(random) {
  const [white, black] = [0, 1].map(() => pick(random, [0, 1]));
  const shootout = pick(random, [undefined, undefined, { white: 4, black: 3 }, { white: 3, black: 4 }]);
  const lead = white - black || (shootout ? shootout.white - shootout.black : 0);
  const kind = lead > 0 && !shootout && random() < 0.2 ? 'forfeit-win' : undefined;
  return { result: (lead + 1) / 2, scored: { white, black }, shootout, kind };
}

function randomCup(random) {
  const shared = { ...pick(random, FORMATS), byes: pick(random, [[], [], [2, 1]]) };
  const isLong = shared.bestOf ?? shared.ladder;
  const legs = isLong ? {} : pick(random, LEGS);
  const system =
    random() < 0.6
      ? createKnockout({ ...shared, ...legs, reseed: random() < 0.5, ...pick(random, PLACES) })
      : createDoubleElimination({ ...shared, ...pick(random, ENDINGS), startInLosers: pick(random, [0, 0, 1]) });
  const teams = !isLong && random() < 0.4;
  return cupOf(
    system,
    (system.traits.options.grandFinal === false ? 3 : 2) + Math.floor(random() * 9),
    teams ? { scoring: { match: { games: 2 } } } : {},
  );
}

function randomCall(cup, random, hasScores) {
  const known = bracketOf(cup).filter(({ white }) => white);
  const open = known.filter(({ game }) => !game);
  const { round, sides, games = [] } = pick(random, random() < 0.6 && open.length > 0 ? open : known) ?? {};
  const [white, black] = sides?.map(({ player }) => player) ?? [];
  const game = {
    white,
    black,
    round,
    ...(hasScores && random() < 0.8 ? scoredOutcome(random) : pick(random, OUTCOMES)),
  };
  const color = pick(random, ['white', 'black']);
  const [a, b] = [0, 1].map(() => pick(random, cup.players).id);
  const often = [
    () => cup.recordResult(game),
    () => cup.recordBoard({ ...game, board: games.length + pick(random, [1, 1, 2]), color }),
    () => cup.pairRound(),
  ];
  return pick(random, [
    ...often,
    ...often,
    ...often,
    () => cup.updateResult(round, game, { ratingOnly: random() < 0.2 }),
    () => cup.updateBoard({ ...game, board: pick(random, [1, 2]) }),
    () => cup.clearResult(round, white, black),
    () => cup.adjourn(round, white, black),
    () => cup.reverseColors(round, white, black),
    () => cup[pick(random, ['withdraw', 'expel', 'rejoin', 'removePlayer'])](a),
    () => cup.swapPlayers(a, b),
    () => cup.updatePlayer(a, { rating: Math.round(3000 * random()) }),
    () => (random() < 0.5 ? cup.replacePlayer(a, { id: `${a}'` }) : cup.addPlayer({ id: `${a}+` })),
    () => cup.unpairRound({ discardResults: random() < 0.5 }),
  ]);
}

/** Every refusal must be a clear one that changes nothing. */
function attempt(cup, call) {
  const before = JSON.stringify(cup);
  try {
    call();
  } catch (error) {
    if (error.name !== 'TournamentError') throw error;
    expect(JSON.stringify(cup)).toBe(before);
  }
}

it('survives random calls', { timeout: EVENTS * 2000 }, () => {
  for (let seed = 0; seed < EVENTS; seed++) {
    const random = seeded(seed);
    const cup = randomCup(random);
    const start = bracketOf(cup);
    const follower = cup.clone();
    const patches = [];
    cup.subscribe((patch) => patches.push(patch));
    for (let step = 0; step < 40; step++) {
      attempt(cup, randomCall(cup, random, seed % 2 === 1));
      expect(JSON.stringify(reopened(cup)), `seed ${seed}, step ${step}`).toBe(JSON.stringify(cup));
      if (cup.isComplete) expect(cup.missingResults()).toEqual([]);
      // The places are read from the history, and the bracket from the boards.
      const champion = bracketOf(cup).findLast(({ bracket }) => bracket === 'winners')?.winner;
      const row = cup.standings().find(({ player }) => player === champion);
      if (row && cup.system.traits.id === 'knockout') expect(row.rank, `seed ${seed}, step ${step}`).toBe(1);
    }
    expect(bracketText(cup, { byes: 'show' })).not.toMatch(/undefined|NaN|#\s/);
    for (let round = 1; round <= cup.currentRound; round++) expect(cup.asPaired(round).currentRound).toBe(round);

    follower.apply(patches);
    expect(follower.toJSON()).toEqual(cup.toJSON());
    for (const patch of patches.toReversed()) follower.revert(patch);
    expect(bracketOf(follower)).toEqual(start);

    for (let calls = 0; !cup.isComplete; calls++) {
      expect(calls).toBeLessThan(100);
      const [open] = cup.missingResults();
      const won = open && { white: open.white, black: open.black, result: 1, kind: 'forfeit-win' };
      if (!open) cup.pairRound();
      else if (open.unfinished ?? open.adjourned) cup.updateResult(open.round, won);
      else cup.recordResult({ ...won, round: open.round });
    }
  }
});
