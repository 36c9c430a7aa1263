// Where an event stands and what to type next, in words.
import { isCompetition, type AnyEvent } from '../competition/event.js';
import type { Competition, StageStatus } from '../competition/index.js';
import type { Tournament } from '../core/index.js';
import { fieldInWords } from '../desk/describe-event.js';
import { namesIn, wayToName } from '../desk/people.js';
import { nextStep, nextSteps, noShowCause, noShows, type NextStep } from '../desk/progress.js';
import { counted, listed } from '../desk/words.js';
import { commandLine, shellWord, type Target } from './terminal.js';

/** `40 players, dutch, 2 of 5 rounds paired.` */
export function progressLine({ playerCount, currentRound, rounds, scoring, system }: Tournament): string {
  const field = counted(playerCount, scoring.match?.between === 'teams' ? 'team' : 'player');
  const paired =
    rounds === Infinity ? counted(currentRound, 'round') : `${currentRound} of ${counted(rounds, 'round')}`;
  return `${field}, ${system.traits?.id ?? 'no system'}, ${paired} paired.`;
}

/** Describes the event's state before a step. It is empty if the first round can simply be paired. */
function stateOf(step: NextStep): string {
  switch (step.type) {
    case 'addPlayers':
      return 'The event needs at least two players.';
    case 'lookUpPeople':
      return `${counted(step.people.length, 'player')} must be looked up, because only the FIDE id is known.`;
    case 'enterResults': {
      const { round, boards } = step;
      const which = `${boards.length === 1 ? 'board' : 'boards'} ${listed(boards)}`;
      return `Round ${round} lacks ${counted(boards.length, 'result')}, on ${which}.`;
    }
    case 'checkIn':
      return `Check-in is waiting for ${counted(step.awaited.length, 'player')}.`;
    case 'pairRound':
      return step.after === undefined ? '' : `Round ${step.after} is over.`;
    case 'complete':
      return 'The event is complete.';
  }
}

/** The command lines that carry out a step. */
function commandsFor(step: NextStep, target: Target): string[] {
  const line = (name: string, rest?: string): string => commandLine(name, target, rest);
  switch (step.type) {
    case 'addPlayers':
      return [line('add', 'NAME')];
    case 'lookUpPeople':
      return [line('fide-update', 'LIST --apply')];
    case 'enterResults':
      return [line('result', step.needsRound ? `--round ${step.round}` : '')];
    case 'checkIn':
      return [line('check-in', 'PLAYER'), line('check-in', '--close')];
    case 'pairRound':
      return step.mayFinish ? [line('next'), line('finish')] : [line('next')];
    case 'complete':
      return [line('standings')];
  }
}

/** What is missing in a tournament or a section, and what to type next. */
export function nextLine(tournament: Tournament, target: Target): string {
  const step = nextStep(tournament);
  const state = step.type === 'complete' && typeof target !== 'string' ? 'The section is complete.' : stateOf(step);
  return `${state} Next: ${commandsFor(step, target).join(', or ')}`.trimStart();
}

function competitionLines(competition: Competition, path: string): string[] {
  if (competition.isComplete) return [`The event is complete. Next: ${commandLine('standings', path)}`];
  const steps = nextSteps(competition).filter(({ step }) => step.type !== 'complete');
  const ready = competition.stages.filter(({ state }) => state === 'ready').map(({ id }) => id);
  const sectionsByState = new Map<string, string[]>();
  for (const { section, step } of steps) {
    const state = step.type === 'addPlayers' ? 'The section needs at least two players.' : stateOf(step);
    if (state !== '') sectionsByState.set(state, [...(sectionsByState.get(state) ?? []), section.id]);
  }
  const ways = steps.flatMap(({ section, step }) =>
    commandsFor(step, step.type === 'addPlayers' ? { path, section: section.id } : path),
  );
  if (ready.length > 0) ways.push(commandLine('next', path));
  return [
    ...Array.from(sectionsByState, ([state, ids]) => `${listed(ids)}: ${state}`),
    ...ready.map((id) => `${id} can start.`),
    `Next: ${[...new Set(ways)].join(', or ')}`,
  ];
}

/** Like `nextLine`, for a whole event. The last line says what to type. */
export const nextLines = (event: AnyEvent, path: string): string[] =>
  isCompetition(event) ? competitionLines(event, path) : [nextLine(event, path)];

const STAGE_STATES: Readonly<Record<StageStatus['state'], string>> = {
  waiting: 'is to come',
  ready: 'is to come',
  'not-needed': 'is not needed',
  started: 'has started',
  complete: 'is complete',
};

/** `Final, for the top 8 of Open, is to come.` */
export const stageLine = (stage: StageStatus): string =>
  `${stage.id}, for ${fieldInWords(stage)}, ${STAGE_STATES[stage.state]}.`;

/** The command that withdraws a player. */
export const withdrawalLine = (tournament: Tournament, target: Target, id: string): string =>
  commandLine('withdraw', target, shellWord(wayToName(tournament, id)));

/** A line for each player who did not come to the latest round, with the way to leave them out of the next. */
export function noShowLines(tournament: Tournament, target: Target): string[] {
  const name = namesIn(tournament);
  return noShows(tournament).map(
    (id) =>
      `${name(id)} ${noShowCause(tournament, id)}, and will be paired again. ` +
      `If they have left: ${withdrawalLine(tournament, target, id)}`,
  );
}
