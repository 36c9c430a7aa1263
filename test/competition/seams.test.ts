// Where a competition meets the other facts of a tournament: ids of matches, schedules, board numbers and undo.
import { describe, expect, it } from 'vitest';
import { Tournament } from 'wallchart';
import { audit } from 'wallchart/audit';
import { Competition } from 'wallchart/competition';
import { knockout, matchesOf, pairingSystemById, roundRobin } from 'wallchart/pairing';
import { recordPGN, toPGN } from 'wallchart/pgn';
import { everyoneByName, website } from 'wallchart/reports';
import { fromTRF, toTRF, toTRFs } from 'wallchart/trf';
import { sectionOfBoard } from '../../src/desk/results.js';
import { congress, entrants, playOut, playRound, refusal, swiss } from './events.js';

const eventOf = (sections) =>
  new Competition({ sections: Object.entries(sections).map(([id, tournament]) => ({ id, tournament })) });
const league = (prefix) => new Tournament({ pairingSystem: roundRobin, players: entrants(prefix, 4) });
const cup = (prefix) => new Tournament({ pairingSystem: knockout, players: entrants(prefix, 4) });
const boards = (event, id, round = 1) =>
  event
    .section(id)
    .boards(round)
    .map(({ board }) => board);

function paired(event) {
  for (const { tournament } of event.sections) tournament.pairRound();
  return event;
}

describe('a change of system', () => {
  const systems = ['dutch', 'double-swiss', 'adjacent', 'round-robin', { id: 'knockout', options: { bestOf: 3 } }];
  const made = (system) =>
    new Tournament({
      pairingSystem: pairingSystemById(system),
      players: entrants('a', 4),
      scoring: { forfeitLoss: -1 },
    });

  it.each(systems.flatMap((from) => systems.map((to) => [from, to])))(
    'from %j to %j scores as a new event does',
    (from, to) => {
      const event = eventOf({ a: made(from) });
      event.run({ type: 'setSystem', section: 'a', system: to });
      expect(event.section('a').settings.scoring).toEqual(made(to).settings.scoring);
    },
  );
});

describe('a command that names a match', () => {
  it('finds the one section that has it', () => {
    const event = paired(congress());
    event.run({ type: 'recordResult', match: 'R1M5', result: 1 });
    event.run({ type: 'scheduleMatches', matches: ['R1M1', 'r1m2'].map((match) => ({ match, place: 'Stage' })) });
    expect(matchesOf(event.section('minor'))[0]).toMatchObject({ id: 'R1M5', state: 'decided' });
    expect(matchesOf(event.section('open'))[1].place).toBe('Stage');
    expect(refusal(() => event.run({ type: 'recordResult', match: 'R1M9', result: 1 })).code).toBe('unknown-match');
    const matches = ['R1M1', 'R1M6'].map((match) => ({ match, place: 'Hall' }));
    expect(refusal(() => event.run({ type: 'scheduleMatches', matches })).message).toMatch(/not in one section/);
  });

  it('is refused where two have it, unless it names a player', () => {
    const event = eventOf({ a: league('a'), b: league('b'), open: swiss(entrants('o', 8)) });
    event.section('open').pairRound();
    const error = refusal(() => event.run({ type: 'recordResult', match: 'R1-1-4', result: 1 }));
    expect(error.message).toBe('The id "R1-1-4" fits a match in more than one section. Say which section: "a", "b".');
    event.run({ type: 'reportResult', match: 'R1-1-4', player: 'b1', result: 1 });
    expect(matchesOf(event.section('b'))[0].state).toBe('reported');
  });

  it('does not go to a section that has taken over the board since', () => {
    const event = paired(congress());
    for (const { tournament } of event.sections) tournament.unpairRound();
    for (const player of ['o7', 'o8']) event.run({ type: 'movePlayer', player, to: 'minor' });
    paired(event);
    expect(matchesOf(event.section('minor'))[0].id).toBe('R1M4');
    expect(refusal(() => event.run({ type: 'recordResult', match: 'R1M4', result: 1 })).code).toBe('ambiguous-section');
    expect(refusal(() => sectionOfBoard(event.sections, 'R1M4', undefined, true)).code).toBe('ambiguous-section');
  });
});

describe('a schedule that a change of sections would lose', () => {
  it.each([
    [{ type: 'movePlayer', player: 'a1', to: 'b' }],
    [{ type: 'movePlayer', player: 'b1', to: 'a' }],
    [{ type: 'mergeSections', section: 'a', to: 'b' }],
    [{ type: 'mergeSections', section: 'b', to: 'a' }],
    [{ type: 'splitSection', section: 'a', to: 'c', players: ['a1', 'a2'] }],
    [{ type: 'setSystem', section: 'a', system: 'knockout' }],
  ])('stops %j, or is removed on request and comes back with an undo', (command) => {
    const event = eventOf({ a: league('a'), b: league('b') });
    event.run({ section: 'a', type: 'schedule', match: 'R1-1-4', place: 'Court 1', start: '2027-03-06T10:00:00Z' });
    const places = () =>
      event.sections.flatMap(({ tournament }) => matchesOf(tournament).flatMap((it) => it.place ?? []));
    expect(refusal(() => event.run(command)).remedyFields).toEqual({ discardSchedule: true });
    const patches = [];
    event.subscribe((patch) => patches.push(patch));
    event.run({ ...command, discardSchedule: true });
    expect(places()).toEqual([]);
    event.revert(patches[0]);
    expect(places()).toEqual(['Court 1']);
  });
});

describe('what stays with a player', () => {
  it.each([['open', 'minor'], ['open']])('is the bye that they asked for, once %s has paired it', (...sections) => {
    const event = congress();
    event.run({ type: 'requestBye', player: 'm1', round: 1, kind: 'half-bye' });
    for (const id of sections) playRound(event.section(id));
    event.run({ type: 'movePlayer', player: 'm1', to: 'open' });
    expect(event.standings('open').find(({ player }) => player === 'm1').score).toBe(0.5);
  });

  it('is an expulsion', () => {
    const event = congress();
    event.run({ type: 'expel', player: 'm1' });
    expect(refusal(() => event.run({ type: 'movePlayer', player: 'm1', to: 'open' })).remedy).toBe('rejoin');
  });

  it('is their number, their lot and their virtual points, in a split and under another system', () => {
    const acceleration = { virtualPoints: ({ id }, round) => (id === 'a2' && round === 1 ? 1 : 0) };
    const made = eventOf({
      a: swiss(
        entrants('a', 8).map(({ id }) => ({ id })),
        { acceleration },
      ),
    });
    const event = Competition.fromJSON(made.toJSON());
    event.run({ type: 'exchangeNumbers', players: ['a1', 'a2'] });
    event.run({ type: 'drawLots', players: entrants('a', 8).map(({ id }) => id) });
    event.run({ type: 'splitSection', section: 'a', to: 'b', players: ['a1', 'a2', 'a3', 'a4'] });
    event.run({ type: 'setSystem', section: 'b', system: 'dubov' });
    expect(event.section('b').toJSON().virtualPoints).toEqual([{ round: 1, points: 1, players: ['a2'] }]);
    event.run({ type: 'setSystem', section: 'b', system: 'round-robin' });
    const { players } = event.section('b').history();
    expect(players.map(({ id, status }) => [id, status.values.LOTS])).toEqual([
      ['a2', 2],
      ['a1', 1],
      ['a3', 3],
      ['a4', 4],
    ]);
  });

  it('is the entry under which they play, if they are in both sections of a merger', () => {
    for (const [section, to] of [
      ['open', 'minor'],
      ['minor', 'open'],
    ]) {
      const event = congress();
      event.section('minor').pairRound();
      event.run({ type: 'movePlayer', player: 'm1', to: 'open' });
      event.section('minor').unpairRound();
      event.run({ type: 'mergeSections', section, to });
      expect(event.section(to).pairRound().pairings).toHaveLength(7);
    }
  });
});

it('has one undo, so that a section cannot take back half of a move', () => {
  const event = congress();
  const [whole, half] = [[], []];
  event.subscribe((patch) => whole.push(patch));
  event.section('open').subscribe((patch) => half.push(patch));
  event.run({ type: 'movePlayer', player: 'm1', to: 'open' });
  expect(refusal(() => event.section('open').revert(half[0])).message).toMatch(/one undo/);
  event.section('open').revert(whole[0]);
  expect([event.sectionOf('m1'), event.playerCount]).toEqual(['minor', 14]);
});

describe('board numbers', () => {
  it('leave the first tables to a knockout, wherever it is listed', () => {
    const event = paired(eventOf({ open: swiss(entrants('o', 6)), cup: cup('c'), minor: swiss(entrants('m', 4)) }));
    expect(event.sections.map(({ id }) => boards(event, id))).toEqual([
      [3, 4, 5],
      [1, 2],
      [6, 7],
    ]);
  });

  it('do not send a result that is typed twice to another knockout', () => {
    const event = paired(eventOf({ a: cup('a'), b: cup('b') }));
    event.run({ section: 'a', type: 'recordResult', match: 'R1M1', result: 1 });
    expect(refusal(() => sectionOfBoard(event.sections, '1', undefined, true)).code).toBe('ambiguous-section');
  });

  it('keep a fixed board for its player, whichever section is paired first', () => {
    const event = congress();
    event.run({ type: 'updatePlayer', player: 'm1', changes: { fixedBoard: 2 } });
    paired(event);
    expect([boards(event, 'open'), boards(event, 'minor')]).toEqual([
      [1, 3, 4, 5],
      [2, 6, 7],
    ]);
  });

  it.each([[swiss(entrants('m', 7))], [league('m')]])('go through TRF and PGN, and are no finding', (minor) => {
    const [event, copy] = [1, 2].map(() => eventOf({ open: swiss(entrants('o', 8)), minor }));
    playOut(event.section('minor'));
    const section = event.section('minor');
    const read = fromTRF(toTRF(section));
    expect(read.boards(3).map(({ board }) => board)).toEqual(boards(event, 'minor', 3));
    expect(boards(event, 'minor', 3)[0]).toBe(5);
    expect([...audit(section), ...audit(read)]).toEqual([]);
    for (const round of [1, 2, 3]) {
      copy.section('minor').pairRound();
      recordPGN(copy.section('minor'), toPGN(section, { round }));
    }
    expect(copy.section('minor').games).toEqual(section.games);
    expect(toTRFs(event).map(({ name }) => name)).toEqual(['open.trf', 'minor.trf']);
  });

  it('refuses an onWarning that is not a function, even if no file has a warning', () => {
    expect(() => toTRFs(congress(), { onWarning: 'print' })).toThrow(
      expect.objectContaining({ code: 'invalid-argument', message: expect.stringContaining('onWarning') }),
    );
  });
});

it('lists someone who has moved at the board that they still have', () => {
  const event = paired(congress());
  event.run({ type: 'movePlayer', player: 'm1', to: 'open' });
  const seats = () => everyoneByName(event).rows.flatMap((row) => (row.id === 'm1' ? [[row.section, row.board]] : []));
  expect(seats()).toContainEqual(['minor', 5]);
  event.run({ type: 'recordResult', match: 'R1M5', result: 1 });
  expect(seats().map(([section]) => section)).toEqual(['open']);
  const pages = website(event);
  const links = pages.flatMap(({ html }) => [...html.matchAll(/href="([^"]+)"/g)].map(([, path]) => path));
  expect(links.filter((link) => !pages.some(({ path }) => path === link))).toEqual([]);
});
