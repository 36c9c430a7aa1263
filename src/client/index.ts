/**
 * Follows an event that `wallchart/http` serves, and runs commands on it. In a browser, importing it also defines the
 * elements `wallchart-standings`, `wallchart-pairings`, `wallchart-bracket`, `wallchart-schedule` and `wallchart-card`.
 *
 * @module wallchart/client
 */
import { browser, type Browser } from './browser.js';
import { defineElements } from './elements.js';

export { connect } from './connect.js';
export { RequestError, type FailureCode } from './errors.js';
export { request } from './request.js';
export type * from './types.js';

// The simulated DOMs that test runners use may lack constructable style sheets.
if (browser.customElements && browser.CSSStyleSheet && 'replaceSync' in browser.CSSStyleSheet.prototype) {
  defineElements(browser as Browser);
}
