// What the reader accepts, so that a short file cannot ask for endless work. The writer keeps within the same bounds.

export const MAX_LINES = 1_000_000;

/** The entries that even the shortest file may stand for. */
const FREE_ENTRIES = 1_000_000;

/** The entries, such as one player's virtual points in one round, that the ranges and blank rounds of a file may mean. */
export const mostEntries = (characters: number): number => Math.max(FREE_ENTRIES, Math.ceil(characters / 2));
