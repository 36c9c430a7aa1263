import { expect, it } from 'vitest';
import { office } from './event.js';

/** Far enough ahead that the clock never matters. */
const TERMS = '--places 2 --start "2097-03-02 10:00" --minutes 30 --rest 10 --time-zone Europe/London';

async function plannedCup(terms = '') {
  const place = office();
  await place.ok('new e.json --players entries.csv --system knockout --sport darts');
  expect(await place.refused('plan e.json --minutes 30')).toContain('needs --places, --start');
  expect(await place.ok(`plan e.json ${TERMS} ${terms}`)).toContain('7 matches planned');
  const times = async () =>
    Object.fromEntries(JSON.parse(await place.ok('schedule e.json -f json')).rows.map((it) => [it.match, it.time]));
  return { ...place, times };
}

it('saves the terms, and plans again after a delay without them', async () => {
  const { ok, call, times } = await plannedCup();
  await ok('start-match e.json R1M1');
  expect((await call('reschedule e.json R1M1 --minutes 45')).stderr).toContain('both on Court 1');
  expect((await call('clashes e.json')).status).toBe(1);
  expect(await ok('plan e.json')).toMatch(/R1M3 .* moves from 2097-03-02 10:30/);
  expect(await ok('clashes e.json')).toBe('There are no clashes.\n');
  expect(await times()).toMatchObject({ R1M1: '10:00', R1M2: '10:00', R1M3: '11:00' });
  await ok('undo e.json');
  expect(await times()).toMatchObject({ R1M3: '10:30' });
});

it('refuses a move that clashes, unless the others make way', async () => {
  const { ok, refused, times } = await plannedCup();
  expect(await refused('reschedule e.json R1M4 10:00 --place 1')).toMatch(/both on Court 1[^]*--replan/);
  expect(await refused('reschedule e.json R3M1 10:30 --replan')).toContain('is pinned');
  expect(await refused('reschedule e.json R3M1 2097-03-03')).toContain('has no time');
  await ok('reschedule e.json R1M4 10:00 --place 1 --replan');
  await ok('plan e.json --keep nothing');
  expect(await times()).toMatchObject({ R1M4: '10:00' });
  await ok('postpone e.json R1M1');
  expect(await ok('schedule e.json')).toContain('postponed');
});

it('reads hours, breaks and times away', async () => {
  const { ok, open, refused, times } = await plannedCup('--hours "fri-sun 9:00-6pm" --hours 2=sun --break 10:30-11:00');
  expect(open().details.scheduling.places).toEqual([
    { name: 'Court 1', hours: [{ from: '9:00', to: '6pm', days: ['fri', 'sat', 'sun'] }] },
    { name: 'Court 2', hours: [{ from: '00:00', to: '24:00', days: ['sun'] }] },
  ]);
  expect(await ok('away e.json Alder 2097-03-02 10:00-13:00')).toContain('Alder, Ann is away');
  await ok('plan e.json');
  expect((await times()).R1M1 >= '13:00').toBe(true);
  expect(await ok('away e.json Alder --cancel')).toContain('never away');
  expect(await refused('away e.json Alder lunch')).toContain('is not a period');
  expect(await refused('plan e.json --hours 9=sun')).toContain('not one of');
  expect(await refused('plan e.json --hours 10:00-10:10 --hours 2=10:00-10:10')).toContain('no place is open');
});

it('runs the sections of a competition from one queue', async () => {
  const { ok, refused, read } = office({ 'two.csv': 'Name,Section\nAsh,Men\nBay,Men\nCy,Women\nDi,Women\n' });
  await ok('new e.json --players two.csv --system knockout --sport darts');
  expect(await refused('next-matches e.json')).toContain('no places yet');
  await ok(`plan e.json ${TERMS} --places "Board 1-2" --no-times`);
  await ok('plan e.json --section wom --minutes 20 --no-times');
  expect(await ok('next-matches e.json')).toContain('Board 2: Women R1M1 (Cy - Di)');
  await ok('start-match e.json R1M1 --section Men --place 1');
  expect(await refused('start-match e.json R1M1 --section Women --place 1')).toContain('both on Board 1');
  await ok('start-match e.json R1M1 --section Women --place 2 --now 10:05');
  await ok('schedule e.json --player Cy -o cy.ics');
  expect(read('cy.ics').match(/^DT(START|END).*/gm)).toEqual(['DTSTART:20970302T100500Z', 'DTEND:20970302T102500Z']);
});
