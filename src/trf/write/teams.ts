// The records of a team event: the teams (310 or 013), their members, and the crosstable (802).
import { exact, pointsFor, type MatchRules, type PlayerHistory, type RoundEntry } from '../../core/index.js';
import { CROSSTABLE_BYES, UNPLAYED_CODES } from '../codes.js';
import { LAYOUT, nth } from '../layout.js';
import { detailText, holds } from '../text.js';
import type { TrfPlayer } from '../types.js';
import { byeShown, byeWritten } from './boards.js';
import { compose, left, list, recordOrNote, points, type Placed } from './compose.js';
import { writeMatch } from './matches.js';
import { cellText, detailsNote, membersOf, named, personLines, rankMembers, type Person } from './people.js';
import type { Source } from './source.js';

/** A team as its records need it. */
interface Team {
  number: number;
  player: TrfPlayer;
  entries: readonly RoundEntry[];
  members: Person[];
  matchPoints: number;
  gamePoints: number;
  rank: number | undefined;
}

function totalsOf(team: PlayerHistory, { primary }: MatchRules): Pick<Team, 'matchPoints' | 'gamePoints'> {
  const { adjustment: first, secondaryAdjustment: second } = team;
  const [inMatches, inGames] = primary === 'match-points' ? [first, second] : [second, first];
  return { matchPoints: exact(team.matchPoints + inMatches), gamePoints: exact(team.gamePoints + inGames) };
}

/**
 * Fills in the members' rounds without a game. The top boards share the team's bye, and the rest get zero-point byes.
 */
function enterByes({ entries, members }: Team, rules: MatchRules): void {
  for (const [place, person] of members.entries()) {
    for (const [index, entry] of entries.entries()) {
      if (person.cells[index]) continue;
      const kind = (place < rules.games ? byeShown(entry.kind) : undefined) ?? 'zero-bye';
      person.cells[index] = cellText(UNPLAYED_CODES[kind]);
      person.points = exact(person.points + pointsFor(rules.game, kind, 0, undefined));
    }
  }
}

const numbersOf = ({ members }: Team): number[] => members.map(({ number }) => number);

const shortNameOf = ({ player: { shortName } }: Team): string => (typeof shortName === 'string' ? shortName : '');

function teamRecord(team: Team): string {
  const fields = LAYOUT.team;
  return compose('310', [
    [fields.number, team.number],
    left(fields.name, team.player.name),
    left(fields.shortName, shortNameOf(team)),
    [fields.strength, detailText(team.player, 'rating', fields.strength)],
    points(fields.matchPoints, team.matchPoints),
    points(fields.gamePoints, team.gamePoints),
    [fields.rank, team.rank],
    ...list(fields.member, numbersOf(team)),
  ]);
}

const oldTeamRecord = (team: Team): string =>
  compose('013', [left(LAYOUT.oldTeam.name, team.player.name), ...list(LAYOUT.oldTeam.member, numbersOf(team))]);

function crosstableRound(source: Source, entry: RoundEntry): Placed[] {
  const { opponent, color, points: scored, forfeit } = LAYOUT.crosstable;
  const { round, kind, gamePoints } = entry;
  const bye = [...CROSSTABLE_BYES].find(([, it]) => it === byeWritten(source, kind))?.[0];
  const game = source.boardAt(round, entry.board)?.game;
  const known = (bye ?? game?.scored ?? game?.kind) !== undefined && holds(scored, gamePoints);
  return [
    [nth(opponent, round - 1), bye ?? source.numberOf(entry.opponent?.id ?? '')],
    [nth(color, round - 1), bye ? '' : entry.color?.charAt(0)],
    points(nth(scored, round - 1), known ? gamePoints : undefined),
    [nth(forfeit, round - 1), kind.startsWith('forfeit') ? 'f' : ''],
  ];
}

/** Record 802. It is the only record that can show a match without games, and each side's colour in it. */
function crosstableRecord(source: Source, team: Team): string {
  const fields = LAYOUT.crosstable;
  return compose('802', [
    [fields.team, team.number],
    left(fields.shortName, shortNameOf(team)),
    points(fields.matchPoints, team.matchPoints),
    points(fields.gamePoints, team.gamePoints),
    ...team.entries.flatMap((entry) => crosstableRound(source, entry)),
  ]);
}

export function writeTeams(
  source: Source,
  ranks: ReadonlyMap<string, number>,
  rules: MatchRules,
): [Person[], string[]] {
  const members = membersOf(source);
  const teams = source.history.players.map((team): Team => {
    const number = source.numberOf(team.id);
    return {
      number,
      player: named(source, team.player, number),
      entries: team.entries,
      members: [...(members.rosters.get(team.id)?.values() ?? [])],
      ...totalsOf(team, rules),
      rank: ranks.get(team.id),
    };
  });
  const matches = source.boards.flat().flatMap((board) => writeMatch(source, board, members, rules));
  for (const team of teams) enterByes(team, rules);
  rankMembers(members.people);
  const lines = [
    ...personLines(source, members.people),
    ...(source.version === 2016 ? teams.map(oldTeamRecord) : []),
    ...teams.map((team) => recordOrNote(source, teamRecord(team))),
    ...teams.flatMap(({ number, player }) => detailsNote('team', number, player, undefined, source.teamField)),
    ...matches,
    ...teams.map((team) => recordOrNote(source, crosstableRecord(source, team))),
  ];
  return [members.people, lines];
}
