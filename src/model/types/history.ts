import type { Format, PlayerStatus, Seeding } from './facts.js';
import type { Color, GameKind, Player, Rallies, Result } from './games.js';
import type { ScoringRules } from './scoring.js';

/**
 * What a round was for one player. Besides the kinds of `Game`:
 *
 * - `game`: played to a result.
 * - `absent`: not paired and given no bye, as before a late entry or after a withdrawal.
 * - `rest`: the free round of a round robin.
 * - `pending`: paired, with no result yet.
 * - `adjourned`: a played draw in the history that a pairing function gets, and like `pending` everywhere else.
 */
export type EntryKind = 'game' | GameKind | 'absent' | 'rest' | 'pending' | 'adjourned';

/** One game of a match, from one side. */
export interface MatchGameEntry {
  /** The team member who sat here, unless the board was empty. */
  readonly player: string | undefined;
  /** The other team's member, unless the board was empty. */
  readonly opponent: string | undefined;
  /** This side's pieces. */
  readonly color: Color;
  /** False for a forfeit. */
  readonly played: boolean;
  /** This side's result. */
  readonly result: Result;
  /** This side's game points. */
  readonly points: number;
  /** Present if the game was played but is not to be rated. */
  readonly unrated?: true;
  /** `MatchGame.rallies`, this side's points first. */
  readonly rallies?: Rallies;
}

/** One round of one player. */
export interface RoundEntry {
  /** From 1. */
  readonly round: number;
  /** What the round was for this player. */
  readonly kind: EntryKind;
  /** Whether a game took place. Only such rounds count for colours, and bar a second meeting. */
  readonly played: boolean;
  /** The scheduled opponent, also of a forfeit. */
  readonly opponent: PlayerHistory | undefined;
  /** The scheduled colour, also of a forfeit. */
  readonly color: Color | undefined;
  /** The board's number, from 1. */
  readonly board: number | undefined;
  /** This player's result; 0 where there is none. */
  readonly result: Result;
  /** What the round added to the score. */
  readonly points: number;
  /** What acceleration added to the score when this round was paired. */
  readonly virtualPoints: number;
  /** What the result is worth. It equals `points` unless game points are primary. */
  readonly matchPoints: number;
  /** This side of `Game.scored`. Without one it is 0, or what `MatchRules.gamePoints` gives an unplayed round. */
  readonly gamePoints: number;
  /** The games of a match, if they were recorded. */
  readonly boards: readonly MatchGameEntry[] | undefined;
  /** Present if the game was played but is not to be rated. */
  readonly unrated?: true;
  /** This side of `Game.scored`, if it was given, also with a forfeit. */
  readonly scored?: number;
  /** This side of `Game.shootout`, if there was one. */
  readonly shootout?: number;
  /** `Scored.drawn`, if it was given. */
  readonly drawn?: number;
  /** `Game.rallies`, this side's points first. */
  readonly rallies?: Rallies;
  /** What the arbiter's adjustments added to the score when this round was paired, if anything. */
  readonly pairingAdjustment?: number;
  /** This side of the result that counts for rating, if a correction came too late to change the score. */
  readonly ratedAs?: RatedEntry;
  /** The line-up and the finished games of a match that has no result yet. */
  readonly unfinished?: readonly UnfinishedGameEntry[];
}

/** The fields of a round's entry that a correction for rating only can change. */
export type RatedEntry = Pick<
  RoundEntry,
  'kind' | 'played' | 'result' | 'points' | 'matchPoints' | 'gamePoints' | 'boards' | 'unrated'
>;

/** One game of a match that is under way. It has a `result` once it is finished. */
export type UnfinishedGameEntry = Pick<MatchGameEntry, 'player' | 'opponent' | 'color'> & Partial<MatchGameEntry>;

/** One player's event so far. */
export interface PlayerHistory {
  /** The player's id. */
  readonly id: string;
  /** The player as registered. */
  readonly player: Readonly<Player>;
  /** From 1, over everyone registered. In a round robin it equals `registrationNumber`. */
  readonly pairingNumber: number;
  /** The place in the order of registration, from 1. */
  readonly registrationNumber: number;
  /** One for every round of the history: round `r` is `entries[r - 1]`. */
  readonly entries: readonly RoundEntry[];
  /** The sum of the entries' `points`, without adjustments or virtual points. */
  readonly score: number;
  /** The sum of the entries' `matchPoints`. */
  readonly matchPoints: number;
  /** The sum of the entries' `gamePoints`. */
  readonly gamePoints: number;
  /** What acceleration adds in the round being paired; 0 outside a pairing. */
  readonly virtualPoints: number;
  /** The arbiter's bonuses and penalties. They count in the player's own standing, and in nobody's tie-breaks. */
  readonly adjustment: number;
  /** The part of `adjustment` that counts for pairing the next round. */
  readonly pairingAdjustment: number;
  /** The arbiter's bonuses and penalties to the secondary score of a match event. */
  readonly secondaryAdjustment: number;
  /**
   * Whether the 50% rule removed the player from a round robin. The history that tie-breaks get leaves such players
   * out.
   */
  readonly annulled: boolean;
  /** The player's current status: late entry, withdrawal and so on. */
  readonly status: Readonly<Omit<PlayerStatus, 'player'>>;
}

/** What happened to every player in every round. It is derived afresh for each call, so it is never stale. */
export interface History {
  /** The rounds that it covers. */
  readonly rounds: number;
  /** The rounds of the whole event; `Infinity` if its length is open, or a plug-in was called directly and not told. */
  readonly totalRounds: number;
  /** Whether the event is a Swiss, a round robin or a knockout. */
  readonly format: Format;
  /** What each outcome is worth. */
  readonly scoring: ScoringRules;
  /** Which of a player's ratings the event uses. */
  readonly seeding: Seeding;
  /** In order of pairing number. */
  readonly players: readonly PlayerHistory[];
  /** The same players by id. */
  readonly byId: ReadonlyMap<string, PlayerHistory>;
}
