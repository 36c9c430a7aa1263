// A result that one side reports, and the other confirms or disputes. It counts for nothing until it is recorded.
import { TournamentError, use, type Problem } from '../errors.js';
import { rulesOf } from '../formats.js';
import { findMatch } from '../matches/find.js';
import { outcomeOf } from '../matches/list.js';
import { blackResultOf, turnGame } from '../rules/index.js';
import { idsOf, opponentOf, refuseBoard, type Placed, type Proposal, type State } from '../state/index.js';
import type { Game, OfMatch, OfPlayer, ResultReport, RoundPairing } from '../types/index.js';
import { same } from '../values/index.js';
import { onMatch } from './by-match.js';
import { MATCH, PLAYER, type Definition, type Table } from './fields.js';
import { boardFor, GAME, checkedResult, recordResult, type GivenResult } from './results.js';
import { isDueForPairing } from './rounds.js';

/** A result that a player reports. It is in the order of the match's `sides`, whichever side reports it. */
export type ReportedResult = Omit<GivenResult, 'white' | 'black' | 'unrated' | 'data'>;

/** The commands that a player sends for their own match. `player` is the one who sends it. */
export interface ReportCommands {
  /**
   * Reports a result. If the other side has reported the same result, it is recorded. If the other side has reported a
   * different one, the match is disputed.
   */
  reportResult: OfMatch & OfPlayer & ReportedResult;
  /** Accepts and records the result that the other side reported. If you give a result, it must be the same one. */
  confirmResult: OfMatch & OfPlayer & ReportedResult;
  /**
   * Rejects the result that the other side reported. The player can then use `reportResult`, and the organiser settles
   * the dispute with `recordResult`.
   */
  disputeResult: OfMatch & OfPlayer;
}

const { result, blackResult, kind, score, scored, shootout, rallies, boards } = GAME;
const RESULT = { result, blackResult, kind, score, scored, shootout, rallies, boards };

/** A player's report, confirmation or dispute, with the board that it is about. */
interface Submission {
  readonly state: State;
  readonly placed: Placed;
  readonly player: string;
  /** What the command says, with the match's first side as `white`. */
  readonly said: ReportedResult & RoundPairing;
}

const fieldsGiven = ({ said }: Submission): string[] => Object.keys(RESULT).filter((key) => key in said);

/** The result that the command gives, checked as if it were recorded. */
const submittedGame = (submission: Submission): Game | undefined =>
  fieldsGiven(submission).length > 0 ? checkedResult(submission.state, submission.placed, submission.said) : undefined;

/** Whether two reports of a match agree. One may give only the total, while the other also gives each game. */
function agree(a: Game, given: Game): boolean {
  const b = a.white === given.white ? given : turnGame(given);
  const total = (game: Game): unknown[] => {
    const { score, shootout } = outcomeOf(game, game.white);
    return [game.result, blackResultOf(game), game.kind, game.scored?.drawn ?? 0, score, shootout];
  };
  const games = ({ boards }: Game): unknown => boards?.map((it) => [it.result, blackResultOf(it), it.kind]);
  const fit = (one: unknown, other: unknown): boolean => one === undefined || other === undefined || same(one, other);
  return same(total(a), total(b)) && fit(games(a), games(b)) && fit(a.rallies, b.rallies);
}

/** Whether a confirmation refers to this result. It may give only the score that `matchesOf` shows. */
function refersTo(submission: Submission, game: Game): boolean {
  const { said } = submission;
  if (same(fieldsGiven(submission), ['score']) && same(said.score, outcomeOf(game, said.white).score)) return true;
  return agree(game, submittedGame(submission) ?? game);
}

/** The result that this player has reported. */
const claimOf = (player: string, report: ResultReport | undefined): Game | undefined =>
  report?.player === player ? report.game : report?.counter;

const otherClaim = ({ placed: { value }, player }: Submission): Game | undefined =>
  claimOf(opponentOf(value, player), value.report);

function withReport({ placed: { round, board, value } }: Submission, report: ResultReport): Proposal {
  const edits = [{ type: 'board' as const, round, board, value: { ...value, report } }];
  return { edits, round, players: idsOf(value), before: value.report, after: report, routine: true };
}

function record({ state, placed }: Submission, game: Game): Proposal | undefined {
  // A match's total is recalculated, since the scoring may have changed since the report.
  const result = game.boards ? { ...game, scored: undefined } : game;
  return recordResult(state, { ...result, round: placed.round });
}

const refuseDecided = (placed: Placed): never =>
  refuseBoard('result-exists', placed, 'a result is recorded already. Only the organiser can correct it.', {
    remedy: 'updateResult',
  });

const refuseNoReport = ({ placed }: Submission): never =>
  refuseBoard('no-result', placed, 'the other side has not reported a result.', use('reportResult'));

function report(submission: Submission): Proposal | undefined {
  const { placed, player } = submission;
  const game =
    submittedGame(submission) ?? refuseBoard('invalid-result', placed, 'a report needs a result or a score.');
  const { game: recorded, report: known } = placed.value;
  if (recorded) return agree(recorded, game) ? undefined : refuseDecided(placed);
  const own = claimOf(player, known);
  const other = otherClaim(submission);
  if (other && agree(other, game)) return record(submission, other);
  if (own && agree(own, game)) return undefined;
  if (known && known.player !== player) return withReport(submission, { ...known, disputed: true, counter: game });
  // Otherwise the other side might confirm a report that it has not seen.
  if (known && !known.disputed) {
    refuseBoard(
      'result-exists',
      placed,
      'you have already reported a different result. The other side must dispute it before you can report again.',
    );
  }
  return withReport(submission, { player, game });
}

function confirm(submission: Submission): Proposal | undefined {
  const { placed } = submission;
  const { game: recorded } = placed.value;
  if (recorded) return refersTo(submission, recorded) ? undefined : refuseDecided(placed);
  const other = otherClaim(submission) ?? refuseNoReport(submission);
  if (!refersTo(submission, other)) {
    refuseBoard('conflict', placed, 'the other side has reported another result.', use('disputeResult'));
  }
  return record(submission, other);
}

function dispute(submission: Submission): Proposal | undefined {
  const { game, report: known } = submission.placed.value;
  if (game) refuseDecided(submission.placed);
  if (!known || !otherClaim(submission)) return refuseNoReport(submission);
  return known.disputed ? undefined : withReport(submission, { ...known, disputed: true });
}

/**
 * Refuses a sender who does not play in the match. Also refuses a report that would pair a round robin ahead of time.
 */
function checkSender(state: State, { match, player }: OfMatch & OfPlayer): void {
  const { round, players } = findMatch(state, match);
  if (!players.includes(player)) {
    const problem: Problem = (name) => `${name(player)} does not play in match ${match}.`;
    throw new TournamentError('not-allowed', problem, { round, players: [player] });
  }
  if (rulesOf(state).tableIsFixed && round > state.rounds.length && !isDueForPairing(state, round)) {
    const problem = `Match ${match} is in round ${round}, which the organiser has not paired yet.`;
    throw new TournamentError('not-paired', problem, { round, ...use('pairAll', 'to let results come in any order') });
  }
}

const fromPlayer =
  (
    handle: (submission: Submission) => Proposal | undefined,
  ): Definition<ReportCommands['reportResult'], unknown>['propose'] =>
  (before, command) => {
    checkSender(before, command);
    return onMatch(before, command.match, true, (state, board) =>
      handle({ state, placed: boardFor(state, board), player: command.player, said: { ...command, ...board } }),
    );
  };

const SENDER = { match: MATCH, player: PLAYER };

export const REPORT_COMMANDS: Table<ReportCommands> = {
  reportResult: { effect: 'result', fields: { ...SENDER, ...RESULT }, propose: fromPlayer(report) },
  confirmResult: { effect: 'result', fields: { ...SENDER, ...RESULT }, propose: fromPlayer(confirm) },
  disputeResult: { effect: 'result', fields: SENDER, propose: fromPlayer(dispute) },
};
