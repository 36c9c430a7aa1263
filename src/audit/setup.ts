// How the event is set up: its length, its scoring and its tie-breaks.
import { exact, quote, TournamentError, type PointTable } from '../core/index.js';
import { fideTiebreaks, isCustom } from '../tiebreaks/list.js';
import { finding, type Check } from './subject.js';
import type { Finding } from './types.js';

export const length: Check = ({ tournament, history, settings, rules }) => {
  const { traits } = tournament.system;
  const stillEntering = settings.registration === 'open' && tournament.currentRound === 0;
  if (stillEntering || rules.hasBracket) return [];
  const rounds = Number.isFinite(tournament.rounds) ? tournament.rounds : tournament.currentRound;
  if (rules.tableIsFixed) {
    const size = tournament.playerCount;
    const table = traits?.rounds?.(size) ?? rules.length(size);
    const mismatch = `The table for ${size} players has ${table} rounds and the event has ${rounds}`;
    if (rounds < table)
      return [finding('too-few-rounds', `${mismatch}, so not every game is played. Set ${table} rounds.`)];
    // The cycles of a system that does not state its length are unknown.
    return rounds > table && traits?.rounds ? [finding('too-many-rounds', `${mismatch}. Set ${table} rounds.`)] : [];
  }
  const size = history.players.filter(({ status }) => status.withdrawnAfter !== 0).length;
  const most = Math.max(0, size - 1 + (size % 2));
  if (rounds <= most || traits?.overrules?.includes('rematch')) return [];
  const text = `${size} players can play at most ${most} ${most === 1 ? 'round' : 'rounds'} without a rematch, and the event has ${rounds}. Set fewer rounds, or play a round robin.`;
  return [finding('too-many-rounds', text)];
};

/** Compares over one game with each colour, since Black's points may differ. */
function drawsAboveWin(table: PointTable, unit: string): Finding[] {
  const draws = exact(table.draw + table.blackDraw);
  const decided = exact((table.win + table.loss + table.blackWin + table.blackLoss) / 2);
  if (draws <= decided) return [];
  const text = `Two draws are worth ${draws} ${unit}, and a win and a loss only ${decided}. Give a draw less.`;
  return [finding('draws-above-win', text)];
}

function byeValue({ win, draw, loss, blackWin, pairingBye }: PointTable, unit: string): Finding[] {
  const bye = `The pairing-allocated bye is worth ${pairingBye} ${unit}`;
  if (pairingBye > Math.max(win, blackWin))
    return [finding('bye-above-win', `${bye}, more than a win. Give it at most ${win}.`)];
  const isStandard = win === 1 && draw === 0.5 && loss === 0;
  return isStandard && ![win, draw, loss].includes(pairingBye)
    ? [finding('unusual-bye-value', `${bye}. Give it 1, ½ or 0.`)]
    : [];
}

export const scoring: Check = ({ history, rules }) => {
  const { match } = history.scoring;
  const rounds: [PointTable, string][] = match
    ? [
        [match.matchPoints, 'match points'],
        [match.gamePoints, 'game points'],
      ]
    : [[history.scoring, 'points']];
  return [
    ...(match
      ? [...drawsAboveWin(match.matchPoints, 'match points'), ...drawsAboveWin(match.game, 'game points')]
      : drawsAboveWin(history.scoring, 'points')),
    ...(rules.allocatedBye === 'pairing-bye' ? rounds.flatMap(([table, unit]) => byeValue(table, unit)) : []),
  ];
};

/** The message with which the tie-breaks refuse `attempt`, if they do. */
function tiebreakError(attempt: () => unknown): string | undefined {
  try {
    attempt();
    return undefined;
  } catch (error) {
    if (error instanceof TournamentError && error.code === 'invalid-tiebreak') return error.message;
    throw error;
  }
}

export const tiebreakCodes: Check = ({ tournament }) => {
  // C.07 4.1 lets an event define tie-breaks of its own.
  const codes = tournament.tiebreaks.filter((code) => !isCustom(code));
  // Whether a tie-break fits does not depend on the results, so none are read.
  const rankBy = (list: readonly string[]) => (): unknown => tournament.standings(fideTiebreaks(list), { round: 0 });
  if (codes.length === 0 || tiebreakError(rankBy(codes)) === undefined) return [];
  return codes.flatMap((code) => {
    const unknown = tiebreakError(() => fideTiebreaks([code]));
    if (unknown) return finding('unknown-tiebreak', `${unknown} Correct the event's list of tie-breaks.`);
    const unfit = tiebreakError(rankBy([code]));
    return unfit ? finding('unfit-tiebreak', `${unfit} Take ${quote(code)} off the event's list of tie-breaks.`) : [];
  });
};
