/**
 * Pairing sheets, standings, wall charts, cards and prizes: each as data, and as text, CSV or HTML.
 *
 * @module wallchart/reports
 */
export { playerCard } from './card.js';
export { pairingsByBoard, pairingsByName } from './pairings.js';
export * from './prizes/index.js';
export { toCSV, toHTML, toText, type HTMLOptions } from './render/index.js';
export { standingsReport } from './standings.js';
export type * from './types.js';
export { wallChart, type WallChartOptions } from './wall-chart.js';
