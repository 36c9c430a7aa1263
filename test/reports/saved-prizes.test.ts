import { describe, expect, it } from 'vitest';
import { Tournament } from 'wallchart';
import { audit } from 'wallchart/audit';
import { dutch, knockout } from 'wallchart/pairing';
import { awardPrizes, certificates, prizeFund, prizeList, toCSV, toText, website } from 'wallchart/reports';
import { fromTRF, toTRF } from 'wallchart/trf';
import { scored } from '../support/scored.js';
import { field, inOrder, playRound, seeded } from '../support/simulate.js';

const PEOPLE = [
  { id: 'a', club: 'Hill', sex: 'w', birthDate: '2012', score: 5 },
  { id: 'b', club: 'Vale', sex: 'm', birthDate: '2014-10-01', score: 4 },
  { id: 'c', club: 'Hill', sex: 'm', birthDate: '2011', score: 3 },
  { id: 'd', club: 'Vale', sex: 'm', birthDate: '2016', score: 4 },
  { id: 'e', club: 'Dale', sex: 'w', birthDate: '2014', score: 1 },
  { id: 'f', club: 'Dale', sex: 'm', score: 2 },
];
const PRIZES = { currency: 'JPY', categories: [{ name: 'Open', amounts: [5000, 3001], trophies: 1 }] };

const withPrizes = (categories, more = {}) => scored(PEOPLE, { prizes: { categories, ...more } });
const paid = ({ awards }) => awards.map(({ player, amount }) => `${player} ${amount}`);
const holders = (trophies) => trophies.map(({ winner, between }) => winner ?? between?.join('/'));

describe('saved prizes', () => {
  it('are set, saved, undone and removed', () => {
    const tournament = scored(PEOPLE);
    const findings = audit(tournament);
    const patches = [];
    tournament.subscribe((patch) => patches.push(patch));
    tournament.setPrizes({ ...PRIZES, currency: 'jpy' });
    tournament.setPrizes(PRIZES);
    expect(patches).toHaveLength(1);
    expect(audit(tournament)).toEqual(findings);
    expect(Tournament.fromJSON(JSON.parse(JSON.stringify(tournament)), inOrder).prizes).toEqual(PRIZES);
    const copy = tournament.clone();
    copy.run({ type: 'setPrizes', prizes: null });
    tournament.revert(patches[0]);
    expect([copy.prizes, tournament.prizes]).toEqual([undefined, undefined]);
    expect(() => awardPrizes(tournament)).toThrow('no saved prizes');
  });

  it('come back from a TRF', () => {
    const tournament = new Tournament({ pairingSystem: dutch, players: field(4), rounds: 3, prizes: PRIZES });
    expect(fromTRF(toTRF(tournament)).prizes).toEqual(PRIZES);
  });

  it.each([
    [{ categories: [{ name: 'A' }] }, 'amounts or trophies'],
    [{ categories: [{ name: 'A', amounts: [0.5] }] }, 'whole cents'],
    [{ categories: [{ name: 'A', trophies: -1 }] }, 'from 0 to 1000'],
    [{ categories: [{ name: 'A', trophies: 1, only: 'juniors' }] }, 'cannot be read'],
    [{ categories: [{ name: 'A', trophies: 1, eligible: () => true }] }, 'no option "eligible"'],
    [{ currency: '€', categories: [] }, 'three letters'],
    [undefined, 'must be an object'],
  ])('refuse %j', (prizes, message) => {
    expect(() => scored(PEOPLE).setPrizes(prizes)).toThrow(message);
  });

  it('are paid in whole yen, and give way to the categories of a call', () => {
    const tournament = scored(PEOPLE, { prizes: PRIZES });
    expect(paid(awardPrizes(tournament))).toEqual(['a 5000', 'b 1501', 'd 1500']);
    expect(toText(prizeList(tournament))).toContain('Total 8001 JPY.');
    expect(toCSV(prizeList(tournament))).toContain(',1501,');
    expect(toText(prizeFund(tournament))).toMatch(/Open +1 +5000 +Trophy +everyone/);
    expect(awardPrizes(tournament, { categories: [{ name: 'X', amounts: [1] }] })).toEqual({
      awards: [{ player: 'a', rank: 1, amount: 1, prize: { category: 'X', place: 1, amount: 1 } }],
      unawarded: [],
    });
  });

  it('pass down, unless a category is extra', () => {
    const open = { name: 'Open', amounts: [100], trophies: 1 };
    const girls = { name: 'Girls', amounts: [50], trophies: ['Cup'], only: 'sex=w' };
    const passed = awardPrizes(withPrizes([open, girls]));
    expect([paid(passed), holders(passed.trophies)]).toEqual([
      ['a 100', 'e 50'],
      ['a', 'e'],
    ]);
    const onTop = withPrizes([open, { ...girls, extra: true }]);
    expect(prizeList(onTop).rows.map(({ id, amount, trophy }) => [id, amount, trophy])).toEqual([
      ['a', 100, 'Open, place 1'],
      ['a', 50, 'Girls, place 1: Cup'],
    ]);
  });

  it('refuse a bare year of birth only where it decides a prize', () => {
    const juniors = (amounts) => withPrizes([{ name: 'Juniors', amounts, only: 'age<12 on 2026-09-01' }]);
    expect(paid(awardPrizes(juniors([30, 10])))).toEqual(['b 20', 'd 20']);
    expect(() => awardPrizes(juniors([30, 10, 5]))).toThrow('whether "e" meets');
    const page = website(juniors([30, 10, 5])).find(({ path }) => path === 'prizes.html');
    expect(page.html).toContain('cannot be awarded');
  });

  it('refuse a column that nobody has', () => {
    expect(() => awardPrizes(withPrizes([{ name: 'A', amounts: [1], only: 'clbu=Hill' }]))).toThrow('field "clbu"');
  });

  it.each([
    [{ only: 'clbu=Hill' }, 'field "clbu"'],
    [{ only: 'rating<high' }, 'compared with a number'],
    [{ only: 'age<14' }, 'needs a cut-off date'],
    [{ teams: { by: 'clbu' } }, 'field "clbu"'],
    [{ teams: { by: 'club', quotas: [{ condition: 'girl=x', atLeast: 1 }] } }, 'field "girl"'],
  ])('are not saved with %j', (rules, message) => {
    const tournament = scored(PEOPLE);
    expect(() => tournament.setPrizes({ categories: [{ name: 'A', trophies: 1, ...rules }] })).toThrow(message);
    expect(tournament.prizes).toBeUndefined();
  });

  it('may name any column before the first entry, and be added to while one does not fit', () => {
    const tournament = new Tournament({ pairingSystem: dutch, registration: 'open', players: [] });
    const infants = { name: 'Infants', trophies: 1, only: 'grade<3' };
    tournament.setPrizes({ categories: [infants] });
    tournament.addPlayer({ id: 'a' });
    tournament.setPrizes({ categories: [infants, { name: 'Open', trophies: 1 }] });
    expect(tournament.prizes.categories).toHaveLength(2);
  });

  it('are shared on every certificate of those who divide one prize', () => {
    const level = [...'abcd'].map((id) => ({ id, score: id === 'd' ? 0 : 1 }));
    const tournament = scored(level, { prizes: { categories: [{ name: 'Open', amounts: [100] }] } });
    expect(certificates(tournament, { kind: 'prize' }).rows.map(({ prizes }) => prizes)).toEqual([
      'Shared prize, Open',
      'Shared prize',
      'Shared prize',
    ]);
  });

  it('point out a condition that nobody meets', () => {
    const { notes } = prizeFund(withPrizes([{ name: 'Local', trophies: 1, only: 'club=Hil' }]));
    expect(notes).toEqual(['No player in the event meets the condition of Local.']);
    const misspelt = prizeFund(withPrizes([{ name: 'Local', trophies: 1, only: 'clbu=Hill' }]));
    expect(toText(misspelt)).toMatch(/clbu=Hill[^]*Local cannot be awarded. No player has a field/);
  });

  it('go to teams', () => {
    const schools = (teamTiebreaks) =>
      withPrizes([{ name: 'Schools', amounts: [100, 50, 20, 10], trophies: 1, teams: { by: 'club', teamTiebreaks } }]);
    const decided = awardPrizes(schools(undefined));
    expect(decided.teamAwards.map(({ team, amount }) => `${team} ${amount}`)).toEqual([
      'Hill 100',
      'Vale 50',
      'Dale 20',
    ]);
    expect([holders(decided.teamTrophies), decided.unawarded.length, decided.awards]).toEqual([['Hill'], 1, []]);
    const level = awardPrizes(schools([]));
    expect([level.teamAwards[0].amount, holders(level.teamTrophies)]).toEqual([75, ['Hill/Vale']]);
    const paths = (options?) => website(schools([]), options).map(({ path }) => path);
    expect(paths()).toEqual(expect.arrayContaining(['prizes.html', 'teams.html']));
    expect(paths({ prizes: false })).not.toContain('prizes.html');
  });

  it('go by a play-off, which settles a trophy', () => {
    const swiss = withPrizes([{ name: 'Open', trophies: 3 }]);
    expect(toText(prizeList(swiss))).toContain('Not decided: Open, place 2 (trophy) may go to b; d.');
    const playOff = new Tournament({ pairingSystem: knockout, players: [{ id: 'd' }, { id: 'b' }], seeding: 'given' });
    playRound(playOff);
    expect(holders(awardPrizes([swiss, playOff]).trophies)).toEqual(['a', 'd', 'b']);
  });

  it('are all awarded: those of each stage, and those of a group by its own table', () => {
    const groups = [scored(PEOPLE.slice(0, 2), { prizes: PRIZES }), scored(PEOPLE.slice(2))];
    expect(paid(awardPrizes([groups]))).toEqual(['a 5000', 'b 3001']);
    const cup = { currency: 'JPY', categories: [{ name: 'Open', amounts: [7] }] };
    const final = new Tournament({
      pairingSystem: knockout,
      players: [{ id: 'd' }, { id: 'a' }],
      seeding: 'given',
      prizes: cup,
    });
    playRound(final);
    const listed = () => prizeList([groups, final]).rows.map(({ id, prize, amount }) => `${id} ${amount} ${prize}`);
    expect(listed()).toEqual([
      'd 7 Open, place 1',
      'a 5000 Open (stage 1, group 1), place 1',
      'b 3001 Open (stage 1, group 1), place 2',
    ]);
    groups[1].setPrizes(PRIZES);
    expect(listed()).toEqual(['d 5000 Open, place 1', 'd 7 Open (stage 2), place 1', 'a 3001 Open, place 2']);
    expect(prizeFund([groups, final]).notes).toEqual(['Total 8008 JPY.']);
    final.setPrizes({ ...cup, currency: 'EUR' });
    expect(listed).toThrow('different currencies');
  });
});

const orders = (items) =>
  items.length <= 1
    ? [items]
    : items.flatMap((item) => orders(items.filter((it) => it !== item)).map((rest) => [item, ...rest]));

describe('trophies', () => {
  it('have a winner exactly where every order of the tied players agrees', () => {
    for (let seed = 1; seed <= 200; seed++) {
      const random = seeded(seed);
      const whole = (below) => Math.floor(random() * below);
      const people = [...'abcdef'].map((id) => ({ id, score: whole(4), u: whole(2), v: whole(2), w: whole(2) }));
      const categories = [...'uvw'].map((name) => ({ name, trophies: 1 + whole(2), only: `${name}=1` }));
      const outcomes = orders(people)
        .filter((order) => order.every(({ score }, at) => at === 0 || score <= order[at - 1].score))
        .map((order) => {
          const left = new Set(order);
          return categories.flatMap(({ name, trophies }) =>
            Array.from({ length: trophies }, () => {
              const winner = [...left].find((person) => person[name] === 1);
              left.delete(winner);
              return winner?.id;
            }),
          );
        });
      awardPrizes(scored(people), { categories }).trophies.forEach(({ winner, between }, index) => {
        const possible = [...new Set(outcomes.map((outcome) => outcome[index]))];
        const expected =
          possible.length === 1 ? [possible[0], undefined] : [undefined, possible.filter(Boolean).sort()];
        expect([winner, between?.toSorted()], `seed ${seed}`).toEqual(expected);
      });
    }
  });

  it('stay undecided in a tie that is too wide to follow', () => {
    const people = Array.from({ length: 200 }, (_, index) => ({
      id: `p${index}`,
      score: index === 0 ? 1 : 0.5,
      group: index % 20,
    }));
    const categories = Array.from({ length: 20 }, (_, group) => ({
      name: `G${group}`,
      trophies: 3,
      only: `group=${group}`,
    }));
    const { trophies } = awardPrizes(scored(people), { categories });
    expect(trophies.flatMap(({ winner }) => winner ?? [])).toEqual(['p0']);
    expect(trophies.at(-1).between).toHaveLength(10);
  });
});
