// Rating changes and norms as reports. `../index.ts` chooses the part that is public.
export { ratingReport, type RatingReportOptions } from './changes.js';
export { CHANGE_COLUMNS, Changes, GAME_COLUMNS, readChanges } from './columns.js';
export { fideListReport } from './fide-list.js';
export { normReport, type NormReportOptions } from './norms.js';
