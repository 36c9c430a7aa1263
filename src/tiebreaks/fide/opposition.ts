// What the opponent of each round is worth to Buchholz and Sonneborn-Berger: articles 8.3, 15.2 and 16.
import { exact, type History, type PlayerHistory, type RoundEntry } from '../../model/index.js';
import { tabulate, type Settings, type Trace } from '../measure/definition.js';
import {
  encounters,
  hasFixedOpponents,
  isForfeit,
  isRequestedBye,
  isUnfinished,
  isVoluntary,
} from '../measure/rounds.js';
import type { Scale } from '../measure/scale.js';
import type { Term } from '../measure/terms.js';

/** A participant's score as the tie-breaks see it. */
interface TiebreakScore {
  /** The score on which the participant's own dummy opponents are based (16.4). */
  readonly own: number;
  /** The score that their opponents count (16.3). */
  readonly adjusted: number;
  /** The rounds of category 16.2.5, which count as draws in `adjusted`. */
  readonly closingByes: readonly number[];
}

export class Opposition {
  readonly #history: History;
  readonly #scale: Scale;
  readonly #settings: Settings;
  readonly #isEncounter: (entry: RoundEntry) => boolean;
  readonly #adjusted: (player: PlayerHistory) => number;

  constructor(history: History, scale: Scale, settings: Settings) {
    this.#history = history;
    this.#scale = scale;
    this.#settings = settings;
    this.#isEncounter = encounters(history, settings);
    this.#adjusted = tabulate(history, (player) => this.#scoreOf(player).adjusted);
  }

  /** 8.3: whether this is a pairing of the event's final round, which Fore Buchholz counts as a draw. */
  countsAsForeDraw(entry: RoundEntry): boolean {
    return this.#settings.fore === true && entry.round === this.#history.totalRounds && entry.opponent !== undefined;
  }

  adjustedScore(player: PlayerHistory, trace?: Trace): number {
    const scores = this.#scoreOf(player);
    if (scores.closingByes.length > 0) trace?.step(adjustmentNote(scores), '16.3.2');
    return scores.adjusted;
  }

  /** The score of the round's opponent, real or dummy, times `factor`; undefined if the round has neither. */
  term(player: PlayerHistory, entry: RoundEntry, factor: number, trace?: Trace): Term | undefined {
    const { opponent } = entry;
    if (opponent && (this.#isEncounter(entry) || this.countsAsForeDraw(entry))) {
      const score = this.#adjusted(opponent);
      if (trace) this.#describeOpponent(entry, opponent, trace);
      return { entry, value: exact(score * factor), significance: score, voluntary: false };
    }
    if (isUnfinished(entry) || hasFixedOpponents(this.#history)) return undefined;
    const score = this.#dummyScore(player, entry, trace);
    return { entry, value: exact(score * factor), significance: score, voluntary: isVoluntary(entry) };
  }

  #scoreOf(player: PlayerHistory): TiebreakScore {
    const { points, total, table } = this.#scale;
    const { entries } = player;
    const last = entries.at(-1);
    if (last && this.countsAsForeDraw(last)) {
      const own = exact(total(player) - points(last) + (last.color === 'black' ? table.blackDraw : table.draw));
      return { own, adjusted: own, closingByes: [] };
    }
    const own = total(player);
    if (!last || !isVoluntary(last) || hasFixedOpponents(this.#history)) {
      return { own, adjusted: own, closingByes: [] };
    }
    // 16.3.2: the requested byes after the last round for which the player was available count as draws.
    const available = entries.findLastIndex((entry) => !isVoluntary(entry));
    const byes = entries.slice(available + 1).filter(isRequestedBye);
    const adjusted = exact(byes.reduce((score, bye) => score - points(bye) + table.draw, own));
    return { own, adjusted, closingByes: byes.map(({ round }) => round) };
  }

  /** 16.4: the score of the dummy opponent in an unplayed round. Only the 2026 edition caps it. */
  #dummyScore(player: PlayerHistory, entry: RoundEntry, trace?: Trace): number {
    const own = this.#settings.fore ? this.#scoreOf(player).own : this.#scale.total(player);
    trace?.note(entry, `a dummy opponent on the player's own score, ${own}`, '16.4');
    if (this.#settings.edition === 2024) return own;
    const scheduled = isForfeit(entry) ? entry.opponent : undefined;
    const cap = scheduled ? this.#adjusted(scheduled) : exact(this.#scale.table.draw * this.#history.rounds);
    if (own <= cap) return own;
    if (scheduled) trace?.note(entry, `capped at the scheduled opponent's adjusted score, ${cap}`, '16.4.1');
    else trace?.note(entry, `capped at a draw in every round, ${cap}`, '16.4.2');
    return cap;
  }

  #describeOpponent(entry: RoundEntry, opponent: PlayerHistory, trace: Trace): void {
    if (this.countsAsForeDraw(entry)) trace.note(entry, 'the game counts as drawn', '8.3');
    else if (isForfeit(entry)) {
      const fixed = hasFixedOpponents(this.#history);
      trace.note(entry, 'the forfeit counts as a game', fixed ? '15.2' : '16.6');
    }
    const scores = this.#scoreOf(opponent);
    const real = this.#scale.total(opponent);
    trace.note(entry, `the opponent has ${real}`);
    if (scores.own !== real) trace.note(entry, `${scores.own} with a draw in the final round`, '8.3');
    if (scores.adjusted !== scores.own) trace.note(entry, adjustmentNote(scores), '16.3.2');
  }
}

function adjustmentNote({ adjusted, closingByes }: TiebreakScore): string {
  const rounds = closingByes.join(', ');
  return closingByes.length === 1
    ? `adjusted to ${adjusted}, as the unplayed round ${rounds} counts as a draw`
    : `adjusted to ${adjusted}, as the unplayed rounds ${rounds} count as draws`;
}
