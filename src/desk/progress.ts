// An event's progress, and what to do next.
import { sectionsOf, type AnyEvent } from '../competition/event.js';
import type { Section } from '../competition/index.js';
import { blackResultOf, formatRules, type Tournament } from '../core/index.js';
import { bracketOf } from '../pairing/knockout/systems.js';
import { everyoneIn } from './people.js';

/** What an event waits for. */
export type NextStep =
  | {
      /** There are fewer than two players. */
      type: 'addPlayers';
    }
  | {
      /** Some people were entered by their FIDE ids alone. */
      type: 'lookUpPeople';
      /** Who they are. */
      people: string[];
    }
  | {
      /** A round has missing results. */
      type: 'enterResults';
      /** That round. */
      round: number;
      /** The boards without a result. */
      boards: number[];
      /**
       * Whether results must name their round, because they would otherwise be refused or might go to the wrong one.
       */
      needsRound: boolean;
    }
  | {
      /** Check-in is open. */
      type: 'checkIn';
      /** The round that it is for. */
      round: number;
      /** The players who have not come. */
      awaited: readonly string[];
    }
  | {
      /** The next round can be paired. */
      type: 'pairRound';
      /** The round that is over, if one is. */
      after?: number;
      /** Whether the event has no fixed length, and so may end here. */
      mayFinish: boolean;
    }
  | {
      /** Nothing is left to play. */
      type: 'complete';
    };

/**
 * Whether a result that names no round might be meant for a round before `round`. It might if an earlier round still
 * has a missing result, or if `round` was paired ahead, so that the last results may simply have been sent twice.
 */
export const mayBeForEarlierRound = (tournament: Tournament, round: number): boolean =>
  (round > 1 && tournament.originOf(round).pairedBy === 'ahead') ||
  tournament.missingResults().some((board) => board.round < round && !board.adjourned);

export function nextStep(tournament: Tournament): NextStep {
  const { currentRound, rounds, playerCount, isComplete } = tournament;
  if (playerCount < 2) return { type: 'addPlayers' };
  if (isComplete) return { type: 'complete' };
  if (currentRound === 0) {
    const nameless = everyoneIn(tournament).filter(({ name, fideId }) => name === undefined && fideId !== undefined);
    if (nameless.length > 0) return { type: 'lookUpPeople', people: nameless.map(({ id }) => id) };
  }
  const missing = tournament.missingResults();
  // An adjourned game delays only the end of the event.
  const awaited = missing.filter(({ adjourned }) => !adjourned || currentRound === rounds);
  const { round } = awaited.find((board) => board.round === tournament.roundInPlay) ?? awaited[0] ?? {};
  if (round === undefined) {
    const list = tournament.checkInList;
    if (list?.open && list.awaited.length > 0) return { type: 'checkIn', round: list.round, awaited: list.awaited };
    // A round of a bracket may still have matches that no sheet has listed.
    if (currentRound === 0 || formatRules(tournament.format).hasBracket) return { type: 'pairRound', mayFinish: false };
    return { type: 'pairRound', after: currentRound, mayFinish: rounds === Infinity };
  }
  return {
    type: 'enterResults',
    round,
    boards: awaited.filter((board) => board.round === round).map(({ board }) => board),
    needsRound:
      mayBeForEarlierRound(tournament, round) || missing.some((board) => board.round !== round || board.adjourned),
  };
}

/** What each section of an event waits for. */
export const nextSteps = (event: AnyEvent): { section: Section; step: NextStep }[] =>
  sectionsOf(event).map((section) => ({ section, step: nextStep(section.tournament) }));

/**
 * The players who forfeited the latest round or never checked in for it, and who would be paired in the next. They have
 * often gone home, which would cost another opponent a game.
 */
export function noShows(tournament: Tournament): string[] {
  const { currentRound, rounds, format, requestedByes } = tournament;
  if (currentRound === 0 || currentRound >= rounds || formatRules(format).hasBracket) return [];
  const losers = tournament.boards(currentRound).flatMap(({ game }) => {
    if (!game?.kind) return [];
    return [...(game.result === 0 ? [game.white] : []), ...(blackResultOf(game) === 0 ? [game.black] : [])];
  });
  const excused = requestedByes.filter(({ round }) => round === currentRound + 1).map(({ player }) => player);
  const list = tournament.checkInList;
  const accountedFor = new Set([...excused, ...(list?.present ?? []), ...(list?.open ? list.awaited : [])]);
  return [...losers, ...neverCheckedIn(tournament)].filter(
    (id) => !accountedFor.has(id) && !tournament.card(id).withdrawn,
  );
}

/** The players whom check-in left out of the latest round, and who have not checked in since. */
function neverCheckedIn(tournament: Tournament): string[] {
  const { currentRound, settings } = tournament;
  if (!settings.checkIn) return [];
  return tournament
    .history()
    .players.flatMap(({ id, entries, status: { checkedIn = 0, missedCheckIn } }) =>
      missedCheckIn === currentRound && checkedIn < currentRound && !entries.at(-1)?.opponent ? id : [],
    );
}

/** Why someone is among the `noShows`: `lost round 2 by forfeit`. */
export function noShowCause(tournament: Tournament, id: string): string {
  const { currentRound } = tournament;
  const hadBoard = tournament.boards().some(({ white, black }) => white === id || black === id);
  return hadBoard ? `lost round ${currentRound} by forfeit` : `did not check in for round ${currentRound}`;
}

/** The numbers of a bracket's matches that need not wait for the missing results. */
export function readyMatches(tournament: Tournament): number[] {
  if (!formatRules(tournament.format).hasBracket || tournament.missingResults().length === 0) return [];
  return bracketOf(tournament).flatMap(({ state, number = 0 }) => (state === 'ready' ? [number] : []));
}

/** The rounds that have gained boards. In a knockout there can be several, and they need not be the last. */
export function newlySeatedRounds(before: Tournament, after: Tournament): number[] {
  if (!formatRules(after.format).hasBracket) return [after.currentRound];
  const boardsBefore = (round: number): number => (round > before.currentRound ? 0 : before.boards(round).length);
  const rounds = Array.from({ length: after.currentRound }, (_, index) => index + 1);
  return rounds.filter((round) => after.boards(round).length > boardsBefore(round));
}
