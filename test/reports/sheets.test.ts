import { describe, expect, it } from 'vitest';
import { bakuAcceleration, Tournament } from 'wallchart';
import { dutch, roundRobin } from 'wallchart/pairing';
import * as reports from 'wallchart/reports';
import { field, inOrder, pick, playRound, randomResult, seeded } from '../support/simulate.js';
import { league, open, play } from './events.js';

const { fixtureList, pairingsByBoard, pairingsByName, playerCard, prizeList, resultSlips } = reports;
const { standingsReport, startingList, toCSV, toHTML, toText, wallChart, website } = reports;
const text = (report) => `\n${toText(report)}`;
const column = (report, key) => report.rows.map((row) => row[key]);
const swiss = (size, more = {}) => new Tournament({ pairingSystem: dutch, players: field(size), rounds: 5, ...more });
const categories = [{ name: 'Overall', amounts: [100, 50] }];

describe("a past round's sheets", () => {
  it('stay as they were after later corrections, entries and bans', () => {
    for (let seed = 0; seed < 15; seed++) {
      const random = seeded(seed);
      const tournament = swiss(13);
      const printed = [];
      const sheets = (event, round) => [pairingsByBoard(event, { round }), pairingsByName(event, { round })];
      for (let round = 1; round <= 4; round++) {
        playRound(tournament, (board) => randomResult(random, board, 0.1));
        tournament.updatePlayer(pick(random, tournament.players).id, { rating: 2000 + seed, name: `Oak ${round}` });
        tournament.addPlayer({ id: `late${round}`, rating: 2500 }, { missedRounds: 'half-bye' });
        tournament.adjustScore('3', -0.5, { reason: 'Phone', round: 1 });
        printed[round - 1] = sheets(tournament, round);
        expect(column(printed[round - 1][1], 'id')).not.toContain(`late${round}`);
      }
      tournament.updateResult(1, randomResult(random, tournament.boards(1)[0]));
      const reopened = Tournament.fromJSON(JSON.parse(JSON.stringify(tournament)), dutch);
      for (const round of [2, 3, 4]) expect(sheets(reopened, round)).toEqual(printed[round - 1]);
    }
  });

  it("have the ratings and numbers of their time, and today's results", () => {
    const tournament = swiss(8);
    playRound(tournament);
    const before = pairingsByBoard(tournament);
    tournament.updatePlayer('8', { rating: 2590 });
    expect(pairingsByBoard(tournament)).toEqual(before);
    tournament.updateResult(1, { white: '1', black: '5', result: 0 });
    expect(pairingsByBoard(tournament).rows[0]).toEqual({ ...before.rows[0], result: '0-1' });
  });

  it('name whoever had a seat that was handed over', () => {
    const tournament = new Tournament({ pairingSystem: roundRobin, players: field(4) });
    playRound(tournament);
    tournament.pairRound();
    tournament.replacePlayer('1', { id: 'new' });
    expect(
      [1, 2].map((round) => pairingsByBoard(tournament, { round }).rows.find((row) => row.whiteNumber === 1).white),
    ).toEqual(['1', 'new']);
    expect(playerCard(tournament, '4').rows[0].opponent).toBe('1');
    expect(standingsReport(tournament).notes).toEqual(['new took the place of 1, with the results of round 1.']);
  });
});

it('a live sheet shows a corrected name, a late board, and the gap of an empty table', () => {
  const tournament = swiss(6);
  tournament.pairRound();
  tournament.updatePlayer('1', { name: 'Alder' });
  tournament.removeBoard('5', '2');
  expect(pairingsByBoard(tournament).rows).toMatchObject([{ board: 1, white: 'Alder' }, { board: 3 }]);
  tournament.addPlayer({ id: 'late', rating: 2700 });
  tournament.addBoard('late', '2');
  const { board, white, whiteNumber, blackNumber } = pairingsByBoard(tournament).rows[1];
  expect([board, white, whiteNumber, blackNumber]).toEqual([2, 'late', undefined, 2]);
});

it('a Baku round shows its virtual points', () => {
  const tournament = swiss(8, { acceleration: bakuAcceleration(field(8)) });
  playRound(tournament);
  tournament.pairRound();
  expect(text(pairingsByBoard(tournament))).toMatchInlineSnapshot(`
    "
    Pairings, round 2

    Board  No.  White  Rating  Pts  Virt.  Result  No.  Black  Rating  Pts  Virt.
    -----  ---  -----  ------  ---  -----  ------  ---  -----  ------  ---  -----
        1    4  4        2150    1      1            1  1        2600    1      1
        2    2  2        2450    0      1            5  5        2000    1
        3    3  3        2300    0      1            8  8        1550    1
        4    6  6        1850    0                   7  7        1700    0

    This round is paired and ordered by points plus virtual points (Virt.), which do not count in the standings.
    "
  `);
});

it("Black's win reads 0-1 on every sheet, with a key", () => {
  const tournament = swiss(2);
  playRound(tournament, (board) => ({ ...board, result: 0 }));
  const all = [pairingsByBoard, pairingsByName, fixtureList].map((report) => report(tournament));
  for (const report of [...all, playerCard(tournament, '1'), playerCard(tournament, '2')]) {
    expect(new Set(toCSV(report).match(/[01]-[01]/g))).toEqual(new Set(['0-1']));
    expect(report.notes.at(-1)).toContain('0-1: Black won');
  }
});

it('names are in one order on every list, which is that of the pairing numbers', () => {
  const names = ['Łada', 'Mabry', 'Østby', 'Zell'];
  const tournament = swiss(0, { players: names.toReversed().map((name) => ({ id: name, name })) });
  tournament.pairRound();
  for (const report of [
    startingList(tournament),
    startingList(tournament, { order: 'name' }),
    pairingsByName(tournament),
  ]) {
    expect(column(report, 'name')).toEqual(names);
  }
  expect(column(startingList(swiss(10), { order: 'name' }), 'name').slice(0, 3)).toEqual(['1', '2', '3']);
});

it('the wall chart heads pairing numbers No., as every other report does', () => {
  expect(['rank', 'number'].map((order) => wallChart(open(), { order }).columns[0].heading)).toEqual(['#', 'No.']);
});

it('the starting list has the rosters, and the slips the boards that lack a result', () => {
  expect(text(startingList(league()))).toMatchInlineSnapshot(`
    "
    Starting list

    No.  Board  Team
    ---  -----  ---------
      1         Rooks
             1  Rooks 1
             2  Rooks 2
      2         Knights
             1  Knights 1
             2  Knights 2
      3         Pawns
             1  Pawns 1
             2  Pawns 2
    "
  `);
  expect(text(resultSlips(open()))).toMatchInlineSnapshot(`
    "
    Spring Open
    Result slips, round 3
    Cork, 2026/03/14 – 2026/03/15

    - - - - - - - - - - - - - - - - - - - - - - - - - - - - - - - - - - - -
    Board 1, round 3
    Colour  No.  Name          Points  Signature
    ------  ---  -----------  -------  --------------------
    White     1  IM Zed, Ann
    Black     2  Édouard, Bo

    - - - - - - - - - - - - - - - - - - - - - - - - - - - - - - - - - - - -
    Board 2, round 3
    Colour  No.  Name          Points  Signature
    ------  ---  -----------  -------  --------------------
    White     3  Cole, Cy
    Black     4  Fox, Di
    "
  `);
  expect([false, true].map((all) => resultSlips(league(), { all }).rows.length)).toEqual([0, 4]);
  expect(toHTML(resultSlips(open())).match(/class="slip"/g)).toHaveLength(2);
});

describe('a league', () => {
  it('has its fixtures before any round is paired, and says how many games are played', () => {
    const details = { roundDates: ['1 May', '8 May'] };
    const tournament = new Tournament({ pairingSystem: roundRobin, players: field(3), details });
    const ahead = fixtureList(tournament);
    expect(tournament.currentRound).toBe(0);
    tournament.pairAll();
    expect(fixtureList(tournament)).toEqual(ahead);
    tournament.recordResult({ white: '1', black: '2', result: 1 });
    expect(text(fixtureList(tournament))).toMatchInlineSnapshot(`
      "
      Fixtures

      Round  Date   Board  White  Result  Black
      -----  -----  -----  -----  ------  -----
          1  1 May      1  2              3
          1  1 May         1              rest
          2  8 May      1  1        1-0   2
          2  8 May         3              rest
          3             1  3              1
          3                2              rest

      1-0: White won. 0-1: Black won. ½-½: a draw. +/- and -/+: won by forfeit.
      "
    `);
    expect(standingsReport(tournament).title).toBe('Standings after 1 of 3 games');
    expect(pairingsByBoard(tournament, { round: 3 }).rows[0]).toMatchObject({ black: '1', blackScore: 1 });
  });

  it('says so wherever it is ranked if its table is unfinished', () => {
    const tournament = new Tournament({ pairingSystem: roundRobin, players: field(6), rounds: 3 });
    while (!tournament.isComplete) playRound(tournament);
    const all = [standingsReport, wallChart, fixtureList].map((report) => report(tournament));
    for (const { notes } of [...all, prizeList(tournament, { categories }), playerCard(tournament, '1')]) {
      expect(notes.join()).toContain('The table is unfinished: it needs 5 rounds and the event has only 3');
    }
  });
});

it('an event of open length counts its rounds without a total', () => {
  const tournament = swiss(4, { rounds: undefined });
  playRound(tournament);
  expect(wallChart(tournament).title).toBe('Wall chart after round 1');
  expect(
    website(tournament)
      .map(({ html }) => html)
      .join(),
  ).not.toContain('Infinity');
});

it('the withdrawn are marked, and the expelled are only in the wall chart', () => {
  const tournament = swiss(4);
  playRound(tournament);
  tournament.expel('1');
  tournament.withdraw('4');
  expect(standingsReport(tournament).rows.map(({ id, status }) => [id, status])).toEqual([
    ['4', 'withdrawn'],
    ['2', undefined],
    ['3', undefined],
  ]);
  expect(column(prizeList(tournament, { categories }), 'id')).toEqual(['4', '2', '3']);
  expect(wallChart(tournament).rows.slice(-2)).toMatchObject([{ round1: '4b0' }, { id: '1', status: 'expelled' }]);
});

describe('a team match', () => {
  it('shows its line-ups before any result, and its score while it is unfinished', () => {
    const tournament = league();
    play(tournament, [['p', 'r']], 'k');
    tournament.setLineUp(2, 'p', ['p1', 'p2']);
    expect(
      pairingsByBoard(tournament)
        .rows.slice(1, 3)
        .map(({ white, black, result }) => [white, black, result]),
    ).toEqual([
      ['Pawns 1', undefined, undefined],
      ['Pawns 2', undefined, undefined],
    ]);
    tournament.setLineUp(2, 'r', ['r1', 'r2']);
    tournament.recordBoard({ white: 'p', black: 'r', board: 2, result: 0 });
    expect(text(pairingsByBoard(tournament))).toMatchInlineSnapshot(`
      "
      Pairings, round 2

      Match  Board  No.  Team 1   MP    Result    No.  Team 2   MP  Colours
      -----  -----  ---  -------  --  ----------  ---  -------  --  -------
          1           3  Pawns     1  0-1 so far    1  Rooks     0
                 1       Pawns 1                       Rooks 1        w-b
                 2       Pawns 2          0-1          Rooks 2        b-w
                      2  Knights   2       1           bye

      From board 1 on, team 1 has White, Black.
      Results give team 1 first. + and - are forfeits.
      "
    `);
    expect(playerCard(tournament, 'r').rows.at(-3).outcome).toBe('1-0 so far');
  });

  it('shows its game points even if they are 0-0', () => {
    const scoring = { match: { games: 2, game: { win: 1, draw: 0, loss: 0 } } };
    const tournament = new Tournament({ pairingSystem: inOrder, players: field(2), rounds: 1, scoring });
    play(tournament, [['1', '2', { boards: [{ result: 0.5 }, { result: 0.5 }] }]]);
    expect(column(pairingsByBoard(tournament), 'result')).toEqual(['0-0', '½-½', '½-½']);
    expect(column(wallChart(tournament), 'round1')).toEqual(['2w 0-0', '1b 0-0']);
  });
});

it('a season has a column for each event, with what does not count in brackets', () => {
  const events = [1, 0, 1].map((result, index) => {
    const players = [{ id: 'a', name: 'Alder' }, { id: 'b' }];
    const tournament = swiss(0, { players, rounds: 1, details: index ? {} : { name: 'Spring' } });
    playRound(tournament, (board) => ({ ...board, result }));
    return tournament;
  });
  expect(text(reports.seasonReport(events, { best: 2, points: [10, 6] }))).toMatchInlineSnapshot(`
    "
    Season

    Rank  Name   E1   E2   E3  Pts
    ----  -----  --  ---  ---  ---
       1  Alder  10  (6)   10   20
       2  b       6   10  (6)   16

    E1: Spring
    Points in brackets do not count.
    "
  `);
});

describe('the website', () => {
  const own = {
    email: 'SECRET',
    birthDate: 'SECRET',
    note: { text: 'SECRET' },
    score: 'SECRET',
    status: 'SECRET',
    part: 'SECRET',
  };
  function event(teams) {
    const players = ['../a', 'b"><i>', 'c', 'd'].map((id) => ({
      id,
      ...own,
      ...(teams && { roster: [{ id: `${id}1`, ...own }] }),
    }));
    const tournament = new Tournament({
      pairingSystem: roundRobin,
      players,
      ...(teams && { scoring: { match: { games: 1 } } }),
    });
    playRound(tournament, ({ white, black }) => ({
      white,
      black,
      ...(teams ? { boards: [{ white: `${white}1`, black: `${black}1`, result: 1 }] } : { result: 1, data: 'SECRET' }),
    }));
    tournament.pairRound();
    return tournament;
  }

  it('links every page, and no other', () => {
    const pages = website(event(false), { prizes: { categories } });
    const paths = pages.map(({ path }) => path);
    expect(paths.join(' ').replaceAll('.html', '')).toBe(
      'index standings names wall-chart fixtures starting-list prizes slips round-1 round-2 player-1 player-2 player-3 player-4',
    );
    const linksOf = ({ html }) => [...html.matchAll(/href="([^"]*)"/g)].map(([, path]) => path);
    expect(new Set(linksOf(pages[0]))).toEqual(new Set(paths.slice(1)));
    expect(pages.flatMap(linksOf).filter((path) => !paths.includes(path))).toEqual([]);
    expect(pages.map(({ html }) => html).join()).not.toMatch(/<i>|<script|src=/);
    expect(website(swiss(2)).map(({ path }) => path)).toEqual([
      'index.html',
      'starting-list.html',
      'player-1.html',
      'player-2.html',
    ]);
  });

  it.each([false, true])("and every report leave out the players' own fields (teams: %s)", (teams) => {
    const tournament = event(teams);
    const makers = [
      startingList,
      pairingsByBoard,
      pairingsByName,
      resultSlips,
      fixtureList,
      standingsReport,
      wallChart,
    ];
    const all = [
      ...makers.map((report) => report(tournament)),
      prizeList(tournament, { categories }),
      playerCard(tournament, 'c'),
      reports.finalStandingsReport([tournament]),
      ...(teams ? [reports.boardPrizeList(tournament)] : []),
    ];
    expect(JSON.stringify([all, all.map(toText), all.map(toCSV), toHTML(all), website(tournament)])).not.toContain(
      'SECRET',
    );
  });
});
