import { expect } from 'vitest';
import { Tournament } from 'wallchart';
import { fideTiebreaks } from 'wallchart/tiebreaks';

const RESULTS = {
  '>': { result: 1 },
  '=': { result: 0.5 },
  '<': { result: 0 },
  '+': { result: 1, kind: 'forfeit-win' },
  '-': { result: 0, kind: 'forfeit-loss' },
  '!': { result: 0, kind: 'forfeit-loss', blackResult: 0 },
  '*': { result: 0, blackResult: 0 },
  '%': { result: 0.5, blackResult: 0 },
};
const BYES = {
  U: { result: 1, kind: 'pairing-bye' },
  F: { result: 1, kind: 'full-bye' },
  H: { result: 0.5, kind: 'half-bye' },
  Z: { result: 0, kind: 'zero-bye' },
};

function resultOf(sign, detail) {
  if (sign === '/') return { boards: [...detail].map((board) => RESULTS[board]) };
  if (!detail) return RESULTS[sign];
  const [white, black] = detail.split('-').map(Number);
  return { ...RESULTS[sign], scored: { white, black } };
}

/**
 * An event from one text a round. White stands first.
 *
 * - `a>b`, `a=b`, `a<b`: played. `a*b` is 0-0 and `a%b` is ½-0. `a>b:3-1` also gives what was scored.
 * - `a+b`, `a-b`, `a!b`: Black, White or both forfeit. `a?b` has no result yet.
 * - `a/b:>=<`: a match, board by board.
 * - `a:U`, `a:F`, `a:H`, `a:Z`: byes. `a:R` is a rest. Whoever is left out was absent.
 */
export function event(texts: string[], { ratings = {}, ...options } = {}) {
  const ids = new Set();
  const games = [];
  const roundPairings = {};
  const results = [];
  for (const [index, text] of texts.entries()) {
    const [byes, paired] = [[], { pairings: [], byes: [] }];
    for (const item of text.split(' ')) {
      const [, white, sign, black, detail] = /^(\w+)(.)(\w+):?(.*)$/.exec(item);
      ids.add(white);
      if (sign === ':') {
        if ('UR'.includes(black)) paired.byes.push({ player: white });
        if (black !== 'R') byes.push({ white, black: '', ...BYES[black] });
        continue;
      }
      ids.add(black);
      paired.pairings.push({ white, black });
      if (sign !== '?') results.push({ white, black, round: index + 1, ...resultOf(sign, detail) });
    }
    games.push(byes);
    roundPairings[index + 1] = paired;
  }
  const players = [...ids].sort().map((id) => (id in ratings ? { id, rating: ratings[id] } : { id }));
  const rounds = texts.length;
  const snapshot = { version: 1, players, rounds, currentRound: rounds, games, roundPairings, seeding: 'given' };
  const tournament = Tournament.fromJSON({ ...snapshot, ...options }, () => ({ pairings: [], byes: [] }));
  for (const result of results) tournament.recordResult(result);
  return tournament;
}

/** Everyone's value of one tie-break. */
export const values = (tournament, code, { round, ...options } = {}) =>
  Object.fromEntries(
    tournament.standings(fideTiebreaks([code], options), { round }).map((row) => [row.player, row.tiebreaks[0]]),
  );

/** The order of `ids` in the standings, as in `a b=c d`. */
export function order(tournament, codes, ids = undefined) {
  const rows = tournament.standings(fideTiebreaks(codes)).filter(({ player }) => ids?.includes(player) ?? true);
  return rows.map(({ player, rank }, i) => (i === 0 ? '' : rank === rows[i - 1].rank ? '=' : ' ') + player).join('');
}

/** Brings `ids` to one score above everyone else's, which leaves every tie-break as it was. */
export function tie(tournament, ids) {
  for (const { player, score } of tournament.standings()) {
    if (ids.includes(player)) tournament.adjustScore(player, 100 - score, { reason: 'a tie to break' });
  }
  return tournament;
}

export const refusal = (code, message) => expect.objectContaining({ code, message: expect.stringContaining(message) });
