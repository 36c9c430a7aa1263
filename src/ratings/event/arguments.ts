import { asRecord, isChess, quote, refuse, TournamentError, type Tournament } from '../../core/index.js';

/** Refuses what is not a chess tournament and an object of options. */
export function checkCall(tournament: Tournament, options: object): void {
  // Not `instanceof`, since the ESM and CJS builds each have their own class.
  if (typeof (Object(tournament) as Partial<Tournament>).history !== 'function') {
    refuse(tournament, 'The first argument', 'a Tournament (Tournament.fromJSON opens a snapshot)');
  }
  asRecord(options, 'The options');
  if (!isChess(tournament)) {
    const message = `FIDE's ratings and PGN are for chess, and this event is ${quote(tournament.sport)}.`;
    throw new TournamentError('unsupported', message);
  }
}
