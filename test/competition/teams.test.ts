import { describe, expect, it } from 'vitest';
import { Tournament } from 'wallchart';
import { categoryStandings, Competition, teamStandings } from 'wallchart/competition';
import { dutch, knockout } from 'wallchart/pairing';
import {
  awardPrizes,
  finalStandingsReport,
  standingsReport,
  teamStandingsReport,
  toHTML,
  toText,
} from 'wallchart/reports';
import { scored } from '../support/scored.js';
import { field, pick, playRound, randomResult, seeded } from '../support/simulate.js';

const PEOPLE = [
  { id: 'a', club: 'Hill', sex: 'm', birthDate: '2012', score: 5 },
  { id: 'b', club: 'Vale', sex: 'm', birthDate: '2014-05-01', score: 4 },
  { id: 'c', club: 'hill ', sex: 'm', birthDate: '2015', score: 3 },
  { id: 'd', club: 'Vale', sex: 'm', birthDate: '2016', score: 4 },
  { id: 'e', club: 'Hill', sex: 'w', birthDate: '2014', score: 1 },
  { id: 'f', club: '<Dale>', sex: 'w', score: 2 },
  { id: 'g', club: '-', score: 6 },
  { id: 'h', score: 0 },
];

const summary = (rows) =>
  rows.map(
    ({ rank, name, score, members }) => `${rank} ${name} ${score} ${members.map(({ player }) => player).join('')}`,
  );

function swiss(seed, size = 14) {
  const random = seeded(seed);
  const players = field(size).map((player, index) => ({ ...player, club: 'ABC'[index % 3] }));
  const tournament = new Tournament({ pairingSystem: dutch, players, rounds: 3, tiebreaks: ['BH', 'SB'] });
  while (!tournament.isComplete) playRound(tournament, (pairing) => randomResult(random, pairing));
  return tournament;
}

describe('a team table', () => {
  const event = scored(PEOPLE);

  it('adds the best scores of each club, and breaks a tie by the best member', () => {
    expect(summary(teamStandings(event, { by: 'School', best: 2 }))).toEqual([
      '1 Hill 8 ac',
      '2 Vale 8 bd',
      '3 <Dale> 2 f',
    ]);
  });

  it.each([
    [[], ['1 Hill 8 ac', '1 Vale 8 bd']],
    [['reserve'], ['1 Hill 8 ac', '2 Vale 8 bd']],
    [['places'], ['1 Vale 8 bd', '2 Hill 8 ac']],
  ])('takes the tie-breaks %j', (teamTiebreaks, expected) => {
    expect(summary(teamStandings(event, { by: 'club', best: 2, minMembers: 2, teamTiebreaks }))).toEqual(expected);
  });

  it("sums a player's tie-break", () => {
    const tournament = swiss(1);
    const buchholz = new Map(tournament.standings().map(({ player, tiebreaks }) => [player, tiebreaks[0]]));
    for (const { members, tiebreaks } of teamStandings(tournament, { by: 'club', teamTiebreaks: ['bh'] })) {
      expect(tiebreaks).toEqual({ BH: members.reduce((sum, { player }) => sum + buchholz.get(player), 0) });
    }
  });

  it('may need more members than count', () => {
    expect(summary(teamStandings(event, { by: 'club', best: 2, minMembers: 3 }))).toEqual(['1 Hill 8 ac']);
  });

  it('makes one team of a name that is punctuated in several ways', () => {
    const clubs = ["St. Mary's", 'St Marys', 'st.mary’s', "St. Mary's", '1.5', '15', 'A-', 'A'];
    const rows = teamStandings(scored(clubs.map((club, at) => ({ id: `${at}`, club, score: 8 - at }))), { by: 'club' });
    expect(rows.map(({ name, score }) => `${name} ${score}`)).toEqual([
      "St. Mary's 26",
      '1.5 4',
      '15 3',
      'A- 2',
      'A 1',
    ]);
  });

  it('counts the bye of a member who is still to play', () => {
    const players = [...'abc'].map((id) => ({ id, club: id }));
    const tournament = new Tournament({ pairingSystem: dutch, players, rounds: 2 });
    tournament.requestBye('c', 1, 'half-bye');
    playRound(tournament, ({ white, black }) => ({ white, black, result: 1 }));
    expect(summary(teamStandings(tournament, { by: 'club' }))).toEqual(['1 a 1 a', '2 c 0.5 c', '3 b 0 b']);
    tournament.withdraw('c');
    expect(summary(teamStandings(tournament, { by: 'club' }))).toEqual(['1 a 1 a', '2 b 0 b']);
  });

  it('prints no e-mail addresses', () => {
    const tournament = scored([
      { id: 'a', Parent: 'ann@example.org', score: 1 },
      { id: 'b', score: 0 },
    ]);
    expect(() => teamStandings(tournament, { by: 'parent' })).toThrow('named by e-mail addresses');
  });

  it('leaves a place empty that a quota cannot fill', () => {
    const rules = { by: 'club', best: 2, quotas: [{ condition: 'sex=w', atLeast: 1 }] };
    expect(summary(teamStandings(event, rules))).toEqual(['1 Hill 6 ae', '2 Vale 4 b', '3 <Dale> 2 f']);
    expect(summary(teamStandings(event, { ...rules, minMembers: 2 }))).toEqual(['1 Hill 6 ae']);
  });

  it('counts a member who is below zero, and nobody who was expelled', () => {
    const tournament = scored([
      { id: 'a', club: 'X', score: 2 },
      { id: 'b', club: 'X', score: -1 },
      { id: 'c', club: 'X', score: 3 },
      { id: 'd', club: 'Y', score: 0 },
    ]);
    tournament.expel('c');
    expect(summary(teamStandings(tournament, { by: 'club' }))).toEqual(['1 X 1 ab', '2 Y 0 d']);
  });

  it('pools sections, and scores a later stage by the first', () => {
    const sections = [scored(PEOPLE.slice(0, 4)), scored(PEOPLE.slice(4))];
    expect(summary(teamStandings([sections], { by: 'club' }))[0]).toBe('1 Hill 9 ace');
    const final = new Tournament({ pairingSystem: knockout, players: [{ id: 'a' }, { id: 'g' }] });
    playRound(final);
    expect(summary(teamStandings([event, final], { by: 'club', only: 'born>=2014' }))).toEqual([
      '1 Vale 8 bd',
      '2 Hill 4 ce',
    ]);
  });

  it('chooses the members that trying every set does', () => {
    for (let seed = 1; seed <= 400; seed++) {
      const random = seeded(seed);
      const whole = (below) => Math.floor(random() * below);
      const people = Array.from({ length: 2 + 2 * whole(5) }, (_, index) => ({
        id: `p${index}`,
        club: 'X',
        score: whole(8) / 2,
        ...Object.fromEntries(['u', 'v', 'w'].map((key) => [key, whole(2)])),
      }));
      const best = 1 + whole(6);
      const quotas = ['u', 'v', 'w'].flatMap((key) => {
        const limits = pick(random, [
          [],
          [{ atLeast: 1 + whole(2) }],
          [{ atMost: whole(3) }],
          [{ atLeast: 1, atMost: 2 }],
        ]);
        return limits.map((limit) => ({ condition: `${key}=1`, ...limit }));
      });
      if (quotas.reduce((sum, { atLeast = 0 }) => sum + atLeast, 0) > best) continue;
      const isAllowed = (team) => {
        const counts = quotas.map(({ condition }) => team.filter((member) => member[condition[0]] === 1).length);
        const empty = quotas.reduce((sum, { atLeast = 0 }, index) => sum + Math.max(0, atLeast - counts[index]), 0);
        return team.length + empty <= best && quotas.every(({ atMost = best }, index) => counts[index] <= atMost);
      };
      const inOrder = people.toSorted((a, b) => b.score - a.score);
      const points = (team) => team.reduce((sum, { score }) => sum + score, 0);
      const places = (team) => team.map((member) => inOrder.indexOf(member)).join('');
      const [expected] = Array.from({ length: 2 ** people.length }, (_, bits) =>
        inOrder.filter((_, at) => (bits >> at) & 1),
      )
        .filter(isAllowed)
        .sort((a, b) => points(b) - points(a) || b.length - a.length || Number(places(a)) - Number(places(b)));
      const [row] = teamStandings(scored(people), { by: 'club', best, quotas });
      expect(row?.members.map(({ player }) => player) ?? [], `seed ${seed}`).toEqual(expected.map(({ id }) => id));
    }
  });

  it('prints who counted, the rules, and who is not ranked', () => {
    const report = teamStandingsReport(event, { by: 'club', best: 2, minMembers: 2 });
    expect(report.rows.slice(0, 2)).toEqual([
      { part: 'team', rank: 1, name: 'Hill', score: 8, tiebreak2: 7 },
      { part: 'member', id: 'a', member: 'a', place: 2, memberScore: 5 },
    ]);
    expect(toText(report)).toContain('Not ranked, with fewer than 2 who count: <Dale>.');
    expect(toHTML(report)).not.toContain('<Dale>');
    expect(teamStandingsReport(event, { by: 'club', breakdown: false }).rows).toHaveLength(3);
  });

  it.each([
    [{ by: 'clb' }, 'No player has a field "clb"'],
    [{ by: 'born' }, 'named by dates of birth'],
    [{}, 'The column that names the teams'],
    [{ by: 'club', bset: 3 }, 'The nearest is "best"'],
    [{ by: 'club', best: 0 }, 'from 1 to 100'],
    [{ by: 'club', only: 'grade<5' }, 'No player has a field "grade"'],
    [{ by: 'club', quotas: [{ condition: 'sex=w' }] }, 'needs atLeast or atMost'],
    [{ by: 'club', quotas: [{ condition: 'sex=w', atLeast: 5 }] }, 'the quotas ask for 5'],
    [{ by: 'club', best: 100, quotas: new Array(3).fill({ condition: 'sex=w', atMost: 50 }) }, 'combinations'],
    [{ by: 'club', teamTiebreaks: ['constructor'] }, 'no tie-break "constructor"'],
  ])('refuses %j', (options, message) => {
    expect(() => teamStandings(event, options)).toThrow(message);
  });
});

describe("a category's standings", () => {
  it('rank within it, and keep shared ranks', () => {
    const rows = categoryStandings(scored(PEOPLE), 'born>=2014');
    expect(rows.map(({ player, rank, overall }) => `${rank} ${player} ${overall}`)).toEqual([
      '1 b 3',
      '1 d 3',
      '3 c 5',
      '4 e 7',
    ]);
  });

  it("keep the whole event's order and tie-breaks, after any round", () => {
    const tournament = swiss(2);
    const inClub = ({ player }) => tournament.card(player).player.club === 'B';
    const expected = tournament.standings(undefined, { round: 2 }).filter(inClub);
    const rows = categoryStandings(tournament, 'club=b', { round: 2 });
    expect(rows.map(({ overall, ...row }) => ({ ...row, rank: overall }))).toEqual(expected);
    const report = standingsReport(tournament, { only: 'club=b', round: 2 });
    expect(report.title).toBe('Standings after round 2 of 3: club b');
    expect(report.rows.map(({ id, rank }) => [id, rank])).toEqual(rows.map(({ player, rank }) => [player, rank]));
  });

  it('follow a later stage', () => {
    const final = new Tournament({ pairingSystem: knockout, players: [{ id: 'd' }, { id: 'b' }], seeding: 'given' });
    playRound(final);
    const { rows } = finalStandingsReport([scored(PEOPLE), final], { only: 'club=Vale' });
    expect(rows.map(({ id, rank }) => `${rank} ${id}`)).toEqual(['1 d', '2 b']);
  });

  it('refuse a date that a bare year leaves open', () => {
    expect(() => categoryStandings(scored(PEOPLE), 'born>=2014-09-01')).toThrow('whether "e" meets');
  });
});

describe('in a competition', () => {
  const prizes = { currency: 'EUR', categories: [{ name: 'Open', amounts: [300, 100], trophies: 1 }] };
  function congress() {
    const players = field(12).map((player, index) => ({ ...player, club: 'ABC'[index % 3] }));
    const section = (id, own) => ({
      id,
      tournament: new Tournament({ pairingSystem: dutch, players: own, rounds: 2, tiebreaks: ['BH', 'TPN'] }),
    });
    const sections = [section('open', players.slice(0, 6)), section('minor', players.slice(6))];
    const competition = new Competition({ details: { name: 'Spring' }, sections });
    competition.run({ section: 'open', type: 'setPrizes', prizes });
    return { competition, players };
  }
  const playAll = (competition) => {
    for (const id of ['open', 'minor']) playRound(competition.section(id));
  };

  it('teams pool the sections, and count a moved player once', () => {
    const { competition, players } = congress();
    playAll(competition);
    competition.run({ type: 'movePlayer', player: players[0].id, to: 'minor' });
    playAll(competition);
    const rows = teamStandings(competition, { by: 'club', teamTiebreaks: ['BH'] });
    for (const { name, score, members } of rows) {
      const ids = players.filter(({ club }) => club === name).map(({ id }) => id);
      const scoreOf = (id) =>
        competition.standings(competition.sectionOf(id)).find(({ player }) => player === id).score;
      expect(members.map(({ player }) => player).sort()).toEqual(ids.sort());
      expect(score).toBe(ids.reduce((sum, id) => sum + scoreOf(id), 0));
    }
    expect(rows).toHaveLength(3);
    expect(teamStandingsReport(competition, { by: 'club' })).toMatchObject({
      event: 'Spring',
      title: 'Team standings after round 2 of 2',
    });
    const open = teamStandings(competition.section('open'), { by: 'club' });
    expect(open.flatMap(({ members }) => members)).toHaveLength(5);
  });

  it("a section's prizes follow its later stage, through JSON", () => {
    const { competition } = congress();
    competition.run({ type: 'addStage', id: 'final', from: ['open'], top: 2 });
    playAll(competition);
    playAll(competition);
    competition.run({ type: 'startStage', id: 'final' });
    const [first, second] = competition.section('open').standings();
    playRound(competition.section('final'), ({ white, black }) => ({
      white,
      black,
      result: Number(white === second.player),
    }));
    const stages = Competition.fromJSON(competition.toJSON()).stagesOf('open');
    const { awards, trophies } = awardPrizes(stages);
    expect(awards.map(({ player }) => player)).toEqual([second.player, first.player]);
    expect(trophies[0].winner).toBe(second.player);
    expect(categoryStandings(stages, 'rated')[0].player).toBe(second.player);
    expect(() => awardPrizes(competition)).toThrow('competition.stagesOf(id)');
  });

  it('a split leaves the prizes where they were', () => {
    const { competition, players } = congress();
    competition.run({ type: 'splitSection', section: 'open', to: 'major', players: [players[4].id, players[5].id] });
    expect([competition.section('open').prizes, competition.section('major').prizes]).toEqual([prizes, undefined]);
  });
});
