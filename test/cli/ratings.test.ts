import { expect, it } from 'vitest';
import { gauntlet } from '../ratings/events.js';
import { LIST } from '../ratings/list.js';
import { data, desk, run } from './run.js';

/** Alder's one game has no result yet. */
const files = () => ({
  'event.json': JSON.stringify(
    gauntlet({ name: 'Alder, Ann', fideId: 101, rating: 2290 }, [{ name: "O'Elm, Carl", fideId: 303, rating: 1900 }]),
  ),
  'list.txt': LIST,
});

it('prints rating changes and norms, as tables and as data', () => {
  const rows = data('ratings open.trf');
  expect(rows).toHaveLength(7);
  expect(data('ratings open.trf --player 2')).toEqual([rows[1]]);
  expect(run('ratings open.trf --rate rapid').stdout).toMatch(/K is[^]*FIDE's rapid rules/);
  const top = data('standings open.trf --ratings')[0];
  expect(top.change).toBe(rows.find(({ player }) => player === top.player).change);
  expect(run('norms open.trf --player 7 --format csv').stdout).toMatch(
    /no certificate[^]*no norm,"games \d \(\d short\)/,
  );
});

it('writes a round, and enters its results all or none', () => {
  const { run, read } = desk(files());
  const text = run('pgn event.json --round 1').stdout.replaceAll('*', '0-1');
  const before = read('event.json');
  const refused = run('pgn-results event.json -', { input: `${text}[White "Yew"][Black "Fir"][Result "1-0"]` });
  expect(refused).toMatchObject({
    status: 3,
    stderr: expect.stringMatching(/No player is named "Yew"[^]*--skip-unmatched/),
  });
  expect(read('event.json')).toBe(before);
  expect(run('pgn-results event.json -', { input: text }).stdout).toContain('1 new');
  expect(run('pgn-results event.json -', { input: text }).stdout).toContain('0 new, 1 known');
  const [listed] = JSON.parse(run('ratings event.json --list list.txt --rate rapid --format json').stdout);
  expect(listed).toMatchObject({ rating: 2250, k: 40, change: -35.6 });
});

it("searches FIDE's list, and changes the event only when told to", () => {
  const { run, read } = desk(files());
  expect(run('fide-search list.txt ann alder --limit 1').stdout).toMatch(
    /list: 2[^]*101 +FM +Alder, Ann +NOR +1999 +2310 +2250/,
  );
  expect(run('fide-search nowhere.txt ann').status).toBe(5);
  const before = read('event.json');
  expect(run('fide-update event.json list.txt').stdout).toMatch(/rating +2290 +2310[^]*--apply/);
  expect(read('event.json')).toBe(before);
  expect(run('fide-update event.json list.txt --apply --fields rating').status).toBe(0);
  expect(JSON.parse(read('event.json')).players[0]).toEqual({
    id: 'me',
    name: 'Alder, Ann',
    fideId: 101,
    rating: 2310,
  });
});
