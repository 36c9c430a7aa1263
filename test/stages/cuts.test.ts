import { expect, it } from 'vitest';
import { Tournament } from '../../src/index.js';
import { bracketOf, dutch, knockout } from '../../src/pairing/index.js';
import { finalStandings, qualifiers, tiedFor } from '../../src/stages/index.js';
import { field } from '../support/simulate.js';
import { group, ids, playOut, ranks } from './events.js';

const cupFor = (players, options = {}) =>
  new Tournament({ pairingSystem: knockout, players, seeding: 'given', ...options });

it('seeds a top cut by Swiss rank, and keeps the order of those below it', () => {
  const swiss = playOut(
    new Tournament({ pairingSystem: dutch, players: field(20), rounds: 4, tiebreaks: ['BH', 'TPN'] }),
  );
  const before = finalStandings([swiss]);
  const cut = cupFor(qualifiers(swiss, { top: 8 }));
  const rankOf = ({ player }) => before.find((row) => row.player === player).rank;
  const first = bracketOf(cut).filter(({ round }) => round === 1);
  expect(first.map(({ sides }) => sides.map(rankOf).join('-'))).toEqual(['1-8', '4-5', '2-7', '3-6']);

  const after = finalStandings([swiss, playOut(cut, () => ({ result: 0 }))]);
  expect(after.slice(0, 8).map(({ player, rank }) => [player, rank])).toEqual(
    cut.standings().map(({ player, rank }) => [player, rank]),
  );
  expect(after.slice(8)).toEqual(before.slice(8));
  expect(ids(tiedFor(cut, 4))).toEqual(after.slice(2, 4).map(({ player }) => player));
});

it('passes over a player who has left, and drops one who is expelled later', () => {
  const league = group('a', 6);
  league.withdraw('a2');
  const cut = cupFor(qualifiers(league, { top: 4 }), { tiebreaks: ['TPN'] });
  expect(ids(cut.players)).toEqual(['a1', 'a3', 'a4', 'a5']);
  playOut(cut).expel('a1');
  expect(ranks(finalStandings([league, cut]))).toBe('1:a2 2:a3 3:a4 4:a5 5:a6');
});
