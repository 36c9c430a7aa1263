// The Double-Swiss system, C.04.5. This file has its colour rules, and `pairByTopScoregroups` does the rest.
import type { PairingSystem, PlayerHistory } from '../core/index.js';
import type { RoundToPair } from './context.js';
import { seat, swissSystem, type SwissRound } from './swiss/boards.js';
import { colorAllocator, colorPreference, NO_PREFERENCE, type ColorRule, type ColorSeeker } from './swiss/colors.js';
import { pairingScore } from './swiss/meetings.js';
import { pairByTopScoregroups } from './top-scoregroups.js';

/** These rules give the colours of the first game of a match. */
const COLOR_RULES: readonly ColorRule[] = [
  ['4.3.1', 'first-games'],
  ['4.3.2', 'fewer-whites'],
  ['4.3.3', 'latest-difference'],
  ['4.3.4', 'higher-alternates'],
  ['4.3.5', 'lower-alternates'],
];

/**
 * 1.6: a match in which each player forfeited one game counts as a meeting, but gives neither a colour. This system has
 * no colour preferences.
 */
function colorsOf(player: PlayerHistory): ColorSeeker {
  const entries = player.entries.filter(({ boards }) => boards?.some(({ played }) => played) ?? true);
  const history = { ...player, entries };
  const { difference, last } = colorPreference(history);
  return { history, color: undefined, strength: NO_PREFERENCE, difference, last };
}

function pairMatches(input: RoundToPair): SwissRound {
  const allocate = colorAllocator(input, COLOR_RULES);
  return pairByTopScoregroups(input, {
    roundsFreeToFloat: 1,
    preferencesByCriterion: [],
    seatPair(a, b) {
      const player = colorsOf(input.players[a]!);
      const other = colorsOf(input.players[b]!);
      const ranksHigher = (pairingScore(player.history) - pairingScore(other.history) || b - a) > 0; // 1.2
      return seat(ranksHigher ? allocate(player, other) : allocate(other, player));
    },
  });
}

/**
 * FIDE's Double-Swiss system (C.04.5, February 2026), implemented from a summary of the rules. Each round is a match of
 * two games with colours reversed, and the score is the sum of the games. The bye is worth a win and a draw. A
 * pairing's `white` has White in game 1.
 */
export const doubleSwiss: PairingSystem = /* @__PURE__ */ swissSystem(
  { id: 'double-swiss', scoring: { match: { between: 'players', games: 2, primary: 'game-points' } } },
  pairMatches,
);
