// C.04.2 4.3: a mistake that is reported after the next round has ended is corrected for rating only.
import { blackResultOf, same, type Change, type Game } from '../core/index.js';
import { boardName, finding, listed, pairedRounds, type Check, type Subject } from './subject.js';

const points = (value: number): string => String(value).replace(/^0\.5$|\.5$/, '½');

/** `1-0`, `0-1 by forfeit`, `2½-1½`, `half-bye`. */
export function resultText(game: Partial<Game> | undefined): string {
  if (game?.result === undefined) return 'no result';
  if (game.black === '') return game.kind ?? 'bye';
  const sides = game.scored ? [game.scored.white, game.scored.black] : [game.result, blackResultOf(game as Game)];
  return `${sides.map(points).join('-')}${game.kind ? ' by forfeit' : ''}`;
}

/** What the standings read of a result. */
const counted = (value: unknown): unknown => {
  const { result, blackResult, kind, scored, boards } = Object(value) as Partial<Game>;
  return JSON.stringify([
    result,
    blackResult,
    kind,
    scored,
    boards?.map((game) => [game.result, game.blackResult, game.kind]),
  ]);
};

/** Whether a change altered what a paired round holds, in a way that later pairings and the standings see. */
export function isCorrection({ action, before, after }: Change): boolean {
  if (action === 'reverseColors') return true;
  if (action !== 'updateResult' && action !== 'updateBoard' && action !== 'clearResult') return false;
  return !('ratingOnly' in Object(after)) && !same(counted(before), counted(after));
}

/** A table that is paired ahead is played in any order, so that none of its rounds is earlier than another. */
const isPairedAhead = ({ log }: Subject, change: Change): boolean =>
  log.some(({ action, revision }) => action === 'pairAll' && revision < change.revision);

export const lateCorrections: Check = (subject) =>
  subject.log.flatMap((change) => {
    const { action, round, players, before, after } = change;
    const wasAdjourned = 'adjourned' in Object(before);
    if (wasAdjourned || !isCorrection(change) || !subject.cameAfter(change, round + 2)) return [];
    if (subject.rules.eliminates || isPairedAhead(subject, change)) return [];
    const who = listed(players.map(subject.name));
    const what =
      action === 'reverseColors'
        ? `the colours of ${who} were reversed`
        : `the result of ${who} was changed from ${resultText(before as Game)} to ${resultText(after as Game)}`;
    const text = `${what} after round ${round + 1} had ended. So late a correction should count for rating only.`;
    return finding('late-correction', text, round, players);
  });

/** Such a correction is in the log, unless its round was imported with it. */
const mayBeCorrected = ({ log, settings: { imported = 0 } }: Subject, round: number): boolean =>
  round <= imported || log.some((change) => change.round === round && 'ratingOnly' in Object(change.after));

export const ratingOnlyCorrections: Check = (subject) =>
  pairedRounds(subject.tournament)
    .filter((round) => mayBeCorrected(subject, round))
    .flatMap((round) => subject.tournament.boards(round).filter(({ ratedAs }) => ratedAs))
    .map((board) => {
      const { round, white, black, game, ratedAs } = board;
      const text = `${boardName(board, subject)} is rated as ${resultText(ratedAs)}, and counts as ${resultText(game)} in the pairings and standings. Tell the rating officer.`;
      return finding('rating-only-correction', text, round, [white, black]);
    });
