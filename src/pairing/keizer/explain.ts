// How one player's Keizer score came about.
import { asOptions, exact, TournamentError, type Tournament } from '../../core/index.js';
import { labelOf } from '../../tiebreaks/explain.js';
import { checkKeizerOptions, keizerRules } from './options.js';
import { keizerRanking } from './ranking.js';

/** What one round is worth to a player, at the current values. */
export interface KeizerRound {
  /** The round, from 1. */
  round: number;
  /** What the player did in the round, such as `win`, `bye` or `club duty`. */
  reason: string;
  /** The opponent's id. */
  opponent?: string;
  /** The share of `value` that the round earns, from 0 to 1. */
  share: number;
  /** The value of the opponent's place, or of the player's own. */
  value: number;
  /** `share` × `value`. */
  points: number;
}

/** One player's Keizer score, in its parts. */
export interface KeizerExplanation {
  /** The player's id. */
  player: string;
  /** The Keizer score, as in the standings. */
  score: number;
  /** The part of the score that is the player's own value. */
  ownValue: number;
  /** What the player's present place is worth. */
  value: number;
  /** What each round contributes. */
  rounds: KeizerRound[];
  /** The explanation as English text, on several lines. */
  text: string;
}

/**
 * How a player's score in a Keizer event came about, now or after `round`.
 *
 * @throws TournamentError `invalid-argument` for any other event, `unknown-player` or `unknown-round`.
 */
export function explainKeizer(
  tournament: Tournament,
  playerId: string,
  options: { round?: number } = {},
): KeizerExplanation {
  asOptions(options, 'explainKeizer', ['round']);
  const { id, options: saved = {} } = tournament.system.traits ?? {};
  if (id !== 'keizer') throw new TournamentError('invalid-argument', 'explainKeizer is for events paired by Keizer.');
  const rules = keizerRules(checkKeizerOptions(saved));
  const { lines, valuesUsed, values, earnings } = keizerRanking(tournament.history(options), rules);
  const line = lines.find(({ player }) => player.id === playerId);
  if (!line) {
    const details = { players: [playerId] };
    throw new TournamentError(
      'unknown-player',
      (name) => `There is no player ${name(playerId)} in the ranking.`,
      details,
    );
  }

  const { player } = line;
  const ownValue = rules.ownValue ? exact(valuesUsed.get(player)!) : 0;
  const score = exact(line.score + player.adjustment);
  const value = values.get(player)!;
  const text = [
    `${labelOf(player.player, tournament)}: Keizer score`,
    ...(rules.ownValue ? [`Own value: ${ownValue}`] : []),
  ];
  const rounds = earnings.get(player)!.map(({ entry: { round, opponent }, share, of, reason }): KeizerRound => {
    const base = valuesUsed.get(of)!;
    const row = {
      round,
      reason,
      ...(opponent && { opponent: opponent.id }),
      share: exact(share),
      value: exact(base),
      points: exact(share * base),
    };
    const what = opponent ? `${reason} against ${labelOf(opponent.player, tournament)}` : reason;
    const sum = share === 0 ? '0' : `${row.share} × ${of === player ? 'own ' : ''}${row.value} = ${row.points}`;
    text.push(`Round ${round}, ${what}: ${sum}`);
    return row;
  });
  if (player.adjustment !== 0) text.push(`The arbiter's adjustment: ${player.adjustment}`);
  text.push(`Score = ${score}, and this place is worth ${value}`);
  return { player: playerId, score, ownValue, value, rounds, text: text.join('\n') };
}
