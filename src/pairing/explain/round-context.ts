// Rebuilds what was known when a round was paired, and pairs it again, for the explanations to read.
import {
  formatRules,
  holderIn,
  isChess,
  POINT_SCALE,
  quote,
  TournamentError,
  type Breach,
  type Color,
  type Pairing,
  type PairingResult,
  type PairingSystem,
  type PlayerHistory,
  type Tournament,
} from '../../core/index.js';
import { labelOf } from '../../tiebreaks/explain.js';
import { readRound, type RoundToPair } from '../context.js';
import type { DutchRound } from '../dutch/engine.js';
import { systemOfRound, type RoundSystem } from '../earlier-system.js';
import { savedSystem } from '../registry.js';
import type { SwissRound, SwissSystem } from '../swiss/boards.js';
import { DUTCH_WORDS, wordsFor, type SystemWords } from './systems.js';

/** A player's part in a round. Whoever has the pairing-allocated bye has neither opponent nor colour. */
export interface Seat {
  readonly opponent?: string;
  readonly color?: Color;
}

export const COLOR_NAMES = { white: 'White', black: 'Black' } as const;

const BREACH_WORDS: Record<Breach['rule'], string> = {
  rematch: 'meet again, since every pairing of the round has a rematch',
  'second-bye':
    'has the bye after a bye or an unplayed win, since every other pairing breaks the rules at least as much',
  colors: 'must both have the same colour, and meet since every other pairing breaks the rules at least as much',
};

const RELAXED_BYE =
  'they come first in the usual order, among the players who can have it without breaking the rules further';

/** Converts a scaled score to points. */
export const points = (score: number): number => score / POINT_SCALE;

export const isSameSeat = (a: Seat | undefined, b: Seat | undefined): boolean =>
  !a === !b && a?.opponent === b?.opponent && a?.color === b?.color;

export function seatsOf({ pairings, byes }: PairingResult): Map<string, Seat> {
  const seats = new Map<string, Seat>(byes.map(({ player }) => [player, {}]));
  for (const { white, black } of pairings) {
    seats.set(white, { opponent: black, color: 'white' }).set(black, { opponent: white, color: 'black' });
  }
  return seats;
}

export const isDutchRound = (round: PairingResult): round is DutchRound => 'brackets' in round;

export class RoundContext {
  readonly input: RoundToPair;
  /** The system that the event had in this round. */
  readonly system: RoundSystem;
  readonly systemId: string;
  /** Absent for a round robin, a knockout, or a system of the caller's own. */
  readonly words: SystemWords | undefined;
  readonly isPaired: boolean;
  readonly byHand: boolean;
  /** Whether the arbiter changed the round's boards after it was paired. */
  readonly isEdited: boolean;
  /** Whether the round had no legal pairing, and was paired with `relax`. */
  readonly isRelaxed: boolean;
  readonly #present: ReadonlyMap<string, PlayerHistory>;
  #bySystem: (PairingResult & Partial<SwissRound>) | undefined;

  /** By default the latest round that is paired, or else the first. */
  constructor(
    readonly tournament: Tournament,
    readonly round: number = Math.max(1, tournament.currentRound),
  ) {
    if (formatRules(tournament.format).hasBracket && round === tournament.currentRound + 1) {
      const message = `Round ${round} is not paired yet. In a knockout the bracket shows who will meet.`;
      throw new TournamentError('unsupported', message);
    }
    const { players, games, context } = tournament.pairingInput(round);
    this.isPaired = round <= tournament.currentRound;
    const origin = this.isPaired ? tournament.originOf(round) : undefined;
    this.byHand = origin?.pairedBy === 'hand';
    this.isEdited = origin?.edited ?? false;
    this.isRelaxed = origin?.relaxed ?? false;
    this.system = systemOfRound(tournament, round);
    // A Swiss function without an id is assumed to wrap the Dutch system.
    const { usualSystem, followsSwissRules } = formatRules(tournament.format);
    this.systemId = this.system.traits?.id ?? usualSystem;
    // Nothing is known of how a lost system would have paired a round that the arbiter paired.
    const isKnown = followsSwissRules && !(this.system.isLost && this.byHand);
    this.words = isKnown ? wordsFor(this.systemId) : undefined;
    const input = readRound(players, games, context);
    this.input = this.#engine().withOwnPoints?.(input) ?? input;
    this.#present = tournament.history({ round: this.isPaired ? round : round - 1 }).byId;
  }

  /** Why a board may differ from the system's, worded to follow "the round". */
  get deviation(): string {
    return this.isEdited ? 'was changed after the pairing' : 'was paired differently';
  }

  /** The sentence, if any, that every explanation of this round starts with. */
  get opening(): string {
    if (this.isRelaxed)
      return `Round ${this.round} had no legal pairing, so it was relaxed, breaking as few rules as possible. `;
    return this.byHand ? `Round ${this.round} was paired by hand. ` : '';
  }

  /** One sentence for each rule that a relaxed round breaks. With `id`, only those that concern that player. */
  breaches(id?: string): string[] {
    const { breaches = [] } = this.isRelaxed ? this.bySystem() : {};
    return breaches
      .filter(({ players }) => id === undefined || players.includes(id))
      .map(({ rule, players }) => `${players.map(this.name).join(' and ')} ${BREACH_WORDS[rule]}.`);
  }

  /** Whether White and Black mean anything. They do in chess, and under any system that has colour rules. */
  get hasColors(): boolean {
    return isChess(this.tournament) || (this.words !== undefined && this.words.colors === undefined);
  }

  /** A sentence that says what White means, for a game that has no colours. */
  get colorKey(): string | undefined {
    return this.hasColors && !isChess(this.tournament) ? 'White is the side that the sheet names first.' : undefined;
  }

  /** Throws unless the player is in the event now, or was when the round was paired. */
  checkPlayer(id: string): void {
    if (this.#present.has(id) || this.input.history.byId.has(id)) return;
    throw new TournamentError('unknown-player', `No player has the id ${quote(id)}.`);
  }

  readonly name = (id: string): string => {
    const known = this.#present.get(id) ?? this.input.history.byId.get(id);
    return labelOf(known?.player ?? { id }, this.tournament);
  };

  /** The wording for the rules that paired the round. Burstein's seeding rounds are paired by the Dutch rules. */
  get rules(): SystemWords {
    return isDutchRound(this.bySystem()) ? DUTCH_WORDS : this.words!;
  }

  /** The rule for the bye, worded to follow "because". */
  get byeGround(): string {
    return this.isRelaxed ? RELAXED_BYE : this.rules.bye;
  }

  /** Puts the name of the system's chapter before an article or criterion. */
  cite(article: string | undefined): string | undefined {
    return article && `${this.rules.chapter!} ${article}`;
  }

  /** The round as its system pairs it. For a system that cannot report its steps, the recorded pairing is used. */
  bySystem(): PairingResult & Partial<SwissRound> {
    try {
      return (this.#bySystem ??= this.#pairAgain());
    } catch (error) {
      // Prefer the tournament's own error, which also says whether `relax` would help.
      if (!this.isPaired) this.tournament.previewRound();
      throw error;
    }
  }

  /** The built-in form of the system, which can report its steps even if the caller has wrapped it. */
  #engine(): PairingSystem & Partial<SwissSystem> {
    const { system, systemId } = this;
    return this.words && !system.isLost ? savedSystem(systemId, system.traits?.options) : system;
  }

  #pairAgain(): ReturnType<RoundContext['bySystem']> {
    const { tournament, round } = this;
    if (this.system.isLost) return this.#roundOf(tournament.asPaired(round));
    const system = this.#engine();
    if (this.words && system.pairInFull) return system.pairInFull(this.input);
    const { players, games, context } = tournament.pairingInput(round);
    const trusted = this.isPaired && !((this.byHand || this.isRelaxed) && this.words);
    return trusted ? this.#roundOf(tournament.asPaired(round)) : system(players, games, context);
  }

  /** Like `bySystem`, but returns `undefined` if the arbiter paired the round because it had no legal pairing. */
  bySystemIfPossible(): ReturnType<RoundContext['bySystem']> | undefined {
    try {
      return this.bySystem();
    } catch (error) {
      if (this.byHand && (error as TournamentError).code === 'no-legal-pairing') return undefined;
      throw error;
    }
  }

  /** The round as it stands in the event, without the byes that the arbiter chose beforehand. */
  actual(): PairingResult {
    return this.isPaired ? this.#roundOf(this.tournament) : this.bySystem();
  }

  #roundOf(tournament: Tournament): PairingResult {
    const { round } = this;
    const { byId, players } = tournament.history({ round });
    // If a player has been replaced since, name the player who held the seat in that round.
    const then = (id: string): string => holderIn(byId.get(id)!, round).id;
    const { allocatedBye } = formatRules(tournament.format);
    return {
      pairings: tournament
        .boards(round)
        .map(({ white, black }): Pairing => ({ white: then(white), black: then(black) })),
      byes: players
        .filter(({ id, entries }) => entries[round - 1]!.kind === allocatedBye && !this.input.allocated.includes(id))
        .map(({ id }) => ({ player: id })),
    };
  }

  unsupported(problem: string): TournamentError {
    return new TournamentError(
      'unsupported',
      `${problem}; this event uses ${quote(this.systemId)}. Explain one player instead.`,
    );
  }
}
