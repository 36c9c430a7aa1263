// Turns an engine's pairs into a pairing function: it seats them, orders the boards and sets the traits.
import type { PairingSystem, PairingTraits, PlayerHistory, SystemPairing } from '../../core/index.js';
import { readRound, type RoundToPair } from '../context.js';
import type { ColorChoice } from './colors.js';
import { pairingScore } from './meetings.js';

/** Two players with their colours. */
export interface Seated {
  readonly white: PlayerHistory;
  readonly black: PlayerHistory;
  /** Absent in a system without colours. */
  readonly choice?: ColorChoice;
}

export function seat(choice: ColorChoice): Seated {
  const [white, black] = choice.color === 'white' ? [choice.higher, choice.lower] : [choice.lower, choice.higher];
  return { white: white.history, black: black.history, choice };
}

/** A paired round, with what an explanation needs. */
export interface SwissRound extends SystemPairing {
  readonly seated: readonly Seated[];
}

/** C.04.2 3.6: by the higher-ranked player's score, then the sum of the scores, then that player's pairing number. */
export function inBoardOrder(seated: readonly Seated[], bye: PlayerHistory | undefined): SwissRound {
  const boards = seated.map(({ white, black }) => {
    const whiteScore = pairingScore(white);
    const blackScore = pairingScore(black);
    const whiteLeads = (whiteScore - blackScore || black.pairingNumber - white.pairingNumber) > 0;
    return {
      pairing: { white: white.id, black: black.id },
      higher: Math.max(whiteScore, blackScore),
      sum: whiteScore + blackScore,
      number: (whiteLeads ? white : black).pairingNumber,
    };
  });
  boards.sort((a, b) => b.higher - a.higher || b.sum - a.sum || a.number - b.number);
  return { pairings: boards.map(({ pairing }) => pairing), byes: bye ? [{ player: bye.id }] : [], seated };
}

/** A pairing function that can also report the steps that led to its pairing. */
export interface SwissSystem extends PairingSystem {
  readonly pairInFull: (input: RoundToPair) => SwissRound;
  /** Adds any virtual points that the system itself gives. `pairInFull` expects its result. */
  readonly withOwnPoints: (input: RoundToPair) => RoundToPair;
}

/** The pairing function of an engine that pairs through `pairOrRelax`. */
export function swissSystem(
  traits: PairingTraits,
  pairInFull: SwissSystem['pairInFull'],
  withOwnPoints: SwissSystem['withOwnPoints'] = (input) => input,
): SwissSystem {
  const system: PairingSystem = (players, games, context) => {
    const { pairings, byes, breaches } = pairInFull(withOwnPoints(readRound(players, games, context, traits.scoring)));
    return { pairings, byes, ...(breaches && { breaches }) };
  };
  system.traits = { ...traits, avoids: true, keepsRules: true };
  return Object.assign(system, { pairInFull, withOwnPoints });
}
