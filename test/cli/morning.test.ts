import { describe, expect, it } from 'vitest';
import { audit } from 'wallchart/audit';
import { office } from './event.js';

const SHEET = 'Name,Rating,Byes\nAlder,2000,1\nBirch,1900,"R1, R3"\nCedar,1800,2 and 4\nElm,1700,\nFir,1600,\n';
const byesOf = (tournament) =>
  tournament.requestedByes.map(({ player, round, kind }) => `${player} ${round} ${kind}`).sort();

describe('byes from the sheet', () => {
  it('are entered as asked where the event states no limit, and the audit goes by FIDE', async () => {
    const { ok, open } = office({ 'byes.csv': SHEET });
    expect(await ok('new e.json --players byes.csv --rounds 5')).toMatch(
      /Entered 5 byes for 3 players.\nMore than one/,
    );
    expect(byesOf(open())).toEqual(['p1 1', 'p2 1', 'p2 3', 'p3 2', 'p3 4'].map((it) => `${it} half-bye`));
    expect(audit(open()).map(({ code }) => code)).toEqual(['second-half-bye', 'second-half-bye']);
    await ok('settings e.json --byes 2');
    expect(audit(open())).toEqual([]);
    expect(await ok('settings e.json')).toMatch(/^byes +2$/m);
    expect(await ok('settings e.json --byes 1')).toContain('Birch has a zero-point bye in round 3.');
    expect(audit(open())).toEqual([]);
  });

  it('are worth nothing past the limit, which also holds for later requests and survives TRF', async () => {
    const { ok, open, refused } = office({ 'byes.csv': SHEET });
    expect(await ok('new e.json --players byes.csv --rounds 5 --byes 1')).toContain(
      'Line 3: the event allows 1 half-point bye, so Birch gets no points in round 3.',
    );
    expect(byesOf(open())).toEqual([
      'p1 1 half-bye',
      'p2 1 half-bye',
      'p2 3 zero-bye',
      'p3 2 half-bye',
      'p3 4 zero-bye',
    ]);
    expect(await refused('bye e.json Alder 4')).toContain('the event allows 1');
    await ok('convert e.json -o e.trf');
    await ok('convert e.trf -o back.json');
    expect(open('back.json').settings.halfByes).toBe(1);
  });

  it('stop the event from being made while one is unclear or for a round that it lacks', async () => {
    const { ok, open, refused } = office({ 'date.csv': SHEET.replace('2 and 4', '04-Feb'), 'byes.csv': SHEET });
    expect(await refused('new e.json --players date.csv --rounds 5')).toMatch(
      /Line 4: "04-Feb" under "Byes"[^]*--force/,
    );
    expect(await refused('new e.json --players byes.csv --rounds 3')).toMatch(
      /Line 4: "Cedar" asks for a bye in round 4/,
    );
    await ok('new e.json --players byes.csv --rounds 3 --force');
    expect(byesOf(open())).toHaveLength(4);
    expect(await ok('new rr.json --players byes.csv --system round-robin')).toMatch(/round robin.*line 2, 3 and 4/);
  });

  it('come with late entries, also for a round that is paired, and go with one undo', async () => {
    const { ok, open, play } = office({ 'late.csv': 'Name;Bye R1;Bye R3;Bye R4\nOak;x;;\nPine;;x;x\n' });
    await ok('new e.json --players entries.csv --rounds 5');
    await play();
    await ok('add e.json --players late.csv');
    expect(open().card('p9').score).toBe(0.5);
    expect(byesOf(open())).toEqual(['p10 3 half-bye', 'p10 4 half-bye']);
    await ok('undo e.json');
    expect([open().playerCount, byesOf(open())]).toEqual([8, []]);
  });
});

describe('check-in', () => {
  it('holds up the pairing until it is closed, and follows up on whoever never came', async () => {
    const { ok, call, refused } = office();
    await ok('new e.json --players entries.csv --rounds 5');
    expect(await ok('check-in e.json')).toContain('wallchart check-in e.json --open');
    await ok('bye e.json Larch 1');
    expect(await ok('check-in e.json Alder "Birch, Bo" 3,4 Fir')).toContain('5 of 7 are in');
    await ok('check-out e.json Fir');
    expect(await ok('check-in e.json')).toContain('Not yet in: Fir, Ed; Hazel, Flo and Ilex, Gus.');
    expect(await ok('status e.json')).toMatch(/4 of 7 are in[^]*Next: wallchart check-in e.json PLAYER/);
    expect(JSON.parse(await ok('check-in e.json --format json')).awaited).toEqual(['p5', 'p6', 'p7']);
    for (const line of ['next e.json', 'next e.json --absent Fir', 'pair e.json']) {
      expect(await refused(line)).toMatch(/waiting for .*Hazel[^]*check-in e.json --close/);
    }
    expect(await ok('check-in e.json --close')).toContain('Fir, Ed; Hazel, Flo and Ilex, Gus are left out of round 1.');
    expect(await ok('check-in e.json Larch')).toContain('keeps the bye');
    await ok('next e.json');
    expect(await ok('check-in e.json Fir Hazel')).toContain('wallchart board e.json "Fir, Ed" OPPONENT');
    await ok('board e.json Fir Hazel --force');
    await ok('result e.json', '1-0\n1-0\n1-0\n');
    const { stderr } = await call('next e.json');
    expect(stderr.match(/warning: .*? did not check in for round 1/g)).toEqual([
      'warning: Ilex, Gus did not check in for round 1',
    ]);
  });

  it('can take everyone in, and withdraw by choice', async () => {
    const { ok, open, refused } = office();
    await ok('new e.json --players entries.csv --rounds 5');
    await ok('check-in e.json --all');
    await ok('check-out e.json Elm');
    expect(await refused('check-in e.json --absent withdraw')).toContain('without --close');
    expect(await ok('check-in e.json --close --absent withdraw')).toContain('Elm, Di is withdrawn');
    await ok('undo e.json');
    expect(open().checkInList).toMatchObject({ open: true, awaited: ['p4'] });
  });
});

describe('round dates', () => {
  it('reach the sheets, PGN and TRF, and come back from it', async () => {
    const { ok, open, read } = office();
    await ok('new e.json --players entries.csv --rounds 4 --round-dates "5 March 2027 7pm, 2027-03-06T09:30, 14:30"');
    await ok('dates e.json 4 7.3.2027');
    const dates = ['2027-03-05 19:00', '2027-03-06 09:30', '2027-03-06 14:30', '2027-03-07'];
    expect(open().details.roundDates).toEqual(dates);
    expect(await ok('next e.json')).toContain('round 1 (2027-03-05 19:00)');
    for (const type of ['names', 'slips', 'fixtures'])
      expect(await ok(`report e.json --type ${type}`)).toContain(dates[0]);
    expect(await ok('pgn e.json')).toMatch(/\[Date "2027.03.05"\][^]*\[Time "19:00:00"\]/);
    await ok('convert e.json -o e.trf');
    expect(read('e.trf')).toMatch(/^132 +27\/03\/05 +27\/03\/06 +27\/03\/06 +27\/03\/07/m);
    await ok('convert e.trf -o back.json');
    expect(open('back.json').details.roundDates).toEqual(dates);
  });

  it('follow an interval, and can be changed one by one', async () => {
    const { ok, open, call } = office();
    await ok('new e.json --players entries.csv --rounds 3');
    await ok('dates e.json 1 2028-02-22 19:30 --every 7');
    await ok('dates e.json 2 20:00');
    expect(open().details.roundDates).toEqual(['2028-02-22 19:30', '2028-02-29 20:00', '2028-03-07 19:30']);
    expect(await ok('dates e.json 3 none')).toContain('Round 3: no date');
    expect((await call('dates e.json 3 2028-02-01')).stderr).toContain('Round 3 does not start after round 2.');
  });

  it.each([
    ['dates e.json 1 03/04/2027', 'ambiguous'],
    ['dates e.json 1 2027-02-30', 'is not a date'],
    ['dates e.json 1 2027-03-06 25:00', 'no time'],
    ['dates e.json 1 10:00', 'has no day'],
    ['dates e.json 4 2027-03-06', 'no round 4'],
    ['settings e.json --round-dates "6 March 2027, 10:00"', 'no comma'],
  ])('refuses %s', async (line, cause) => {
    const { ok, refused } = office();
    await ok('new e.json --players entries.csv --rounds 3');
    expect(await refused(line)).toContain(cause);
  });
});

it('prints place cards, labels and certificates', async () => {
  const { ok, read, refused, play } = office();
  await ok('new e.json --players entries.csv --rounds 1 --name Spring');
  await ok('report e.json --type place-cards --paper letter -o cards.html');
  expect(read('cards.html').match(/<section class="wallchart-sheet place-cards letter">/g)).toHaveLength(4);
  expect(await ok('report e.json --type labels --player Birch -f csv')).toBe(
    'Name,Rating,Event\r\nBo Birch,2350,Spring\r\n',
  );
  expect(await refused('report e.json --type certificates --kind rank')).toContain('--kind participation');
  await play();
  expect(await ok('report e.json --type certificates --top 1')).toContain('shared 1st place');
});
