import { describe, expect, it } from 'vitest';
import { Tournament } from 'wallchart';
import { teamSwiss } from 'wallchart/pairing';
import { fromTRF, readTRF, toTRF } from 'wallchart/trf';
import {
  columns,
  entrants,
  errorOf,
  file,
  kinds,
  linesOf,
  open,
  openWithWarnings,
  player,
  scores,
  team,
} from './files.js';

const HEAD = ['142 3', '352 WB'];
const TEAMS = [team(1, [1, 2]), team(2, [3, 4])];
/** Team 1 has White and wins 1½-½. */
const MATCH = [player(1, ['3 w 1']), player(2, ['4 b =']), player(3, ['1 b 0']), player(4, ['2 w ='])];
const OLD_TEAMS = [columns('013', { 5: 'North', 37: '   1    2' }), columns('013', { 5: 'South', 37: '   3    4' })];

const totals = (event) => event.history().players.map(({ matchPoints, gamePoints }) => [matchPoints, gamePoints]);

describe('reading a team event', () => {
  it('gives teams with their rosters, and matches with their boards', () => {
    const north = team(1, [1, 2], { 42: 'NORTH', 50: '2150', 58: '2.0', 65: '1.5', 71: '1' });
    const { event, warnings } = openWithWarnings(HEAD, MATCH, north, TEAMS[1]);
    const roster = ['1', '2'].map((id) => ({ id, name: `Player ${id}` }));
    expect([event.players[0], warnings]).toEqual([
      { id: '1', name: 'Team 1', shortName: 'NORTH', rating: 2150, roster },
      [],
    ]);
    const boards = [
      { white: '1', black: '3', result: 1 },
      { white: '2', black: '4', result: 0.5 },
    ];
    expect(event.games).toEqual([[{ white: '1', black: '2', result: 1, scored: { white: 1.5, black: 0.5 }, boards }]]);
  });

  it('keeps the line-ups of a match with no result yet', () => {
    const lineUp = ['3 w', '4 b', '1 b', '2 w'].map((cell, index) => player(index + 1, [cell]));
    const { event, warnings } = openWithWarnings(HEAD, lineUp, TEAMS);
    const unfinished = [
      { white: '1', black: '3' },
      { white: '2', black: '4' },
    ];
    expect([event.missingResults(), warnings]).toMatchObject([[{ unfinished }], []]);
  });

  it('numbers the teams of record 013 by their place, and prefers record 310', () => {
    expect(open(MATCH, OLD_TEAMS).players.map(({ id, name }) => id + name)).toEqual(['1North', '2South']);
    expect(open(MATCH, OLD_TEAMS, TEAMS).players.map(({ name }) => name)).toEqual(['Team 1', 'Team 2']);
  });

  it('keeps the teams of an individual event aside', () => {
    const event = open(MATCH, columns('013', { 5: 'Club', 37: '   1    3' }));
    expect([event.players.length, event.details.trf.teams]).toEqual([4, [{ name: 'Club', members: ['1', '3'] }]]);
  });

  it("takes a match's colours from record 352", () => {
    expect(open('352 BW', MATCH, TEAMS).games[0][0]).toMatchObject({ white: '2', black: '1', result: 0 });
  });

  it('takes the order of the boards from record 300', () => {
    const [match] = open(HEAD, MATCH, TEAMS, '300   1   1   2    2    1', '300   1   2   1    4    3').games[0];
    expect([match.white, match.boards.map(({ white }) => white)]).toEqual(['2', ['4', '3']]);
  });

  it('guesses even colours where the rosters do not give the order of the boards', () => {
    const twice = (number, cell) => player(number, [cell, cell]);
    const people = [twice(1, '4 w 1'), twice(2, '3 w 1'), twice(3, '2 b 0'), twice(4, '1 b 0')];
    const text = file(HEAD, people, TEAMS);
    expect(openWithWarnings(text).warnings).toEqual(['3 assumption']);
    expect(readTRF(text).colorless.map(({ white }) => white)).toEqual(['1', '2']);
  });

  it('guesses an order of the boards that has the colours of record 352', () => {
    const people = ['5 w 1', '4 w 1', '6 b 1', '2 b 0', '1 b 0', '3 w 0'].map((cell, index) =>
      player(index + 1, [cell]),
    );
    const [match] = open('352 WBW', people, team(1, [1, 2, 3]), team(2, [4, 5, 6])).games[0];
    expect(match.boards.map(({ white }) => white)).toEqual(['1', '3', '2']);
  });

  it('reads an empty board', () => {
    const people = [player(1, ['0000 - +']), MATCH[1], player(3), MATCH[3]];
    const [match] = open(HEAD, people, TEAMS, '300   1   2   1 0000    4').games[0];
    expect(match.boards[0]).toEqual({ white: '1', result: 1, kind: 'forfeit-win' });
  });

  it.each([
    [
      '+-',
      [
        [0, 0],
        [2, 2],
      ],
    ],
    [
      '-+',
      [
        [2, 2],
        [0, 0],
      ],
    ],
    [
      '--',
      [
        [0, 0],
        [0, 0],
      ],
    ],
  ])('reads the forfeit %s of record 330', (outcome, expected) => {
    const event = open(HEAD, entrants(4), TEAMS, `330 ${outcome}   1   2   1`);
    expect([event.games[0][0].white, totals(event)]).toEqual(['2', expected]);
  });

  it.each([
    ['320  1.5  0.5   3', 'pairing-bye', [1.5, 0.5]],
    ['240 F   1    3', 'full-bye', [2, 2]],
    ['240 H   1    3', 'half-bye', [1, 1]],
  ])('reads the bye of "%s"', (line, kind, total) => {
    const event = open(HEAD, MATCH, player(5), TEAMS, team(3, [5]), line);
    expect([kinds(event, '3'), totals(event)[2]]).toEqual([[kind], total]);
  });

  it('reads a match that only record 802 has', () => {
    const row = (number, round) => columns('802', { 7: String(number), 31: round });
    expect(totals(open(HEAD, entrants(4), TEAMS, row(1, '2 b  0.5'), row(2, '1 w  1.5')))).toEqual([
      [0, 0.5],
      [2, 1.5],
    ]);
  });

  it.each([
    [['362 TW 3     TD 1     TL 0'], {}, [3, 0]],
    [['212 GPTS,BH'], {}, [1.5, 0.5]],
    [['162  W 3.0    D 1.0'], { primaryScore: 'game-points' }, [4, 1]],
  ])('scores by %j and %j', (lines, options, expected) => {
    expect(scores(fromTRF(file(HEAD, lines, MATCH, TEAMS), options))).toEqual(expected);
  });

  it('adjusts both scores by record 299', () => {
    const [first] = open(HEAD, MATCH, TEAMS, '299    -1.0  -0.5    1    1').history().players;
    expect([first.adjustment, first.secondaryAdjustment]).toEqual([-1, -0.5]);
  });

  it.each([
    [[...MATCH, team(1, [1, 2], { 65: '2.0' }), TEAMS[1]], '7 points-mismatch'],
    [[...MATCH, ...TEAMS, '330 -+   1   1   2'], '9 contradiction'],
    [[...MATCH, team(1, [1]), TEAMS[1], '300   1   1   2    1    2'], '9 contradiction'],
    [[MATCH[0], player(2), MATCH[2], player(4), ...TEAMS], '3 assumption'],
  ])('warns in case %#', (lines, warning) => {
    expect(openWithWarnings(HEAD, lines).warnings).toEqual([warning]);
  });

  it.each([
    [team(2, []), 5, 'line 8 has team number 2 already'],
    [team(3, [9]), 77, 'the starting number of a 001 record'],
    [team(3, [1]), 1, 'player 1 is in team 1 already'],
    ['300   1   1   2    1    3', 22, 'a member of team 1'],
    ['330 ++   1   1   2', 5, '+-, -+ or --'],
    ['330 +-   1   1   7', 16, "a participant's number"],
    ['352 WX', 5, 'W and B'],
    ['362 TX 2.0', 5, 'symbol must be one of'],
  ])('refuses "%s" with its line and column', (line, column, words) => {
    const error = errorOf(() => open(HEAD, MATCH, TEAMS, line));
    expect(error).toMatchObject({ code: 'invalid-trf', line: 9, column, message: expect.stringContaining(words) });
  });
});

describe('writing a team event', () => {
  const players = ['North', 'South', 'West'].map((id) => ({ id, roster: [{ id: `${id} A` }, { id: `${id} B` }] }));
  const event = new Tournament({
    pairingSystem: teamSwiss,
    players,
    rounds: 3,
    seeding: 'given',
    scoring: { match: { games: 2 } },
  });
  event.pairRound({ pairings: [{ white: 'North', black: 'South' }], byes: [{ player: 'West' }] });
  const boards = [
    { white: 'North B', black: 'South A', result: 0.5 },
    { white: 'North A', result: 1, kind: 'forfeit-win' },
  ];
  event.recordResult({ white: 'North', black: 'South', boards });
  event.pairRound({ pairings: [{ white: 'West', black: 'North' }], byes: [{ player: 'South' }] });
  event.recordResult({ white: 'West', black: 'North', result: 1, kind: 'forfeit-win' });

  it('puts every record in its columns', () => {
    expect(linesOf(toTRF(event)).filter((line) => /^(082|192|3|802)/.test(line))).toMatchInlineSnapshot(`
      [
        "082 3",
        "192 FIDE_TEAM_TYPEA_MP_GP",
        "352 WB",
        "362 TW 2.0   TD 1.0   TL 0.0",
        "320  1.0  1.0   3   2",
        "310   1 North                                            2.0    1.5   2     1    2",
        "310   2 South                                            1.0    1.5   3     3    4",
        "310   3 West                                             3.0    3.0   1     5    6",
        "300   1   1   2    2    1",
        "300   1   2   1    3 0000",
        "330 +-   2   3   1",
        "802   1          2.0    1.5   2 w  1.5     3 b  0.0f",
        "802   2          1.0    1.5   1 b  0.5   PAB    1.0",
        "802   3          3.0    3.0 PAB    1.0     1 w  2.0f",
      ]
    `);
    expect(linesOf(toTRF(event), '001').map((line) => line.slice(80))).toMatchInlineSnapshot(`
      [
        " 1.0    4  0000 - +  0000 - Z",
        " 0.5    6     3 w =  0000 - Z",
        " 1.5    3     2 b =  0000 - U",
        " 1.0    4  0000 - Z  0000 - U",
        " 2.0    1  0000 - U  0000 - +",
        " 2.0    1  0000 - U  0000 - +",
      ]
    `);
  });

  it('shows other programs only record 013 in TRF16', () => {
    expect(linesOf(toTRF(event, { version: 2016 })).filter((line) => /^(013|3|8)/.test(line))).toMatchInlineSnapshot(`
      [
        "013 North                              1    2",
        "013 South                              3    4",
        "013 West                               5    6",
      ]
    `);
  });
});

describe('a match of forfeits only', () => {
  const [WON, LOST] = [
    { result: 1, kind: 'forfeit-win' },
    { result: 0, kind: 'forfeit-loss' },
  ];
  const NEITHER = { ...LOST, blackResult: 0 };

  function afterMatch(outcomes, stated = {}) {
    const players = ['A', 'B'].map((id) => ({ id, roster: [0, 1, 2].map((at) => ({ id: id + at })) }));
    const event = new Tournament({ players, rounds: 2, pairingSystem: teamSwiss, scoring: { match: { games: 3 } } });
    event.pairRound();
    const boards = outcomes.map((outcome, at) => ({ white: `A${at}`, black: `B${at}`, ...outcome }));
    event.recordResult({ white: 'A', black: 'B', boards, ...stated });
    return event;
  }
  const kindsOf = (event) => event.history().players.map(({ entries }) => entries[0].kind);
  const withoutNotes = (event) => toTRF(event).replace(/^###.*\r?\n/gm, '');

  it.each([
    [
      [WON, WON, WON],
      ['forfeit-win', 'forfeit-loss'],
    ],
    [
      [LOST, NEITHER, NEITHER],
      ['forfeit-loss', 'forfeit-win'],
    ],
    [
      [NEITHER, NEITHER, NEITHER],
      ['forfeit-loss', 'forfeit-loss'],
    ],
    [
      [WON, WON, LOST],
      ['game', 'game'],
    ],
    [
      [LOST, WON, LOST],
      ['game', 'game'],
    ],
    [
      [WON, NEITHER, LOST],
      ['game', 'game'],
    ],
  ])('is forfeited only by a team that forfeits every board: %#', (outcomes, expected) => {
    const event = afterMatch(outcomes);
    expect([kindsOf(event), kindsOf(fromTRF(withoutNotes(event)))]).toEqual([expected, expected]);
    expect(/^330/m.test(toTRF(event))).toBe(expected[0] !== 'game');
  });

  it('bars a second meeting of two teams that each won a board', () => {
    expect(afterMatch([WON, WON, WON]).pairRound().pairings).toHaveLength(1);
    expect(errorOf(() => afterMatch([WON, WON, LOST]).pairRound()).code).toBe('no-legal-pairing');
  });

  it('stays a forfeit where it was saved as one', () => {
    const event = afterMatch([WON, WON, LOST], WON);
    const { event: tournament, warnings } = openWithWarnings(withoutNotes(event));
    const copies = [event, Tournament.fromJSON(event.toJSON(), teamSwiss), fromTRF(toTRF(event)), tournament];
    expect(copies.map(kindsOf)).toEqual(Array(4).fill(['forfeit-win', 'forfeit-loss']));
    expect(warnings).toEqual([]);
  });
});
