/**
 * The tournament itself. It imports no pairing engine and no tie-break.
 *
 * @module wallchart
 */
export { bakuAcceleration, Tournament, TournamentError, type ErrorCode, type ErrorDetails } from './core/index.js';
export type * from './core/types/index.js';
