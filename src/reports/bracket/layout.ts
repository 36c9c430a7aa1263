// Puts a section on a grid. One that is too large for a page or a terminal is cut into panels.
import type { MatchNode, Section, Slot } from './tree.js';

export interface Cell {
  column: number;
  row: number;
  slot: Slot;
}

/** A match: the line that joins its two slots, and the one that leads on from between them. */
export interface Joint {
  column: number;
  top: number;
  bottom: number;
  row: number;
  /** The column of the cell that it leads to. */
  to: number;
  number: number | undefined;
}

/** Slots that start a branch are two rows apart, so that each match has a row of its own between its slots. */
export interface Panel {
  title: string | undefined;
  /** The cells have one column more, for where the last winners go. */
  headings: string[];
  rows: number;
  cells: Cell[];
  joints: Joint[];
}

/** How much one panel may hold. */
export interface Room {
  rounds: number;
  rows: number;
}

/** A match in which a panel ends, and what stands after it. */
interface Branch {
  root: MatchNode;
  outcome: Slot;
}

/** The branches that lead out of the columns `first` to `last`, from the top. */
function branchesOf(branch: Branch, first: number, last: number): Branch[] {
  const { column, slots, number } = branch.root;
  if (column <= last) return column >= first ? [branch] : [];
  const outcome = { text: number ? `to #${number}` : 'to a bye' };
  return slots.flatMap(({ feeder }) => (feeder ? branchesOf({ root: feeder, outcome }, first, last) : []));
}

const rowsOf = ({ slots }: MatchNode, first: number): number =>
  slots.reduce((rows, { feeder }) => rows + (feeder && feeder.column >= first ? rowsOf(feeder, first) : 2), 0);

/** Places a match below what the panel holds, and gives its row. */
function place(panel: Panel, { column: inSection, slots, number }: MatchNode, first: number, to: number): number {
  const column = inSection - first;
  const [top = 0, bottom = 0] = slots.map((slot) => {
    const { feeder } = slot;
    const row = feeder && feeder.column >= first ? place(panel, feeder, first, column) : (panel.rows += 2) - 1;
    panel.cells.push({ column, row, slot });
    return row;
  });
  const row = Math.floor((top + bottom) / 2);
  panel.joints.push({ column, top, bottom, row, to, number });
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
      if (!panel || panel.rows + rowsOf(root, first) > room.rows + 1) {
        // Counted from -1, so that no row is left blank at the top or at the foot.
        panels.push((panel = { title: section.title, headings, rows: -1, cells: [], joints: [] }));
      }
      const row = place(panel, root, first, headings.length);
      panel.cells.push({ column: headings.length, row, slot: outcome });
    }
  }
  return panels;
}
