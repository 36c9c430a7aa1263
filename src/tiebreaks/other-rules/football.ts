// Goals, and the mini-table of those who are level. Any game that records `Game.scored` can rank by them.
import { exact, type History, type PlayerHistory, type RoundEntry } from '../../model/index.js';
import { memoized, type Definition, type Settings } from '../measure/definition.js';
import { orderGroup, roundsAmong, splitByAll, type Group, type Split } from '../measure/group-order.js';
import { conceded, hasFixedOpponents, isDecidedMatch, isUnfinished } from '../measure/rounds.js';
import { sumOver, totalOf } from '../measure/terms.js';

const goalDifference = (entry: RoundEntry): number => exact(entry.gamePoints - conceded(entry));

/** The side that is named second is the visitor. */
const awayGoals = (entry: RoundEntry): number | undefined => (entry.color === 'black' ? entry.gamePoints : undefined);

const overAllMatches = (
  heading: Omit<Definition, 'prepare'>,
  goals: (entry: RoundEntry) => number | undefined,
): Definition => ({
  ...heading,
  prepare: () => (team, _group, trace) => {
    const valueOf = (entry: RoundEntry): number | undefined => {
      if (!isDecidedMatch(entry)) return undefined;
      const value = goals(entry);
      trace?.note(entry, value === undefined ? 'at home' : `${entry.gamePoints}-${conceded(entry)}`);
      return value;
    };
    return sumOver(team, valueOf, trace);
  },
});

export const GD = /* @__PURE__ */ overAllMatches({ acronym: 'GD', name: 'Goal difference' }, goalDifference);
export const GF = /* @__PURE__ */ overAllMatches({ acronym: 'GF', name: 'Goals for' }, (entry) => entry.gamePoints);
export const GA = /* @__PURE__ */ overAllMatches({ acronym: 'GA', name: 'Goals against', ascending: true }, conceded);
export const AG = /* @__PURE__ */ overAllMatches({ acronym: 'AG', name: 'Away goals' }, awayGoals);

/**
 * Whether the teams of the group have played all their matches against each other. While some rounds are not yet
 * paired, that means one match for each cycle.
 */
function hasPlayedAll(history: History, group: Group): boolean {
  const openRounds = roundsAmong(group, isUnfinished);
  if (history.rounds >= history.totalRounds) return group.every((team) => openRounds(team).length === 0);
  const size = history.players.length;
  const cycles = hasFixedOpponents(history) ? Math.floor(history.totalRounds / (size - 1 + (size % 2))) : 1;
  const roundsOf = roundsAmong(group, isDecidedMatch);
  return group.every((team) => {
    const opponents = roundsOf(team).map(({ opponent }) => opponent);
    return new Set(opponents).size === group.length - 1 && opponents.length >= cycles * (group.length - 1);
  });
}

/** One mini-table. Every criterion is read from the same one, even after an earlier criterion has split the group. */
function miniTable(history: History, settings: Settings): Split {
  const criteria = [{ name: 'points', valueOf: (entry: RoundEntry) => entry.points }];
  if (settings.goalDifference) criteria.push({ name: 'goal difference', valueOf: goalDifference });
  if (settings.goalsFor) criteria.push({ name: 'goals for', valueOf: (entry) => entry.gamePoints });
  if (settings.awayGoals) criteria.push({ name: 'away goals', valueOf: (entry) => awayGoals(entry) ?? 0 });
  return (group, trace) => {
    if (settings.twoOnly && group.length > 2) {
      trace?.step('Not used, since more than two are level');
      return [group];
    }
    if (settings.wait && !hasPlayedAll(history, group)) {
      trace?.step('Not used until all the matches among them are played');
      return [group];
    }
    const roundsOf = memoized(roundsAmong(group, isDecidedMatch));
    const columns = criteria.map(
      ({ valueOf }) =>
        (team: PlayerHistory) =>
          totalOf(roundsOf(team), valueOf),
    );
    const parts = splitByAll(group, columns);
    const line = (team: PlayerHistory): string => columns.map((column) => column(team)).join(', ');
    trace?.step(`Among them, in ${criteria.map(({ name }) => name).join(', ')}: ${trace.list(parts.flat(), line)}`);
    return parts;
  };
}

export const H2H: Definition = {
  acronym: 'H2H',
  name: 'Head-to-head',
  suffixes: ['GD', 'GF', 'AG', 'AGAIN', 'WAIT', 'TWO'],
  prepare: (history, settings) => orderGroup(history, miniTable(history, settings), settings.reapply === true),
};
