// What the rules of pairing need to know of the earlier rounds.
import { barsBye, opposite, type Color, type History, type PlayerHistory } from '../../core/index.js';
import { isCorrection } from '../corrections.js';
import type { Subject } from '../subject.js';

/** One player's earlier rounds. Only the games that were played count (C.04.2 3.4, 3.5). */
export class Past {
  score = 0;
  /** Whites less Blacks. */
  difference = 0;
  last: Color | undefined;
  /** The colour of the last two games, if they had the same. */
  repeated: Color | undefined;
  /** The round that bars a pairing-allocated bye. */
  barredBy: number | undefined;
  /** For each opponent, the rounds of their meetings. */
  readonly met = new Map<string, number[]>();
  #rounds = 0;

  /** Reads on up to `round`, which is left out. Where `forfeitsCount`, a forfeit is a meeting too. */
  advance({ entries }: PlayerHistory, round: number, { scoring }: History, forfeitsCount: boolean): this {
    for (const entry of entries.slice(this.#rounds, round - 1)) {
      const { opponent, color, kind } = entry;
      // C.04.2 3.1.
      const played = entry.played || kind === 'adjourned' || kind === 'pending';
      this.score += kind === 'adjourned' ? scoring.draw : entry.points;
      if (barsBye(entry, scoring)) this.barredBy ??= entry.round;
      if (opponent && (played || forfeitsCount))
        this.met.set(opponent.id, [...(this.met.get(opponent.id) ?? []), entry.round]);
      if (!played || !color) continue;
      this.difference += color === 'white' ? 1 : -1;
      this.repeated = color === this.last ? color : undefined;
      this.last = color;
    }
    this.#rounds = round - 1;
    return this;
  }

  /** C.04.1 8, where two games running with one colour go before a difference of one (C.04.3 1.7). */
  get due(): Color | undefined {
    if (Math.abs(this.difference) > (this.repeated ? 1 : 0)) return this.difference > 0 ? 'black' : 'white';
    return this.last && opposite(this.last);
  }
}

/** Gives the past of a player before a round. The rounds must be asked for in order. */
type Reader = (id: string, round: number) => Past;

function readerOf(history: History, forfeitsCount: boolean): Reader {
  const pasts = new Map<string, Past>();
  return (id, round) => {
    const [player, past] = [history.byId.get(id), pasts.get(id) ?? new Past()];
    pasts.set(id, past);
    return player ? past.advance(player, round, history, forfeitsCount) : past;
  };
}

/**
 * For each round in order, everyone's past as it was known when the round was paired. One pass over today's history
 * serves every round that no later correction or change of the scoring has touched.
 */
export function pastsAsPaired({
  tournament,
  history,
  log,
  rules,
  cameAfter,
}: Subject): (round: number) => (id: string) => Past {
  const today = readerOf(history, rules.fixedOpponents);
  const changes = log.filter((change) => isCorrection(change) || change.action === 'updateSettings');
  return (round) => {
    const isTouched = changes.some(
      (change) => (change.round < round || change.action === 'updateSettings') && cameAfter(change, round),
    );
    // A table's rule is who meets whom, which no correction alters.
    const read = isTouched && !rules.fixedOpponents ? readerOf(tournament.asPaired(round).history(), false) : today;
    return (id) => read(id, round);
  };
}
