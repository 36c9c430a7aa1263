// FIDE's C.07, in the order of its articles.
export { DE } from './direct-encounter.js';
export { BPG, BWG, PS, REP, STD, TPN, WIN, WON } from './own-record.js';
export { ABH, AOB, BH, FB } from './buchholz.js';
export { EGGSB, EGMSB, EMGSB, EMMSB, SB } from './sonneborn-berger.js';
export { KS } from './koya.js';
export { APPO, APRO, ARO, PTP, RTNG, TPR } from './ratings.js';
export { GPTS, MPTS, MPvGP, PTS, SSSC } from './scores.js';
export { BBE, BC, TBR } from './boards.js';
export { EDE, EDEB, EDEBB, EDEBT, EDEC, EDET } from './extended-encounter.js';
