// Seeded events that strain the Dutch rules. Plain JavaScript, because the checks run it too.
import { bakuAcceleration, Tournament } from 'wallchart';
import { attempt, byRating, field, FORFEITS, scrambled } from '../../../bench/support.mjs';

const shuffled = (list, random) =>
  list
    .map((item) => [random(), item])
    .sort(([a], [b]) => a - b)
    .map(([, item]) => item);

/** Pairs the latest round anew, with the boards that `change` makes of its own. */
function pairByHand(tournament, change) {
  tournament.unpairRound();
  const { pairings, byes } = tournament.previewRound();
  tournament.pairRound({ pairings: change(pairings), byes });
}

/** What an arbiter does to a round that is paired. They lead to histories that no engine makes, such as BBBB. */
const INTERVENTIONS = [
  function drawLots(tournament, random) {
    pairByHand(tournament, (pairings) => {
      const ids = shuffled(
        pairings.flatMap(({ white, black }) => [white, black]),
        random,
      );
      return pairings.map((_, at) => ({ white: ids[2 * at], black: ids[2 * at + 1] }));
    });
  },
  function reverseColors(tournament, random) {
    const reversed = ({ white, black }) => ({ white: black, black: white });
    pairByHand(tournament, (pairings) => pairings.map((board) => (random() < 0.5 ? reversed(board) : board)));
  },
  function swapTwoPlayers(tournament, random) {
    const seated = tournament.boards().flatMap(({ white, black }) => [white, black]);
    tournament.swapPlayers(...shuffled(seated, random).slice(0, 2));
  },
  function correctAResult(tournament, random) {
    const round = Math.floor(random() * tournament.currentRound);
    if (round === 0) return;
    const [{ white, black }] = shuffled(tournament.boards(round), random);
    tournament.updateResult(round, { white, black, result: Math.floor(random() * 3) / 2 });
  },
];

/**
 * Plays the event of `seed` with `pairingSystem`, and yields it before each round, which it then pairs. It ends after
 * the last round or after one that cannot be paired. A `standard` event has nothing that a TRF16 engine cannot take.
 * A `scattered` one has tiny scoregroups, a `long` one goes on until nearly all have met, and in a `lopsided` one
 * nearly half must avoid each other, which forces large exchanges. In a `meddled` one the arbiter intervenes, and in
 * an `adjusted` one gives bonuses and penalties.
 */
export function* playEvent(
  seed,
  pairingSystem,
  { fewest = 4, most, standard, scattered, long, lopsided, meddled, adjusted },
) {
  const random = scrambled(seed);
  const pick = (list) => list[Math.floor(random() * list.length)];
  const between = (low, high) => low + Math.floor(random() * (high - low + 1));
  const players = field(between(fewest, most));
  const rounds = long ? players.length - between(1, 4) : between(3, Math.min(11, players.length));
  const scoring = pick([
    {},
    {},
    {},
    { win: 3, draw: 1 },
    { pairingBye: 0.5 },
    standard ? {} : { win: 3, draw: 2, loss: 1 },
  ]);
  const handicap = { virtualPoints: ({ id }, round) => (round < 4 ? ((id * round) % 5) / 4 : 0) };
  let acceleration = scoring.win
    ? undefined
    : pick([undefined, undefined, bakuAcceleration(players), standard ? undefined : handicap]);
  if (scattered) {
    const [shares, step] = [pick([3, 7, 17, 1000]), pick([0.001, 0.11])];
    acceleration = { virtualPoints: ({ id }) => (id % shares) * step };
  }
  const initialColor = pick(['white', 'black']);
  const tournament = new Tournament({
    pairingSystem,
    players,
    rounds,
    scoring,
    acceleration,
    initialColor,
    seeding: 'given',
  });

  if (lopsided) {
    const count = Math.floor(players.length * pick([0.35, 0.42, 0.47]));
    const first = pick([0, count >> 1, players.length - count, players.length - count]);
    tournament.forbidPairing(players.slice(first, first + count).map(({ id }) => id));
  }
  for (let groups = pick([0, 0, 0, 1, 2, 5]), share = pick([0.1, 0.25, 0.4]); groups > 0; groups--) {
    const ids = players.filter(() => random() < share).map(({ id }) => id);
    if (ids.length > 1) tournament.forbidPairing(ids);
  }
  const elo = byRating(players, random, pick([0, 0.25, 0.6]));
  const usual = pick([elo, elo, elo, (board) => ({ ...board, result: 1 }), (board) => ({ ...board, result: 0.5 })]);
  const surprises = pick([0, 0.05, 0.5]);
  const forfeits = pick([0, 0.03, 0.25]);
  const absences = pick([0, 0.03, 0.2]);

  for (let round = 1; round <= rounds; round++) {
    for (const { id } of players.filter(() => random() < absences).slice(0, players.length - 2)) {
      tournament.requestBye(id, round, pick(['half-bye', 'half-bye', 'zero-bye', 'zero-bye', 'full-bye']));
    }
    if (adjusted && round > 1)
      tournament.adjustScore(pick(players).id, pick([-1, -0.5, 0.5, 1]), { reason: 'conduct' });
    yield tournament;
    if (!attempt(() => tournament.pairRound())) return;
    if (meddled && random() < 0.7) pick(INTERVENTIONS)(tournament, random);
    for (const { white, black } of tournament.boards()) {
      const board = { white, black };
      if (random() < forfeits) tournament.recordResult({ ...board, ...pick(FORFEITS) });
      else tournament.recordResult(random() < surprises ? { ...board, result: pick([0, 0.5, 1]) } : usual(board));
    }
  }
}
