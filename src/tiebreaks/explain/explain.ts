import { quote, TournamentError, type Tiebreak, type TiebreakContext, type Tournament } from '../../core/index.js';
import { readCode, spell } from '../codes/index.js';
import { checkList, defaultsOf, fideTiebreaks, isCustom } from '../list.js';
import { measureOf, playerOf } from '../plug-in.js';
import type { ExplainOptions, TiebreakExplanation } from '../types.js';
import { textOf, Worksheet } from './worksheet.js';

/** An event's list may hold ids that are no codes; those simply are not the one looked for. */
function canonical(code: string): string | undefined {
  try {
    const { definition, settings } = readCode(code);
    return spell(definition, settings);
  } catch {
    return undefined;
  }
}

/** The codes before the first `code` of the list; none if the list lacks it. */
function codesBefore(code: string, list: readonly string[]): readonly string[] {
  checkList(list);
  return list.slice(0, Math.max(0, list.map(canonical).indexOf(code)));
}

/** What the standings themselves would hand to a tie-break that follows `earlier`. */
function contextAfter(tournament: Tournament, id: string, earlier: Tiebreak[], round?: number): TiebreakContext {
  let found: TiebreakContext | undefined;
  const probe: Tiebreak = (player, _games, _players, context) => {
    if (player === id) found = context;
    return 0;
  };
  tournament.standings([...earlier, probe], { round });
  if (found) return found;
  throw new TournamentError('unknown-player', `There is no player ${quote(id)} in the standings.`, { players: [id] });
}

/**
 * How one player's tie-break came about: what each round gave, what was adjusted or cut, and under which article.
 *
 * @example
 * console.log(explainTiebreak(tournament, '4', 'BH/C1').text);
 *
 * @throws TournamentError `invalid-tiebreak`, `unknown-player` or `unknown-round`.
 */
export function explainTiebreak(
  tournament: Tournament,
  playerId: string,
  code: string,
  options: ExplainOptions = {},
): TiebreakExplanation {
  if (isCustom(code)) {
    throw new TournamentError('invalid-tiebreak', `${quote(code)} is the event's own tie-break, and has no breakdown.`);
  }
  const defaults = defaultsOf(options);
  const choice = readCode(code);
  const { name, article } = choice.definition;
  const spelled = spell(choice.definition, choice.settings);
  const { history } = contextAfter(tournament, playerId, [], options.round);
  // Few tie-breaks ask who is still tied. The others can be explained whatever else the list holds.
  const group = (): readonly string[] => {
    const earlier = codesBefore(spelled, options.tiebreaks ?? tournament.tiebreaks);
    return contextAfter(tournament, playerId, fideTiebreaks(earlier, options), options.round).group;
  };

  const player = playerOf(history, playerId);
  const sheet = new Worksheet();
  const value = measureOf(choice, defaults, history)(player, group, sheet);
  const explanation = {
    player: playerId,
    code: spelled,
    name,
    ...(article && { article }),
    value,
    rounds: sheet.rounds(player),
    steps: sheet.steps,
  };
  return { ...explanation, text: textOf(explanation, player) };
}
