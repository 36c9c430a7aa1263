// A file does not list its team matches. They are rebuilt from the players' games and records 300, 330 and 802.
import type { ByeKind, Color, MatchRules, Pairing } from '../../core/index.js';
import { CROSSTABLE_BYES, FORFEIT_CODES } from '../codes.js';
import { LAYOUT, nth } from '../layout.js';
import type { Draft } from './draft.js';
import { columnCount, gamesIn } from './games.js';
import { boardOfMatch, lacksLineUp, type Meeting, type Side } from './line-ups.js';
import type { Line } from './line.js';
import type { People } from './people.js';
import type { Records } from './records.js';
import type { Team } from './teams.js';

/** The matches of an event, as the records reveal them one by one. */
class Meetings {
  readonly all: Meeting[] = [];
  readonly #teams: ReadonlyMap<string, Team>;
  readonly #byRoundAndTeam = new Map<string, Meeting>();

  constructor(teams: readonly Team[]) {
    this.#teams = new Map(teams.map((team) => [team.player.id, team]));
  }

  of(round: number, team: string): Meeting | undefined {
    return this.#byRoundAndTeam.get(`${round} ${team}`);
  }

  /** The match of two teams, with the first team's side. `line` and `column` say where the file has it. */
  between(round: number, a: string, b: string, line: Line, column: number): [Meeting, Side] {
    const first = this.#teams.get(a);
    const second = this.#teams.get(b);
    if (!first || !second || a === b) line.fail(column, `in round ${round}, team ${a} meets itself`);
    const known = this.of(round, a);
    const other = this.of(round, b);
    const clash = known === other ? undefined : (known ?? other);
    if (clash) {
      const there = clash.sides.map(({ team }) => team.player.id).join(' - ');
      line.fail(column, `in round ${round}, teams ${a} and ${b} meet, but line ${clash.line.number} has ${there}`);
    }
    const meeting: Meeting = known ?? { round, line, sides: [{ team: first }, { team: second }], games: [] };
    if (!known) this.all.push(meeting);
    for (const id of [a, b]) this.#byRoundAndTeam.set(`${round} ${id}`, meeting);
    return [meeting, meeting.sides[meeting.sides[0].team === first ? 0 : 1]];
  }
}

function teamsByMember(teams: readonly Team[]): Map<string, string> {
  const teamOf = new Map<string, string>();
  for (const { player, line, members } of teams) {
    for (const { id } of members) {
      if (teamOf.has(id)) line.fail(1, `player ${id} is in team ${teamOf.get(id) ?? ''} already`);
      teamOf.set(id, player.id);
    }
  }
  return teamOf;
}

function addGames(meetings: Meetings, teams: readonly Team[], people: People): void {
  const teamOf = teamsByMember(teams);
  const columns = columnCount(people);
  for (let index = 0; index < columns; index++) {
    const column = nth(LAYOUT.person.opponent, index).from;
    for (const [white, black] of gamesIn(people, index)) {
      const [a = '', b = ''] = [white, black].map(
        ({ person: { id, line } }) => teamOf.get(id) ?? line.fail(column, `player ${id} has a game but is in no team`),
      );
      const [meeting, side] = meetings.between(index + 1, a, b, white.person.line, column);
      meeting.games.push(side === meeting.sides[0] ? [white, black] : [black, white]);
    }
  }
}

function addLineUps(meetings: Meetings, records: Records, draft: Draft): void {
  const { round, team, opponent, member } = LAYOUT.lineUp;
  for (const line of records.all('300')) {
    const a = draft.idAt(line, team);
    const b = draft.idAt(line, opponent);
    const [, side] = meetings.between(line.round(round), a, b, line, team.from);
    const members = new Map(side.team.members.map((person) => [person.id, person]));
    const boards = line.repeats(member, 'boards').map((field) => {
      const id = String(line.integer(field) ?? 0);
      const person = members.get(id);
      if (id !== '0' && !members.delete(id)) line.reject(field, `0 or a member of team ${a}, each named once`);
      return person;
    });
    side.lineUp = { line, boards };
  }
}

function addForfeits(meetings: Meetings, records: Records, draft: Draft): void {
  const { outcome, round, white, black } = LAYOUT.forfeit;
  for (const line of records.all('330')) {
    const codes = FORFEIT_CODES.find((it) => it === line.read(outcome)) ?? line.reject(outcome, '+-, -+ or --');
    const pairing: Pairing = { white: draft.idAt(line, white), black: draft.idAt(line, black) };
    const [meeting, side] = meetings.between(line.round(round), pairing.white, pairing.black, line, white.from);
    for (const each of meeting.sides) each.forfeit = codes.charAt(each === side ? 0 : 1);
    meeting.forfeitLine = line;
    side.color = 'white';
  }
}

const COLORS: Readonly<Record<string, Color>> = { W: 'white', B: 'black' };

/**
 * Record 802 is only informative, so it fills in just what no other record gives: a match without games, or a colour. A
 * line that is out of its columns is ignored. Returns the byes that it shows.
 */
function addCrosstable(meetings: Meetings, records: Records, draft: Draft): [number, string, ByeKind][] {
  const { team, opponent, color, points } = LAYOUT.crosstable;
  const byes: [number, string, ByeKind][] = [];
  for (const line of records.all('802')) {
    const id = String(Number(line.read(team)));
    const cells = line.repeats(opponent).map((field, index) => ({
      column: field.from,
      rival: line.read(field).toUpperCase(),
      color: COLORS[line.read(nth(color, index)).toUpperCase()],
      scored: line.read(nth(points, index)),
    }));
    const isMatch = (rival: string): boolean =>
      draft.participants.has(String(Number(rival))) && Number(rival) !== Number(id);
    const inPlace = cells.every(({ rival, color: side, scored }) =>
      side ? isMatch(rival) && /^(-?\d+\.?\d*)?$/.test(scored) : rival === '' || CROSSTABLE_BYES.has(rival),
    );
    if (!inPlace || !draft.participants.has(id)) continue;
    for (const [index, cell] of cells.entries()) {
      const round = index + 1;
      const rival = String(Number(cell.rival));
      const bye = CROSSTABLE_BYES.get(cell.rival);
      if (bye) byes.push([round, id, bye]);
      if (!cell.color) continue;
      if (meetings.of(round, id) !== meetings.of(round, rival)) {
        line.warn('contradiction', `round ${round} has opponent ${rival} here, but not in the other records`);
        continue;
      }
      const [meeting, side] = meetings.between(round, id, rival, line, cell.column);
      if (meeting.sides.every((each) => !each.color)) side.color = cell.color;
      if (cell.scored !== '') side.scored = Number(cell.scored);
    }
  }
  return byes;
}

/** The matches, and the byes that record 802 shows. */
export function readMeetings(
  records: Records,
  draft: Draft,
  teams: readonly Team[],
  people: People,
): { meetings: Meeting[]; byes: [number, string, ByeKind][] } {
  const meetings = new Meetings(teams);
  addGames(meetings, teams, people);
  addLineUps(meetings, records, draft);
  addForfeits(meetings, records, draft);
  const byes = addCrosstable(meetings, records, draft);
  return { meetings: meetings.all, byes };
}

/** Where the file does not show who had White, it goes to the team that has had it less. */
export function seatMatches(records: Records, draft: Draft, meetings: readonly Meeting[], rules: MatchRules): void {
  const balances = new Map<string, number>();
  const balanceOf = (id: string): number => balances.get(id) ?? 0;
  for (const meeting of meetings.toSorted((a, b) => a.round - b.round)) {
    const [{ team: first }, { team: second }] = meeting.sides;
    records.expand(meeting.line, rules.games + first.members.length + second.members.length);
    const due = balanceOf(first.player.id) > balanceOf(second.player.id) ? 'black' : 'white';
    const board = boardOfMatch(meeting, rules, due);
    balances.set(board.white, balanceOf(board.white) + 1).set(board.black, balanceOf(board.black) - 1);
    draft.seat(meeting.round, board);
  }
  const unordered = meetings.filter(lacksLineUp);
  const matches = `the match of round ${unordered[0]?.round ?? 0}${unordered.length > 1 ? ` and ${unordered.length - 1} more` : ''}`;
  const problem = `in ${matches} the games do not follow both rosters, and no record 300 gives their boards`;
  unordered[0]?.line.warn('assumption', `${problem}, so the order of the boards and the teams' colours are guessed`);
}
