// What the rules of US Chess say of an event besides its Swiss pairings, and the table of a quad.
import type { Conventions, PairingSystem } from '../../core/index.js';
import { roundRobin } from '../round-robin/index.js';

/** 34E, the Scholastic Regulations on teams, and 32 on prizes. */
export const SWISS_CONVENTIONS: Conventions = {
  tiebreaks: ['MMED', 'SOLK', 'CUM', 'OCUM'],
  teams: { minMembers: 2, teamTiebreaks: ['MMED', 'SOLK', 'USSB', 'CUM'] },
  prizesNeedFinish: true,
};

const QUAD = 4;

/** 30G. Players are numbered from 1, and White is listed first. A toss decides the colours of the last round. */
// prettier-ignore
const QUAD_TABLE = [
  [[1, 4], [2, 3]],
  [[3, 1], [4, 2]],
  [[1, 2], [3, 4]],
] as const;

function createQuad(): PairingSystem {
  const system: PairingSystem = (players, games, context) => {
    // The round robin checks the arguments. It also pairs fields other than four, and rounds after one paired by hand.
    const usual = roundRobin(players, games, context);
    const boards = QUAD_TABLE[games.length];
    if (players.length !== QUAD || !boards || context?.takenOver) return usual;
    const isTurned = boards === QUAD_TABLE.at(-1) && context?.initialColor === 'black';
    const pairings = boards.map(([first, second]) => ({
      white: players[(isTurned ? second : first) - 1]!.id,
      black: players[(isTurned ? first : second) - 1]!.id,
    }));
    return { pairings, byes: [] };
  };
  // 34F.
  const conventions = { tiebreaks: ['USSB', 'TIED'] };
  system.traits = { ...roundRobin.traits, id: 'quad', outsideFide: true, conventions };
  return system;
}

/**
 * A round robin of four by the table of US Chess (30G): 1-4 and 2-3, then 3-1 and 4-2, then 1-2 and 3-4. The numbers are
 * the order of registration, and the toss for the last round is the event's `initialColor`.
 */
export const quad: PairingSystem = /* @__PURE__ */ createQuad();
