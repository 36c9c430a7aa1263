import { describe, expect, it } from 'vitest';
import { Competition } from 'wallchart/competition';
import { createKnockout, dutch, knockout, matchesOf } from 'wallchart/pairing';
import { clashes, nextMatches, planSchedule } from 'wallchart/schedule';
import { refusal, seeded } from '../support/simulate.js';
import {
  allMatches,
  at,
  decide,
  event,
  finishOf,
  league,
  minutesOf,
  people,
  planned,
  playOut,
  terms,
} from './events.js';

/** The minutes from the start at which each round's matches begin. */
function roundTimes(tournament) {
  const rounds = [];
  for (const { round, start } of matchesOf(tournament)) (rounds[round - 1] ??= []).push(minutesOf(start));
  return rounds.map((times) => [...new Set(times)].sort((a, b) => a - b));
}

const changed = (before, after) =>
  after.filter(
    (it) => !before.some((old) => old.match === it.match && old.start === it.start && old.place === it.place),
  );

const chess = (size) => league(size, 1, { sport: undefined });
const book = (whole, match, changes) => whole.run({ type: 'schedule', match, ...changes });

describe('a plan', () => {
  it('has the fields of a schedule command, in the order of play', () => {
    expect(planSchedule(event(createKnockout({ thirdPlace: true }), 4), terms(1, { rest: 10 }))).toEqual([
      { match: 'R1M1', place: 'Court 1', start: at(0) },
      { match: 'R1M2', place: 'Court 1', start: at(30) },
      { match: 'R2M2', place: 'Court 1', start: at(70) },
      { match: 'R2M1', place: 'Court 1', start: at(100) },
    ]);
  });

  it('goes by the saved settings and the times away of each player, which erasure removes', () => {
    const cup = event(knockout, 2, { details: { scheduling: terms(1) } });
    cup.updatePlayer('p1', { awayTimes: [{ from: '09:00', to: '11:00' }] });
    expect(planSchedule(cup)[0].start).toBe(at(60));
    expect(planSchedule(cup, { start: at(90) })[0].start).toBe(at(90));
    cup.erasePlayer('p1');
    expect(planSchedule(cup)[0].start).toBe(at(0));
  });

  it('waits for the date of a round', () => {
    const tournament = league(4, 1, { details: { roundDates: ['', '2027-03-06 14:00', '2027-03-07'] } });
    planned(tournament, terms(2));
    expect(roundTimes(tournament)).toEqual([[0], [240], [24 * 60]]);
  });

  it('starts a dated round when the places open, or at the moment that its date names', () => {
    const tournament = league(4, 1, { details: { roundDates: ['', '2027-03-06T15:00:00+01:00', '2027-03-07'] } });
    const places = ['A', 'B'].map((name) => ({ name, hours: [{ from: '09:00', to: '18:00' }] }));
    planned(tournament, terms(2, { places }));
    expect(roundTimes(tournament)).toEqual([[0], [240], [23 * 60]]);
  });

  it.each(['chess', 'darts'])('moves a round of %s whose date is put back, except for a pinned match', (sport) => {
    const tournament = league(4, 1, { sport });
    const { match } = planned(tournament, terms(2)).at(-1);
    tournament.run({ type: 'schedule', match, pinned: true });
    tournament.updateDetails({ roundDates: ['', '', '2027-03-07'] });
    expect(clashes(tournament, terms(2))).toMatchObject([{ message: expect.stringMatching(/date of its round/) }]);
    planned(tournament, terms(2));
    expect(roundTimes(tournament).map((times) => times.toSorted((a, b) => a - b))).toEqual([[0], [30], [60, 24 * 60]]);
    expect(clashes(tournament, terms(2))).toEqual([]);
  });

  it('leaves out a postponed match and those that wait for it', () => {
    const cup = event(knockout, 4);
    book(cup, 'R1M1', { postponed: true });
    book(cup, 'R2M1', { place: 'Court 1', start: at(120), pinned: true });
    expect(planSchedule(cup, terms(2)).map(({ match }) => match)).toEqual(['R1M2']);
    expect(clashes(cup, terms(2)).map(({ code }) => code)).toEqual(['order']);
  });

  it('keeps a pinned place or a pinned time alone, and finds the other', () => {
    const cup = event(knockout, 4);
    book(cup, 'R2M1', { place: 'Stage', pinned: true });
    book(cup, 'R1M1', { start: at(15), pinned: true });
    const plan = planSchedule(cup, terms(1));
    expect(plan.map(({ match, place, start }) => [match, place, minutesOf(start)])).toEqual([
      ['R1M1', 'Court 1', 15],
      ['R1M2', 'Court 1', 45],
      ['R2M1', 'Stage', 75],
    ]);
  });
});

describe('chess', () => {
  it('starts each round at once, also where one player is away', () => {
    const tournament = chess(6);
    planned(tournament, terms(5, { away: [{ player: 'p3', from: at(40), to: at(70) }] }));
    expect(roundTimes(tournament)).toEqual([[0], [70], [100], [130], [160]]);
  });

  it('with too few boards goes round by round, and under strict never lets two overlap', () => {
    const [usual, strict] = [chess(6), chess(6)];
    expect(finishOf(planned(usual, terms(2)))).toBe(8 * 30);
    expect(roundTimes(usual).slice(0, 2)).toEqual([
      [0, 30],
      [30, 60],
    ]);
    expect(finishOf(planned(strict, terms(2, { rounds: 'strict' })))).toBe(10 * 30);
    expect(roundTimes(strict).slice(0, 2)).toEqual([
      [0, 30],
      [60, 90],
    ]);
  });

  it('holds the whole next round for one long game, on the same boards', () => {
    const tournament = chess(6);
    const before = planned(tournament, terms(3));
    book(tournament, before[0].match, { started: true, minutes: 45 });
    const after = planned(tournament, terms(3));
    expect(roundTimes(tournament)).toEqual([[0], [45], [75], [105], [135]]);
    expect(after.map(({ match, place }) => [match, place])).toEqual(before.map(({ match, place }) => [match, place]));
  });

  it('lets one game be played early or late without moving its round', () => {
    const tournament = chess(6);
    const early = { match: matchesOf(tournament).at(-1).id, place: 'Court 2', start: at(0) };
    book(tournament, early.match, early);
    const plan = planned(tournament, terms(3));
    expect(plan).toContainEqual(early);
    book(tournament, plan[1].match, { start: at(600) });
    expect(changed(plan, planSchedule(tournament, terms(3))).map(({ match }) => match)).toEqual([plan[1].match]);
    expect(clashes(tournament, terms(3))).toEqual([]);
  });

  it('plans a Swiss round after the one before, in any game', () => {
    const swiss = event(dutch, 6);
    swiss.pairRound();
    planned(swiss, terms(2));
    playOut(swiss, seeded(1));
    swiss.pairRound();
    planned(swiss, terms(2));
    expect(roundTimes(swiss)).toEqual([
      [0, 30],
      [60, 90],
    ]);
  });
});

describe('a competition', () => {
  it('keeps the singles final from doubles in which a possible finalist plays', () => {
    const pairs = [
      { id: 'AB', roster: [{ id: 'p1' }, { id: 'x' }] },
      { id: 'CD', roster: [{ id: 'y' }, { id: 'z' }] },
    ];
    const sections = [
      { id: 'singles', tournament: event(knockout, 4) },
      { id: 'doubles', tournament: event(knockout, 0, { players: pairs }) },
    ];
    const open = new Competition({ sections });
    expect(finishOf(planned(open, terms(8)))).toBe(90);
    const final = allMatches(open).find(({ round }) => round === 2);
    open.run({ type: 'schedule', section: 'doubles', match: 'R1M1', start: final.start, place: 'Court 8' });
    expect(clashes(open, terms(8))).toMatchObject([{ code: 'player', player: 'p1', message: /may be in both/ }]);
  });

  it('reckons with someone who has a bye into a reseeded round', () => {
    const cup = event(createKnockout({ reseed: true }), 6);
    planned(cup, terms(2, { away: [{ player: 'p1', from: at(0), to: at(100) }] }));
    expect(roundTimes(cup)).toEqual([[0], [100], [130]]);
  });

  it('gives a section its own places and length, and plans a later stage after its groups', () => {
    const group = (id, size) => ({ id, tournament: league(0, 1, { players: people(size, id) }) });
    const cup = new Competition({ sections: [group('a', 2), group('b', 2), group('c', 4)] });
    cup.run({ type: 'addStage', id: 'final', from: ['a', 'b'], top: 1 });
    const options = terms(3, {
      sections: { a: { minutes: 100, places: ['Court 3'] }, final: { places: ['Court 1'] } },
    });
    expect(planned(cup, options)).toContainEqual(expect.objectContaining({ section: 'a', place: 'Court 3' }));
    for (const match of allMatches(cup).filter(({ section }) => section !== 'c')) decide(match);
    cup.run({ type: 'startStage', id: 'final' });
    const final = planSchedule(cup, options).find(({ section }) => section === 'final');
    expect(final.place).toBe('Court 1');
    expect(minutesOf(final.start)).toBeGreaterThanOrEqual(100);
  });
});

describe('after a delay', () => {
  function overrun() {
    const tournament = league(8);
    const before = planned(tournament, terms(2));
    book(tournament, before[0].match, { started: true, minutes: 40 });
    return { tournament, before };
  }

  it('moves only the match that is in the way', () => {
    const { tournament, before } = overrun();
    expect(changed(before, planSchedule(tournament, terms(2))).map(({ match }) => match)).toEqual([before[2].match]);
  });

  it('can let the order of play slip instead', () => {
    const { tournament, before } = overrun();
    const after = planSchedule(tournament, terms(2, { keep: 'order' }));
    const order = (plan) => plan.filter(({ place }) => place === 'Court 1').map(({ match }) => match);
    expect(order(after)).toEqual(order(before));
    expect(finishOf(after)).toBe(finishOf(before) + 10);
  });

  it('moves matches off a place that has closed, and no others', () => {
    const tournament = league(6);
    const before = planned(tournament, terms(3));
    const moved = changed(before, planSchedule(tournament, terms(2))).map(({ match }) => match);
    expect(moved.sort()).toEqual(before.flatMap(({ match, place }) => (place === 'Court 3' ? match : [])).sort());
  });

  it('knows from the present that a match is still in play, or has ended early', () => {
    const cup = event(knockout, 4);
    planned(cup, terms(1));
    book(cup, 'R1M1', { started: true });
    expect(planSchedule(cup, terms(1, { now: at(50) })).map(({ start }) => minutesOf(start))).toEqual([0, 55, 85]);
    decide(allMatches(cup)[0]);
    expect(planSchedule(cup, terms(1, { now: at(10), keep: 'nothing' }))[0].start).toBe(at(10));
  });
});

describe('the clocks', () => {
  const places = [{ name: 'Hall', hours: [{ from: '19:00', to: '20:00', days: ['sat', 'sun'] }] }];
  const starts = (options) => planSchedule(league(3), { minutes: 60, ...options }).map(({ start }) => start);

  it('keep the hours of a place when they go forward or back', () => {
    expect(starts({ places, start: '2027-03-27', timeZone: 'Europe/Berlin' })).toEqual([
      '2027-03-27T19:00:00+01:00',
      '2027-03-28T19:00:00+02:00',
      '2027-04-03T19:00:00+02:00',
    ]);
    expect(starts({ places, start: '2027-11-06', timeZone: 'America/New_York' }).slice(0, 2)).toEqual([
      '2027-11-06T19:00:00-04:00',
      '2027-11-07T19:00:00-05:00',
    ]);
  });

  it('do not change how long a match takes', () => {
    expect(starts({ places: ['A'], start: '2027-10-31T01:30', timeZone: 'Europe/Berlin' })).toEqual([
      '2027-10-31T01:30:00+02:00',
      '2027-10-31T02:30:00+02:00',
      '2027-10-31T02:30:00+01:00',
    ]);
  });

  it('are those of the start where no zone is named, also past midnight', () => {
    const late = [{ name: 'Bar', hours: [{ from: '23:30', to: '01:30' }] }];
    expect(starts({ places: late, start: '2027-03-06T10:00+05:30' })).toEqual([
      '2027-03-06T23:30:00+05:30',
      '2027-03-07T00:30:00+05:30',
      '2027-03-07T23:30:00+05:30',
    ]);
  });
});

describe('a refusal', () => {
  const open = (from, to) => ({ places: [{ name: 'A', hours: [{ from, to }] }] });
  it.each([
    [open(at(0), at(70)), /only 2 of the 3 matches fit/],
    [open('10:00', '10:20'), /no place is open for 30 minutes/],
    [{ away: [{ player: 'p1', from: '00:00', to: '24:00' }] }, /"p1" is away/],
  ])('gives the reason: %j', (options, reason) => {
    const plan = () => planSchedule(event(knockout, 4), terms(1, options));
    expect(plan).toThrow(reason);
    expect(refusal(plan)).toBe('no-legal-schedule');
  });

  it('names a pinned match that comes too early, or that clashes with another', () => {
    const cup = event(knockout, 4);
    book(cup, 'R2M1', { place: 'Court 1', start: at(30), pinned: true });
    expect(planSchedule(cup, terms(2))).toHaveLength(3);
    expect(() => planSchedule(cup, terms(1))).toThrow(/must start by 2027-03-06 10:00, since R2M1/);
    book(cup, 'R1M1', { place: 'Court 1', start: at(10), pinned: true });
    expect(() => planSchedule(cup, terms(2))).toThrow(/A pinned match cannot stay.*both on Court 1/);
  });

  it.each([
    [{ places: [] }, /number of places/],
    [{ places: ['A', 'A'] }, /listed twice/],
    [{ places: undefined }, /needs at least one place/],
    [{ minutes: undefined }, /needs the length/],
    [{ minutes: 0 }, /minutes must be/],
    [{ rest: -1 }, /rest must be/],
    [{ start: undefined }, /needs the time/],
    [{ start: 'soon' }, /is not a date/],
    [{ start: '2027-03-06T10:00' }, /needs a time zone/],
    [{ start: '2027-03-28T01:30', timeZone: 'Europe/London' }, /does not exist/],
    [{ start: '2027-10-31T01:30', timeZone: 'Europe/London' }, /occurs twice/],
    [{ timeZone: 'Mars/Olympus' }, /no time zone/],
    [{ breaks: [{ from: at(10), to: at(5) }] }, /does not end after/],
    [{ breaks: [{ from: '12:00', to: at(5) }] }, /a date at both ends/],
    [{ away: [{ player: 'zed', from: at(0), to: at(5) }] }, /Nobody in the event/],
    [{ places: 4 }, /a list such as \["Court 1"/],
    [{ places: [{ id: 'A' }] }, /no field "id".*"name": "Court 1"/],
    [{ breaks: [{ start: at(0), end: at(5) }] }, /no field "start".*"from": "09:00"/],
    [{ away: { p1: [] } }, /a list such as \[\{ "player"/],
    [{ sections: { open: {} } }, /no section or stage "open"/],
    [{ rests: 5 }, /The nearest is "rest"/],
  ])('of the options %j', (options, reason) => {
    expect(() => planSchedule(league(3), terms(1, options))).toThrow(reason);
  });
});

describe('the queue', () => {
  it('fills each free place with a match that is ready, and none twice', () => {
    const cup = event(knockout, 6);
    const first = nextMatches(cup, terms(3));
    expect(first.map(({ match, place }) => `${match} ${place}`)).toEqual(['R1M1 Court 1', 'R1M2 Court 2']);
    for (const call of first) cup.run({ type: 'schedule', ...call, started: true });
    expect(nextMatches(cup, terms(3, { now: at(200) }))).toEqual([]);
    decide(allMatches(cup)[1]);
    expect(nextMatches(cup, terms(3, { now: at(35), rest: 10 }))).toEqual([]);
    expect(nextMatches(cup, terms(3, { now: at(40), rest: 10 }))).toEqual([
      { match: 'R2M2', place: 'Court 2', start: at(40) },
    ]);
    expect(nextMatches(cup, terms(3, { now: at(40), place: 'Court 1' }))).toEqual([]);
  });

  it('needs the length of a match only to count rest, and clashes only for a match that has a time', () => {
    const tournament = league(4);
    const calls = nextMatches(tournament, { places: ['A', 'B'], now: at(0) });
    expect(calls.map(({ place }) => place)).toEqual(['A', 'B']);
    expect(() => nextMatches(tournament, { places: ['A'], rest: 10 })).toThrow(/needs the length/);
    expect(clashes(tournament)).toEqual([]);
    tournament.run({ type: 'schedule', ...calls[0] });
    expect(() => clashes(tournament)).toThrow(/needs the length/);
  });

  it('follows a plan, and leaves room for a pinned match', () => {
    const tournament = league(6);
    const plan = planned(tournament, terms(2));
    expect(nextMatches(tournament, terms(2))).toEqual(plan.slice(0, 2));
    book(tournament, plan[0].match, { start: at(20), pinned: true });
    expect(nextMatches(tournament, terms(2))).toEqual([plan[1]]);
  });
});
