// The Magic Tournament Rules, Appendix C, and then the Play! Pokémon Tournament Rules Handbook, 5.3 and 5.6.1.
import { POINT_SCALE, type History, type RoundEntry } from '../../model/index.js';
import type { Definition, Settings } from '../measure/definition.js';
import { conceded, isForfeit, isUnfinished } from '../measure/rounds.js';
import { Percentages, type Fraction } from './percentages.js';

/** What a game won is worth. A drawn one is worth 1. */
const GAME_WIN = 3;
/** A bye, or a forfeit that was entered with no score, is two games to none. */
const AWARDED_GAMES = 2;

const tookPartIn = (entry: RoundEntry): boolean =>
  !isUnfinished(entry) && entry.kind !== 'absent' && entry.kind !== 'rest' && entry.kind !== 'zero-bye';

/** The rules give the floor as 0.33, but official results use exactly one third. */
const floorOf = ({ floor }: Settings): Fraction => (floor === undefined ? [1, 3] : [floor, 100]);

/** The match-win percentage: match points earned, out of the most that the player's rounds could give. */
function matchWins(history: History, settings: Settings): Percentages {
  const { scoring } = history;
  const perUnit = Object.values(scoring).every((it) => typeof it !== 'number' || Number.isInteger(it))
    ? 1
    : POINT_SCALE;
  const ofRound = (entry: RoundEntry): Fraction | undefined =>
    tookPartIn(entry) ? [Math.round(entry.points * perUnit), Math.round(scoring.win * perUnit)] : undefined;
  return new Percentages(history, { ofRound, perUnit, floor: floorOf(settings) }, settings);
}

/** One round's game points, out of the most that its games could give. */
function gamePoints(entry: RoundEntry): Fraction | undefined {
  if (!tookPartIn(entry)) return undefined;
  const won = Math.round(entry.gamePoints);
  const lost = Math.round(conceded(entry));
  const drawn = entry.drawn ?? 0;
  const games = won + lost + drawn;
  if (games > 0 || entry.played) return [GAME_WIN * won + drawn, GAME_WIN * games];
  if (entry.result === 1) return [GAME_WIN * AWARDED_GAMES, GAME_WIN * AWARDED_GAMES];
  return isForfeit(entry) ? [0, GAME_WIN * AWARDED_GAMES] : undefined;
}

const gameWins = (history: History, settings: Settings): Percentages =>
  new Percentages(history, { ofRound: gamePoints, perUnit: 1, floor: floorOf(settings) }, settings);

export const OMW: Definition = {
  acronym: 'OMW',
  name: "Opponents' match-win percentage",
  suffixes: ['MIN', 'LIVE'],
  percent: true,
  prepare: (history, settings) => matchWins(history, settings).opponents(),
};

export const GW: Definition = {
  acronym: 'GW',
  name: 'Game-win percentage',
  suffixes: ['MIN'],
  percent: true,
  prepare: (history, settings) => gameWins(history, settings).own(),
};

export const OGW: Definition = {
  acronym: 'OGW',
  name: "Opponents' game-win percentage",
  suffixes: ['MIN', 'LIVE'],
  percent: true,
  prepare: (history, settings) => gameWins(history, settings).opponents(),
};

/**
 * Counts in half wins, because a tie is worth half a win. A bye does not count as a round, and a missed round is a
 * loss.
 */
function halfWins(entry: RoundEntry): Fraction | undefined {
  const isBye = !entry.opponent && entry.kind !== 'absent' && entry.kind !== 'zero-bye';
  return isBye || isUnfinished(entry) ? undefined : [2 * entry.result, 2];
}

function percentages(history: History, settings: Settings): Percentages {
  const { floor = 25, ceiling = 75 } = settings;
  return new Percentages(
    history,
    { ofRound: halfWins, perUnit: 2, floor: [floor, 100], ceiling: [ceiling, 100] },
    settings,
  );
}

export const OWP: Definition = {
  acronym: 'OWP',
  name: "Opponents' win percentage",
  suffixes: ['MIN', 'MAX', 'LIVE', 'EARNED', 'ROUND'],
  percent: true,
  prepare: (history, settings) => percentages(history, settings).opponents(),
};

export const OOWP: Definition = {
  acronym: 'OOWP',
  name: "Opponents' opponents' win percentage",
  suffixes: ['MIN', 'MAX', 'LIVE', 'EARNED', 'ROUND'],
  percent: true,
  prepare: (history, settings) => percentages(history, settings).opponentsOpponents(),
};

export const LATE: Definition = {
  acronym: 'LATE',
  name: 'Lateness',
  ascending: true,
  prepare:
    () =>
    ({ status }, _group, trace) => {
      const marked = status.values?.LATE;
      if (marked !== undefined) trace?.step(`Marked as ${marked > 0 ? 'late' : 'on time'}`);
      else trace?.step(status.enteredAfter ? `Entered after round ${status.enteredAfter}` : 'On time');
      return Number((marked ?? status.enteredAfter ?? 0) > 0);
    },
};
