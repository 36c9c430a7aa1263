// The file as other programs and a rating officer read it.
import { describe, expect, it } from 'vitest';
import { Tournament } from 'wallchart';
import { dutch, knockout, roundRobin } from 'wallchart/pairing';
import { ratingChanges } from 'wallchart/ratings';
import { fromTRF, readTRF, toTRF } from 'wallchart/trf';
import { savedWith } from '../ratings/events.js';
import {
  columns,
  errorOf,
  field,
  file,
  kinds,
  linesOf,
  open,
  openWithWarnings,
  player,
  ROUND_ONE,
  scores,
  swiss,
  writeWithWarnings,
} from './files.js';

const column = (text, from, to) => linesOf(text, '001').map((line) => line.slice(from - 1, to).trim());
const ratings = (text) => column(text, 49, 52);
const names = (event) => event.history().players.map(({ player }) => player.name);

function playOut(event, outcome = () => ({ result: 0.5 })) {
  while (!event.isComplete) {
    for (const board of event.pairRound().pairings) event.recordResult({ ...board, ...outcome() });
  }
  return event;
}

describe('the rating column', () => {
  it.each([2026, 2016])("has only FIDE's ratings, and TRF %i still gives the event's numbers", (version) => {
    const players = [
      { id: 'w', name: 'Weak', rating: 1700, nationalRating: 1710 },
      { id: 't', name: 'Top', rating: 2300, nationalRating: 2310 },
      { id: 's', name: 'Strong', nationalRating: 2290 },
    ];
    const text = toTRF(swiss(0, { players, seeding: 'national-else-rating' }), { version });
    expect([ratings(text), linesOf(text, '072')]).toEqual([['2300', '', '1700'], ['072 2']]);
    const copy = fromTRF(text);
    copy.addPlayer({ id: 'late', name: 'Late', nationalRating: 2000 });
    expect(names(copy)).toEqual(['Top', 'Strong', 'Late', 'Weak']);
  });

  it('is blank for a rating under the floor of its day, which a note keeps', () => {
    const players = [1400, 1399, 1000, 950].map((rating) => ({ id: `r${rating}`, rating }));
    const { text, warnings } = writeWithWarnings(swiss(0, { players }));
    expect([ratings(text), linesOf(text, '072')]).toEqual([['1400', '', '', ''], ['072 1']]);
    expect(warnings).toMatchObject([{ code: 'other-programs', message: expect.stringContaining('2, 3, 4') }]);
    expect(fromTRF(text).players.map(({ rating }) => rating)).toEqual([1400, 1399, 1000, 950]);
    const earlier = swiss(0, { players, details: { startDate: '2024-02-29' } });
    expect(ratings(toTRF(earlier))).toEqual(['1400', '1399', '1000', '']);
    expect(ratings(toTRF(swiss(0, { players, sport: 'go' })))).toEqual(['1400', '1399', '1000', '950']);
  });

  it.each([
    ['042 28. 07. 2005', '1200'],
    ['042 28.04.18', '1200'],
    ['042 2024', '1200'],
    ['012 No date', '1200'],
    ['042 2024/03/01', ''],
  ])('of a file with "%s" has "%s" for its rating of 1200', (header, written) => {
    const event = open(header, columns('001', { 8: '1', 49: '1200' }), player(2));
    expect(ratings(toTRF(event))).toEqual([written, '']);
    event.updateDetails({ startDate: '2026-03-14' });
    expect(ratings(toTRF(event))).toEqual(['', '']);
  });

  it('does not take in a rating that a file had only in a note', () => {
    const text = toTRF(swiss(0, { players: [{ id: 'a', rating: 1200 }, { id: 'b' }] }));
    expect(ratings(toTRF(fromTRF(text)))).toEqual(['', '']);
  });
});

it('writes the higher of two titles, and keeps both', () => {
  const titles = ['FM/WGM', 'WIM, IM', 'wg', 'NM'];
  const text = toTRF(swiss(0, { players: titles.map((title) => ({ id: title, title })), seeding: 'given' }));
  expect(column(text, 11, 13)).toEqual(['WGM', 'IM', 'WGM', 'NM']);
  expect(fromTRF(text).players.map(({ title }) => title)).toEqual(titles);
});

describe('dates', () => {
  it.each([
    ['1990', '1990/00/00', '1990/00/00'],
    ['1990-05', '1990/05/00', '1990/05/00'],
    ['17.05.1990', '1990/05/17', '1990/05/17'],
    ['01/02/1990', '1990/00/00', '01/02/1990'],
    ['31.02.1990', '1990/00/00', '31.02.1990'],
    ['unknown', '', 'unknown'],
  ])('the date of birth %s is written as "%s"', (birthDate, written, readBack) => {
    const text = toTRF(swiss(0, { players: [{ id: 'a', birthDate }, { id: 'b' }] }));
    expect([column(text, 70, 79)[0], fromTRF(text).players[0].birthDate]).toEqual([written, readBack]);
  });

  it.each([
    [{ startDate: '14/03/26' }, /start date "14\/03\/26" is ambiguous/],
    [{ startDate: '31.02.2026' }, /start date "31.02.2026" is not a date/],
    [{ endDate: '2026-04-31' }, /end date "2026-04-31" is not a date/],
  ])('%j is refused', (details, message) => {
    expect(() => toTRF(savedWith(swiss(2), details))).toThrow(message);
  });

  it("of another program's file are passed on as they are", () => {
    const event = open('042 10.09.13', 'XXR 3', ROUND_ONE);
    const { text, warnings } = writeWithWarnings(event);
    expect([linesOf(text, '042'), warnings[0].code]).toEqual([['042 10.09.13'], 'other-programs']);
    event.updateDetails({ startDate: 'next spring' });
    expect(errorOf(() => toTRF(event)).code).toBe('invalid-argument');
  });

  it.each([
    [{ roundDates: ['2027-03-06 10:00', '', '7 March 2027'] }, ['042 2027/03/06', '052 2027/03/07']],
    [{ roundDates: ['2027-03-06', '2027-03-07'] }, ['042 2027/03/06']],
    [{ roundDates: ['', '2027-03-06', '2027-03-07'] }, ['052 2027/03/07']],
    [{ roundDates: ['2027-03-06', '', '2027-03-07'], startDate: '2027/03/05' }, ['042 2027/03/05', '052 2027/03/07']],
    [{ roundDates: ['27/03/06', '', '03/04/2027'] }, []],
  ])('of the event default to those of its first and last round: %j', (details, lines) => {
    const event = savedWith(swiss(4, { rounds: 3 }), details);
    const text = toTRF(event);
    expect([...linesOf(text, '042'), ...linesOf(text, '052')]).toEqual(lines);
    expect(fromTRF(text).details).toEqual(details);
    expect(toTRF(fromTRF(text))).toBe(text);
  });

  it('that come from the rounds satisfy a rating report, and can be edited in the file', () => {
    const details = { roundDates: ['2027-03-06', '2027-03-07'], chiefArbiter: 'Reed, Al', timeControl: '90+30' };
    const { text, warnings } = writeWithWarnings(playOut(swiss(4, { rounds: 2, details })));
    expect(warnings).toEqual([]);
    expect(fromTRF(text.replace('052 2027/03/07', '052 2027/03/08')).details).toEqual({
      ...details,
      endDate: '2027/03/08',
    });
  });

  it('of the rounds have the year first', () => {
    const roundDates = ['14.03.2026', '2026-4-2', '03/04/2026'];
    const { text, warnings } = writeWithWarnings(savedWith(swiss(2), { roundDates }));
    expect(warnings).toMatchObject([{ message: expect.stringContaining('round dates "03/04/2026".') }]);
    expect(linesOf(text, '132')).toEqual([columns('132', { 92: '26/03/14', 102: '26/04/02' })]);
    expect(fromTRF(text).details.roundDates).toEqual(roundDates);
  });

  it('and titles that an earlier release shortened otherwise are restored from its notes', () => {
    const { event, warnings } = openWithWarnings(
      columns('132', { 92: '14.03.26' }),
      '### wallchart dates {"rounds":["14.03.2026"]}',
      ROUND_ONE,
      '### wallchart person {"id":"1","title":"FM/WGM"}',
    );
    expect([event.details.roundDates, event.players[0].title, warnings]).toEqual([['14.03.2026'], 'FM/WGM', []]);
  });
});

it.each([
  ['600+5', 'rapid'],
  ['180', 'blitz'],
  ['120+1', 'blitz'],
  ['60', 'blitz'],
  ['40/5400+30:1800+30', 'standard'],
])('takes the coded time control %s for %s, where the file has none in words', (seconds, rate) => {
  expect(ratingChanges(open(`222 ${seconds}`, ROUND_ONE))[0].rate).toBe(rate);
});

describe("a round robin's free round", () => {
  const marked = (points) => [
    player(1, ['0000 - U', '2 w 1', '3 b 1'], { points: points[0] }),
    player(2, ['3 w =', '1 b 0', '0000 - U'], { points: points[1] }),
    player(3, ['2 b =', '0000 - U', '1 w 0'], { points: points[2] }),
  ];

  it.each([[['3.0', '1.5', '1.5']], [['2.0', '0.5', '0.5']]])('may be marked U, with the totals %j', (points) => {
    const { event, warnings } = openWithWarnings('192 BERGER_ROUNDROBIN', marked(points));
    expect([kinds(event, '1'), scores(event), warnings]).toEqual([['rest', 'game', 'game'], [2, 0.5, 0.5], []]);
    const { players, games, context } = event.pairingInput(2);
    expect(event.system(players, games, context)).toEqual({
      pairings: [{ white: '1', black: '2' }],
      byes: [{ player: '3' }],
    });
  });

  it('is written as an allocated bye worth nothing, and in TRF16 as Z', () => {
    const event = playOut(swiss(3, { pairingSystem: roundRobin }));
    const text = toTRF(event);
    expect(column(text, 81, 99)[0]).toBe('1.0    1  0000 - U');
    expect(linesOf(text, '162')).toEqual(['162  W 1.0    D 0.5    L 0.0    P 0.0']);
    expect(linesOf(text, '###')).toEqual([]);
    expect(fromTRF(text).scoring).toEqual(event.scoring);
    expect(column(toTRF(event, { version: 2016 }), 92, 99)[0]).toBe('0000 - Z');
  });

  it.each([
    [{ win: 3, draw: 1 }, 'U'],
    [{ pairingBye: 0 }, 'U'],
    [{ zeroBye: 0.5 }, 'U'],
    [{ pairingBye: 0.5 }, 'Z'],
    [{ blackWin: 1.5 }, 'Z'],
  ])('under the scoring %j is %s, so that the file gives it no points', (scoring, code) => {
    const event = playOut(swiss(3, { pairingSystem: roundRobin, scoring }));
    const text = toTRF(event);
    const copy = fromTRF(text);
    expect([column(text, 99, 99)[0], scores(copy), copy.scoring]).toEqual([code, scores(event), event.scoring]);
  });

  it('of a team stands in record 320', () => {
    const league = swiss(3, { pairingSystem: roundRobin, scoring: { match: { games: 2 } } });
    const text = toTRF(playOut(league, () => ({ result: 0.5, scored: { white: 1, black: 1 } })));
    expect([linesOf(text, '320'), linesOf(text, '###')]).toEqual([['320  0.0  0.0   1   3   2'], []]);
    const copy = fromTRF(text);
    expect([kinds(copy, '1'), copy.scoring]).toEqual([['rest', 'game', 'game'], league.scoring]);
  });
});

describe('the report of a finished event', () => {
  const details = { startDate: '2026-03-14', endDate: '2026-03-15', chiefArbiter: 'Oak, Olga', timeControl: '90+30' };
  const gaps = (event) =>
    writeWithWarnings(event)
      .warnings.filter(({ code }) => code === 'incomplete')
      .map(({ message }) => message);

  it('warns of what a rating officer will miss', () => {
    expect(gaps(playOut(swiss(4)))).toEqual([
      'The rating report lacks the start date, the end date, the chief arbiter, the time control.',
    ]);
    const players = field(4).map((entry, index) => ({ ...entry, fideId: index }));
    expect(gaps(playOut(swiss(4, { players, details })))).toEqual(['The rating report lacks the FIDE ids of 1.']);
  });

  it('names players in a warning, but only numbers them in the file', () => {
    const players = field(4).map((entry, index) => ({ ...entry, fideId: index, name: `Oak ${'ABCD'[index]}` }));
    const event = playOut(swiss(4, { players, details }));
    const { white, black } = event.boards(1)[0];
    event.updateResult(1, { white, black, result: 1 });
    const { text, warnings } = writeWithWarnings(event);
    expect(gaps(event)).toEqual(['The rating report lacks the FIDE ids of Oak A (1).']);
    expect(warnings[0].message).toContain('earlier results of Oak A (1), Oak C (3).');
    expect(text).toContain('earlier results of 1, 3.');
    expect(text).not.toContain('(1)');
  });

  it('names the team matches that lack their games or their players', () => {
    const match = (outcome) =>
      playOut(swiss(2, { rounds: 1, details, scoring: { match: { games: 1 } } }), () => outcome);
    const missed = ['The rating report lacks the games or the players of 1 - 2 in round 1.'];
    expect(gaps(match({ result: 1, scored: { white: 1, black: 0 } }))).toEqual(missed);
    expect(gaps(match({ boards: [{ result: 1 }] }))).toEqual(missed);
    expect(gaps(match({ boards: [{ white: 'a', black: 'b', result: 1 }] }))).toEqual([]);
  });

  it('is not asked of an event that goes on, or is not chess', () => {
    expect([gaps(playOut(swiss(4, { details }))), gaps(swiss(4)), gaps(playOut(swiss(4, { sport: 'go' })))]).toEqual([
      [],
      [],
      [],
    ]);
  });
});

describe('names in the findings of the audit', () => {
  function swapped() {
    const players = ['Alder', 'Birch', 'Cedar', 'Elm', 'Fir'].map((name, index) => ({ id: `p${index}`, name }));
    const event = new Tournament({ pairingSystem: dutch, players, rounds: 3 });
    event.requestBye('p1', 1, 'full-bye');
    event.pairRound();
    event.swapPlayers('p0', 'p2');
    return toTRF(event);
  }

  it('go when the person is erased from the event that was read', () => {
    expect(linesOf(swapped(), '### Audit').join()).toContain('Birch');
    const event = fromTRF(swapped());
    event.erasePlayer('2');
    expect(toTRF(event) + JSON.stringify(event)).not.toContain('Birch');
  });

  it('are not written again where an earlier release left an erased one behind', () => {
    const lines = ['### Audit (round-differs, round 1): Birch met Alder.'];
    const event = Tournament.fromJSON({ ...swiss(2).toJSON(), details: { trf: { lines } }, erased: ['p2'] }, dutch);
    expect(linesOf(toTRF(event), '###')).toEqual(['### Audit (round-differs, round 1): The text is erased.']);
  });
});

describe('an erased name', () => {
  const players = ['ann', 'bo', 'cy', 'di'].map((name) => ({ id: `${name}@example.org`, name: `Person ${name}` }));

  it.each([
    ['a Swiss', { pairingSystem: dutch, rounds: 1 }],
    ['a knockout', { pairingSystem: knockout }],
  ])('is not replaced by the id in %s, also for someone who handed a seat over', (_, options) => {
    const event = new Tournament({ players, ...options });
    for (const board of event.pairRound().pairings) event.recordResult({ ...board, result: 1 });
    event.replacePlayer('ann@example.org', { id: 'new' });
    for (const id of ['ann@example.org', 'bo@example.org']) event.erasePlayer(id);
    const { text, warnings } = writeWithWarnings(event);
    expect(text + JSON.stringify(warnings)).not.toMatch(/@|Person (ann|bo)/);
    expect(text).toContain('Person cy');
  });

  it('is not replaced by the id of a team or of its members', () => {
    const teams = [0, 2].map((at) => ({ id: `team${at}@example.org`, name: 'T', roster: players.slice(at, at + 2) }));
    const event = swiss(0, { players: teams, scoring: { match: { games: 2 } } });
    event.erasePlayer('team0@example.org');
    expect(toTRF(event)).not.toMatch(/@|Person (ann|bo)/);
  });

  it('leaves the comments and national records of a file that was read', () => {
    const national = columns('FRA', { 5: '   2', 15: 'Player 2', 49: '1500' });
    const event = open('### Player 2 arrived late', ROUND_ONE, national);
    event.erasePlayer('2', { fields: ['name'] });
    expect(toTRF(event) + JSON.stringify(event)).not.toContain('Player 2');
  });
});

describe('a penalty', () => {
  const penalty = (round) => columns('299', { 14: '-1.0', 20: round, 24: '   1' });
  const opponentOfOne = (event) => {
    const { white, black } = event.previewRound().pairings.find((board) => Object.values(board).includes('1'));
    return white === '1' ? black : white;
  };
  const SIX = [
    player(1, ['4 w 1']),
    player(2, ['5 b 1']),
    player(3, ['6 w =']),
    player(4, ['1 b 0']),
    player(5, ['2 w 0']),
    player(6, ['3 b =']),
  ];

  it('counts for pairing from the next round, and with round 999 in the standings only', () => {
    const counted = open('XXR 3', SIX, penalty('  1'));
    const listed = open('XXR 3', SIX, penalty('999'));
    expect([opponentOfOne(counted) === '2', opponentOfOne(listed)]).toEqual([false, '2']);
    expect(counted.adjustments[0]).not.toHaveProperty('standingsOnly');
    expect(listed.adjustments).toMatchObject([{ player: '1', points: -1, standingsOnly: true }]);
    expect(listed.standings()).toEqual(counted.standings());
    expect([linesOf(toTRF(counted), '299'), linesOf(toTRF(listed), '299')]).toEqual([
      [penalty('  1')],
      [penalty('999')],
    ]);
  });

  it.each([2026, 2016])('keeps its round, its reach and the order of the boards in TRF %i', (version) => {
    const event = open('XXR 3', SIX);
    event.adjustScore('1', -1, { reason: 'Phone' });
    event.adjustScore('2', -0.5, { reason: 'Late', standingsOnly: true });
    event.pairRound();
    const text = toTRF(event, { version });
    expect(text).not.toMatch(/wallchart order|past-differs/);
    expect([fromTRF(text).adjustments, fromTRF(text).boards()]).toEqual([event.adjustments, event.boards()]);
  });

  it('that is dated back is told, since a checker would pair with it', () => {
    const event = open('XXR 3', SIX);
    event.pairRound();
    event.adjustScore('1', -1, { reason: 'Phone', round: 1 });
    expect(writeWithWarnings(event).warnings).toMatchObject([{ code: 'past-differs', round: 2 }]);
  });

  it("in an earlier release's file still counts in the standings only", () => {
    const event = open('XXR 3', SIX, penalty('  1'), '### wallchart adjustment {"reason":"Phone"}');
    expect(event.adjustments).toEqual([{ player: '1', points: -1, round: 1, standingsOnly: true, reason: 'Phone' }]);
  });
});

it('does not pair a cup as a Swiss, unless that is only its name', () => {
  for (const type of ['Cup', 'Individual: Cup', 'Pokal']) {
    expect(errorOf(() => open(`092 ${type}`, 'XXR 3', ROUND_ONE).pairRound()).code).toBe('unknown-system');
  }
  expect(open('092 Spring Cup', 'XXR 3', ROUND_ONE).pairRound().pairings).toHaveLength(2);
});

it.each([
  ['toTRF', () => toTRF(swiss(2), { round: 0 }), 'rounds'],
  ['fromTRF', () => fromTRF(file(ROUND_ONE), { pairingsystem: dutch }), 'pairingSystem'],
  ['readTRF', () => readTRF(file(ROUND_ONE), { onWarn() {} }), 'onWarning'],
])('%s refuses an unknown option, and names the nearest', (name, call, nearest) => {
  expect(call).toThrow(new RegExp(`^${name} has no option .* The nearest is "${nearest}"`));
});
