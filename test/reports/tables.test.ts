import { describe, expect, it } from 'vitest';
import { Tournament } from 'wallchart';
import { doubleRoundRobin, roundRobin } from 'wallchart/pairing';
import { pairingsByBoard, pairingsByName, playerCard, standingsReport, toText, wallChart } from 'wallchart/reports';
import { fideTiebreaks } from 'wallchart/tiebreaks';
import { field, inOrder, playRound, refusal } from '../support/simulate.js';
import { league, open, play } from './events.js';

const text = (report) => `\n${toText(report)}`;
const column = (report, key) => report.rows.map((row) => row[key]);
const byRating = Object.assign((id, games, players) => players.find((player) => player.id === id).rating ?? NaN, {
  code: 'RTNG',
});

describe('a Swiss', () => {
  it('lists the boards, then the byes, with the scores before the round', () => {
    expect(text(pairingsByBoard(open(), { round: 2 }))).toMatchInlineSnapshot(`
      "
      Spring Open
      Pairings, round 2
      Cork, 2026/03/14 – 2026/03/15

      Board  No.  White        Rating  Pts  Result  No.  Black           Rating  Pts
      -----  ---  -----------  ------  ---  ------  ---  --------------  ------  ---
          1    5  nameless              1     -/+     1  IM Zed, Ann       2400   1
          2    2  Édouard, Bo    2200    ½    ½-0     4  Fox, Di           1800    ½
               3  Cole, Cy       2000   0      ½         half-point bye

      1-0: White won. 0-1: Black won. ½-½: a draw. +/- and -/+: won by forfeit.
      "
    `);
    expect(column(pairingsByBoard(open(), { round: 1 }), 'result')).toEqual(['1-0', '½-½', '1']);
    expect(column(pairingsByBoard(open()), 'result')).toEqual(['adj.', undefined]);
  });

  it('lists everyone by name, accents in their place', () => {
    expect(text(pairingsByName(open()))).toMatchInlineSnapshot(`
      "
      Spring Open
      Pairings by name, round 3
      Cork, 2026/03/14 – 2026/03/15

      Name         Pts  Board  Colour  Opponent     Result
      -----------  ---  -----  ------  -----------  ------
      Cole, Cy       ½      2  White   Fox, Di
      Édouard, Bo   1       1  Black   IM Zed, Ann   adj.
      Fox, Di       0       2  Black   Cole, Cy
      nameless      1                  not paired
      Zed, Ann      2       1  White   Édouard, Bo   adj.

      1-0: White won. 0-1: Black won. ½-½: a draw. +/- and -/+: won by forfeit.
      "
    `);
  });

  it('shows tie-breaks under their codes, and adjustments with their reasons', () => {
    expect(text(standingsReport(open(), { round: 2, tiebreaks: [byRating, () => 1 / 3] }))).toMatchInlineSnapshot(`
      "
      Spring Open
      Standings after round 2 of 4
      Cork, 2026/03/14 – 2026/03/15

      Rank  No.  Title  Name         Rating  Fed  Pts  Adj.  RTNG   TB2  Status
      ----  ---  -----  -----------  ------  ---  ---  ----  ----  ----  ---------
         1    1  IM     Zed, Ann       2400  IRL   2         2400  0.33
         2    2         Édouard, Bo    2200        1         2200  0.33
         3    5         nameless                   1               0.33  withdrawn
         4    3         Cole, Cy       2000         ½        2000  0.33
         5    4         Fox, Di        1800        0     -½  1800  0.33

      Score of Fox, Di adjusted by -½ in round 2: Phone rang
      "
    `);
    expect(standingsReport(open(), { round: 1 }).notes).toEqual([]);
  });

  it('says that a tie-break was dropped', () => {
    const note = 'ARO has no value for anyone, so it decides nothing.';
    const tournament = open();
    tournament.updatePlayer('f', { rating: undefined });
    for (const report of [standingsReport, wallChart]) {
      expect(report(tournament, { tiebreaks: fideTiebreaks(['BH', 'ARO']) }).notes[0]).toBe(note);
      expect(report(tournament, { tiebreaks: fideTiebreaks(['ARO'], { unratedRating: 1400 }) }).notes).not.toContain(
        note,
      );
    }
  });

  it('draws the wall chart', () => {
    expect(text(wallChart(open()))).toMatchInlineSnapshot(`
      "
      Spring Open
      Wall chart in round 3 of 4, with results to come
      Cork, 2026/03/14 – 2026/03/15

      #  Title  Name         Rating  Fed    R1     R2    R3  Pts  Adj.  Rank  Status
      -  -----  -----------  ------  ---  -----  -----  ---  ---  ----  ----  ---------
      1  IM     Zed, Ann       2400  IRL   4w1    3b+   2w*   2            1
      2         Édouard, Bo    2200        5b½    5w½   1b*   1            2
      3         nameless                  bye 1   1w-    ·    1            2  withdrawn
      4         Cole, Cy       2000        1b0   bye ½  5w*    ½           4
      5         Fox, Di        1800        2w½    2b0   4b*   0     -½     5

      Score of Fox, Di adjusted by -½ in round 2: Phone rang
      Each round gives the opponent's #, the colour and the result: + and - are forfeits, * is still to come, · is not paired.
      "
    `);
    expect(column(wallChart(open(), { order: 'number' }), 'round1')).toEqual(['3w1', '4b½', '1b0', '2w½', 'bye 1']);
  });

  it("gives a card that shows White's result first, and keeps the player's own first in its data", () => {
    const tournament = open();
    tournament.requestBye('f', 4, 'zero-bye');
    expect(column(playerCard(tournament, 'f'), 'result')).toEqual(['½-½', '0-½', undefined]);
    expect(text(playerCard(tournament, 'f', { tiebreaks: [byRating] }))).toMatchInlineSnapshot(`
      "
      Spring Open
      Fox, Di
      No. 4, rating 1800

      Round  Board  Colour  No.  Opponent     Rating  Result  Pts  Total
      -----  -----  ------  ---  -----------  ------  ------  ---  -----
          1      2  White     2  Édouard, Bo    2200    ½-½     ½      ½
          2      2  Black     2  Édouard, Bo    2200    ½-0    0       ½
          3      2  Black     3  Cole, Cy       2000

      Rank 5 in round 3 of 4, with results to come: Pts 0, Adj. -½, RTNG 1800
      Score of Fox, Di adjusted by -½ in round 2: Phone rang
      Round 4: zero-point bye requested.
      1-0: White won. 0-1: Black won. ½-½: a draw. +/- and -/+: won by forfeit.
      "
    `);
  });

  it('gives plain data', () => {
    for (const report of [pairingsByBoard, pairingsByName, standingsReport, wallChart]) {
      const data = report(open(), report === standingsReport || report === wallChart ? { tiebreaks: [byRating] } : {});
      expect(JSON.parse(JSON.stringify(data))).toStrictEqual(data);
    }
  });

  it('lists the field before round 1, and refuses what does not exist', () => {
    const fresh = new Tournament({ pairingSystem: inOrder, players: field(2), rounds: 1 });
    expect(wallChart(fresh).title).toBe('Wall chart before round 1');
    expect(refusal(() => pairingsByBoard(fresh))).toBe('unknown-round');
    expect(refusal(() => pairingsByName(open(), { round: 4 }))).toBe('unknown-round');
    expect(refusal(() => playerCard(fresh, 'nobody'))).toBe('unknown-player');
    expect(refusal(() => wallChart(fresh, { layout: 'square' }))).toBe('invalid-argument');
  });
});

describe('a round robin', () => {
  it('has a grid with both games of a pair in one cell', () => {
    const tournament = new Tournament({ pairingSystem: doubleRoundRobin, players: field(3), rounds: 6 });
    for (let round = 1; round <= 5; round++) playRound(tournament);
    expect(text(wallChart(tournament))).toMatchInlineSnapshot(`
      "
      Wall chart after round 5 of 6

      #  Name  Rating   1    2    3   Pts  Rank
      -  ----  ------  ---  ---  ---  ---  ----
      1  2       2200   ×   1 0  0 1    2     1
      2  3       1800  0 1   ×    1     2     1
      3  1       2600  1 0   0    ×     1     3

      Each row gives its results against the # above: + and - are forfeits, * is still to come.
      "
    `);
    expect(column(wallChart(tournament, { layout: 'rounds', order: 'number' }), 'round1')).toEqual([
      'rest',
      '3w1',
      '2b0',
    ]);
  });

  it('keeps the results of a player whom the 50% rule strikes out, but counts them for nobody', () => {
    const tournament = new Tournament({ pairingSystem: roundRobin, players: field(4), rounds: 3 });
    playRound(tournament);
    tournament.withdraw('4', { fiftyPercentRule: true });
    playRound(tournament);
    playRound(tournament);
    expect(text(wallChart(tournament))).toMatchInlineSnapshot(`
      "
      Wall chart after round 3 of 3

      #  Name  Rating  1  2  3  4  Pts  Rank  Status
      -  ----  ------  -  -  -  -  ---  ----  ---------
      1  1       2600  ×  1  0  1    1     1
      2  2       2300  0  ×  1  +    1     1
      3  3       2000  1  0  ×  +    1     1
      4  4       1700  0  -  -  ×             withdrawn

      4 completed under half of the games, so those games do not count for anyone.
      Each row gives its results against the # above: + and - are forfeits, * is still to come.
      "
    `);
    expect(column(standingsReport(tournament), 'id')).not.toContain('4');
    expect(column(playerCard(tournament, '1'), 'total')).toEqual([undefined, 1, 1]);
  });
});

describe('teams', () => {
  it('lists the games below each match', () => {
    expect(text(pairingsByBoard(league()))).toMatchInlineSnapshot(`
      "
      Pairings, round 1

      Match  Board  No.  Team 1    Result  No.  Team 2     Colours
      -----  -----  ---  --------  ------  ---  ---------  -------
          1           1  Rooks      ½-1½     2  Knights
                 1       Rooks 1     ½-½        Knights 1    w-b
                 2       (nobody)    -/+        Knights 2    b-w
                      3  Pawns        1         bye

      From board 1 on, team 1 has White, Black.
      Results give team 1 first. + and - are forfeits.
      "
    `);
    expect(text(playerCard(league(), 'k'))).toMatchInlineSnapshot(`
      "
      Knights
      No. 2

      Round  Board  Colour  Player     No.  Opponent  Result  MP  Total
      -----  -----  ------  ---------  ---  --------  ------  --  -----
          1      1  Black                1  Rooks      1½-½    2      2
                 1  Black   Knights 1       Rooks 1     ½-½
                 2  White   Knights 2       (nobody)    +/-

      Rank 1 after round 1 of 3: MP 2, GP 1½
      Results give Knights first. + and - are forfeits.
      "
    `);
  });

  it('gives the match record and both scores, the primary one first', () => {
    expect(text(standingsReport(league()))).toMatchInlineSnapshot(`
      "
      Standings after round 1 of 3

      Rank  No.  Team     Won  Drawn  Lost  MP  GP
      ----  ---  -------  ---  -----  ----  --  --
         1    2  Knights    1      0     0   2  1½
         2    3  Pawns      0      0     0   1  1
         3    1  Rooks      0      0     1   0   ½
      "
    `);
    const byGames = standingsReport(league('game-points'));
    expect(byGames.columns.slice(-2).map(({ heading }) => heading)).toEqual(['GP', 'MP']);
    expect(byGames.rows[0]).toMatchObject({ id: 'k', score: 1.5, secondary: 2 });
  });
});

describe('other scoring', () => {
  const event = (scoring) => new Tournament({ pairingSystem: inOrder, players: field(4), rounds: 2, scoring });

  it('shows the score and the games of a match between two players', () => {
    const tournament = event({ match: { between: 'players', games: 2, primary: 'game-points' } });
    play(tournament, [
      ['1', '2', { boards: [{ result: 1 }, { result: 0.5 }] }],
      ['3', '4', { result: 0, scored: { white: 0, black: 2 } }],
    ]);
    expect(pairingsByBoard(tournament).rows).toMatchObject([{ result: '1½-½', games: '1-0, ½-½' }, { result: '0-2' }]);
    expect(wallChart(tournament).rows[0]).toMatchObject({ id: '4', round1: '4b 2-0', score: 2 });
  });

  it('shows goals, the winner of a level match, and no colours on request', () => {
    const tournament = event({ win: 3, draw: 1 });
    play(tournament, [
      ['1', '2', { result: 1, scored: { white: 11, black: 7 } }],
      ['3', '4', { result: 0, scored: { white: 2, black: 2 } }],
    ]);
    const sheet = pairingsByBoard(tournament, { colors: false });
    expect(column(sheet, 'result')).toEqual(['11-7', '2-2 (0-1)']);
    expect(toText(sheet) + toText(pairingsByName(tournament, { colors: false }))).not.toMatch(/White|Black|Colour/);
    expect(wallChart(tournament, { colors: false }).rows[0]).toMatchObject({ round1: '3: 11-7', score: 3 });
  });
});

describe('a team match without line-ups, whose first team has Black on board 1', () => {
  const tournament = new Tournament({
    pairingSystem: inOrder,
    rounds: 1,
    scoring: { match: { games: 2, colors: 'BW' } },
    players: [{ id: 'a' }, { id: 'b' }],
  });
  play(tournament, [['a', 'b', { boards: [{ result: 0.5 }, { result: 1, kind: 'forfeit-win' }] }]]);

  it('calls only a forfeited board empty', () => {
    const expected = [
      ['(not named)', '(not named)'],
      ['(not named)', '(nobody)'],
    ];
    expect(
      pairingsByBoard(tournament)
        .rows.slice(1)
        .map(({ white, black }) => [white, black]),
    ).toEqual(expected);
    expect(
      playerCard(tournament, 'a')
        .rows.slice(1)
        .map(({ member, opponent }) => [member, opponent]),
    ).toEqual(expected);
  });

  it('has the colour of board 1 in the wall chart, as on the other sheets', () => {
    expect(wallChart(tournament).rows.map(({ round1 }) => round1)).toEqual(['2b 1½-½', '1w ½-1½']);
    expect(pairingsByName(tournament).rows.map(({ color }) => color)).toEqual(['Black', 'White']);
  });
});
