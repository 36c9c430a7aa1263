// The next round of a whole competition: every stage that can start, and every section that is ready.
import type { Competition, Section } from '../competition/index.js';
import { TournamentError, type Tournament } from '../core/index.js';
import { nextStep, readyMatches } from './progress.js';
import { counted } from './words.js';

/** A section that was not paired, or a stage that did not start. */
export interface Left {
  id: string;
  why: TournamentError;
}

/** Does `work` for each item, and notes those for which it is refused. A refused command has changed nothing. */
function wherePossible<Item extends { id: string }, T>(
  items: readonly Item[],
  work: (item: Item) => T,
): { done: T[]; left: Left[] } {
  const done: T[] = [];
  const left: Left[] = [];
  for (const item of items) {
    try {
      done.push(work(item));
    } catch (why) {
      if (!(why instanceof TournamentError)) throw why;
      left.push({ id: item.id, why });
    }
  }
  return { done, left };
}

/**
 * Starts each stage whose sources are finished. Returns those that still cannot start, for example because of a tie for
 * the last place.
 */
export const startReadyStages = (competition: Competition, reason?: string): Left[] =>
  wherePossible(
    competition.stages.filter(({ state }) => state === 'ready'),
    ({ id }) => competition.run({ type: 'startStage', id, reason }),
  ).left;

/** Whether a round can be paired without running ahead of the results, as a round robin could. */
export const isReadyToPair = (tournament: Tournament): boolean =>
  !tournament.isComplete && (nextStep(tournament).type !== 'enterResults' || readyMatches(tournament).length > 0);

function checkReady(tournament: Tournament): void {
  const step = nextStep(tournament);
  if (step.type === 'complete') throw new TournamentError('no-rounds-left', 'Every round is played.');
  if (step.type !== 'enterResults' || isReadyToPair(tournament)) return;
  throw new TournamentError('results-missing', `Round ${step.round} lacks ${counted(step.boards.length, 'result')}.`);
}

/**
 * Calls `pair` for each section that is ready or, with `ahead`, for every section. Returns the others with the reason.
 */
export const pairWhereReady = <T>(
  sections: readonly Section[],
  pair: (section: Section) => T,
  ahead = false,
): { done: T[]; left: Left[] } =>
  wherePossible(sections, (section) => {
    if (!ahead) checkReady(section.tournament);
    return pair(section);
  });
