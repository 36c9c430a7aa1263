import { describe, expect, it } from 'vitest';
import { Tournament } from 'wallchart';
import { dutch, knockout, roundRobin } from 'wallchart/pairing';
import { certificates, labels, placeCards, standingsReport, toCSV, toHTML } from 'wallchart/reports';

const PLAYERS = [
  {
    id: 'c',
    name: 'Cedar, Cy, Jr.',
    rating: 2100,
    title: 'FM',
    club: 'North',
    birthDate: '1990-05-17',
    email: 'cy@example.org',
  },
  { id: 'a', name: 'Alder, Ann', rating: 2000, sex: 'w' },
  { id: 'b', name: '<b>Birch</b>', rating: 1900, club: '<img src=x>' },
  { id: 'd', name: 'כהן, דוד', rating: 1800 },
];
const DETAILS = { name: 'Spring Open', city: 'Leeds', roundDates: ['2027-02-27 10:00', '', '2027-03-01'] };
const event = (options = {}) =>
  new Tournament({ pairingSystem: roundRobin, players: PLAYERS, details: DETAILS, ...options });
const column = ({ rows }, key) => rows.map((row) => row[key]);
const count = (html, part) => html.split(part).length - 1;

/** Plays to the end. The stronger player wins, unless every game is `drawn`. */
function played(tournament, drawn = false) {
  const place = (id) => PLAYERS.findIndex((player) => player.id === id);
  while (!tournament.isComplete) {
    for (const { white, black } of tournament.pairRound().pairings) {
      tournament.recordResult({ white, black, result: drawn ? 0.5 : Number(place(white) < place(black)) });
    }
  }
  return tournament;
}

describe('place cards and labels', () => {
  it('are for those who stay, by surname, under the name as it is spoken', () => {
    const tournament = event({ pairingSystem: dutch });
    tournament.withdraw('b');
    expect(column(placeCards(tournament), 'name')).toEqual(['Ann Alder', 'Cy Cedar Jr.', 'דוד כהן']);
    expect(column(labels(tournament, { players: ['c'] }), 'club')).toEqual(['North']);
  });

  it('follow the boards of a round', () => {
    const tournament = event();
    tournament.pairRound();
    expect(labels(tournament, { round: 1 }).rows.slice(0, 2)).toMatchObject([
      { id: 'c', seat: 'Round 1 · Board 1 · White', opponent: 'דוד כהן' },
      { id: 'd', seat: 'Round 1 · Board 1 · Black' },
    ]);
  });

  it('are for a team and each of its members', () => {
    const players = [
      { id: 'n', name: 'Rooks, The', roster: PLAYERS.slice(0, 2) },
      { id: 's', name: 'South', roster: PLAYERS.slice(2) },
    ];
    const teams = event({ players, scoring: { match: { games: 2 } } });
    for (const report of [placeCards(teams), certificates(teams)]) {
      expect(report.rows.slice(0, 2)).toMatchObject([
        { name: 'Rooks, The' },
        { name: 'Cy Cedar Jr.', club: 'Rooks, The' },
      ]);
      expect(report.rows).toHaveLength(6);
    }
  });

  it('of several sections fill their sheets together', () => {
    const sections = Array.from({ length: 6 }, () => event());
    const sheets = (reports) => count(toHTML(reports), '<section');
    expect(sheets(sections.map((it) => labels(it)))).toBe(2);
    expect(sheets(sections.map((it) => labels(it, { paper: 'letter' })))).toBe(1);
    expect(sheets([placeCards(event()), standingsReport(event()), certificates(event())])).toBe(2 + 1 + 4);
  });
});

describe('certificates', () => {
  it('are for taking part until the event is complete, and promise no place before', () => {
    const tournament = event();
    expect(certificates(tournament).rows[1]).toEqual({
      id: 'a',
      name: 'Ann Alder',
      event: 'Spring Open',
      when: 'Leeds, 27 February – 1 March 2027',
    });
    for (const options of [{ kind: 'rank' }, { kind: 'prize' }, { top: 3 }]) {
      expect(() => certificates(tournament, options)).toThrow(/not complete/);
    }
    expect(toHTML(certificates(played(tournament), { kind: 'participation' }))).not.toMatch(/\dst place/);
  });

  it('give the place and the score, and say when a place is shared', () => {
    const report = certificates(played(event()), { top: 3 });
    expect(column(report, 'place')).toEqual(['1st place', '2nd place', '3rd place']);
    expect(column(report, 'score')).toEqual([3, 2, 1].map((n) => `with ${n} point${n > 1 ? 's' : ''} in 3 rounds`));
    expect(certificates(played(event(), true)).rows[3]).toMatchObject({
      place: 'shared 1st place',
      score: 'with 1½ points in 3 rounds',
    });
  });

  it('go by the final standings of stages, without a score', () => {
    const final = played(event({ pairingSystem: knockout, players: PLAYERS.slice(0, 2) }));
    const report = certificates([played(event(), true), final]);
    expect(column(report, 'place').slice(0, 2)).toEqual(['1st place', '2nd place']);
    expect(report.columns.map(({ key }) => key)).not.toContain('score');
  });

  it('leave out the expelled and whoever never played', () => {
    const tournament = event({ pairingSystem: dutch, rounds: 1 });
    tournament.withdraw('d');
    played(tournament).expel('a');
    expect(column(certificates(tournament), 'id').sort()).toEqual(['b', 'c']);
  });

  it('name the saved prizes, but no trophy that hangs on a tie', () => {
    const categories = [
      { name: 'Overall', amounts: [300, 200], trophies: ['Spring Cup'] },
      { name: 'Under 1850', only: 'rating<1850', amounts: [50] },
    ];
    const prized = (drawn) => certificates(played(event({ prizes: { categories } }), drawn), { kind: 'prize' });
    expect(column(prized(false), 'prizes')).toEqual([
      'Spring Cup for 1st place, Overall',
      '2nd prize, Overall',
      '1st prize, Under 1850',
    ]);
    expect(column(prized(true), 'prizes').join()).not.toMatch(/Cup|(1st|2nd) prize, Overall/);
    expect(prized(true).notes).toEqual([expect.stringContaining('until the tie for it is broken')]);
    expect(() => certificates(played(event()), { kind: 'prize' })).toThrow(/no saved prizes/);
  });
});

it.each([placeCards, labels, certificates])('%o keeps names as text, and private data off the page', (build) => {
  const report = build(played(event()));
  const html = toHTML(report);
  expect(html).toContain('<bdi>&lt;b&gt;Birch&lt;/b&gt;</bdi>');
  expect(html + toCSV(report).replace(/<.*>/g, '') + Object.keys(report.rows[0]).join()).not.toMatch(
    /<img|<b>|1990|example\.org|email/,
  );
  expect(() => build(event(), { paper: 'a5' })).toThrow(/a4/);
  expect(() => build(event(), { players: ['nobody'] })).toThrow(/nobody/);
  expect(() => build(event(), { size: 3 })).toThrow(/no option/);
});
