import { expect } from 'vitest';
import { Tournament } from '../../src/index.js';
import { roundRobin } from '../../src/pairing/index.js';

export const ids = (players) => players.map(({ id }) => id);

export const ranks = (standings) => standings.map(({ player, rank }) => `${rank}:${player}`).join(' ');

/** The lower id wins. */
export const byId = ({ white, black }) => ({ result: white.localeCompare(black, 'en', { numeric: true }) < 0 ? 1 : 0 });

export function playOut(tournament, resultOf = byId) {
  while (!tournament.isComplete) {
    for (const { white, black } of tournament.pairRound().pairings) {
      tournament.recordResult({ white, black, ...resultOf({ white, black }) });
    }
  }
  return tournament;
}

/** A finished round robin. The lower id wins, but for `results` such as `{ 'a1-a2': 0.5 }`. */
export function league(names, results = {}, options = {}) {
  const players = names.map((name) => (typeof name === 'string' ? { id: name } : name));
  const rounds = players.length - 1 + (players.length % 2);
  return playOut(new Tournament({ pairingSystem: roundRobin, players, rounds, ...options }), ({ white, black }) => {
    const result = results[`${white}-${black}`] ?? 1 - results[`${black}-${white}`];
    return Number.isNaN(result) ? byId({ white, black }) : { result };
  });
}

/** The players `a1`, `a2` and so on. */
export const group = (letter, size, results, options) =>
  league(
    Array.from({ length: size }, (_, index) => letter + (index + 1)),
    results,
    options,
  );

export const refusal = (code, more = {}) => expect.objectContaining({ code, ...more });
