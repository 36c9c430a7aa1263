// `relax`, held to a brute force that knows only what the manual promises. RELAX_EVENTS lengthens the run.
import { describe, expect, it } from 'vitest';
import { bakuAcceleration, Tournament, TournamentError } from 'wallchart';
import { audit } from 'wallchart/audit';
import { keizer, magic, pokemon } from 'wallchart/games';
import {
  burstein,
  usChess,
  createRandomSwiss,
  doubleSwiss,
  dubov,
  dutch,
  explainPair,
  explainPlayer,
  explainRound,
  lim,
  roundRobin,
  teamSwiss,
  winsSwiss,
} from 'wallchart/pairing';
import { fideTiebreaks } from 'wallchart/tiebreaks';
import { fromTRF, toTRF } from 'wallchart/trf';
import { checkEvent } from '../../src/desk/check.js';
import { asText, field, inOrder, pick, playRound, randomResult, refusal, seeded } from '../support/simulate.js';

const EVENTS = Number(process.env.RELAX_EVENTS ?? 20);

const scoreOf = (player) => player.score + player.virtualPoints;
const isLast = ({ rounds, totalRounds }) => rounds + 1 === totalRounds;
const always = () => true;
const unlessTopscorer = (a, b, history) => !isLast(history) || 2 * Math.max(scoreOf(a), scoreOf(b)) <= history.rounds;
const isSeeding = ({ rounds, totalRounds }) => rounds < Math.min(4, Math.floor(totalRounds / 2));

/** `limitsColors` says whether the colour limits bind a board. */
const SYSTEMS = {
  dutch: { options: { pairingSystem: dutch }, limitsColors: unlessTopscorer },
  dubov: { options: { pairingSystem: dubov }, limitsColors: always },
  burstein: {
    options: { pairingSystem: burstein },
    limitsColors: (a, b, history) => !isSeeding(history) || unlessTopscorer(a, b, history),
  },
  lim: {
    options: { pairingSystem: lim },
    limitsColors: (a, b, history) => !isLast(history) || scoreOf(a) !== scoreOf(b),
  },
  'double-swiss': { options: { pairingSystem: doubleSwiss }, scored: true },
  'team-swiss': { options: { pairingSystem: teamSwiss }, scored: true },
  'us-chess': { options: { pairingSystem: usChess }, sparesThirdMeetings: true },
  'random-swiss': { options: { pairingSystem: createRandomSwiss({ seed: 5 }) } },
  'wins-swiss': { options: winsSwiss, barsBye: ['pairing-bye'], byeToHighest: true },
  magic: { options: magic({ seed: 1 }), scored: true },
  pokemon: { options: pokemon({ seed: 1 }) },
};

/** Every way to seat `players`, where `undefined` is the bye. */
function* seatings(players) {
  if (players.length === 0) yield [];
  const [first, ...rest] = players;
  for (const [index, other] of rest.entries()) {
    for (const more of seatings(rest.toSpliced(index, 1))) yield [[first, other], ...more];
  }
}

/** The colour that would be a player's third running, or their third more than the other. */
function barredColor({ entries }) {
  const had = entries.filter(({ played }) => played).map(({ color }) => color);
  const surplus = (color) => 2 * had.filter((it) => it === color).length - had.length;
  const colors = ['white', 'black'];
  return colors.find((it) => surplus(it) >= 2) ?? colors.find((it) => had.at(-1) === it && had.at(-2) === it);
}

const compare = (a, b) => a.map((value, index) => value - b[index]).find((lead) => lead !== 0) ?? 0;
const least = (items, costOf) => {
  const lowest = items.map(costOf).sort(compare)[0];
  return items.filter((item) => compare(costOf(item), lowest) === 0);
};

/** From the gravest down: the rematches, their rounds with the latest first, second byes, colour limits, third byes. */
function breachesOf(boards, history, { limitsColors, barsBye = ['pairing-bye', 'forfeit-win'] }) {
  const games = boards.filter(([, b]) => b);
  const met = games.flatMap(([a, b]) => a.entries.findLast((it) => it.played && it.opponent === b)?.round ?? []);
  const kinds = boards.find(([, b]) => !b)?.[0].entries.map(({ kind }) => kind) ?? [];
  const clashes = games.filter(
    ([a, b]) => limitsColors?.(a, b, history) && barredColor(a) && barredColor(a) === barredColor(b),
  );
  return [
    met.length,
    ...met.sort((a, b) => b - a),
    Number(kinds.some((kind) => barsBye.includes(kind))),
    clashes.length,
    Math.max(0, kinds.filter((kind) => kind === 'pairing-bye').length - 1),
  ];
}

const inside = (groups, boards) =>
  boards.filter(([a, b]) => groups.some((ids) => ids.includes(a.id) && ids.includes(b?.id))).length;

function resultOf(random, { white, black }, { scored }) {
  if (!scored) return randomResult(random, { white, black }, 0.08);
  const points = pick(random, [0, 1, 2]);
  return { white, black, result: points / 2, scored: { white: points, black: 2 - points } };
}

function smallEvent(random, { options }) {
  const players = field(3 + Math.floor(random() * 7));
  const rounds = players.length + pick(random, [-1, 0, 1, 3]);
  const acceleration = random() < 0.25 && options.pairingSystem === dutch ? bakuAcceleration(players) : undefined;
  const virtual = { virtualPoints: ({ id }, round) => Number(Number(id) <= 2 && round % 2 === 0) };
  const tournament = new Tournament({
    ...options,
    players,
    rounds,
    acceleration: acceleration ?? (random() < 0.2 ? virtual : undefined),
  });
  const some = (count) =>
    players
      .map(({ id }) => id)
      .toSorted(() => random() - 0.5)
      .slice(0, count);
  while (random() < 0.35) tournament.forbidPairing(some(pick(random, [2, 2, 3])));
  if (random() < 0.3) tournament.avoidPairing(some(3));
  return tournament;
}

/** Pairs the next round with `relax`, and holds it to the brute force. It gives the breaches, unless bans leave no round. */
function pairAndCheck(tournament, system, where) {
  const { players, context } = tournament.pairingInput();
  const { history, forbidden, avoided, round, allocated } = context;
  const seats = players.map(({ id }) => history.byId.get(id));
  const possible = [...seatings(seats.length % 2 ? [...seats, undefined] : seats)].filter(
    (boards) => inside(forbidden, boards) === 0,
  );
  let strict;
  try {
    strict = tournament.previewRound();
  } catch (error) {
    expect(error.code, where).toBe('no-legal-pairing');
    expect(error.remedyFields, where).toEqual(possible.length > 0 ? { relax: true } : { pairings: [] });
  }
  if (possible.length === 0) {
    expect(refusal(() => tournament.pairRound({ relax: true }))).toBe('no-legal-pairing');
    return undefined;
  }

  const paired = tournament.pairRound({ relax: true });
  const boards = [
    ...paired.pairings.map(({ white, black }) => [history.byId.get(white), history.byId.get(black)]),
    ...paired.byes.flatMap(({ player }) => (allocated.includes(player) ? [] : [[history.byId.get(player), undefined]])),
  ];
  const costOf = (some) => breachesOf(some, history, system);
  const [rematches, ...lesser] = costOf(boards);
  const [byes, colors] = lesser.slice(rematches);
  expect(tournament.originOf(round).relaxed, where).toBe(strict ? undefined : true);
  expect(rematches + byes + colors > 0, where).toBe(!strict);
  if (strict) {
    expect(paired, where).toEqual(strict);
    return [0, 0, 0];
  }

  const groups = avoided.map((group) => group.players);
  const byeScore = (some) => some.flatMap(([a, b]) => (b ? [] : (system.byeToHighest ? -1 : 1) * scoreOf(a)));
  // The Dutch system's first aim: as few as possible leave the top scoregroup.
  const top = Math.max(...seats.map(scoreOf));
  const floaters = (some) => some.filter((board) => board.filter((it) => it && scoreOf(it) === top).length === 1);
  const meetings = (some) => some.map(([a, b]) => a.entries.filter((it) => it.played && it.opponent === b).length);
  const aimsOf = (some) => [
    costOf(some)[0],
    ...(system.sparesThirdMeetings ? meetings(some).sort((a, b) => b - a) : []),
    ...costOf(some),
    inside(groups, some),
    ...byeScore(some),
    system === SYSTEMS.dutch ? floaters(some).length : 0,
  ];
  expect(inside(forbidden, boards), where).toBe(0);
  expect(aimsOf(boards), where).toEqual(aimsOf(least(possible, aimsOf)[0]));

  const warned = (...codes) =>
    paired.warnings.filter(({ code, players: [id] }) => codes.includes(code) && !allocated.includes(id));
  const colorWarnings = warned('color-difference', 'three-colors-running');
  const boardsWarned = boards.filter((board) => colorWarnings.some((it) => board.some((p) => p?.id === it.players[0])));
  // Beside a chosen bye, every bye is held to C.04.1, whatever the system's own rule.
  const byeWarnings = allocated.length > 0 && system.barsBye ? byes : warned('second-bye').length;
  expect([warned('rematch').length, byeWarnings, boardsWarned.length], where).toEqual([rematches, byes, colors]);
  return [rematches, byes, colors];
}

describe.each(Object.entries(SYSTEMS))('relax under %s', (name, system) => {
  it('breaks least, warns of each breach, and is checked and explained as it was paired', () => {
    const seen = [0, 0, 0];
    for (let seed = 0; seed < EVENTS; seed++) {
      const random = seeded(seed);
      const tournament = smallEvent(random, system);
      // Careless rounds by hand bring about the clashes of colour that a system's own rounds seldom have.
      const byHand = Math.min(pick(random, [0, 2, 3]), tournament.rounds - 1);
      while (tournament.currentRound < byHand) {
        tournament.pairRound(inOrder(tournament.players.toSorted(() => random() - 0.3)));
        for (const board of tournament.boards()) tournament.recordResult(resultOf(random, board, system));
      }
      for (let round = byHand + 1; round <= tournament.rounds; round++) {
        const { id } = pick(random, tournament.players);
        if (random() < 0.15) tournament.requestBye(id, round, pick(random, ['half-bye', 'pairing-bye']));
        const breaches = pairAndCheck(tournament, system, `seed ${seed}, round ${round}`);
        if (!breaches) break;
        breaches.forEach((count, kind) => (seen[kind] += count));
        if (tournament.originOf(round).relaxed) {
          expect(explainRound(tournament)).toMatchObject({ relaxed: true, departures: [] });
          for (const player of tournament.players) expect(explainPlayer(tournament, player.id).text).toMatch(/relaxed/);
        }
        for (const board of tournament.boards()) tournament.recordResult(resultOf(random, board, system));
      }
      const differing = checkEvent({ tournament }, {}).rounds.filter(({ round }) => round > byHand);
      expect(differing, `seed ${seed}`).toEqual([]);
      expect(tournament.standings()).toHaveLength(tournament.playerCount);
    }
    expect(seen.map((count) => count > 0)).toEqual([true, true, system.limitsColors !== undefined]);
  }, 600_000);
});

/** Four players who have all met, with a round to come. */
function exhausted(options = {}) {
  const tournament = new Tournament({ pairingSystem: dutch, players: field(4), rounds: 5, ...options });
  const strongerWins = ({ white, black }) => ({ white, black, result: Number(white < black) });
  for (let round = 1; round <= 3; round++) playRound(tournament, strongerWins);
  return tournament;
}

const errorOf = (call) => {
  try {
    return call();
  } catch (error) {
    return error;
  }
};

const codesOf = (findings) => findings.map(({ code, relaxed }) => (relaxed ? `${code}, relaxed` : code));

describe('a relaxed round', () => {
  it('is the remedy that the refusal names', () => {
    const tournament = exhausted();
    const { remedy, remedyFields, message, players } = errorOf(() => tournament.pairRound());
    expect([players.length, message]).toEqual([4, expect.stringContaining('relax: true')]);
    expect(errorOf(() => explainRound(tournament, 4)).remedyFields).toEqual(remedyFields);
    const preview = tournament.previewRound({ relax: true });
    expect(tournament.currentRound).toBe(3);
    expect(tournament.run({ type: remedy, ...remedyFields })).toEqual(preview);
    expect(preview.warnings.map(({ message: text }) => text)).toEqual([
      expect.stringMatching(/already played in round 1\.$/),
      expect.stringMatching(/already played in round 1\.$/),
    ]);
    expect(refusal(() => exhausted().pairRound({ relax: 'yes' }))).toBe('invalid-argument');
  });

  it('is a fact that is saved, kept through a swap, and taken back with the round', () => {
    const tournament = exhausted();
    tournament.pairRound({ relax: true });
    const origin = { pairedBy: 'system', edited: false, relaxed: true };
    const saved = JSON.parse(JSON.stringify(tournament));
    expect(Tournament.fromJSON(saved, dutch).originOf(4)).toEqual(origin);
    expect(codesOf(audit(tournament, { marked: true }))).toEqual([
      'round-relaxed, relaxed',
      'rematch, relaxed',
      'rematch, relaxed',
    ]);
    tournament.swapPlayers('1', '2');
    expect(tournament.originOf(4)).toEqual({ ...origin, edited: true });
    // The arbiter's own rematches are not laid to `relax`.
    expect(codesOf(audit(tournament)).filter((code) => code.startsWith('rematch'))).toEqual(['rematch', 'rematch']);
    tournament.unpairRound();
    tournament.pairRound(inOrder(field(4)));
    expect(tournament.originOf(4)).toEqual({ pairedBy: 'hand', edited: false });
  });

  it('goes through a TRF, whose note a checker tries', () => {
    const tournament = exhausted();
    tournament.pairRound({ relax: true });
    for (const board of tournament.boards()) tournament.recordResult({ ...board, result: 0.5 });
    const text = toTRF(tournament);
    const read = fromTRF(text);
    expect(read.originOf(4)).toEqual({ pairedBy: 'imported', edited: false, relaxed: true });
    expect(checkEvent({ tournament: read }, {}).ok).toBe(true);
    expect(toTRF(read)).toContain('relaxed {"rounds":[4]}');
    expect(toTRF(tournament, { rounds: 3 })).not.toContain('relaxed');
    const bare = fromTRF(text.replace(/.*relaxed \{.*\r\n/, ''));
    expect(checkEvent({ tournament: bare }, {}).rounds).toMatchObject([{ round: 4, unpairable: expect.any(String) }]);
  });

  it.each(['dubov', 'double-swiss', 'team-swiss'])(
    'is read back from a TRF of %s, with the rounds after it',
    (name) => {
      const random = seeded(3);
      const tournament = new Tournament({ ...SYSTEMS[name].options, players: field(5), rounds: 7 });
      const games = (result) => ({ boards: [{ result }, { result }] });
      while (!tournament.isComplete) {
        for (const board of tournament.pairRound({ relax: true }).pairings) {
          const result = pick(random, [0, 0.5, 1]);
          tournament.recordResult({ ...board, result, ...(SYSTEMS[name].scored && games(result)) });
        }
      }
      const read = fromTRF(toTRF(tournament));
      expect([read.format, read.originOf(7).relaxed]).toEqual(['swiss', true]);
      expect(checkEvent({ tournament: read }, {}).rounds).toEqual([]);
    },
  );

  it('is explained by what gave way', () => {
    const tournament = exhausted();
    tournament.pairRound({ relax: true });
    expect(explainPair(tournament, '1', '3').reason).toBe('paired');
    expect(explainPair(tournament, '1', '2')).toMatchObject({ reason: 'absolute', criterion: 'C1' });
    expect(explainPair(tournament, '1', '2').text).toMatch(
      /played each other in round \d, and every pairing with that board/,
    );
    expect(explainPlayer(tournament, '1').text).toMatch(/had no legal pairing[^]*meet again/);
  });

  it('counts both games of a pair in the tie-breaks', () => {
    const tournament = exhausted();
    tournament.updateSettings({ rounds: 4 });
    tournament.pairRound({ relax: true });
    // 3 takes revenge on 1, and 2 beats 4 again: 1 and 2 have 3 points, 3 has 2, and 4 has none.
    for (const { white, black } of tournament.boards())
      tournament.recordResult({ white, black, result: Number(white === '3' || white === '2') });
    const rows = tournament.standings(fideTiebreaks(['BH', 'SB']));
    expect(rows.map(({ player, score, tiebreaks }) => [player, score, ...tiebreaks])).toEqual([
      ['1', 3, 2 + 3 + 0 + 2, 2 + 3 + 0],
      ['2', 3, 0 + 3 + 2 + 0, 0 + 2 + 0],
      ['3', 2, 3 + 0 + 3 + 3, 0 + 3],
      ['4', 0, 3 + 2 + 3 + 3, 0],
    ]);
  });

  it('finishes every event of 6 players and 4 or 5 rounds', () => {
    const needs = [4, 5].map((rounds) => {
      let relaxed = 0;
      for (let seed = 0; seed < 100; seed++) {
        const random = seeded(seed);
        const tournament = new Tournament({ pairingSystem: dutch, players: field(6), rounds });
        while (!tournament.isComplete) {
          for (const board of tournament.pairRound({ relax: true }).pairings)
            tournament.recordResult(randomResult(random, board));
        }
        relaxed += Number(tournament.toJSON().origins !== undefined);
      }
      return relaxed;
    });
    expect(needs).toEqual([41, 41]);
  });

  it('finds the one rematch that a large field needs', () => {
    const tournament = new Tournament({ pairingSystem: dutch, players: field(400), rounds: 9 });
    const random = seeded(1);
    for (let round = 1; round <= 3; round++) playRound(tournament, (board) => randomResult(random, board));
    const met = tournament
      .history()
      .byId.get('1')
      .entries.map(({ opponent }) => opponent.id);
    for (const { id } of field(400).slice(1)) if (!met.includes(id)) tournament.forbidPairing(['1', id]);
    const { warnings } = tournament.pairRound({ relax: true });
    expect(warnings).toMatchObject([{ code: 'rematch', players: expect.arrayContaining(['1']) }]);
  });
});

describe('relax under other systems', () => {
  const strict = (players, games) => {
    if (games.length < 3) return inOrder(players);
    throw new TournamentError('no-legal-pairing', 'Nobody is left to meet.');
  };

  it('asks a function of your own again, with context.relax, and warns of what it breaks', () => {
    const tournament = exhausted({
      format: 'swiss',
      pairingSystem: (players, games, context) => (context.relax ? inOrder(players) : strict(players, games)),
    });
    expect(errorOf(() => tournament.pairRound()).remedyFields).toEqual({ relax: true });
    expect(tournament.pairRound({ relax: true }).warnings.map(({ code }) => code)).toContain('rematch');
    expect(tournament.originOf(4).relaxed).toBe(true);
  });

  it('works through a wrapper that passes the context on', () => {
    const wrapped = exhausted({ pairingSystem: (...input) => dutch(...input) });
    expect(wrapped.pairRound({ relax: true })).toEqual(exhausted().pairRound({ relax: true }));
  });

  it('is not named where the function knows nothing of it', () => {
    const tournament = exhausted({ pairingSystem: strict });
    expect(errorOf(() => tournament.pairRound())).toMatchObject({ message: 'Nobody is left to meet.' });
    expect(refusal(() => tournament.pairRound({ relax: true }))).toBe('no-legal-pairing');
  });

  it('changes nothing under Keizer, which repeats games by its own rules, or in a round robin', () => {
    for (const tournament of [exhausted(keizer()), new Tournament({ pairingSystem: roundRobin, players: field(4) })]) {
      const usual = asText(tournament.previewRound());
      expect(asText(tournament.pairRound({ relax: true }))).toBe(usual);
      expect(tournament.originOf(tournament.currentRound).relaxed).toBeUndefined();
    }
  });
});
