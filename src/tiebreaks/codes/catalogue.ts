import {
  ABH,
  AOB,
  APPO,
  APRO,
  ARO,
  BBE,
  BC,
  BH,
  BPG,
  BWG,
  DE,
  EDE,
  EDEB,
  EDEBB,
  EDEBT,
  EDEC,
  EDET,
  EGGSB,
  EGMSB,
  EMGSB,
  EMMSB,
  FB,
  GPTS,
  KS,
  MPTS,
  MPvGP,
  PS,
  PTP,
  PTS,
  REP,
  RTNG,
  SB,
  SSSC,
  STD,
  TBR,
  TPN,
  TPR,
  WIN,
  WON,
} from '../fide/index.js';
import type { Definition } from '../measure/index.js';
import { CUM, GD, GF, H2H, MMED, OCUM, OW, REG, SCORED, SOLK, SPREAD } from '../other-rules/index.js';

/** Everything that has a code. Of two equally near a misspelling the earlier is suggested, so the common ones lead. */
// prettier-ignore
export const CATALOGUE: readonly Definition[] = [
  BH, SB, DE, WIN, WON, BPG, BWG, PS, REP, STD, TPN, AOB, FB, KS, ARO, TPR, PTP, APRO, APPO, RTNG,
  MPvGP, EMMSB, EMGSB, EGMSB, EGGSB, EDE, EDEBT, EDEBB, EDET, EDEB, SSSC, BC, TBR, BBE,
  PTS, MPTS, GPTS, EDEC, ABH, OW, SCORED, REG,
  MMED, SOLK, CUM, OCUM, GD, GF, H2H, SPREAD,
];

/** Older names, and those of FIDE's checker. */
export const ALIASES: readonly (readonly [RegExp, string])[] = [
  [/^GE\b/, 'REP'],
  [/^SNO\b/, 'TPN'],
  [/^RTG\b/, 'RTNG'],
  [/^ESB\/([MG][MG])\b/, 'E$1SB'],
];
