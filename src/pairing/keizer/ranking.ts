// The Keizer ranking. Each place has a value, and all rounds are scored again whenever the values change.
import { exact, type History, type PlayerHistory, type RoundEntry } from '../../core/index.js';
import type { KeizerRules } from './options.js';

/** What one round earns: a share of somebody's value. */
interface Earning {
  readonly entry: RoundEntry;
  readonly share: number;
  /** The player whose value is shared: the opponent, or the player themselves. */
  readonly of: PlayerHistory;
  readonly reason: string;
}

interface KeizerLine {
  readonly player: PlayerHistory;
  /** The score without the arbiter's adjustment. */
  readonly score: number;
}

type Values = ReadonlyMap<PlayerHistory, number>;

interface KeizerRanking {
  /** Best first. */
  readonly lines: readonly KeizerLine[];
  /** The values that were used to calculate those scores. */
  readonly valuesUsed: Values;
  /** The values that the places of `lines` have. */
  readonly values: Values;
  readonly earnings: ReadonlyMap<PlayerHistory, readonly Earning[]>;
}

/** 1½ × (players - 1), with halves rounded to even. The first place is then worth about three times the last. */
function usualTopValue(players: number): number {
  const value = 1.5 * (players - 1);
  return Math.floor(value) % 2 === 0 ? Math.floor(value) : Math.ceil(value);
}

function earningsOf(player: PlayerHistory, ranked: ReadonlySet<PlayerHistory>, rules: KeizerRules): Earning[] {
  const { enteredAfter = 0, withdrawnAfter = Infinity } = player.status;
  let absences = 0;
  return player.entries.map((entry): Earning => {
    const { kind, round, opponent, result } = entry;
    const own = (share: number, reason: string): Earning => ({ entry, share, of: player, reason });
    const absence = (share: number, reason: string): Earning =>
      share > 0 && ++absences > rules.paidAbsences ? own(0, `${reason}, beyond the paid absences`) : own(share, reason);

    if (kind === 'forfeit-win' && rules.forfeitWin === 'bye') return own(rules.bye, 'forfeit win');
    if (opponent && (entry.played || kind === 'forfeit-win')) {
      const share = result === 0 ? rules.loss : result;
      const reason = entry.played ? { 0: 'loss', 0.5: 'draw', 1: 'win' }[result] : 'forfeit win';
      if (ranked.has(opponent)) return { entry, share, of: opponent, reason };
      return own(share * rules.removedOpponent, reason);
    }
    if (opponent) return own(0, kind === 'forfeit-loss' ? 'forfeit loss' : 'no result yet');
    if (kind === 'pairing-bye') return own(rules.bye, 'bye');
    if (kind === 'full-bye') return own(rules.clubDuty, 'club duty');
    if (kind === 'zero-bye') return absence(rules.unexcused, 'unexcused absence');
    if (kind === 'absent' && round > withdrawnAfter) return own(0, 'withdrawn');
    if (kind === 'absent' && round <= enteredAfter) return absence(rules.beforeEntry, 'not yet entered');
    return absence(rules.absent, 'absent');
  });
}

/**
 * The ranking after all the rounds of `history`. `adjustments` chooses between the arbiter's adjustments that count for
 * the standings and those that count for pairing. The starting order is that of the pairing numbers.
 */
export function keizerRanking(
  history: History,
  rules: KeizerRules,
  adjustments: 'adjustment' | 'pairingAdjustment' = 'adjustment',
): KeizerRanking {
  const hasLeft = ({ status }: PlayerHistory): boolean => (status.withdrawnAfter ?? Infinity) <= history.rounds;
  // Each player moves the values of those below, so a late entry must not reach back into an earlier ranking.
  const hasNotEntered = ({ status, entries }: PlayerHistory): boolean =>
    (status.enteredAfter ?? 0) > history.rounds && entries.every(({ opponent }) => !opponent);
  const field = history.players.filter((it) => !hasNotEntered(it) && (rules.withdrawn === 'ranked' || !hasLeft(it)));
  const ranked = new Set(field);
  const earnings = new Map(field.map((player) => [player, earningsOf(player, ranked, rules)]));
  const top = rules.topValue ?? usualTopValue(field.length);

  const valuesOf = (lines: readonly { player: PlayerHistory }[]): Values =>
    new Map(lines.map(({ player }, place) => [player, Math.max(0, top - place)]));

  /** One pass: scores the first `rounds` rounds with these values, and ranks by score, then by starting order. */
  const pass = (valuesUsed: Values, rounds: number): KeizerRanking => {
    const lines = field.map((player) => {
      let score = rules.ownValue ? (valuesUsed.get(player) ?? 0) : 0;
      for (const { entry, share, of } of earnings.get(player) ?? []) {
        if (entry.round > rounds) break;
        score += share * (valuesUsed.get(of) ?? 0);
      }
      const adjusted = exact(score + (rounds === history.rounds ? player[adjustments] : 0));
      return { player, score: exact(score), adjusted };
    });
    lines.sort((a, b) => b.adjusted - a.adjusted || a.player.pairingNumber - b.player.pairingNumber);
    return { lines, valuesUsed, values: valuesOf(lines), earnings };
  };

  const start = pass(valuesOf(field.map((player) => ({ player }))), 0);
  if (rules.recalculation === 'until-stable')
    return untilStable(start.valuesUsed, (values) => pass(values, history.rounds), rules);
  let ranking = start;
  for (let round = 1; round <= history.rounds; round++) ranking = pass(ranking.values, round);
  return ranking;
}

const areSame = (a: Values, b: Values): boolean => [...a].every(([player, value]) => b.get(player) === value);

/** A score is a sum of shares of values, so the mean of several scores is the score under the mean values. */
function meanOf(cycle: readonly Values[]): Values {
  const mean = (player: PlayerHistory): number =>
    cycle.reduce((total, values) => total + (values.get(player) ?? 0), 0) / cycle.length;
  return new Map([...(cycle[0]?.keys() ?? [])].map((player) => [player, mean(player)]));
}

function untilStable(start: Values, pass: (values: Values) => KeizerRanking, rules: KeizerRules): KeizerRanking {
  const used: Values[] = [];
  for (let values = start; ;) {
    used.push(values);
    const ranking = pass(values);
    const repeated = used.findLastIndex((earlier) => areSame(earlier, ranking.values));
    if (repeated === used.length - 1) return ranking;
    if (repeated >= 0 && rules.cycle === 'average') return pass(meanOf(used.slice(repeated)));
    if (used.length === rules.passes) return ranking;
    values = ranking.values;
  }
}
