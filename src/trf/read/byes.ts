// Reads the byes that are outside the participants' own records (240, 320 and XXZ). It also infers the byes of teams,
// which an older file shows only in the players' records or not at all.
import type { ByeKind } from '../../core/index.js';
import { UNPLAYED_CODES } from '../codes.js';
import { LAYOUT } from '../layout.js';
import type { Draft } from './draft.js';
import { byeKind } from './games.js';
import type { Line } from './line.js';
import type { Records } from './records.js';
import type { Team } from './teams.js';

const REQUESTS: Readonly<Record<string, ByeKind>> = { F: 'full-bye', H: 'half-bye', Z: 'zero-bye' };

/** Enters a bye, unless another record has already given the participant something else in that round. */
function enterBye(draft: Draft, line: Line, round: number, id: string, kind: ByeKind): void {
  const { byes, seated } = draft.round(round);
  const bye = byes.get(id);
  const entered = seated.has(id) ? 'an opponent' : bye && UNPLAYED_CODES[bye];
  if (entered === undefined) byes.set(id, kind);
  else if (entered !== UNPLAYED_CODES[kind]) {
    const clash = `${id} is given ${UNPLAYED_CODES[kind]} in round ${round}, but another record gives ${entered}, which is used`;
    line.warn('contradiction', clash);
  }
}

export function readByes(records: Records, draft: Draft): void {
  const { type, round, id } = LAYOUT.byes;
  for (const line of records.all('240')) {
    const kind = REQUESTS[line.read(type).toUpperCase()] ?? line.reject(type, 'F, H or Z');
    const number = draft.roundAt(line, round);
    for (const player of draft.idsFrom(line, id.from - 1)) enterBye(draft, line, number, player, kind);
  }
  const next = draft.lastPaired + 1;
  for (const line of records.all('XXZ')) {
    const { byes } = draft.round(next);
    // XXZ only says that these players are not to be paired, so a bye that is already entered keeps its points.
    for (const player of draft.idsFrom(line)) if (!byes.has(player)) byes.set(player, 'zero-bye');
  }
}

export function readPairingByes(records: Records, draft: Draft): void {
  for (const line of records.all('320')) {
    for (const [index, field] of line.repeats(LAYOUT.teamByes.team).entries()) {
      if (line.integer(field)) enterBye(draft, line, index + 1, draft.idAt(line, field), 'pairing-bye');
    }
  }
}

/** If no team record covers a team in a round, it gets the bye that its players have. */
export function inferByes(draft: Draft, teams: readonly Team[]): void {
  const paired = draft.lastPaired;
  for (const { player, members, line } of teams) {
    const columns = members.reduce((most, { cells }) => Math.max(most, cells.length), 0);
    for (let index = 0; index < columns; index++) {
      const { seated, byes } = draft.round(index + 1);
      if (seated.has(player.id) || byes.has(player.id)) continue;
      const cells = members.map((member) => member.cells[index]);
      const scoring = cells.find((cell) => cell && byeKind(cell) !== 'zero-bye');
      if (scoring?.code === '+') {
        line.warn('assumption', `round ${index + 1} has forfeit wins against no team, read as a full-point bye`);
      }
      if (scoring) byes.set(player.id, scoring.code === '+' ? 'full-bye' : byeKind(scoring));
      else if (index >= paired && cells.every((cell) => cell?.code === 'Z')) byes.set(player.id, 'zero-bye');
    }
  }
}

/**
 * Whether nothing in the file says what the team did in a round. A `Z` in a member's record says that it was absent.
 */
function isLeftOver(draft: Draft, { player: { id }, members }: Team, round: number): boolean {
  const { seated, byes, idle } = draft.round(round);
  if (seated.has(id) || byes.has(id) || idle.has(id)) return false;
  return !members.some(({ cells }) => cells[round - 1]?.code === 'Z');
}

/** Whether the round is one of several that the team missed at the start or the end, because it came late or left. */
function isAway(missed: readonly boolean[], index: number): boolean {
  const first = missed.indexOf(false);
  const last = missed.lastIndexOf(false);
  return first < 0 ? missed.length > 1 : (index < first && first > 1) || (index > last && missed.length - last > 2);
}

/**
 * Swiss-Manager does not write a team's allocated bye. So in a Swiss round without one, the only team left over gets
 * it, unless that team has had it before. `mayHaveScored` rules out a team whose total says otherwise. Returns whether
 * any bye was entered.
 */
export function enterLeftOverByes(
  draft: Draft,
  teams: readonly Team[],
  mayHaveScored: (team: Team) => boolean,
): boolean {
  const rounds = draft.rounds.slice(0, draft.lastPaired);
  const missed = new Map(teams.map((team) => [team, rounds.map((_, index) => isLeftOver(draft, team, index + 1))]));
  const hadBye = new Set<string>();
  let entered = false;
  for (const [index, { byes }] of rounds.entries()) {
    const allocated = [...byes].filter(([, kind]) => kind === 'pairing-bye');
    for (const [id] of allocated) hadBye.add(id);
    if (allocated.length > 0) continue;
    const leftOver = teams.filter((team) => missed.get(team)?.[index] && mayHaveScored(team));
    const candidates = leftOver.filter((team) => !hadBye.has(team.player.id) && !isAway(missed.get(team) ?? [], index));
    for (const team of leftOver) {
      const { id } = team.player;
      const isBye = candidates.length === 1 && candidates[0] === team;
      const taken = isBye ? 'have had the pairing-allocated bye' : 'have been absent, for no points';
      team.line.warn('assumption', `team ${id} has no match in round ${index + 1}, so it is taken to ${taken}`);
      if (!isBye) continue;
      byes.set(id, 'pairing-bye');
      hadBye.add(id);
      entered = true;
    }
  }
  return entered;
}
