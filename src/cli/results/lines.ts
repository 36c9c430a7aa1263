// Results that are piped in.
import { TournamentError, type Board, type Tournament } from '../../core/index.js';
import { Failure } from '../failure.js';
import { awaitedBoards, enterResult, findPlace, type Manner, type Place } from './enter.js';

/** `1-0`, `1 - 0`, `3 1-0` or `Alder 1-0`. */
function split(line: string): { where: string; result: string } {
  const words = line
    .replace(/(?<=[\d½])\s+([-:–])\s+(?=[\d½])/g, '$1')
    .replace(/,\s+(?=[\d=½+-])/g, ',')
    .split(/\s+/);
  return { result: words.pop() ?? '', where: words.join(' ') };
}

/** Says which line a refusal is about, since none of them is entered. */
function atLine(number: number, error: unknown): unknown {
  const message = `Line ${number}: ${(error as Error).message} No result was entered.`;
  if (error instanceof TournamentError) return new TournamentError(error.code, message);
  return error instanceof Failure ? new Failure(message) : error;
}

/**
 * Enters a result for each line. One that names no board is for the next that lacks a result, and an empty one leaves
 * that board open.
 */
export function enterLines(tournament: Tournament, text: string, round: number | undefined, how: Manner): void {
  if (text.trim() === '')
    throw new Failure('No result was given. Name a board and its result, or pipe in a line for each.');
  let waiting: Board[] = awaitedBoards(tournament, round);
  const nextPlace = (): Place => {
    const board = waiting.shift();
    if (board) return { board };
    throw new Failure('every board before it has a result, and none is left for it.');
  };
  text.split(/\r\n?|\n/).forEach((line, index) => {
    const { where, result } = split(line.trim());
    try {
      if (result === '') waiting.shift();
      else if (where === '') enterResult(tournament, nextPlace(), result, how);
      else {
        const place = findPlace(tournament, where, round);
        enterResult(tournament, place, result, how);
        waiting = waiting.filter(({ board }) => board > place.board.board);
      }
    } catch (error) {
      throw atLine(index + 1, error);
    }
  });
}
