/**
 * Pairing sheets, standings, wall charts, cards and prizes: each as data, and as text, CSV or HTML.
 *
 * @module wallchart/reports
 */
export * from './bracket/index.js';
export { playerCard } from './card.js';
export * from './pairings/index.js';
export * from './prizes/index.js';
export {
  fideListReport,
  normReport,
  ratingReport,
  type NormReportOptions,
  type RatingReportOptions,
} from './ratings/index.js';
export { toCSV, toHTML, toText, type HTMLOptions } from './render/index.js';
export { seasonReport, type SeasonReportOptions } from './season.js';
export { finalStandingsReport } from './stages.js';
export { standingsReport } from './standings.js';
export { startingList, type StartingListOptions } from './starting-list.js';
export type * from './types.js';
export { wallChart, type WallChartOptions } from './wall-chart.js';
export { website, type Page, type WebsiteOptions } from './website.js';
