import type { Tournament } from '../../core/index.js';
import { counted, listed } from './words.js';

/** A command for this file, as a shell takes it. */
export const commandLine = (name: string, path: string): string =>
  `wallchart ${name} ${/^[\p{L}\p{N}_./\\:@+-]+$/u.test(path) ? path : `"${path}"`}`;

/** `40 players, dutch, 2 of 5 rounds paired.` */
export function progress({ playerCount, currentRound, rounds, scoring, system }: Tournament): string {
  const field = counted(playerCount, scoring.match?.between === 'teams' ? 'team' : 'player');
  const paired =
    rounds === Infinity ? counted(currentRound, 'round') : `${currentRound} of ${counted(rounds, 'round')}`;
  return `${field}, ${system.traits?.id ?? 'no system'}, ${paired} paired.`;
}

/** What is missing, and what to type next. */
export function nextStep(tournament: Tournament, path: string): string {
  const { currentRound, rounds, playerCount } = tournament;
  const type = (name: string, rest = ''): string => `Next: ${commandLine(name, path)}${rest}`;
  if (playerCount < 2) return `The event needs two players. ${type('add', ' NAME')}`;
  if (tournament.isComplete) return `The event is complete. ${type('standings')}`;
  const missing = tournament.missingResults();
  // An adjourned game holds up nothing but the end.
  const awaited = missing.filter(({ adjourned }) => !adjourned || currentRound === rounds);
  const round = awaited[0]?.round;
  if (round !== undefined) {
    const boards = awaited.filter((board) => board.round === round).map(({ board }) => board);
    const which = `${boards.length === 1 ? 'board' : 'boards'} ${listed(boards)}`;
    const option = missing.every((board) => board.round === round && !board.adjourned) ? '' : ` --round ${round}`;
    return `Round ${round} lacks ${counted(boards.length, 'result')}, on ${which}. ${type('result', option)}`;
  }
  if (currentRound === 0) return type('next');
  const end = rounds === Infinity ? `, or ${commandLine('finish', path)}` : '';
  return `Round ${currentRound} is over. ${type('next', end)}`;
}
