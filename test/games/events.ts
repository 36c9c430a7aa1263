import { Tournament } from 'wallchart';
import { pairingSystemById } from 'wallchart/pairing';
import { tiebreaksOf } from 'wallchart/tiebreaks';

export const entrants = (ids) => [...ids].map((id) => ({ id }));
export const numbered = (count) => Array.from({ length: count }, (_, index) => ({ id: String(index + 1) }));

/** `ab 2-1`, or `ab 1-1-1` with a drawn game. */
export function scoredGame(text) {
  const [[white, black], score] = text.split(' ');
  const [own, other, drawn] = score.split('-').map(Number);
  return { white, black, result: (Math.sign(own - other) + 1) / 2, scored: { white: own, black: other, drawn } };
}

/** A round robin with these results, each a text or a game. */
export function league(preset, ids, results) {
  const tournament = new Tournament({ ...preset, players: entrants(ids) });
  tournament.pairAll();
  for (const result of results) {
    const game = typeof result === 'string' ? scoredGame(result) : result;
    const isOpen = ({ white, black, game: known }) =>
      !known && [white + black, black + white].includes(game.white + game.black);
    let round = 1;
    while (!tournament.boards(round).some(isOpen)) round++;
    tournament.recordResult({ ...game, round });
  }
  return tournament;
}

/** Pairs a round by hand and records it. A lone letter has the bye. */
export function playRound(tournament, results, options = undefined) {
  const games = results.filter((it) => it.length !== 1).map((it) => (typeof it === 'string' ? scoredGame(it) : it));
  const byes = results.filter((it) => it.length === 1).map((player) => ({ player }));
  tournament.pairRound({ pairings: games.map(({ white, black }) => ({ white, black })), byes }, options);
  for (const game of games) tournament.recordResult(game);
  return tournament;
}

export const table = (tournament) => tournament.standings(tiebreaksOf(tournament));

/** The order, as in `a b=c d`. */
export const order = (tournament) =>
  table(tournament)
    .map(({ player, rank }, i, rows) => (i === 0 ? '' : rank === rows[i - 1].rank ? '=' : ' ') + player)
    .join('');

/** Everyone's value of the event's tie-break whose code starts so. */
export function column(tournament, code) {
  const index = tournament.tiebreaks.findIndex((own) => own.startsWith(code));
  return Object.fromEntries(table(tournament).map(({ player, tiebreaks }) => [player, tiebreaks[index]]));
}

export function reopened(tournament) {
  const snapshot = JSON.parse(JSON.stringify(tournament));
  return Tournament.fromJSON(snapshot, pairingSystemById(snapshot.system));
}
