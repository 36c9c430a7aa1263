// Reads the teams from records 310 or 013, and decides whether the event is a team event.
import { LAYOUT, MAX_TEAM_NUMBER } from '../layout.js';
import type { ListedParticipant } from './draft.js';
import type { Line } from './line.js';
import { type People, type Person, withoutBlanks, unlessZero } from './people.js';
import type { Records } from './records.js';
import type { NamedType } from './system.js';

/** A team with its members' own records. */
export interface Team extends ListedParticipant {
  members: Person[];
}

function membersOf(line: Line, column: number, people: People): Person[] {
  const fields = line.words('player', column).filter((field) => line.integer(field) !== 0);
  const members = fields.map(
    (field) => people.get(String(line.integer(field))) ?? line.reject(field, 'the starting number of a 001 record'),
  );
  return [...new Set(members)];
}

function readTeam(written: Line, people: People): Team {
  const fields = LAYOUT.team;
  const gaps = [fields.shortName, fields.strength, fields.matchPoints, fields.gamePoints, fields.rank, fields.member];
  const fits = (line: Line): boolean =>
    gaps.every(({ from }) => line.isBlank(from - 1)) && !line.isBlank(fields.gamePoints.to);
  const line = written.realigned(fields.name, fits);
  const members = membersOf(line, fields.member.from - 2, people);
  const player = withoutBlanks({
    id: String(line.count(fields.number, MAX_TEAM_NUMBER)),
    name: line.read(fields.name),
    shortName: line.read(fields.shortName),
    rating: unlessZero(line.decimal(fields.strength)),
    roster: members.map((member) => member.player),
  });
  const matchPoints = line.decimal(fields.matchPoints);
  const points = line.decimal(fields.gamePoints);
  return { player, line, members, matchPoints, points, rank: unlessZero(line.integer(fields.rank)) };
}

/** Reads record 013. It has no team number, so the team's position in the file is used. */
function readOldTeam(written: Line, place: number, people: People): Team {
  const { name, member } = LAYOUT.oldTeam;
  const line = written.realigned(name, (it) => !it.isBlank(member.to) && it.isBlank(member.to + 1));
  const members = membersOf(line, member.from, people);
  const player = withoutBlanks({
    id: String(place + 1),
    name: line.read(name),
    roster: members.map((it) => it.player),
  });
  return { player, line, members, points: undefined, rank: undefined };
}

/** A player who is on no roster joins the team whose line-up, in record 300, names them. */
function addSubstitutes(records: Records, teams: readonly Team[], people: People): void {
  const byNumber = new Map(teams.map((team) => [Number(team.player.id), team]));
  const listed = new Set(teams.flatMap(({ members }) => members));
  for (const line of records.all('300')) {
    const team = byNumber.get(line.integer(LAYOUT.lineUp.team) ?? 0);
    for (const field of line.repeats(LAYOUT.lineUp.member, 'boards')) {
      const person = people.get(String(line.integer(field)));
      if (!team || !person || listed.has(person)) continue;
      line.warn('contradiction', `player ${person.id} plays for team ${team.player.id}, and is added to its roster`);
      listed.add(person);
      team.members.push(person);
      team.player.roster?.push(person.player);
    }
  }
}

function readRosters(records: Records, people: People): Team[] {
  const numbered = records.all('310').map((line) => readTeam(line, people));
  const lines = new Map<string, Line>();
  for (const { player, line } of numbered) {
    const twin = lines.get(player.id);
    if (twin) line.fail(LAYOUT.team.number.from, `line ${twin.number} has team number ${player.id} already`);
    lines.set(player.id, line);
  }
  if (numbered.length > 0) return numbered;
  records.all('013')[MAX_TEAM_NUMBER]?.fail(1, `a file has at most ${MAX_TEAM_NUMBER} teams`);
  return records.all('013').map((line, place) => readOldTeam(line, place, people));
}

/** In the file's order. */
export function readTeams(records: Records, people: People): Team[] {
  const teams = readRosters(records, people);
  addSubstitutes(records, teams, people);
  return teams;
}

/** Whether in every round all the games of a team are against one other team. */
function playAsTeams(teams: readonly Team[], people: People): boolean {
  const teamOf = new Map(teams.flatMap((team) => team.members.map(({ id }) => [id, team] as const)));
  const rivals = new Map(teams.map((team) => [team, [] as (Team | undefined)[]]));
  return [...people.values()].every(({ id, cells }) => {
    const team = teamOf.get(id);
    const met = team && rivals.get(team);
    if (!met) return cells.length > 0 && cells.every((cell) => cell?.opponent === undefined);
    return cells.every((cell, index) => {
      if (cell?.opponent === undefined) return true;
      const rival = teamOf.get(cell.opponent);
      return rival !== undefined && rival !== team && (met[index] ??= rival) === rival;
    });
  });
}

/**
 * Whether this is a team event. Individual events may list teams for a side competition, so without record 192 or 310
 * the games decide.
 */
export function isTeamEvent(named: NamedType, records: Records, teams: readonly Team[], people: People): boolean {
  if (named.coded && named.between === 'players') return false;
  if ((teams.length > 0 || people.size === 0) && (named.coded ?? records.all('310').length > 0)) return true;
  if (teams.length > 1 && named.between !== 'players' && playAsTeams(teams, people)) return true;
  if (named.between === 'teams') {
    const why = teams.length > 0 ? 'the games do not form matches between its teams' : 'the file lists no teams';
    named.line?.warn('contradiction', `this is called a team event, but ${why}, so it is read as an individual one`);
  }
  return false;
}
