// From the state to a checked pairing: who takes part, what the system is told, and what is wrong with an answer.
export { askedPoints, checkAcceleration, lastOfGroupA } from './acceleration.js';
export { nextAttendance, pairingInputOf, pastAttendance } from './pairing-input.js';
export { planFor, readyAttendance, type Plan } from './plan.js';
export { fixedTableOf, placePairs, readSeating, type Seating } from './seating.js';
export { warningsFor } from './warnings.js';
