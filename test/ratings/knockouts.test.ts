import { expect, it } from 'vitest';
import { Tournament } from 'wallchart';
import { createKnockout, knockout, worldCupLadder } from 'wallchart/pairing';
import { readPGN, recordPGN, toPGN } from 'wallchart/pgn';
import { ratingChanges, titleNorms } from 'wallchart/ratings';

const PAIR = { white: 'a', black: 'b' };

function final(
  pairingSystem,
  results = [],
  players = [
    { id: 'a', rating: 2500 },
    { id: 'b', rating: 2500 },
  ],
) {
  const tournament = new Tournament({ pairingSystem, players });
  tournament.pairRound();
  results.forEach((result, index) => {
    tournament.recordBoard({ ...PAIR, board: index + 1, result, color: index % 2 ? 'black' : 'white' });
  });
  return tournament;
}
const worldCup = createKnockout({ ladder: worldCupLadder(2015) });
const TO_ARMAGEDDON = [0.5, 0.5, 1, 0, 0.5, 0.5, 0, 1, 1];
const counted = (tournament, options?) =>
  ratingChanges(tournament, options)[0].games.map(({ game, color }) => `${game}${color[0]}`);

it("rates each of a ladder's games on its own list, and an Armageddon on none", () => {
  const tournament = final(worldCup, TO_ARMAGEDDON);
  expect(counted(tournament)).toEqual(['1w', '2b']);
  expect(counted(tournament, { rate: 'rapid' })).toEqual(['3w', '4b', '5w', '6b']);
  expect(counted(tournament, { rate: 'blitz' })).toEqual(['7w', '8b']);
  expect(titleNorms(tournament)[0]).toMatchObject({ games: 2, score: 1 });
});

it('rates a match that is under way, and not one with an unrated player', () => {
  const bestOfThree = createKnockout({ bestOf: 3 });
  expect(ratingChanges(final(bestOfThree, [1]))[0].change).toBe(5);
  const [, unrated] = ratingChanges(final(bestOfThree, [1], [{ id: 'a', rating: 2500 }, { id: 'b' }]));
  expect(unrated.notRated).toMatchObject([{ reason: 'unrated-in-match' }]);
});

it('keeps the colours and stages under a correction for rating only', () => {
  const tournament = final(worldCup, [0.5, 0.5, 1, 1]);
  tournament.updateResult(1, { ...PAIR, boards: [1, 0.5, 1, 1].map((result) => ({ result })) }, { ratingOnly: true });
  expect([counted(tournament), ratingChanges(tournament)[0].change]).toEqual([['1w', '2b'], 5]);
  expect(counted(tournament, { rate: 'rapid' })).toEqual(['3w', '4b']);
});

it('rates a single game as it was scored, whoever goes on', () => {
  const changeAfter = (system, game) => {
    const tournament = final(system);
    tournament.recordResult({ ...PAIR, result: 1, ...game });
    const [{ change, notRated }] = ratingChanges(tournament);
    return notRated[0]?.reason ?? change;
  };
  expect(changeAfter(knockout, {})).toBe(5);
  expect(changeAfter(createKnockout({ bestOf: 3, byRound: { final: { bestOf: 1 } } }), {})).toBe(5);
  expect(changeAfter(knockout, { scored: { white: 0.5, black: 0.5 } })).toBe(0);
  expect(changeAfter(knockout, { scored: { white: 2, black: 1 } })).toBe('games-unknown');
  expect(changeAfter(worldCup, {})).toBe('games-unknown');
});

it('writes the next game as PGN, and reads a whole match, with or without its numbers', () => {
  expect(toPGN(final(worldCup, [0.5]))).toMatch(/Round "1.1.2"]\n\[White "b"]\n\[Black "a"]\n\[Result "\*"]/);
  const played = final(worldCup, TO_ARMAGEDDON);
  for (const text of [
    toPGN(played),
    toPGN(played).replace(/"1\.1\.\d"/g, '"1"'),
    toPGN(played).replaceAll('"1.1.', '"1.'),
  ]) {
    for (const known of [0, 3, 9]) {
      const tournament = final(worldCup, TO_ARMAGEDDON.slice(0, known));
      expect(recordPGN(tournament, text).filter(({ status }) => status === 'new')).toHaveLength(9 - known);
      expect(tournament.games).toEqual(played.games);
    }
  }
});

it('takes a later game by its number, and refuses one after the end', () => {
  const game = (round, white, black) => `[Round "${round}"][White "${white}"][Black "${black}"][Result "1-0"]\n`;
  const tournament = final(worldCup, [1, 0]);
  expect(readPGN(tournament, game('1.3', 'b', 'a'))).toMatchObject([{ status: 'new', game: 3 }]);
  const tooMany = game('1.3', 'b', 'a') + game('1.4', 'b', 'a') + game('1.5', 'a', 'b');
  expect(readPGN(tournament, tooMany).map(({ status }) => status)).toEqual(['new', 'new', 'contradiction']);
});
