// Direct encounter (article 6), and its extended form for teams (13.3), which may go on to article 12.
import { exact, type History, type PlayerHistory, type RoundEntry } from '../../model/index.js';
import type { Definition, Settings, Trace } from '../measure/definition.js';
import { firstSplit, orderGroup, roundsAmong, splitBy, type Group, type Split } from '../measure/group-order.js';
import { encounters, hasFixedOpponents } from '../measure/rounds.js';
import { bestOf, scaleOf, secondaryScale, type Scale } from '../measure/scale.js';
import { boardCountSplit, bottomBoardSplit, topBoardSplit } from './boards.js';

/** A line of the separate standings (6.1). */
interface Tally {
  readonly player: PlayerHistory;
  readonly points: number;
  /** How many members of the group the player has not met. */
  readonly missing: number;
}

function tally(player: PlayerHistory, rounds: readonly RoundEntry[], group: Group, scale: Scale): Tally {
  const meetings = new Map<PlayerHistory | undefined, { points: number; games: number }>();
  for (const entry of rounds) {
    const { points = 0, games = 0 } = meetings.get(entry.opponent) ?? {};
    meetings.set(entry.opponent, { points: points + scale.points(entry), games: games + 1 });
  }
  let total = 0;
  // 6.1.2: several games between one pair count as their average.
  for (const { points, games } of meetings.values()) total += points / games;
  return { player, points: exact(total), missing: group.length - 1 - meetings.size };
}

/** 6.3: from the top, the players who would be alone in their place whatever the results of the missing games. */
function certainLeaders(tallies: readonly Tally[], scale: Scale): PlayerHistory[] {
  const worst = Math.min(scale.table.loss, scale.table.blackLoss);
  const ranges = tallies
    .map(({ player, points, missing }) => ({
      player,
      least: exact(points + missing * worst),
      most: exact(points + missing * bestOf(scale)),
    }))
    .sort((a, b) => b.most - a.most);
  const leaders: PlayerHistory[] = [];
  for (const [place, { player, least }] of ranges.entries()) {
    if (least <= (ranges[place + 1]?.most ?? -Infinity)) break;
    leaders.push(player);
  }
  return leaders;
}

function traceStandings(tallies: ReadonlyMap<PlayerHistory, Tally>, scale: Scale, trace: Trace): void {
  const describe = (player: PlayerHistory): string => {
    const { points = 0, missing = 0 } = tallies.get(player) ?? {};
    return `${points}${missing > 0 ? ` with ${missing} not met` : ''}`;
  };
  const ranked = splitBy([...tallies.keys()], (player) => tallies.get(player)?.points ?? 0).flat();
  trace.step(`In ${scale.name} among them: ${trace.list(ranked, describe)}`, '6.1');
}

/** One application of article 6. */
function encounterSplit(history: History, settings: Settings, scale: Scale): Split {
  const isEncounter = encounters(history, settings);
  return (group, trace): Group[] => {
    const roundsOf = roundsAmong(group, isEncounter);
    const tallies = new Map(group.map((player) => [player, tally(player, roundsOf(player), group, scale)]));
    const lines = [...tallies.values()];
    if (trace) traceStandings(tallies, scale, trace);
    if (lines.every(({ missing }) => missing === 0)) {
      trace?.step('All have met, so these totals rank them', '6.2');
      return splitBy(group, (player) => tallies.get(player)?.points ?? 0);
    }
    const leaders = hasFixedOpponents(history) ? [] : certainLeaders(lines, scale);
    if (leaders.length === 0) {
      trace?.step('Not all have met, and the missing games leave the order open', '6.3');
      return [group];
    }
    trace?.step(`Placed first, in this order, however the missing games would end: ${trace.list(leaders)}`, '6.3');
    const placed = new Set(leaders);
    return [...leaders.map((leader) => [leader]), group.filter((player) => !placed.has(player))];
  };
}

export const DE: Definition = {
  acronym: 'DE',
  name: 'Direct encounter',
  article: '6',
  suffixes: ['MP', 'GP', 'P'],
  prepare: (history, settings) =>
    orderGroup(history, encounterSplit(history, settings, scaleOf(history, settings.score))),
};

function chain(acronym: string, ending: string, ...knockout: ((history: History) => Split)[]): Definition {
  return {
    acronym,
    name: `Extended direct encounter${ending}`,
    article: '13.3',
    suffixes: ['P'],
    withoutMatches: 'DE',
    prepare(history, settings) {
      const scales = [scaleOf(history), secondaryScale(history)];
      const byBoards = firstSplit(knockout.map((split) => split(history)));
      // 13.3.2: only for exactly two teams, level in both scores.
      const lastPair: Split = (group, trace) => {
        const level = scales.every(({ standing }) => new Set(group.map(standing)).size === 1);
        return group.length === 2 && level ? byBoards(group, trace) : [group];
      };
      const encounters = scales.map((scale) => encounterSplit(history, settings, scale));
      return orderGroup(history, firstSplit([...encounters, lastPair]));
    },
  };
}

export const EDE = /* @__PURE__ */ chain('EDE', '');
export const EDEBT = /* @__PURE__ */ chain('EDEBT', ', then BC and TBR', boardCountSplit, topBoardSplit);
export const EDEBB = /* @__PURE__ */ chain('EDEBB', ', then BC and BBE', boardCountSplit, bottomBoardSplit);
export const EDET = /* @__PURE__ */ chain('EDET', ', then TBR', topBoardSplit);
export const EDEB = /* @__PURE__ */ chain('EDEB', ', then BBE', bottomBoardSplit);
/** 13.3.2 allows this combination without naming it, and FIDE's checker knows it. */
export const EDEC = /* @__PURE__ */ chain('EDEC', ', then BC', boardCountSplit);
