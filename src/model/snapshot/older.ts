// Reads what releases 0.1.0 and 0.2.0 stored: snapshots of versions 1 and 2, and changes that carry no command.
// The names and rules here are those of that data, and so are frozen.
import { FIDE_TITLES, nameKey, withoutAccents } from '../../text/people.js';
import { originEdit, ownRound, put, seedOfId } from '../facts/index.js';
import { isSeededByStrength, rulesOf } from '../formats.js';
import { byStrength, isFinished } from '../rules/index.js';
import { playerOf, roundAt, statusOf, type State } from '../state/index.js';
import type { ChangeRecord, CommandRecord, MatchGame, OriginEdit, Player, RoundOrigin, Seed } from '../types/index.js';
import { compact, same, unlessEmpty, type Given } from '../values/index.js';

/** The pairing numbers of a snapshot that does not list them, as its release gave them. */
export function numbersOfOlder(state: State, version: unknown): string[] {
  const { seeding, scoring } = state.settings;
  const seedOfOlder = (id: string): Seed => {
    const seed = seedOfId(state, id);
    const title = FIDE_TITLES.find((it) => it === seed.title?.trim().toUpperCase());
    const { roster = [], rating } = playerOf(state, id);
    if (statusOf(state, id).seededAs) return { ...seed, title };
    // A rating of 0 was used even if the player had a national rating.
    if (seeding === 'rating-else-national') return { ...seed, title, rating: rating ?? seed.rating };
    if (seeding !== 'roster') return { ...seed, title };
    // The mean of the best members left the unrated out.
    const best = roster
      .flatMap((it) => it.rating ?? [])
      .sort((a, b) => b - a)
      .slice(0, scoring.match?.games);
    return { ...seed, title, rating: best.length > 0 ? best.reduce((sum, each) => sum + each) / best.length : rating };
  };
  const ids = [...state.players.keys()];
  return isSeededByStrength(state) ? byStrength(ids, seedOfOlder, version === 2 ? nameKey : withoutAccents) : ids;
}

/** In older releases an adjustment counted only in the standings, except in a Keizer, which pairs by its standings. */
const upgradeAdjustment = <T extends object>({ system }: State, value: T): T =>
  system.traits?.id === 'keizer' ? value : { ...value, standingsOnly: true };

/** An edit from an older release, as this release would have written it. */
export function upgradeEdit<T>(state: State, edit: T): T {
  const { type, value } = Object(edit) as Given;
  return type === 'adjustment' && value ? { ...edit, value: upgradeAdjustment(state, value) } : edit;
}

const isPairing = ({ action }: ChangeRecord): boolean => action === 'pairRound' || action === 'pairAll';

const editsThePairing = ({ action, before, after }: ChangeRecord): boolean =>
  ['swapPlayers', 'addBoard', 'removeBoard', 'reverseColors'].includes(action) ||
  (action === 'updateResult' && [before, after].some((bye) => (Object(bye) as Given).kind === 'pairing-bye'));

/**
 * The edits that give each round the origin shown by `log`. Older releases did not log a round that the system paired.
 */
export function originsFromLog(state: State, log: readonly ChangeRecord[]): OriginEdit[] {
  const origins = state.rounds.map((): Partial<RoundOrigin> => ({}));
  for (const change of log) {
    const { action, round, after } = change;
    const origin = origins[round - 1];
    if (!origin) continue;
    if (action === 'unpairRound') origins[round - 1] = {};
    else if (action === 'pairRound') origins[round - 1] = after === undefined ? {} : { pairedBy: 'hand' };
    else if (editsThePairing(change)) origin.edited = true;
    else if (action === 'pairAll')
      for (let later = round - 1; later < origins.length; later++) origins[later] = { pairedBy: 'ahead' };
  }
  // In a bracket, swapPlayers exchanges seeds and changes no pairing by hand.
  if (rulesOf(state).hasBracket) return [];
  return origins
    .map((origin, index) => originEdit(index + 1, origin))
    .filter(({ round, value }) => !same(value, roundAt(state, round).origin));
}

/** Works out from the log how each round came about, and which of the log's entries came before it. */
export function upgradeRounds(state: State): void {
  for (const edit of originsFromLog(state, state.log)) put(state, edit);
  state.rounds.forEach(({ pairedAfter }, index) => {
    const round = index + 1;
    const firstSince = state.past.find(({ revision }) => revision > pairedAfter)?.revision ?? Infinity;
    const cameBefore = (it: ChangeRecord): boolean =>
      it.revision < firstSince &&
      (it.round < round || (it.round === round && (isPairing(it) || it.action === 'unpairRound')));
    const latest = state.log.findLast(cameBefore)?.revision ?? 0;
    if (latest > pairedAfter) ownRound(state, round).pairedAfter = latest;
  });
}

/** The people whom the log shows as erased and who have no name, if others do. A member is logged under their team. */
function erasedInLog({ players, statuses, log }: State): string[] {
  const logged = new Set(log.flatMap((change) => (change.action === 'erasePlayer' ? change.players : [])));
  const predecessors = [...statuses.values()].flatMap(({ replaced = [] }) => replaced.map(({ player }) => player));
  const entrants = [...players.values(), ...predecessors];
  const withMembers = (entrant: Player): Player[] => [entrant, ...(entrant.roster ?? [])];
  if (logged.size === 0 || !entrants.flatMap(withMembers).some(({ name }) => name)) return [];
  return entrants
    .filter(({ id }) => logged.has(id))
    .flatMap(withMembers)
    .flatMap(({ id, name }) => (name ? [] : id));
}

/** Completes the state of a snapshot of version 1 or 2 with the facts that those did not store. */
export function upgradeState(state: State): void {
  state.adjustments = state.adjustments.map((value) => upgradeAdjustment(state, value));
  state.past = state.past.map(({ revision, undo }) => ({
    revision,
    undo: undo.map((edit) => upgradeEdit(state, edit)),
  }));
  state.erased = erasedInLog(state);
  upgradeRounds(state);
}

const differences = (before: Given, after: Given): object => ({
  changes: Object.fromEntries(Object.entries(after).filter(([key, value]) => !same(value, before[key]))),
  remove: unlessEmpty(Object.keys(before).filter((key) => !(key in after))),
});

/** The command fields for the game of a match, or the line-up, that a change set. */
function matchFields({ action, players: [white, black] }: ChangeRecord, before: Given, after: Given): object {
  const gamesIn = (content: Given): Partial<MatchGame>[] =>
    (content.boards ?? content.unfinished ?? []) as Partial<MatchGame>[];
  const was = gamesIn(before);
  const games = gamesIn(after);
  if (action === 'setLineUp') {
    const side = games.some((game, index) => game.white !== was[index]?.white) ? 'white' : 'black';
    return { player: side === 'white' ? white : black, members: games.map((game) => game[side] ?? null) };
  }
  const index = Math.max(
    0,
    games.findIndex((game, at) => isFinished(game) && !same(game, was[at])),
  );
  return { ...games[index], white, black, board: index + 1 };
}

function fieldsOfOlder(change: ChangeRecord): object {
  const { round, players } = change;
  const [player, other] = players;
  const before = Object(change.before) as Given;
  const after = Object(change.after) as Given;
  switch (change.action) {
    case 'recordResult':
    case 'updateResult':
      return { round, ...after };
    case 'clearResult':
    case 'adjourn':
    case 'reverseColors':
      return { round, white: player, black: other };
    case 'addBoard':
    case 'removeBoard':
      return { white: player, black: other };
    case 'setLineUp':
    case 'recordBoard':
    case 'updateBoard':
      return { round, ...matchFields(change, before, after) };
    case 'addPlayer':
      return { player: after };
    case 'updatePlayer':
      return { player, ...differences(before, after) };
    case 'replacePlayer':
      return { player, replacement: after };
    case 'requestBye':
    case 'cancelBye':
      return { player, round, kind: change.after };
    case 'swapPlayers':
    case 'exchangeNumbers':
    case 'allowPairing':
      return { players };
    case 'updateDetails':
      return differences(before, after);
    case 'drawLots':
      return { players: Object.keys(Object(after.values) as Given) };
    case 'finish':
      return {};
    case 'revert':
      return { patch: before };
    default:
      return { player: after.players ? undefined : player, ...after, avoided: undefined, warnings: undefined };
  }
}

/** Rebuilds the command of an older change, as far as its entry in the log allows. */
export const commandOfOlder = (change: ChangeRecord): CommandRecord =>
  compact({
    type: change.action,
    ...fieldsOfOlder(change),
    // An adjustment has a reason of its own, which stays if the change has none.
    ...compact({ reason: change.reason }),
  });
