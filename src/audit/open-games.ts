// Games that stayed without a result while the event went on.
import type { Board } from '../core/index.js';
import { resultText } from './corrections.js';
import { boardName, finding, pairedRounds, type Check } from './subject.js';

/** Only a Swiss pairs by the scores. C.04.2 3.1 counts an adjourned game as a draw. */
export const openWhenPaired: Check = (subject) => {
  const { tournament, rules, log } = subject;
  const wasAnyOpen =
    log.some(({ action, before }) => action === 'adjourn' || 'adjourned' in Object(before)) ||
    tournament.missingResults().some(({ round }) => round < tournament.currentRound);
  if (rules.fixedOpponents || rules.eliminates || !wasAnyOpen) return [];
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
  const adjourned = log.filter(({ action, before }) => action === 'adjourn' || 'adjourned' in Object(before));
  const keys = new Set(adjourned.flatMap(({ round, players }) => players.map((id) => `${round} ${id}`)));
  const rounds = pairedRounds(tournament).filter((round) => adjourned.some((change) => change.round === round));
  const isNoDraw = ({ round, white, black, game }: Board): boolean =>
    keys.has(`${round} ${white}`) &&
    keys.has(`${round} ${black}`) &&
    !!game &&
    (game.result !== 0.5 || game.blackResult !== undefined);
  // Nothing rests on a draw where the opponents are fixed.
  if (rules.fixedOpponents || rules.eliminates) return [];
  return rounds
    .flatMap((round) => tournament.boards(round).filter(isNoDraw))
    .map((board) => {
      const text = `the adjourned game ${boardName(board, subject)} ended ${resultText(board.game)}, and counted as a draw for any round paired meanwhile. Those pairings stand; post the new standings.`;
      return finding('adjourned-not-drawn', text, board.round, [board.white, board.black]);
    });
};

/** The games of the last round are open in the ordinary course, unless they are adjourned or the event is called over. */
export const openAtTheEnd: Check = (subject) => {
  const { tournament, rules, options, log } = subject;
  const { currentRound, rounds } = tournament;
  if (currentRound < rounds && !options.final) return [];
  const isOver =
    options.final === true || log.some(({ action, round }) => action === 'finish' && round === currentRound);
  const isInOrder = !rules.fixedOpponents && !rules.eliminates;
  return tournament
    .missingResults()
    .filter(({ round, adjourned }) => isOver || adjourned === true || (isInOrder && round < currentRound))
    .map((board) => {
      const text = `${boardName(board, subject)} has no result, so ranks and prizes are not final. Record it before you publish them.`;
      return finding('final-with-open-game', text, board.round, [board.white, board.black]);
    });
};
