// Results that were corrected late, and games that stayed open while the event went on.
import { commandOf, effectOf, kindName, type Board, type Change, type Game } from '../core/index.js';
import { resultText } from '../text/results.js';
import { boardName, finding, listed, pairedRounds, type Check, type Subject } from './subject.js';

/** A result or a bye, as the log shows it. */
function outcomeText(shown: unknown): string {
  const game = shown as Game | undefined;
  if (game?.result === undefined) return 'no result';
  return game.black === '' ? kindName(game.kind ?? 'bye') : resultText(game);
}

/** The parts of a result that affect the standings, as text to compare. */
const counted = (value: unknown): string => {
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
export function isCorrection(change: Change): boolean {
  const effect = effectOf(change.action);
  if (effect !== 'correction') return effect === 'colors';
  return !isForRatingOnly(change) && counted(change.before) !== counted(change.after);
}

function isForRatingOnly(change: Change): boolean {
  const command = commandOf(change);
  return 'ratingOnly' in command && command.ratingOnly === true;
}

/** False for a knockout, and for a round robin that was paired ahead, whose games may be played in any order. */
const isPlayedInOrder = ({ tournament, rules }: Subject, round: number): boolean =>
  !rules.hasBracket && tournament.originOf(round).pairedBy !== 'ahead';

/** C.04.2 4.3: a mistake that is reported after the next round has ended is corrected for rating only. */
export const lateCorrections: Check = (subject) =>
  subject.log.flatMap((change) => {
    const { action, round, players, before, after } = change;
    const wasAdjourned = 'adjourned' in Object(before);
    if (wasAdjourned || !isCorrection(change) || !subject.cameAfter(change, round + 2)) return [];
    if (!isPlayedInOrder(subject, round + 2)) return [];
    const who = listed(players.map(subject.name));
    const what =
      effectOf(action) === 'colors'
        ? `the colours of ${who} were reversed`
        : `the result of ${who} was changed from ${outcomeText(before)} to ${outcomeText(after)}`;
    const text = `${what} after round ${round + 1} had ended. So late a correction should count for rating only.`;
    return finding('late-correction', text, round, players);
  });

/** Whether a round may have a correction for rating only. One is always in the log, unless it was imported. */
const mayBeCorrected = ({ log, tournament }: Subject, round: number): boolean =>
  tournament.originOf(round).pairedBy === 'imported' ||
  log.some((change) => change.round === round && isForRatingOnly(change));

export const ratingOnlyCorrections: Check = (subject) =>
  pairedRounds(subject.tournament)
    .filter((round) => mayBeCorrected(subject, round))
    .flatMap((round) => subject.tournament.boards(round).filter(({ ratedAs }) => ratedAs))
    .map((board) => {
      const { round, white, black, game, ratedAs } = board;
      const text = `${boardName(board, subject)} is rated as ${outcomeText(ratedAs)}, and counts as ${outcomeText(game)} in the pairings and standings. Tell the rating officer.`;
      return finding('rating-only-correction', text, round, [white, black]);
    });

/** Whether a change adjourned a game, or ended an adjournment. */
const concernsAdjournment = ({ action, before }: Change): boolean =>
  effectOf(action) === 'adjournment' || 'adjourned' in Object(before);

/** Only a Swiss pairs by the scores. C.04.2 3.1 counts an adjourned game as a draw. */
export const openWhenPaired: Check = (subject) => {
  const { tournament, rules, log } = subject;
  const wasAnyOpen =
    log.some(concernsAdjournment) || tournament.missingResults().some(({ round }) => round < tournament.currentRound);
  if (!rules.followsSwissRules || !wasAnyOpen) return [];
  return pairedRounds(tournament).flatMap((round) =>
    tournament
      .asPaired(round)
      .missingResults()
      .filter((board) => board.round < round)
      .map((board) => {
        const text = `${boardName(board, subject)} of round ${board.round} had no result when this round was paired, and counted as a draw. Tell both players, and get the game finished.`;
        return finding('paired-with-open-game', text, round, [board.white, board.black]);
      }),
  );
};

export const adjournedResults: Check = (subject) => {
  const { tournament, log, rules } = subject;
  const adjourned = log.filter(concernsAdjournment);
  const keys = new Set(adjourned.flatMap(({ round, players }) => players.map((id) => `${round} ${id}`)));
  const rounds = pairedRounds(tournament).filter((round) => adjourned.some((change) => change.round === round));
  const isNoDraw = ({ round, white, black, game }: Board): boolean =>
    keys.has(`${round} ${white}`) &&
    keys.has(`${round} ${black}`) &&
    !!game &&
    (game.result !== 0.5 || game.blackResult !== undefined);
  // A provisional draw affects no pairing if the opponents are fixed in advance.
  if (!rules.followsSwissRules) return [];
  return rounds
    .flatMap((round) => tournament.boards(round).filter(isNoDraw))
    .map((board) => {
      const text = `the adjourned game ${boardName(board, subject)} ended ${outcomeText(board.game)}, and counted as a draw for any round paired meanwhile. Those pairings stand; post the new standings.`;
      return finding('adjourned-not-drawn', text, board.round, [board.white, board.black]);
    });
};

/** Missing results in the last round are normal, unless the game is adjourned or the event has been declared over. */
export const openAtTheEnd: Check = (subject) => {
  const { tournament, rules, options, log } = subject;
  const { currentRound, rounds } = tournament;
  if (currentRound < rounds && !options.final) return [];
  const isOver =
    options.final === true || log.some(({ action, round }) => action === 'finish' && round === currentRound);
  return tournament
    .missingResults()
    .filter(({ round, adjourned }) => isOver || adjourned === true || (rules.followsSwissRules && round < currentRound))
    .map((board) => {
      const text = `${boardName(board, subject)} has no result, so ranks and prizes are not final. Record it before you publish them.`;
      return finding('final-with-open-game', text, board.round, [board.white, board.black]);
    });
};
