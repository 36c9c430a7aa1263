/**
 * Finds the departures from the rules that FIDE's check list for tournament programs says an arbiter must be told
 * about.
 *
 * @module wallchart/audit
 */
export { audit, newFindings, type AuditedCompetition } from './audit.js';
export type * from './types.js';
