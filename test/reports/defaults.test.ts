// What a user gets who passes no options.
import { describe, expect, it } from 'vitest';
import { Tournament } from 'wallchart';
import { football } from 'wallchart/games';
import { doubleElimination, dutch, knockout, roundRobin } from 'wallchart/pairing';
import * as reports from 'wallchart/reports';
import { finalStandings, qualifiers, tiedFor } from 'wallchart/stages';
import { group, playOut } from '../stages/events.js';
import { field, inOrder } from '../support/simulate.js';
import { play } from './events.js';

const { awardPrizes, pairingsByBoard, pairingsByName, prizeList, standingsReport, toCSV, toHTML, toText, website } =
  reports;
const FIRST = [{ name: 'Open', amounts: [100] }];
const paid = (event, options) => awardPrizes(event, options).awards.map(({ player, amount }) => `${player} ${amount}`);
const pageOf = (tournament, path) => website(tournament).find((page) => page.path === path).html;

describe("the event's own tie-breaks", () => {
  const players = ['A', 'B', 'C', 'D'].map((id) => ({ id }));
  const league = new Tournament({ ...football(), players });
  league.pairRound();
  league.recordResult({ white: 'A', black: 'D', result: 1, scored: { white: 1, black: 0 } });
  league.recordResult({ white: 'B', black: 'C', result: 1, scored: { white: 5, black: 0 } });
  const leaders = ({ rows }) => rows.filter(({ rank }) => rank === 1).map(({ id }) => id);

  it('rank every report, and an empty list ranks by score alone', () => {
    for (const report of [standingsReport, reports.wallChart]) {
      expect(leaders(report(league))).toEqual(['B']);
      expect(leaders(report(league, { tiebreaks: [] }))).toEqual(['A', 'B']);
    }
    expect(leaders(reports.finalStandingsReport([league]))).toEqual(['B']);
    expect(reports.playerCard(league, 'A').notes[0]).toMatch(/^Rank 2 /);
    expect(pageOf(league, 'index.html')).toMatch(/>B<\/a>[^]*>A<\/a>/);
  });

  it('decide the prizes of an event and of a list alike', () => {
    expect(prizeList([league], { categories: FIRST })).toEqual(prizeList(league, { categories: FIRST }));
    for (const event of [league, [league]]) {
      expect(paid(event, { categories: FIRST })).toEqual(['B 100']);
      expect(paid(event, { categories: FIRST, tiebreaks: [] })).toEqual(['A 50', 'B 50']);
    }
  });

  it('are none where the list holds only ids of an application', () => {
    const event = group('a', 3, { 'a1-a2': 0.5 }, { tiebreaks: ['our-buchholz'] });
    expect(leaders(standingsReport(event))).toEqual(['a1', 'a2']);
    expect(finalStandings([[event, group('b', 3, {}, { tiebreaks: ['our-buchholz'] })]])[0].player).toBe('b1');
  });

  it('decide the prizes of chess teams', () => {
    const teams = new Tournament({
      pairingSystem: inOrder,
      players,
      rounds: 1,
      scoring: { match: { games: 2 } },
      tiebreaks: ['MPvGP'],
    });
    play(teams, [
      ['A', 'C', { boards: [{ result: 1 }, { result: 0.5 }] }],
      ['B', 'D', { boards: [{ result: 1 }, { result: 1 }] }],
    ]);
    expect(paid(teams, { categories: FIRST })).toEqual(['B 100']);
  });
});

describe('the rating in use', () => {
  const players = [
    { id: 'top', rating: 2300, nationalRating: 2310 },
    { id: 'strong', nationalRating: 2290 },
    { id: 'unrated' },
    { id: 'weak', rating: 1700, nationalRating: 1810 },
  ];
  const eventBy = (seeding) => playOut(new Tournament({ pairingSystem: dutch, players, rounds: 1, seeding }));
  const winners = (event, limit) =>
    awardPrizes(event, { categories: [{ name: 'Band', amounts: [9, 9, 9, 9], ...limit }] })
      .awards.map(({ player }) => player)
      .sort();

  it('is on every sheet, and the starting list keeps the other', () => {
    const event = eventBy('national-else-rating');
    const lists = [reports.startingList, standingsReport, reports.wallChart, pairingsByBoard];
    for (const report of lists) expect(toCSV(report(event))).toMatch(/2290/);
    expect(reports.playerCard(event, 'weak')).toMatchObject({
      subtitle: 'No. 3, rating 1810',
      rows: [{ rating: 2310 }],
    });
    expect(toCSV(reports.startingList(event))).toContain('No.,Name,Rating,FIDE,Nat.\r\n1,top,2310,2300,2310\r\n');
    expect(toCSV(reports.startingList(eventBy('rating')))).not.toContain('FIDE');
  });

  it('decides a rating prize, which the unrated win only if it says so', () => {
    const event = eventBy('rating-else-national');
    expect(winners(event, { rating: { under: 1800 } })).toEqual(['weak']);
    expect(winners(event, { rating: { under: 1800, unrated: true } })).toEqual(['unrated', 'weak']);
    expect(winners(event, { rating: { unrated: true } })).toEqual(['unrated']);
    expect(winners(event, { rating: { atLeast: 1700, under: 2300 } })).toEqual(['strong', 'weak']);
    expect(winners(event, { eligible: ({ rating = 0 }) => rating < 1800 })).toEqual(['unrated', 'weak']);
    expect(winners(eventBy('national'), { rating: { under: 1800 } })).toEqual([]);
  });

  it('is that of the first stage', () => {
    const event = eventBy('national');
    expect(
      winners([event, playOut(new Tournament({ pairingSystem: knockout, players: tiedFor(event, 1) }))], {
        rating: { atLeast: 1800 },
      }),
    ).toEqual(['strong', 'top', 'weak']);
  });

  it.each([{}, { under: '1800' }, { under: 1600, atLeast: 1800 }])('refuses the band %j', (rating) => {
    expect(() => winners(eventBy('rating'), { rating })).toThrow('"Band"');
  });
});

it('a board prize needs half of the rounds that were played', () => {
  const team = (id) => ({ id, roster: [{ id: `${id}1` }, { id: `${id}2` }] });
  const event = new Tournament({
    pairingSystem: roundRobin,
    players: ['a', 'b', 'c', 'd'].map(team),
    scoring: { match: { games: 1 } },
  });
  event.pairAll();
  const best = (options?) => reports.boardPrizeList(event, options).rows[0]?.id;
  const game = (black, member, result) =>
    event.recordResult({ white: 'a', black, boards: [{ white: member, result }] });
  game('d', 'a1', 1);
  expect(best()).toBe('a1');
  game('b', 'a1', 0.5);
  game('c', 'a2', 1);
  expect(best()).toBe('a1');
  expect(best({ minGames: 1 })).toBe('a2');
});

describe('the sheets of a league', () => {
  const players = ['a', 'b', 'c', 'd', 'e', 'f'].map((id) => ({ id }));

  it('are those of the round in play, although an earlier game is postponed', () => {
    const league = new Tournament({ pairingSystem: roundRobin, players });
    const boards = league.pairAll().flatMap(({ pairings }) => pairings);
    expect(pairingsByName(league).title).toBe('Pairings by name, round 1');
    for (const { white, black } of boards.slice(1, 7)) league.recordResult({ white, black, result: 1 });
    for (const sheet of [pairingsByBoard, pairingsByName, reports.resultSlips])
      expect(sheet(league).title).toMatch(/round 3$/);
  });

  it('have the scores of the standings before each round, and are the same on the website', () => {
    const league = new Tournament({ pairingSystem: roundRobin, players });
    for (let round = 1; round <= 5; round++) {
      league.pairRound();
      for (const { white, black } of league.missingResults()) league.recordResult({ white, black, result: 0.5 });
      if (round === 1) league.adjustScore('a', -1, { reason: 'Late' });
      if (round === 2) league.withdraw('b', { fiftyPercentRule: true });
      if (round === 3) league.expel('c');
    }
    for (let round = 2; round <= 5; round++) {
      const shown = pairingsByName(league, { round }).rows.filter(({ score }) => score !== undefined);
      const due = league.standings([], { round: round - 1 }).map(({ player, score }) => `${player} ${score}`);
      expect(shown.map(({ id, score }) => `${id} ${score}`)).toEqual(due.sort());
      const [, table] = toHTML(pairingsByBoard(league, { round }), { fragment: true }).split('</style>\n');
      expect(pageOf(league, `round-${round}.html`).replace(/<\/?a\b[^>]*>/g, '')).toContain(table);
    }
  });
});

it("a Swiss's sheets say when an adjustment does not count for pairing", () => {
  const players = ['a', 'b', 'c', 'd'].map((id) => ({ id }));
  const swiss = new Tournament({ pairingSystem: dutch, players, rounds: 3 });
  for (const board of swiss.pairRound().pairings) swiss.recordResult({ ...board, result: 0.5 });
  swiss.adjustScore('a', -0.5, { reason: 'Late' });
  swiss.adjustScore('b', 1, { reason: 'Bonus', standingsOnly: true });
  swiss.pairRound();
  const sheet = pairingsByName(swiss);
  expect(sheet.rows.map(({ score }) => score)).toEqual([0, 1.5, 0.5, 0.5]);
  expect(sheet.notes).toEqual(['The score of b includes +1 that did not count for pairing.']);
  expect(standingsReport(swiss).notes).toEqual([
    'Score of a adjusted by -½ in round 1: Late',
    'Score of b adjusted by +1 in round 1, but not for pairing: Bonus',
  ]);
});

describe('no id is printed', () => {
  const person = (name, index) => ({ id: `${name}@example.org`, name, rating: 2000 - index });
  const people = ['Alder', 'Birch', 'Cedar', 'Elm'].map(person);
  const printed = (all) => all.flatMap((report) => [toText(report), toCSV(report), toHTML(report)]).join('');
  const siteOf = (event) => JSON.stringify(website(event, { prizes: { categories: FIRST } }));

  it('for an erased or a replaced player', () => {
    const event = playOut(new Tournament({ pairingSystem: roundRobin, players: people }));
    event.adjustScore(people[0].id, 1, { reason: 'Bonus' });
    event.replacePlayer(people[1].id, person('Fir', 5));
    event.erasePlayer(people[0].id);
    event.erasePlayer(people[1].id, { fields: ['name'] });
    const all = printed([
      reports.resultSlips(event, { all: true }),
      reports.ratingReport(event),
      reports.ratingReport(event, { player: people[2].id }),
      reports.normReport(event, { all: true }),
      reports.fideListReport(event, { differences: [], unmatched: [{ player: people[0].id, reason: 'no-fide-id' }] }),
      reports.finalStandingsReport([event]),
      reports.seasonReport([event]),
      reports.seasonReport([event.standings()], { players: event.players }),
    ]);
    expect(all + siteOf(event)).toContain('Cedar');
    expect(all + siteOf(event)).not.toMatch(/example\.org|Alder|Birch/);
  });

  it('in a later stage, its bracket or the merged table, in whichever stage the name was erased', () => {
    const first = playOut(new Tournament({ pairingSystem: roundRobin, players: people }));
    first.erasePlayer(people[0].id);
    const cup = playOut(new Tournament({ pairingSystem: knockout, players: qualifiers(first, { top: 4 }) }));
    cup.erasePlayer(people[1].id);
    const pictures = [reports.bracketText, reports.bracketSVG, reports.bracketHTML].map((draw) => draw(cup));
    const merged = printed([reports.finalStandingsReport([first, cup]), reports.seasonReport([cup, first])]);
    expect(pictures.join('') + siteOf(cup) + merged).not.toMatch(/example\.org|Alder|Birch/);
  });

  it("for a team's erased member", () => {
    const players = [
      { id: 'n', name: 'North', roster: people.slice(0, 2) },
      { id: 's', name: 'South', roster: people.slice(2) },
    ];
    const event = new Tournament({ pairingSystem: inOrder, players, rounds: 1, scoring: { match: { games: 1 } } });
    play(event, [['n', 's', { boards: [{ white: people[0].id, black: people[2].id, result: 1 }] }]]);
    event.erasePlayer(people[0].id, { team: 'n' });
    const next = new Tournament({ pairingSystem: knockout, players: qualifiers(event, { top: 2 }) });
    const all = printed([reports.boardPrizeList(event), reports.ratingReport(event), reports.startingList(next)]);
    expect(all + siteOf(event)).not.toMatch(/example\.org|Alder/);
  });
});

describe('a published knockout', () => {
  const name = 'Ramasubramanian Venkatanarasimharaju, Srinivasa';
  const cupOf = () =>
    new Tournament({
      pairingSystem: knockout,
      players: [
        { id: '1', name },
        { id: '2', name: 'Tal' },
      ],
    });

  it('has its bracket before round 1, with links to the cards', () => {
    expect(pageOf(cupOf(), 'index.html')).toMatch(/<svg[^]*<a href="player-2.html"><g>.*>Tal<\/text>/);
  });

  it.each([0, 1, 3, 11])('has every match of %i players in the tree and again round by round', (size) => {
    const cup = new Tournament({ pairingSystem: doubleElimination, players: field(size), registration: 'open' });
    const [tree, byRound = ''] = pageOf(cup, 'index.html').split('<div class="by-round">');
    const numbers = (html) => html.match(/>#\d+</g)?.sort() ?? [];
    expect(numbers(tree)).toHaveLength(Math.max(0, 2 * size - 2));
    expect(numbers(byRound)).toEqual(numbers(tree));
  });

  it("has the champion's whole name", () => {
    const cup = playOut(cupOf());
    const drawn = reports.bracketSVG(cup).replace(/<title>.*?<\/title>|<[^>]*>/g, '');
    expect(drawn.split(name)).toHaveLength(3);
    expect(reports.bracketText(cup)).toContain(name);
  });
});

it('a phone shows the board on a card, and breaks no surname', () => {
  const players = ['Papathanasopoulos', 'Venkatanarasimharaju'].map((id) => ({ id }));
  const event = playOut(new Tournament({ pairingSystem: dutch, players, rounds: 1 }));
  expect(reports.playerCard(event, players[0].id).columns.find(({ key }) => key === 'board').role).toBeUndefined();
  const html = toHTML(pairingsByBoard(event));
  expect(html.match(/td\.\w+(?=\{overflow-wrap)/g)).toEqual(['td.endless']);
  expect(html).not.toMatch(/class="[^"]*endless/);
});

it('a season prints no id for someone who is known only from standings, where others have names', () => {
  const first = group('a', 2);
  first.erasePlayer('a1');
  const second = new Tournament({ pairingSystem: roundRobin, players: [{ id: 'a2', name: 'Birch' }, { id: 'Cedar' }] });
  const { rows } = reports.seasonReport([finalStandings([first]), second]);
  expect(rows.map(({ name }) => name)).toEqual(['(no name)', 'Birch', 'Cedar']);
});

it('a condition of a prize that answers with a promise is refused', () => {
  const categories = [{ name: 'Juniors', amounts: [100], eligible: () => Promise.resolve(false) }];
  expect(() => awardPrizes(group('a', 2), { categories })).toThrow('"Juniors" must not return a promise');
});

it('a website refuses a mistake in its prizes before round 1', () => {
  const event = new Tournament({ pairingSystem: dutch, players: [], rounds: 3, registration: 'open' });
  expect(() => website(event, { prizes: { categories: [{ name: 'Open', amount: [100] }] } })).toThrow('"amounts"');
  expect(website(event, { prizes: { categories: FIRST } })).toEqual(website(event));
});

it("a team's card keeps the results in view on a phone", () => {
  const scoring = { match: { between: 'teams', games: 2 } };
  const event = new Tournament({ pairingSystem: roundRobin, players: [{ id: 'North' }, { id: 'South' }], scoring });
  const { columns } = reports.playerCard(event, 'North');
  expect(columns.filter(({ role }) => role === 'total').map(({ key }) => key)).toEqual(['outcome']);
});
