// C.04.2 2.3 and 2.4: how a late entry or a correction moves the pairing numbers.
import { TournamentError, use } from '../errors.js';
import { groupAEdit, seedOfId } from '../facts/index.js';
import { isSeededByStrength, requireFeature, rulesOf } from '../formats.js';
import { compareSeeds, LAST_ROUND_OF_RENUMBERING } from '../rules/index.js';
import { numberOf, playerOf, refusePlayer, type Proposal, type State } from '../state/index.js';
import type { Edit, Seed } from '../types/index.js';

/** The pairing number that `seed` gets among the other players. Equal seeds are in order of registration. */
export function numberForSeed(state: State, id: string, seed: Seed): number | undefined {
  if (!isSeededByStrength(state)) return undefined;
  const isNew = !state.players.has(id);
  const others = isNew ? state.numbers : state.numbers.toSpliced(numberOf(state, id) - 1, 1);
  let registered: string[] | undefined;
  const registeredBefore = (other: string): boolean =>
    isNew || (registered ??= [...state.players.keys()]).indexOf(other) < registered.indexOf(id);
  let low = 0;
  let high = others.length;
  while (low < high) {
    const middle = (low + high) >> 1;
    const other = others[middle] as string;
    const order = compareSeeds(seedOfId(state, other), seed);
    if (order < 0 || (order === 0 && registeredBefore(other))) low = middle + 1;
    else high = middle;
  }
  return low + 1;
}

/** If the last player of Baku's group A changes number, the group still ends at that player's old number. */
export function keepGroupA(state: State, id: string, from: number, to: number): Edit[] {
  if (state.settings.acceleration?.lastOfGroupA !== id || from === to) return [];
  return [groupAEdit(state, state.numbers[to < from ? from - 2 : from])];
}

export function exchangeNumbers(state: State, [a, b]: readonly [string, string]): Proposal {
  const players = [playerOf(state, a), playerOf(state, b)];
  requireFeature(state, 'renumbering');
  if (a === b) refusePlayer(a, 'is named twice.');
  if (!rulesOf(state).exchangesAnyNumbers) {
    if (state.rounds.length >= LAST_ROUND_OF_RENUMBERING)
      refusePlayer(a, 'cannot change pairing number once round 4 is paired.');
    if (seedOfId(state, a).rating !== seedOfId(state, b).rating) {
      const wayOut = use('updatePlayer', 'to correct one');
      throw new TournamentError(
        'not-allowed',
        (name) => `${name(a)} and ${name(b)} have different ratings, so they cannot exchange numbers.`,
        {
          players: [a, b],
          ...wayOut,
        },
      );
    }
  }
  const from = numberOf(state, a);
  const to = numberOf(state, b);
  const edits = players.map((value, index): Edit => ({
    type: 'player',
    player: value.id,
    value,
    number: index ? from : to,
  }));
  const last = state.settings.acceleration?.lastOfGroupA;
  if (last === a || last === b) edits.push(groupAEdit(state, last === a ? b : a));
  return { edits, players: [a, b], before: [from, to], after: [to, from] };
}
