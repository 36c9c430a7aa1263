// Rounds worked out from the text of C.04.3, without any engine. Boards have White first, and `n-0` is the bye.
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { dutch } from 'wallchart/pairing';
import { fromTRF } from 'wallchart/trf';
import { asText } from '../../support/simulate.js';
import { boards, on } from '../swiss/position.js';

test('round 1 of seven', () => {
  // MaxPairs is 3, so S1 is 1 2 3 and S2 is 4 5 6 7. The first candidate is perfect, and leaves 7 the bye.
  // Nobody has played, so 5.2.5 gives 1 and 3 White, and 2 Black.
  expect(boards(dutch, { size: 7 })).toBe('1-4 5-2 3-6 7-0');
});

test('a transposition for the colours (C12, 4.2)', () => {
  // 2, 5 and 6 are due White. S2 in the orders 456 and 465 has 1 meet 4, who are both due Black. The next is 546.
  expect(boards(dutch, { colors: ['W', 'B', 'W', 'W', 'B', 'B'] })).toBe('5-1 2-4 6-3');
});

test('the first exchange, and the order of two with the same difference (4.3.2)', () => {
  // 1 can meet nobody of S2, so no transposition serves. The smallest exchange is 3 for 4: S1 is 1 2 4, S2 is 3 5 6.
  expect(boards(dutch, { size: 6, apart: '1-4 1-5 1-6' })).toBe('1-3 5-2 6-4');
  // Now 1 must meet 2, so one of them has to go to S2. 3 for 5 comes before 2 for 4, as it moves the higher number out
  // of S1, but keeps both there. 2 for 4 makes S1 1 3 4 and S2 2 5 6.
  expect(boards(dutch, { size: 6, apart: '1-3 1-4 1-5 1-6' })).toBe('1-2 3-5 6-4');
});

test('a downfloater who suits the following bracket (C8)', () => {
  // The first candidate, 1-2, sends down 3, who can meet none of 4, 5 and 6: that bracket would have two downfloaters.
  // The second, 1-3, sends down 2, who meets 4, and the remainder is 5-6.
  const points = { ...on(2, [1, 2, 3]), ...on(1, [4, 5, 6]) };
  expect(boards(dutch, { size: 8, points, apart: '3-4 3-5 3-6' })).toBe('1-3 4-2 5-6 7-8');
});

test('no second downfloat running (1.4.3, C14)', () => {
  // A half-point bye is a downfloat. 1-2 suits the colours but floats 3 again; 1-3 is perfect, as 3 has no preference.
  // 2 is due White, like 4 (C12), and has played 5 (C1). So 2 meets 6, and the remainder 4-5 suits both.
  expect(boards(dutch, { size: 6, played: ['1=4 5=2 3H 6H'], points: on(1, [1, 2, 3]) })).toBe('3-1 2-6 4-5');
});

test('the bye to someone who has played every round (C9)', () => {
  // All have ½. 2 and 3 are due White, 1 and 4 Black, and 5 has missed a round. With S1 as 1 2, the legal candidates
  // are 1-4 2-3, 1-4 2-5 and 1-5 2-3, and each denies a colour. Exchanging 2 for 3 first gives 1-2 3-4, with the bye
  // for 5 against C9, and then 1-2 3-5.
  expect(boards(dutch, { size: 5, played: ['1=3 4=2 5H'] })).toBe('2-1 3-5 4-0');
});

test('two leaders who must both have Black meet only in the last round (C3, 1.8)', () => {
  const setting = { colors: ['WW', 'WW', 'WB', 'BW'], points: on(1, [1, 2]) };
  // Both move down. Either way of pairing them denies 4 a mild preference, so the first stands.
  expect(boards(dutch, setting)).toBe('3-1 4-2');
  // As topscorers they may meet, and C6 then says that they must. Their colours are alike, so 5.2.4 grants 1 Black.
  expect(boards(dutch, { ...setting, rounds: 3 })).toBe('2-1 3-4');
});

const lastRoundOf = (name) =>
  asText(fromTRF(readFileSync(new URL(`../../fixtures/pairing/${name}.trf`, import.meta.url), 'utf8')).pairRound());

test('C10 does not count a topscorer who gets the colour that they lack', () => {
  // 4 has had BBBB, and stays at -3 with White. That is no fault of 4-5, whereas 6-5 gives 6 a third White (C11).
  expect(lastRoundOf('topscorer-colours-1')).toBe('4-5 7-6 8-2 1-9');
});

test("C11 does not count a topscorer's opponent who gets the colour that they prefer", () => {
  // 7 has had WWWWBB, so prefers Black, and has it a third time against anyone. 8-7 is then as good on colours as 8-10,
  // which floats 10 up again (C15).
  expect(lastRoundOf('topscorer-colours-2')).toBe('8-7 3-11 5-2 1-9 12-10');
});
