// Matches between two people, as in a Double-Swiss. TRF has no form for them, so each game takes a round of the file.
import { outcomeOfMatch, scoredOf, type MatchGame, type MatchRules } from '../../core/index.js';
import { ADJOURNED_CODE, colorOnBoard } from '../codes.js';
import { LAYOUT, nth } from '../layout.js';
import type { Draft, DraftBoard } from './draft.js';
import { columnCount, enterByeCell, facing, gamesIn, hasResult, outcomeOf, type Seat } from './games.js';
import { type People, type Person, present } from './people.js';

/** Within a match a player has one opponent, or none. */
function checkOpponents({ id, line, cells }: Person, span: number): void {
  for (const [index, cell] of cells.entries()) {
    const opening = index - (index % span);
    if (!cell || cell.opponent === cells[opening]?.opponent) continue;
    const match = `rounds ${opening + 1} to ${opening + span} of the file are the games of one match`;
    line.fail(nth(LAYOUT.person.opponent, index).from, `${match}, but player ${id} changes opponent in them`);
  }
}

function boardOf(
  [first, second]: [Seat, Seat],
  opening: number,
  people: People,
  rules: MatchRules,
  span: number,
): DraftBoard {
  const { person } = first;
  const pairing = { white: person.id, black: second.person.id };
  const cells = person.cells.slice(opening, opening + span);
  const games = cells.map((cell, game): Partial<MatchGame> => {
    const outcome = cell && outcomeOf(cell.code, facing({ person, cell }, opening + game, people).cell.code);
    const color = cell?.color === colorOnBoard(rules.colors, game) ? undefined : cell?.color;
    return present({ ...outcome, color });
  });
  const boards = games.filter(hasResult);
  if (boards.length === span) {
    const scored = scoredOf(boards, rules);
    return { ...pairing, game: { ...pairing, ...outcomeOfMatch(boards, scored), scored, boards } };
  }
  const adjourned = cells.some((cell) => cell?.code === ADJOURNED_CODE);
  return { ...pairing, adjourned, unfinished: boards.length > 0 ? games : undefined };
}

/** A bye is named by its first game. */
export function readDoubleRounds(people: People, draft: Draft, rules: MatchRules): void {
  const { span } = draft;
  for (const person of people.values()) checkOpponents(person, span);
  const columns = columnCount(people);
  for (let opening = 0; opening < columns; opening += span) {
    const round = opening / span + 1;
    for (const [white, black] of gamesIn(people, opening)) {
      const sides: [Seat, Seat] = colorOnBoard(rules.colors, 0) === 'white' ? [white, black] : [black, white];
      draft.seat(round, boardOf(sides, opening, people, rules, span));
    }
  }
  const paired = draft.lastPaired;
  for (const person of people.values()) {
    person.cells.forEach((cell, index) => {
      if (cell && cell.opponent === undefined && index % span === 0)
        enterByeCell(draft, person, cell, index / span + 1, paired);
    });
  }
}
