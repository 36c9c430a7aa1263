// The tie-breaks that are not FIDE's, a file for each rule book.
export * from './wins-swiss.js';
