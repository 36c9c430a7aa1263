// What `next` and `pair` print of the boards that they have made.
import { formatRules, type Tournament } from '../core/index.js';
import { fixtureList, pairingsByBoard } from '../reports/index.js';
import type { Arguments } from './command.js';
import { colorsOf, renderReport } from './output.js';

/** The rounds that have new boards. In a knockout there can be several, and they need not be the last. */
function seatedRounds(before: Tournament, after: Tournament): number[] {
  if (!formatRules(after.format).eliminates) return [after.currentRound];
  const boardsBefore = (round: number): number => (round > before.currentRound ? 0 : before.boards(round).length);
  const rounds = Array.from({ length: after.currentRound }, (_, index) => index + 1);
  return rounds.filter((round) => after.boards(round).length > boardsBefore(round));
}

/** The sheet of each round that has gained boards since `before`. A file holds several as one list of fixtures. */
export function newSheets(before: Tournament, tournament: Tournament, args: Arguments): string {
  const [{ format }, colors] = [args, colorsOf(args)];
  const sheets = seatedRounds(before, tournament).map((round) => pairingsByBoard(tournament, { round, ...colors }));
  if (format === undefined || format === 'table') return sheets.map((sheet) => renderReport(sheet, format)).join('\n');
  return renderReport(sheets.length === 1 && sheets[0] ? sheets[0] : fixtureList(tournament, colors), format);
}
