// What every tie-break is made of, whoever wrote its rules.
export * from './definition.js';
export * from './group-order.js';
export * from './rounds.js';
export * from './scale.js';
export * from './shares.js';
export * from './terms.js';
