import type { Color, PairingResult, PairingSystem, PlayerHistory, Scoring } from '../../core/index.js';
import { readRound, type RoundToPair } from '../context.js';
import { alternatingColor, colorByParity, opposite, pairingScore, playedColors } from '../swiss/index.js';
import { pairByTopScoregroups } from '../double-and-team-swiss/index.js';

/** 1.6: a match in which each player forfeited one game is a meeting, but gives no colour. */
const withGamesPlayed = (player: PlayerHistory): PlayerHistory => ({
  ...player,
  entries: player.entries.filter(({ boards }) => boards?.some(({ played }) => played) ?? true),
});

/** 4.3: the higher-ranked player's colour in the first game; `undefined` if neither player has had a colour. */
function colorByHistory(higher: PlayerHistory, lower: PlayerHistory): Color | undefined {
  const [own, other] = [playedColors(higher), playedColors(lower)];
  const whites = (colors: Color[]): number => colors.filter((color) => color === 'white').length;
  if (whites(own) !== whites(other)) return whites(own) < whites(other) ? 'white' : 'black'; // 4.3.2
  const last = own.at(-1);
  return alternatingColor(higher, lower) ?? (last ? opposite(last) : other.at(-1)); // 4.3.3 to 4.3.5
}

function pairMatches(input: RoundToPair): PairingResult {
  const { players } = input;
  const byParity = colorByParity(input);
  const higherRankedColor = (higher: PlayerHistory, lower: PlayerHistory): Color =>
    colorByHistory(withGamesPlayed(higher), withGamesPlayed(lower)) ?? byParity(higher); // 4.3.1
  return pairByTopScoregroups(input, {
    roundsFreeToFloat: 1,
    colorWishes: [],
    colorOf(a, b) {
      const [player, other] = [players[a]!, players[b]!];
      const ranksHigher = (pairingScore(player) - pairingScore(other) || b - a) > 0; // 1.2
      return ranksHigher ? higherRankedColor(player, other) : opposite(higherRankedColor(other, player));
    },
  });
}

function createDoubleSwiss(): PairingSystem {
  const scoring: Scoring = { match: { between: 'players', games: 2, primary: 'game-points' } };
  const system: PairingSystem = (players, games, context) => pairMatches(readRound(players, games, context, scoring));
  system.traits = { id: 'double-swiss', scoring };
  return system;
}

/**
 * FIDE's Double-Swiss (C.04.5, February 2026), as far as a summary of it goes. A round is a match of two games with
 * colours reversed, the score is their sum, and the bye is a win and a draw. A pairing's `white` has White in game 1.
 */
export const doubleSwiss: PairingSystem = /* @__PURE__ */ createDoubleSwiss();
