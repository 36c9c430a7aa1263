import { expect } from 'vitest';
import { Tournament } from '../../../src/index.js';
import { bracketOf, pairingSystemById } from '../../../src/pairing/index.js';
import { field } from '../../support/simulate.js';

export const cupOf = (pairingSystem, size, options = {}) =>
  new Tournament({ pairingSystem, players: field(size), ...options });

/** Records that each first seed beat the second: `win(cup, '1-8 5-4')`. */
export function win(cup, pairs) {
  for (const pair of pairs.split(' ')) {
    const [white, black] = pair.split('-');
    cup.recordResult({ white, black, result: 1 });
  }
  return cup;
}

export const BOTH_FORFEIT = { result: 0, kind: 'forfeit-loss', blackResult: 0 };

const pairOf = ({ sides }) =>
  sides
    .map(({ seed }) => seed)
    .sort((a, b) => a - b)
    .join('-');

/** The matches that can be played now, by seed. */
export const playable = (cup) =>
  bracketOf(cup)
    .filter(({ state }) => state === 'ready' || state === 'playing')
    .map(pairOf)
    .join(' ');

/** Plays to the end. By default the better seed wins. */
export function playOut(cup, whiteWins = (white, black) => Number(white) < Number(black)) {
  while (!cup.isComplete) {
    const open = cup.missingResults();
    for (const { white, black } of open.length > 0 ? open : cup.pairRound().pairings) {
      cup.recordResult({ white, black, result: Number(whiteWins(white, black)) });
    }
  }
  return cup;
}

/** The matches played, round by round of each part. */
export function played(cup) {
  const rounds = {};
  for (const match of bracketOf(cup)) if (match.game) (rounds[match.name] ??= []).push(pairOf(match));
  return Object.fromEntries(Object.entries(rounds).map(([name, pairs]) => [name, pairs.join(' ')]));
}

/** Each seed's place. */
export function places(cup) {
  const ranks = new Map(cup.standings().map(({ player, rank }) => [player, rank]));
  return cup.players.map(({ id }) => ranks.get(id));
}

export const matchOf = (cup, id) => bracketOf(cup).find((match) => match.id === id);

export function reopened(cup) {
  const snapshot = JSON.parse(JSON.stringify(cup));
  return Tournament.fromJSON(snapshot, pairingSystemById(snapshot.system));
}

export const refusal = (code, message = '') =>
  expect.objectContaining({ code, message: expect.stringMatching(message) });
