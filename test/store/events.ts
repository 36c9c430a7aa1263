import { bakuAcceleration, Tournament } from 'wallchart';
import { roundRobin } from 'wallchart/pairing';
import { field, inOrder, pick, playRound, randomResult } from '../support/simulate.js';

/** The options of a store that holds these events. */
export const custom = { pairingSystem: inOrder };

export function pairedEvent(size = 8, rounds = 3) {
  const tournament = new Tournament({ pairingSystem: roundRobin, players: field(size), rounds });
  tournament.pairRound();
  return tournament;
}

/** White wins on a board of the current round. */
export function win(tournament, board = 1) {
  const { white, black } = tournament.boards()[board - 1];
  tournament.recordResult({ white, black, result: 1 });
}

export const AWKWARD = [
  'Spring',
  'spring',
  'SPRING ',
  '\0',
  'a\0b',
  '\ud800',
  '\udc00',
  '\ufffd',
  '\\u0000',
  `'; DROP TABLE wallchart_games; --"`,
  '__proto__',
  'constructor',
  '\u00e9',
  'e\u0301',
  '♞🏆\n\u2028',
  '..',
  '../outside',
  'a/b\\c',
  'con',
  'x.json',
  `${'x'.repeat(39)}🏆${'y'.repeat(200)}`,
  // These do not compress, so an index cannot take them.
  ...['a', 'b'].map(
    (end) => Array.from({ length: 5000 }, (_, i) => String.fromCharCode(0x4e00 + ((i * i) % 9973))).join('') + end,
  ),
];

export function awkwardEvent() {
  const players = AWKWARD.map((id) => ({ id, name: id, ...JSON.parse('{"__proto__":{"z":1,"a":[null]}}'), [id]: id }));
  const tournament = new Tournament({
    pairingSystem: inOrder,
    players,
    rounds: 3,
    details: { name: AWKWARD.join('') },
    tiebreaks: AWKWARD,
  });
  tournament.requestBye('\ud800', 1, 'half-bye', { reason: '\0' });
  tournament.requestBye('\0', 1, 'zero-bye');
  playRound(tournament);
  return tournament;
}

/** A Swiss that uses every optional field of the snapshot. */
export function busyEvent() {
  const players = field(11).map((player) => ({ ...player, name: `Player ${player.id}`, paid: { z: 0.1, a: 1e21 } }));
  const tournament = new Tournament({
    pairingSystem: inOrder,
    players,
    rounds: 6,
    acceleration: bakuAcceleration(players),
    details: { name: 'Autumn Open', roundDates: ['2026/10/01'] },
    tiebreaks: ['BH/C1', 'SB'],
    scoring: { pairingBye: 0.5 },
    registration: 'open',
    initialColor: 'black',
  });
  tournament.pairRound();
  tournament.recordResult({ white: '2', black: '1', result: 1, scored: { white: 21.000001, black: 0.1 } });
  tournament.recordResult({ white: '3', black: '4', result: 0, kind: 'forfeit-loss', blackResult: 0 });
  tournament.recordResult({ white: '5', black: '6', result: 0.5, blackResult: 0, unrated: true });
  tournament.recordResult({ white: '7', black: '8', result: 0.5, kind: 'half-bye' });
  tournament.adjourn(1, '9', '10');
  tournament.addPlayer({ id: 'late' }, { missedRounds: 'half-bye' });
  tournament.withdraw('3', { reason: 'Ill' });
  tournament.requestBye('4', 2, 'full-bye');
  tournament.requestBye('4', 5, 'zero-bye');
  tournament.forbidPairing(['1', '9'], { rounds: [4] });
  tournament.adjustScore('5', -0.5, { reason: 'Late' });
  tournament.pairRound();
  win(tournament, 2);
  return tournament;
}

/** An odd round robin of teams, so with rests, whose results are matches. */
export function teamEvent() {
  const team = (id) => ({ id, roster: [{ id: `${id}1`, rating: 2000 }, { id: `${id}2` }] });
  const tournament = new Tournament({
    pairingSystem: roundRobin,
    players: ['a', 'b', 'c'].map(team),
    rounds: 3,
    scoring: { win: 2, draw: 1, match: { games: 2 } },
  });
  playRound(tournament, match);
  tournament.pairRound();
  return tournament;
}

export const match = ({ white, black }) => ({
  white,
  black,
  boards: [
    { white: `${white}1`, black: `${black}1`, result: 0.5, color: 'black' },
    { white: `${white}2`, result: 1, kind: 'forfeit-win' },
  ],
});

/** A call that an arbiter might make now, as `[method, ...arguments]`. The tournament may well refuse it. */
export function randomCall(random, tournament) {
  const ids = tournament.players.map(({ id }) => id);
  const [a, b] = [pick(random, ids), pick(random, ids)];
  const missing = pick(random, tournament.missingResults());
  if (random() < 0.65) return missing ? ['recordResult', randomResult(random, missing, 0.2)] : ['pairRound'];
  const round = 1 + Math.floor(random() * tournament.currentRound);
  const { white, black } = (tournament.currentRound && pick(random, tournament.boards(round))) || {
    white: a,
    black: b,
  };
  return pick(random, [
    ['updateResult', round, { white: black, black: white, result: 0.5 }],
    ['clearResult', round, white, black],
    ['adjourn', round, white, black],
    ['reverseColors', round, white, black],
    ['swapPlayers', a, b],
    ['removeBoard', white, black, { discardResults: true }],
    ['addBoard', a, b],
    ['unpairRound', { discardResults: random() < 0.3 }],
    ['addPlayer', { id: `new ${tournament.revision}`, rating: 2000 }, { missedRounds: 'half-bye' }],
    ['updatePlayer', a, { name: `Name ${tournament.revision}` }],
    ['removePlayer', a],
    ['withdraw', a],
    ['rejoin', a],
    ['requestBye', a, tournament.currentRound + 1, 'half-bye'],
    ['adjustScore', a, 0.5, { reason: 'Bonus' }],
    ['updateDetails', { name: `Event ${tournament.revision}` }],
    ['updateSettings', { rounds: tournament.rounds + 1 }],
    ['replacePlayer', a, { id: `heir ${tournament.revision}` }],
    ['exchangeNumbers', a, b],
    ['expel', a],
    ['updateResult', round, { white, black, result: 1, scored: { white: 2, black: 0, drawn: 1 }, data: { pgn: '*' } }],
  ]);
}
