// The tie-breaks that are not FIDE's, a file for each rule book.
export * from './football.js';
export * from './magic.js';
export * from './outside.js';
export * from './pokemon.js';
export * from './scrabble.js';
export * from './table-tennis.js';
export * from './us-chess.js';
export * from './wins-swiss.js';
