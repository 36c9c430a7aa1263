import { describe, expect, it } from 'vitest';
import { fromTRF } from 'wallchart/trf';
import { columns, entrants, errorOf, file, open, openWithWarnings, player, ROUND_ONE, scores } from './files.js';

const overwrite = (line, column, text) =>
  line.padEnd(column - 1).slice(0, column - 1) + text + line.slice(column - 1 + text.length);

function expectRefusal(lines, line, column, words) {
  const error = errorOf(() => open(lines));
  expect(error).toMatchObject({ name: 'TournamentError', code: 'invalid-trf', line, column });
  expect(error.message).toContain(`Line ${line}, column ${column}: `);
  expect(error.message).toContain(words);
}

describe('an error names the line and the column', () => {
  it.each([
    [5, '   x', 5, 'starting number must be a whole number, not "x"'],
    [5, '   0', 5, 'from 1 to 9999'],
    [5, '    ', 5, 'not blank'],
    [49, '21O5', 49, 'rating must be a whole number'],
    [48, '2105', 48, 'a field is out of place'],
    [81, ' one', 81, 'points must be a number'],
    [86, ' 1.5', 86, 'rank must be a whole number'],
    [92, '   x', 92, 'opponent must be a whole number'],
    [92, '   9', 92, "another player's starting number"],
    [92, '   1', 92, "another player's starting number"],
    [92, '   2', 92, 'player 1 meets 2, but line 3 gives 2 opponent 4'],
    [97, 'x', 97, 'w, b or -'],
    [97, 'b', 97, 'this line and line 4 both have black'],
    [99, '+', 99, 'the results "+" here and "0" in line 4 contradict each other'],
    [99, ' ', 99, 'contradict each other'],
    [99, 'H', 99, 'contradict each other'],
    [100, '1', 100, 'a field is out of place'],
    [102, '   3 w 1', 102, 'gives 3 no opponent'],
    [1, ' 001 ', 1, 'must begin in the first column'],
  ])('of a player record with, at %i, "%s"', (at, text, column, words) => {
    expectRefusal(['012 Open', overwrite(ROUND_ONE[0], at, text), ...ROUND_ONE.slice(1)], 2, column, words);
  });

  it.each([
    [player(4), 5, 'line 4 has starting number 4 already'],
    ['142 seven', 5, 'number of rounds must be a whole number'],
    ['XXR 1000', 5, 'from 1 to 999'],
    ['152 G', 5, 'W or B'],
    ['XXC rank green1', 10, 'white1 or black1'],
    ['162  W 3.0    Q 1.0', 15, 'symbol must be one of'],
    ['162  W', 7, 'points of W must be a number'],
    ['XXS WW=x', 8, 'points of WW must be a number'],
    ['BBW  one', 4, 'points must be a number'],
    ['240 U 002    1', 5, 'F, H or Z'],
    ['240 H 000    1', 7, 'from 1 to 999'],
    ['240 H 002    1    9', 19, "a participant's number"],
    ['XXZ 1 9', 7, "a participant's number"],
    ['250       1.0   2   1    1    2', 19, '2 or more'],
    ['250       1.0   1   2    3    2', 28, '3 or more'],
    ['250             1   2    1    2', 10, 'points must be a number'],
    ['XXA    1 1.0 1.0', 15, 'within columns 15 to 18'],
    ['260   1   2    1    9', 21, "a participant's number"],
    ['XXP 1 x', 7, 'whole number'],
    ['299 Q         1.0    1    1', 5, 'blank or one of'],
    ['299           1.0    9    1', 20, 'round must be at most 1'],
    ['### wallchart 240 H 002    9', 28, "a participant's number"],
    ['### wallchart status {"player":', 22, 'the status note is damaged'],
    ['### wallchart board {"round":1,"white":"1","black":"3","result":1,"scored":7}', 15, 'scored must be an object'],
  ])('of "%s"', (line, column, words) => {
    expectRefusal([...ROUND_ONE, line], 5, column, words);
  });

  it('where both players win', () => {
    expectRefusal([player(1, ['2 w 1']), player(2, ['1 b 1'])], 1, 99, 'contradict each other');
  });

  it('counting blank lines, whatever ends them', () => {
    expect(errorOf(() => fromTRF(`012 Open\r\n\r\r\n\n${player('x')}`)).line).toBe(5);
  });
});

describe('other refusals', () => {
  it.each([
    ['', undefined, 'invalid-trf'],
    ['Name,Rating\nAlder,2210', undefined, 'invalid-trf'],
    [new Uint8Array(4), undefined, 'invalid-argument'],
    [file(ROUND_ONE), null, 'invalid-argument'],
    [file(ROUND_ONE), { rounds: 0 }, 'invalid-argument'],
    [file(ROUND_ONE), { pairingSystem: 'dutch' }, 'invalid-argument'],
    [file(player(1, ['', '0000 - U'])), { rounds: 1 }, 'invalid-argument'],
  ])('case %#', (text, options, code) => {
    expect(errorOf(() => fromTRF(text, options))).toMatchObject({ name: 'TournamentError', code });
  });
});

describe('a warning names the line', () => {
  it.each([
    [[player(5, ['0000 - H'], { points: '1.0' })], '5 points-mismatch'],
    [['062 5'], '5 contradiction'],
    [['142 5', 'XXR 6'], '6 contradiction'],
    [['152 W', 'XXC black1'], '6 contradiction'],
    [['240 H   1    1'], '5 contradiction'],
    [['162  W 3.0    D 1.0', '192 FIDE_DUTCH_BAKU'], '6 contradiction'],
    [['092 Team Swiss'], '5 contradiction'],
    [['212 WIN,SB'], '5 assumption'],
    [[player(5, ['6 - 1']), player(6, ['5 - 0'])], '5 assumption'],
    [['299 D         0.8    1    2'], '5 assumption'],
    [['299 H         0.8    1    2'], '5 ignored'],
    [['Sent from the hall'], '5 ignored'],
    [['162  X 0.0'], '5 ignored'],
    [['XXP 1'], '5 ignored'],
    [['260   2   3    1    2'], '5 ignored'],
    [['142 1', player(5, ['0000 - U', '0000 - H'])], '6 ignored'],
    [['### wallchart person {"id":"1","name":"Somebody else"}'], '5 ignored'],
    [['192 FIDE_DUTCH_2017'], '5 pairing-system'],
    [['192 CUSTOM_SWISS'], '5 pairing-system'],
  ])('of %j', (lines, warning) => {
    expect(openWithWarnings(ROUND_ONE, lines).warnings).toEqual([warning]);
  });

  it('in its message, in the order of the lines', () => {
    const messages = [];
    const text = file('062 2', 'Hello', player(1, ['0000 - U'], { points: '0.5' }), '152 W', '152 B');
    fromTRF(text, { onWarning: ({ message }) => messages.push(message) });
    expect(messages).toEqual([
      'Line 1: the file is said to have 2 players, but it lists 1.',
      'Line 2: "Hello" is not a TRF record, so it is kept but has no effect.',
      'Line 3: 1 is given 0.5 points, but the results add up to 1.',
      'Line 5: line 4 gives another initial colour; the one on this line is used.',
    ]);
  });

  it('and the results stand against the points column', () => {
    expect(scores(open(player(1, ['2 w 1'], { points: '0.0' }), player(2, ['1 b 0'], { points: '5.0' })))).toEqual([
      1, 0,
    ]);
  });

  it('and the paired rounds stand against the count', () => {
    const { event, warnings } = openWithWarnings('XXR 1', player(1, ['0000 - Z', '0000 - U']));
    expect([event.rounds, warnings]).toEqual([2, ['1 contradiction']]);
  });
});

describe('limits', () => {
  it.each([
    ['over 64 MiB', () => file(ROUND_ONE).padEnd(2 ** 26 + 1)],
    ['over a million lines', () => file(ROUND_ONE) + '\n'.repeat(1_000_000)],
    ['an endless list', () => file(ROUND_ONE, `XXP${' 1'.repeat(50_000)}`)],
    ['endless blank rounds', () => file(entrants(1100), player(1101, new Array(999).fill('0000 - U')))],
    ['endless ranges', () => file('142 999', entrants(2), new Array(50).fill('250       1.0   1 999    1 9999'))],
  ])('refuse %s', (_, text) => {
    expect(errorOf(() => fromTRF(text())).code).toBe('limit-exceeded');
  });

  it('allow 999 rounds and no more', () => {
    const byes = (count) => player(1, new Array(count).fill('0000 - U'));
    expect(scores(open(byes(999)))).toEqual([999]);
    expectRefusal([byes(1000)], 1, 10_082, 'at most 999 rounds');
    expectRefusal([player(1), columns('132', { 92: '26/05/01', 10_082: '26/05/01' })], 2, 10_082, 'at most 999');
  });
});
