// Which section a command is for, where it names none.
import {
  isComplete,
  isWithdrawn,
  mayKnowMatch,
  quote,
  quoteAll,
  TournamentError,
  type Given,
  type State,
} from '../core/index.js';
import { refuseAmbiguous, type CompetitionState, type SectionState } from './state.js';

function haveMet({ rounds }: State, [a = '', b = '']: readonly string[]): boolean {
  return rounds.some(({ tables }) => tables.has(a) && tables.get(a) === tables.get(b));
}

/**
 * The section in which these players are. If there are several, the one in which they are still playing is preferred.
 * But a board may be in any section where the pair has met, so that a result sent twice cannot decide a later stage.
 */
export function sectionOfPlayers({ sections }: CompetitionState, ids: readonly string[], isBoard = false): string {
  let found = [...sections].filter(([, { state }]) => ids.every((id) => state.players.has(id)));
  if (found.length === 0) {
    const strangers = ids.filter((id) => ![...sections.values()].some(({ state }) => state.players.has(id)));
    if (strangers.length > 0) {
      throw new TournamentError('unknown-player', `No player has the id ${quoteAll(strangers)}.`, {
        players: strangers,
      });
    }
    throw new TournamentError('not-allowed', (name) => `${quoteAll(ids, name)} are not in one section.`, {
      players: ids,
    });
  }
  const preferences = [
    (state: State) => !ids.some((id) => isWithdrawn(state, id)),
    (state: State) => !isComplete(state),
  ];
  for (const isPreferred of found.length > 1 ? preferences : []) {
    const kept = found.filter(([, { state }]) => isPreferred(state) || (isBoard && haveMet(state, ids)));
    if (kept.length > 0) found = kept;
  }
  const names = found.map(([id]) => id);
  if (names.length === 1) return names[0] as string;
  return refuseAmbiguous(
    (name) => `${quoteAll(ids, name)} ${ids.length > 1 ? 'are' : 'is'} in more than one section.`,
    names,
  );
}

/** The one section that has these matches and these players. */
function sectionOfMatches({ sections }: CompetitionState, matches: readonly string[], ids: readonly string[]): string {
  const knowing = (match: string, among: readonly string[]): string[] =>
    among.filter((id) => mayKnowMatch((sections.get(id) as SectionState).state, match));
  const all = [...sections.keys()];
  let found = all;
  for (const match of matches) {
    found = knowing(match, found);
    if (found.length > 0) continue;
    if (knowing(match, all).length === 0) {
      throw new TournamentError('unknown-match', `No section has a match ${quote(match)}.`, {
        advice: 'See matchesOf.',
      });
    }
    throw new TournamentError(
      'not-allowed',
      'These matches are not in one section. Give each section its own command.',
    );
  }
  // If none of these sections has the players, the remaining section gives the more precise error.
  const withPlayers = found.filter((id) => ids.every((player) => sections.get(id)?.state.players.has(player)));
  if (withPlayers.length > 0) found = withPlayers;
  if (found.length > 1) refuseAmbiguous(`The id ${quote(matches[0])} fits a match in more than one section.`, found);
  return found[0] as string;
}

const textsIn = (values: readonly unknown[]): string[] =>
  values.flat().filter((it): it is string => typeof it === 'string' && it !== '');

/** The section for a tournament's command: the only one, or that of the matches or the players that it names. */
export function sectionFor(state: CompetitionState, command: Given): string {
  const all = [...state.sections.keys()];
  if (all.length === 1) return all[0] as string;
  const { type, player, players, white, black } = command;
  const ids = textsIn([player, players, white, black]);
  const matches = textsIn([command, command.matches].flat().map((it) => (Object(it) as Given).match));
  if (matches.length > 0) return sectionOfMatches(state, matches, ids);
  if (ids.length === 0) refuseAmbiguous(`The command ${String(type)} is for one section.`, all);
  return sectionOfPlayers(state, ids, ids.length === 2 && white !== undefined);
}
