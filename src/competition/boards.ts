// Board numbers continue from one section to the next, so that each number is one table in the hall.
import {
  fixedBoardOf,
  isComplete,
  isWithdrawn,
  roundInPlay,
  rulesOf,
  type State,
  type Surroundings,
} from '../core/index.js';

type Sections = ReadonlyMap<string, { readonly state: State; readonly stage?: string | undefined }>;

const tablesIn = ({ rounds }: State, round: number): Iterable<number> => rounds[round - 1]?.tables.values() ?? [];

/** How many boards a section has in a round or, until it is paired, could have. */
function boardsNeeded(state: State, round: number): number {
  const seated = state.rounds[round - 1]?.tables.size ?? (isComplete(state) ? 0 : state.players.size);
  return Math.floor(seated / 2);
}

/** The tables that are kept for players of a section who are still to be paired. */
function fixedTables(state: State): number[] {
  const tables: number[] = [];
  for (const player of isComplete(state) ? [] : state.players.values()) {
    const table = fixedBoardOf(player);
    if (table !== undefined && !isWithdrawn(state, player.id)) tables.push(table);
  }
  return tables;
}

/**
 * The tables that a section can use in a round. Its boards start after those that the earlier sections need. They skip
 * any table at which another section is playing, or which is fixed for one of its players. A later stage starts at
 * table 1, but avoids the tables of unfinished sections. A knockout numbers each round's boards from 1, so it gets the
 * first tables wherever it is listed.
 */
export function tablesFor(sections: Sections, section: string, round: number): ReturnType<Surroundings['tables']> {
  const own = sections.get(section);
  const isLater = own?.stage !== undefined;
  const ownFixed = new Set(own && fixedTables(own.state));
  const taken = new Set<number>();
  let forBrackets = 0;
  let before = 0;
  let isBefore = true;
  for (const [id, { state, stage }] of sections) {
    if (id === section) isBefore = false;
    const isSameStage = stage === own?.stage;
    if (id === section || (!isSameStage && isComplete(state))) continue;
    if (rulesOf(state).hasBracket) {
      const places = Math.floor(state.players.size / 2);
      if (isSameStage) forBrackets = Math.max(forBrackets, places);
      else for (let table = 1; table <= places; table++) taken.add(table);
      continue;
    }
    if (isSameStage && isBefore) before += boardsNeeded(state, round);
    const inPlay = roundInPlay(state);
    const holdsTables = (isLater && !isSameStage) || (state.rounds[inPlay - 1]?.open ?? 0) > 0;
    for (const table of isSameStage ? tablesIn(state, round) : []) taken.add(table);
    for (const table of holdsTables ? tablesIn(state, inPlay) : []) taken.add(table);
    for (const table of fixedTables(state)) if (!ownFixed.has(table)) taken.add(table);
  }
  return { first: forBrackets + before + 1, taken };
}
