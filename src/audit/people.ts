// One person entered twice, and teams that play out of order.
import { boardOfGame, COLORS, shownName, type Board, type Color, type Player } from '../core/index.js';
import { fideIdOf } from '../text/people.js';
import { finding, listed, pairedRounds, type Check, type Subject } from './subject.js';
import type { Finding } from './types.js';

/** A player, or a member with their team. */
interface Person {
  person: Readonly<Player>;
  entrant: Readonly<Player>;
}

const fideIdKey = ({ fideId }: Readonly<Player>): string => fideIdOf(fideId) ?? '';

/** The groups of two or more that share a key. */
function sharing(people: readonly Person[], keyOf: (person: Readonly<Player>) => string): [Person, ...Person[]][] {
  const groups = new Map<string, [Person, ...Person[]]>();
  for (const one of people) {
    const key = keyOf(one.person);
    if (key && !groups.get(key)?.push(one)) groups.set(key, [one]);
  }
  return [...groups.values()].filter((group) => group.length > 1);
}

const entrantsOf = (group: readonly Person[]): string[] => [...new Set(group.map(({ entrant }) => entrant.id))];

export const duplicatePeople: Check = ({ tournament, history, name }) => {
  const nameOf = (person: Player): string => shownName(person, tournament);
  const people = history.players
    .filter(({ status }) => status.reenteredAs === undefined)
    .flatMap(({ player: entrant }) => (entrant.roster ?? [entrant]).map((person) => ({ person, entrant })));
  const members = people.filter(({ person, entrant }) => person !== entrant);
  // Each team may number its members from 1, so a shared id means the same person only if nothing else differs.
  const identities = [fideIdKey, ({ id, name: own = '' }: Readonly<Player>): string => JSON.stringify([id, own])];
  const sameFideId = sharing(people, fideIdKey);
  const isOnePerson = (group: readonly Person[]): boolean =>
    new Set(group.map(({ person }) => nameOf(person))).size === 1;
  const onTwoTeams = new Map<Person, Person[]>();
  for (const group of identities.flatMap((keyOf) => sharing(members, keyOf))) {
    const fideIds = new Set(group.map(({ person }) => fideIdKey(person)).filter(Boolean));
    if (entrantsOf(group).length > 1 && fideIds.size < 2 && isOnePerson(group)) onTwoTeams.set(group[0], group);
  }
  return [
    ...sameFideId
      .filter(([first]) => !onTwoTeams.has(first))
      .map((group) => {
        const text = `${listed(group.map(({ person }) => nameOf(person)))} have the same FIDE id, ${fideIdKey(group[0].person)}. Correct it, or remove the double entry.`;
        return finding('duplicate-fide-id', text, undefined, entrantsOf(group));
      }),
    ...[...onTwoTeams].map(([{ person }, group]) => {
      const text = `${nameOf(person)} is on the rosters of ${listed(entrantsOf(group).map(name))}. Keep them on one.`;
      return finding('member-on-two-teams', text, undefined, entrantsOf(group));
    }),
  ];
};

function lineUp(board: Board, side: Color, { tournament, history, name }: Subject): Finding[] {
  const team = board[side];
  const roster = history.byId.get(team)?.player.roster ?? [];
  const seated = (board.game?.boards ?? board.unfinished ?? []).flatMap((game, index) => {
    const place = roster.findIndex(({ id }) => id === game[side]);
    return roster[place]
      ? { place, who: `${shownName(roster[place], tournament)} on board ${boardOfGame(index, history.scoring.match)}` }
      : [];
  });
  const wrong = seated.findIndex(({ place }, index) => place > (seated[index + 1]?.place ?? Infinity));
  if (wrong < 0) return [];
  const pair = seated.slice(wrong, wrong + 2).map(({ who }) => who);
  const text = `${name(team)} has ${listed(pair)}, against the order of its roster. Correct the line-up, or apply the event's penalty.`;
  return [finding('line-up-order', text, board.round, [team])];
}

export const lineUps: Check = (subject) =>
  subject.history.scoring.match?.between === 'teams'
    ? pairedRounds(subject.tournament)
        .flatMap((round) => subject.tournament.boards(round))
        .flatMap((board) => COLORS.flatMap((side) => lineUp(board, side, subject)))
    : [];
