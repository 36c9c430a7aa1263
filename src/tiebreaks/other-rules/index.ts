// The tie-breaks that are not FIDE's, a file for each rule book.
export * from './wins-swiss.js';
export * from './football.js';
export * from './scrabble.js';
export * from './us-chess.js';
