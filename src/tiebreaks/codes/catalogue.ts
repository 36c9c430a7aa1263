import { BBE, BC, TBR } from '../fide/boards.js';
import { ABH, AOB, BH, FB } from '../fide/buchholz.js';
import { DE, EDE, EDEB, EDEBB, EDEBT, EDEC, EDET } from '../fide/direct-encounter.js';
import { BPG, BWG, PS, REP, STD, TPN, WIN, WON } from '../fide/own-record.js';
import { APPO, APRO, ARO, PTP, RTNG, TPR } from '../fide/ratings.js';
import { GPTS, MPTS, MPvGP, PTS, SSSC } from '../fide/scores.js';
import { EGGSB, EGMSB, EMGSB, EMMSB, KS, SB } from '../fide/sonneborn-berger.js';
import type { Definition } from '../measure/definition.js';
import { GW, LATE, OGW, OMW, OOWP, OWP } from '../other-rules/card-games.js';
import { AG, GA, GD, GF, H2H } from '../other-rules/football.js';
import { ITTF } from '../other-rules/table-tennis.js';
import { LOTS, OW, REG, SCORED, SPREAD } from '../other-rules/totals.js';
import { CUM, KASH, MED, MMED, OAVG, OCUM, OPERF, SOLK, TIED, USSB } from '../other-rules/us-chess.js';

/**
 * Every tie-break that has a code. The common ones come first, because the earlier of two equally close matches is
 * suggested for a misspelt code.
 */
// prettier-ignore
export const CATALOGUE: readonly Definition[] = [
  BH, SB, DE, WIN, WON, BPG, BWG, PS, REP, STD, TPN, AOB, FB, KS, ARO, TPR, PTP, APRO, APPO, RTNG,
  MPvGP, EMMSB, EMGSB, EGMSB, EGGSB, EDE, EDEBT, EDEBB, EDET, EDEB, SSSC, BC, TBR, BBE,
  PTS, MPTS, GPTS, EDEC, ABH, OW, SCORED, REG,
  LOTS, MMED, SOLK, CUM, OCUM, GD, GF, H2H, OMW, GW, OGW, OWP, OOWP, LATE, ITTF, SPREAD, GA, AG,
  MED, TIED, KASH, USSB, OPERF, OAVG,
];

/** Older codes, and the codes that FIDE's checker uses. */
export const ALIASES: readonly (readonly [RegExp, string])[] = [
  [/^GE\b/, 'REP'],
  [/^SNO\b/, 'TPN'],
  [/^RTG\b/, 'RTNG'],
  [/^ESB\/([MG][MG])\b/, 'E$1SB'],
];
