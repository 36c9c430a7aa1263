export const MAX_PLAYERS = 50_000;
export const MAX_ROUNDS = 999;
/** Players times paired rounds. A history has an entry for each, and this many take about 600 MB. */
export const MAX_ENTRIES = 5_000_000;
export const MAX_FIXED_BOARD = 9999;
export const MAX_BOARDS_IN_MATCH = 999;
/** The size limit of a TRF or a snapshot. */
export const MAX_BYTES = 64 * 1024 * 1024;

/** Points have at most six decimals, so a score times this is a whole number, and its sums are exact. */
export const POINT_SCALE = 1e6;

/** Rounds a sum to six decimals, so that equal totals are equal numbers: 0.1 + 0.2 gives 0.3. */
export const exact = (points: number): number => Math.round(points * POINT_SCALE) / POINT_SCALE + 0;
