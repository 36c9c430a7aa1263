import type { Tournament } from '../../core/index.js';
import { boardResult, leadingSide, resultKey, sideName, withoutOpponent } from '../notation.js';
import { alphabetical, identity, isTeamEvent, scoreHeading, titledName } from '../participants.js';
import { finishReport, joined } from '../table.js';
import type { Report, ReportOptions } from '../types.js';
import { accelerationNote, readSheet } from './sheet.js';

/** Everyone in alphabetical order with their board, colour and opponent: the sheet on which players find their seat. */
export function pairingsByName(tournament: Tournament, options: ReportOptions = {}): Report {
  const sheet = readSheet(tournament, options);
  const { history, words, seats, when } = sheet;
  const onBoardOne = isTeamEvent(history) && words.chess && 'on board 1';
  const rows = alphabetical(seats, ({ player }) => player).map(({ player, score, entry, opponent }) => ({
    ...identity(player),
    score,
    virtual: entry.virtualPoints || undefined,
    board: entry.board,
    color: sideName(entry, sheet),
    opponentId: opponent?.player.id,
    opponent: opponent ? titledName(opponent.player) : withoutOpponent(entry, sheet),
    result: boardResult(entry, sheet),
    outcome: boardResult(leadingSide(entry, sheet), sheet),
  }));
  return finishReport(tournament, {
    title: `Pairings by name, ${when}`,
    columns: [
      { key: 'name', heading: words.name, type: 'text', role: 'label' },
      { key: 'score', heading: scoreHeading(history), type: 'points', role: 'detail', optional: true },
      { key: 'virtual', heading: 'Virt.', type: 'points', role: 'detail', optional: true },
      { key: 'board', heading: words.board, type: 'integer', role: 'total' },
      !!words.sides && { key: 'color', heading: joined([words.sides.heading, onBoardOne], ' '), type: 'text' },
      { key: 'opponent', heading: 'Opponent', type: 'text' },
      { key: 'outcome', heading: 'Result', type: 'result', role: 'detail', optional: true },
    ],
    rows,
    notes: [
      ...accelerationNote(sheet),
      ...(rows.some(({ result }) => result) ? [resultKey(sheet, `the row's ${words.participant.toLowerCase()}`)] : []),
    ],
  });
}
