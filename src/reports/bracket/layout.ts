// Lays out one tree of a bracket on a grid. A tree that is too large for a page or a terminal is split into panels.
import { total } from '../prizes/pools.js';
import type { MatchNode, Section, Slot } from './tree.js';

export interface Cell {
  column: number;
  row: number;
  slot: Slot;
  /** Absent for the cell of the final winner. */
  match?: MatchNode;
}

/** The lines of a match: one that joins its two slots, and one that leads from between them to the next round. */
export interface Joint {
  column: number;
  top: number;
  bottom: number;
  row: number;
  /** The column of the cell that it leads to. */
  to: number;
  match: MatchNode;
}

/**
 * One piece of a tree. Slots that start a branch are two rows apart, so that each match has a row between its slots.
 */
export interface Panel {
  title: string | undefined;
  /** One heading for each round. The cells have one more column, for the winners of the panel's last round. */
  headings: string[];
  rows: number;
  cells: Cell[];
  joints: Joint[];
}

/** How much one panel may hold. */
export interface Room {
  rounds: number;
  rows: number;
  /** How many rows apart the two slots of a match must be, to fit the text between them. At least 2. */
  distanceIn(match: MatchNode): number;
  /** Blank rows below a match whose slots are further apart, so that they still look like a pair. Default 0. */
  margin?: number;
}

/** A match at which a panel ends, and the slot that follows it. */
interface Branch {
  root: MatchNode;
  outcome: Slot;
}

/** The branches that end in the columns `first` to `last`, from top to bottom. */
function branchesOf(branch: Branch, first: number, last: number): Branch[] {
  const { column, slots, legs } = branch.root;
  const number = legs[0]?.number;
  if (column <= last) return column >= first ? [branch] : [];
  const outcome = { text: number ? `to #${number}` : 'to a bye' };
  return slots.flatMap(({ feeder }) => (feeder ? branchesOf({ root: feeder, outcome }, first, last) : []));
}

const marginOf = (match: MatchNode, room: Room): number => (room.distanceIn(match) > 2 ? (room.margin ?? 0) : 0);

/** An upper bound on the rows that a match and its feeders take. */
function rowsOf(match: MatchNode, first: number, room: Room): number {
  const feeders = match.slots.flatMap(({ feeder }) => (feeder && feeder.column >= first ? feeder : []));
  const fed = total(feeders.map((feeder) => rowsOf(feeder, first, room)));
  const unfed = match.slots.length - feeders.length;
  return unfed === 0 ? fed : fed + 2 * unfed + room.distanceIn(match) - 2 + marginOf(match, room);
}

/** Places a match below the panel's existing content, and returns its row. */
function place(panel: Panel, match: MatchNode, first: number, to: number, room: Room): number {
  const column = match.column - first;
  const [top = 0, bottom = 0] = match.slots.map((slot, index) => {
    const { feeder } = slot;
    const row = feeder && feeder.column >= first ? place(panel, feeder, first, column, room) : (panel.rows += 2) - 1;
    panel.cells.push({ column, row, slot, match });
    const free = index === 0 ? room.distanceIn(match) - 1 : marginOf(match, room) + 1;
    panel.rows = Math.max(panel.rows, row + free);
    return row;
  });
  const row = Math.floor((top + bottom) / 2);
  panel.joints.push({ column, top, bottom, row, to, match });
  return row;
}

export function panelsOf(section: Section, room: Room): Panel[] {
  const count = section.headings.length;
  const width = Math.ceil(count / Math.max(1, Math.ceil(count / room.rounds)));
  const panels: Panel[] = [];
  for (let first = 0; first < count; first += width) {
    const headings = section.headings.slice(first, first + width);
    let panel: Panel | undefined;
    for (const { root, outcome } of branchesOf(section, first, first + headings.length - 1)) {
      if (!panel || panel.rows + rowsOf(root, first, room) > room.rows + 1) {
        // The count starts at -1, so that no row is left blank at the top or the bottom.
        panels.push((panel = { title: section.title, headings, rows: -1, cells: [], joints: [] }));
      }
      const row = place(panel, root, first, headings.length, room);
      panel.cells.push({ column: headings.length, row, slot: outcome });
    }
  }
  return panels;
}
