// A simulated 41-player, 7-round open in which everything happens that an arbiter meets at a real one.
import { bakuAcceleration, Tournament } from 'wallchart';
import { dutch } from 'wallchart/pairing';
import { toText, wallChart } from 'wallchart/reports';
import { fideTiebreaks } from 'wallchart/tiebreaks';

const players = Array.from({ length: 40 }, (_, index) => ({ id: `P${index + 1}`, rating: 2400 - 25 * index }));

export let open = new Tournament({
  pairingSystem: dutch,
  players,
  rounds: 7,
  acceleration: bakuAcceleration(players),
  tiebreaks: ['BH/C1', 'BH', 'SB', 'DE'],
  details: { name: 'Example Open' },
});

const board = (number, round) => {
  const { white, black } = open.boards(round)[number - 1];
  return { white, black };
};

// Stands in for the games: every fourth board is drawn, and otherwise the stronger player wins.
function playBoards(limit = Infinity) {
  const ratings = new Map(open.players.map(({ id, rating }) => [id, rating]));
  const waiting = open.missingResults().filter(({ adjourned }) => !adjourned);
  for (const { round, board, white, black } of waiting.slice(0, limit)) {
    const result = (round + board) % 4 === 0 ? 0.5 : Number(ratings.get(white) > ratings.get(black));
    open.recordResult({ white, black, result });
  }
}

// Before the start. These two would otherwise meet in round 1.
open.forbidPairing(['P3', 'P13'], { reason: 'Siblings' });
open.requestBye('P7', 3, 'half-bye', { reason: 'At a wedding' });

// Round 1: somebody does not turn up.
open.pairRound();
open.recordResult({ ...board(5), result: 1, kind: 'forfeit-win' });
playBoards();

// Round 2: the 41st player arrives, strong enough for Baku's group A. On one board nobody turns up.
open.addPlayer({ id: 'Late', rating: 2310 }, { missedRounds: 'half-bye' });
open.pairRound();
open.recordResult({ ...board(18), result: 0, kind: 'forfeit-loss', blackResult: 0 });
playBoards();

// Round 3: the round is paired before a withdrawal comes in, so it is paired again. One game ends ½-0.
open.pairRound();
open.unpairRound({ reason: 'P22 had left a message' });
open.withdraw('P22', { reason: 'Ill' });
open.pairRound();
open.recordResult({ ...board(9), result: 0.5, blackResult: 0 });
playBoards();

// Round 4: a result of round 2 turns out to be wrong. Board 2 is adjourned.
open.updateResult(2, { ...board(3, 2), result: 0.5 }, { reason: 'The score sheets show a draw' });
open.pairRound();
const adjourned = board(2);
open.adjourn(4, adjourned.white, adjourned.black);
playBoards();

// Round 5: it is paired as if the adjourned game were drawn. P22 is back. The computer restarts in mid-round.
open.rejoin('P22');
open.pairRound();
playBoards(10);
open = Tournament.fromJSON(JSON.parse(JSON.stringify(open)), dutch);
playBoards();
open.updateResult(4, { ...adjourned, result: 0 });

// Round 6: two players change boards, once the arbiter has seen which rules that would break.
open.pairRound();
const one = board(15).black;
const other = board(16).black;
for (const { message } of open.swapPlayers(one, other, { dryRun: true })) console.log(message);
open.swapPlayers(one, other, { reason: 'Travelling companions' });
playBoards();

// Round 7: a penalty.
open.pairRound();
playBoards();
open.adjustScore('P2', -0.5, { reason: 'Phone rang' });

console.log(toText(wallChart(open, { tiebreaks: fideTiebreaks(open.tiebreaks) })));
for (const { round, action, players, reason } of open.log) {
  console.log([`Round ${round}:`, action, ...players, ...(reason ? [`(${reason})`] : [])].join(' '));
}
