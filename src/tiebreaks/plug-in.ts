// Turns a definition into an ordinary `Tiebreak`.
import {
  formatRules,
  historyOfGames,
  quote,
  TournamentError,
  type Game,
  type History,
  type Player,
  type PlayerHistory,
  type TiebreakContext,
} from '../model/index.js';
import { spell } from './codes/suffixes.js';
import type { Choice, Definition, Measure, Settings } from './measure/definition.js';
import { hasFixedOpponents } from './measure/rounds.js';
import type { CodedTiebreak } from './types.js';

const needsMatches = ({ definition, settings }: Choice): boolean =>
  definition.withoutMatches !== undefined || settings.score !== undefined;

/** Refuses a code that does not suit this event. That can be checked only when the standings are requested. */
function checkFits(choice: Choice, history: History, edition: Settings['edition']): void {
  const { definition, settings } = choice;
  const refuse = (reason: string, nearest: string): never => {
    const message = `The tie-break ${quote(spell(definition, settings))} ${reason}. The nearest is ${quote(nearest)}.`;
    throw new TournamentError('invalid-tiebreak', message);
  };
  if (!history.scoring.match && needsMatches(choice)) {
    const nearest = definition.withoutMatches ?? spell(definition, { ...settings, score: undefined });
    refuse('is for teams and other events whose rounds are matches', nearest);
  }
  if (definition.swissOnly && hasFixedOpponents(history) && edition !== 2024) {
    const { name } = formatRules(history.format);
    refuse(`must not be used in ${name} (C.07 article 8), except under the 2024 edition`, 'SB');
  }
}

/** `defaults` are the event's options, which the code's own suffixes override. */
export function measureOf(choice: Choice, defaults: Settings, history: History): Measure {
  const settings = { ...defaults, ...choice.settings };
  checkFits(choice, history, settings.edition);
  return choice.definition.prepare(history, settings);
}

export function playerOf(history: History, id: string): PlayerHistory {
  const player = history.byId.get(id);
  if (player) return player;
  throw new TournamentError('unknown-player', `There is no player ${quote(id)} in this event.`, {
    players: [id],
  });
}

/**
 * The context for a tie-break that is called directly. It assumes the usual scoring, and the tied group is everyone on
 * the player's score.
 */
function contextOf(choice: Choice, id: string, games: Game[][], players: Player[]): TiebreakContext {
  const history = historyOfGames(players, games, Infinity, needsMatches(choice) ? { match: {} } : {});
  const { score } = playerOf(history, id);
  return { history, group: history.players.filter((player) => player.score === score).map((player) => player.id) };
}

export function plugIn(definition: Definition, settings: Settings = {}, defaults: Settings = {}): CodedTiebreak {
  const choice = { definition, settings };
  // Every call of `standings` has its own history, so a correction can never leave a stale measure in this cache.
  const measures = new WeakMap<History, Measure>();
  const tiebreak = (id: string, games: Game[][], players: Player[], context?: TiebreakContext): number => {
    const { history, group } = context ?? contextOf(choice, id, games, players);
    let measure = measures.get(history);
    if (!measure) measures.set(history, (measure = measureOf(choice, defaults, history)));
    return measure(playerOf(history, id), () => group);
  };
  const ascending = Boolean(definition.ascending) !== Boolean(settings.reversed);
  const order = ascending ? 'ascending' : 'descending';
  const { percent } = definition;
  return Object.assign(tiebreak, { code: spell(definition, settings), order } as const, percent && { percent });
}
