// The tie-breaks by name, without suffixes and under the 2026 rules. Numbers in brackets are articles of C.07.
import { BBE, BC, TBR } from './fide/boards.js';
import { AOB, BH, FB } from './fide/buchholz.js';
import { DE, EDE } from './fide/direct-encounter.js';
import { BPG, BWG, PS, REP, STD, TPN, WIN, WON } from './fide/own-record.js';
import { APPO, APRO, ARO, PTP, RTNG, TPR } from './fide/ratings.js';
import { MPvGP, SSSC } from './fide/scores.js';
import { KS, SB } from './fide/sonneborn-berger.js';
import { AG, GA, GD, GF } from './other-rules/football.js';
import { CUM, MMED, OCUM, SOLK } from './other-rules/us-chess.js';
import { OW, REG, SCORED } from './other-rules/totals.js';
import { plugIn } from './plug-in.js';
import type { CodedTiebreak } from './types.js';

/**
 * `DE`. Orders a tied group by the games among its members (6). The value is the number of members who rank below the
 * player.
 */
export const directEncounter: CodedTiebreak = /* @__PURE__ */ plugIn(DE);

/** `WIN`. The number of rounds in which the player got as many points as for a win, with or without playing (7.1). */
export const numberOfWins: CodedTiebreak = /* @__PURE__ */ plugIn(WIN);
/** `WON`. The games won over the board (7.2). */
export const gamesWon: CodedTiebreak = /* @__PURE__ */ plugIn(WON);
/** `BPG`. The games played over the board with Black (7.3). */
export const gamesPlayedWithBlack: CodedTiebreak = /* @__PURE__ */ plugIn(BPG);
/** `BWG`. The games won over the board with Black (7.4). */
export const gamesWonWithBlack: CodedTiebreak = /* @__PURE__ */ plugIn(BWG);
/** `PS`. The sum of the scores after each round (7.5). */
export const progressiveScores: CodedTiebreak = /* @__PURE__ */ plugIn(PS);
/** `REP`. The number of rounds, minus half-point byes, zero-point byes and forfeit losses (7.6). */
export const roundsElectedToPlay: CodedTiebreak = /* @__PURE__ */ plugIn(REP);
/** `STD`. The score at 1, ½ and 0, whatever the event's scoring (7.7). */
export const standardPoints: CodedTiebreak = /* @__PURE__ */ plugIn(STD);
/** `TPN`. The pairing number, lower first (7.8). */
export const tournamentPairingNumber: CodedTiebreak = /* @__PURE__ */ plugIn(TPN);

/** `BH`. The sum of the opponents' scores (8.1). Not for round robins. */
export const buchholz: CodedTiebreak = /* @__PURE__ */ plugIn(BH);
/** `AOB`. The average Buchholz of the opponents played (8.2). Not for round robins. */
export const averageOpponentsBuchholz: CodedTiebreak = /* @__PURE__ */ plugIn(AOB);
/** `FB`. Buchholz with the games of the final round taken as draws (8.3). Not for round robins. */
export const foreBuchholz: CodedTiebreak = /* @__PURE__ */ plugIn(FB);

/** `SB`. The sum of each opponent's score times the points scored against them (9.1). */
export const sonnebornBerger: CodedTiebreak = /* @__PURE__ */ plugIn(SB);

/** `KS`. The points scored against opponents who have at least half the highest possible score (9.2). */
export const koya: CodedTiebreak = /* @__PURE__ */ plugIn(KS);

/** `ARO`. The average rating of the opponents played (10.1). */
export const averageRatingOfOpponents: CodedTiebreak = /* @__PURE__ */ plugIn(ARO);
/** `TPR`. The average rating of the opponents played, plus the rating difference for the player's score (10.2). */
export const tournamentPerformanceRating: CodedTiebreak = /* @__PURE__ */ plugIn(TPR);
/** `PTP`. The lowest rating whose expected score is at least the player's actual score (10.3). */
export const perfectTournamentPerformance: CodedTiebreak = /* @__PURE__ */ plugIn(PTP);
/** `APRO`. The average TPR of the opponents played (10.4). */
export const averagePerformanceOfOpponents: CodedTiebreak = /* @__PURE__ */ plugIn(APRO);
/** `APPO`. The average PTP of the opponents played (10.5). */
export const averagePerfectPerformanceOfOpponents: CodedTiebreak = /* @__PURE__ */ plugIn(APPO);
/** `RTNG`. The player's own rating (10.6). */
export const rating: CodedTiebreak = /* @__PURE__ */ plugIn(RTNG);

/** `BC`. The sum of each board's number times its game points, lower first (12.1). */
export const boardCount: CodedTiebreak = /* @__PURE__ */ plugIn(BC);
/** `TBR`. Orders tied teams by the game points of board 1, then of board 2, and so on (12.2). */
export const topBoardResults: CodedTiebreak = /* @__PURE__ */ plugIn(TBR);
/** `BBE`. Orders tied teams by their game points without the last board, then the last two, and so on (12.3). */
export const bottomBoardElimination: CodedTiebreak = /* @__PURE__ */ plugIn(BBE);

/** `MPvGP`. Game points if the event ranks by match points, and match points if it ranks by game points (13.1). */
export const secondaryScore: CodedTiebreak = /* @__PURE__ */ plugIn(MPvGP);
/** `SSSC`. The secondary score plus a share of Buchholz (13.4). */
export const scoresAndScheduleStrength: CodedTiebreak = /* @__PURE__ */ plugIn(SSSC);

/** `EDE`. Direct encounter in the primary score, then in the secondary one (13.3). */
export const extendedDirectEncounter: CodedTiebreak = /* @__PURE__ */ plugIn(EDE);

/** `OW`. The sum of the opponents' wins, their byes and wins by forfeit included. */
export const opponentWins: CodedTiebreak = /* @__PURE__ */ plugIn(OW);
/** `SCORED`. The sum of the player's side of every `Game.scored`. */
export const pointsScored: CodedTiebreak = /* @__PURE__ */ plugIn(SCORED);
/** `REG`. The place in the order of registration, earlier first. */
export const registrationOrder: CodedTiebreak = /* @__PURE__ */ plugIn(REG);

/** The order of the wins-based Swiss: the opponents' wins, then the points scored, then earlier registration. */
export const winsTiebreaks: readonly CodedTiebreak[] = /* @__PURE__ */ Object.freeze([
  opponentWins,
  pointsScored,
  registrationOrder,
]);

/**
 * `MMED`. US Chess 34E1: Solkoff without the lowest value for a player with a plus score, without the highest for a
 * minus score, and without both for an even score.
 */
export const modifiedMedian: CodedTiebreak = /* @__PURE__ */ plugIn(MMED);
/** `SOLK`. US Chess 34E2: the sum of the opponents' scores, in which every unplayed round is a draw. */
export const solkoff: CodedTiebreak = /* @__PURE__ */ plugIn(SOLK);
/** `CUM`. US Chess 34E3: the sum of the scores after each round, less the points of unplayed rounds. */
export const cumulative: CodedTiebreak = /* @__PURE__ */ plugIn(CUM);
/** `OCUM`. US Chess 34E9: the sum of the Cumulative of the opponents played. */
export const cumulativeOfOpposition: CodedTiebreak = /* @__PURE__ */ plugIn(OCUM);

/** `GD`. The goals scored less those conceded. */
export const goalDifference: CodedTiebreak = /* @__PURE__ */ plugIn(GD);
/** `GF`. The goals scored. */
export const goalsFor: CodedTiebreak = /* @__PURE__ */ plugIn(GF);
/** `GA`. The goals conceded, fewer first. */
export const goalsAgainst: CodedTiebreak = /* @__PURE__ */ plugIn(GA);
/** `AG`. The goals scored away from home. The away side is the one named in `black`. */
export const awayGoals: CodedTiebreak = /* @__PURE__ */ plugIn(AG);
