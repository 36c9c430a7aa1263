// The Swiss system of US Chess: rules 27 to 29 of its Official Rules of Chess, 7th edition.
import {
  opposite,
  type PairingResult,
  type PairingSystem,
  type PairingTraits,
  type PlayerHistory,
} from '../../core/index.js';
import type { RoundToPair } from '../context.js';
import type { Board } from '../swiss/avoid.js';
import { swissSystem, type Seated, type SwissRound } from '../swiss/boards.js';
import { requireCompletion, takeBye } from '../swiss/completion.js';
import { byeTest, meetingGraph, type Meetings } from '../swiss/meetings.js';
import { pairOrRelax } from '../swiss/relax.js';
import { allocateColor, type ColorGround } from './colors.js';
import { SWISS_CONVENTIONS } from './conventions.js';
import { accelerated, byeOrder, rankEntrants, teammateGroups, teamsIn, type Entrant } from './field.js';
import { improveColors } from './look-ahead.js';
import { pairHalves } from './natural.js';
import { divideField, type Halves } from './odd-players.js';
import { checkOptions, teamHeadings, variationsOf, type USChessOptions, type Variations } from './options.js';
import type { Switch } from './switches.js';

/** A board with its colours, and what decided them. */
export interface USChessBoard extends Seated {
  readonly places: Board;
  readonly ground: ColorGround;
}

/** A paired round, with what an explanation needs. Its boards and switches name players by place in `entrants`. */
export interface USChessRound extends SwissRound {
  readonly seated: readonly USChessBoard[];
  readonly entrants: readonly Entrant[];
  /** The teams whose members were kept apart. */
  readonly teams: readonly PlayerHistory[][];
  /** The boards before any switch for colours. */
  readonly natural: readonly Board[];
  readonly switches: readonly Switch[];
}

export const isUSChessRound = (round: PairingResult): round is USChessRound => 'natural' in round;

/** By the higher score, then the lower score, then the rank of the higher player. */
function sortBoards(entrants: readonly Entrant[], boards: readonly Board[]): Board[] {
  const scoreOf = (place: number): number => entrants[place]!.score;
  return boards.toSorted(([a, b], [c, d]) => scoreOf(c) - scoreOf(a) || scoreOf(d) - scoreOf(b) || a - c);
}

/**
 * Whether each place is in an upper half. An odd player comes from the bottom of one group, so counts as lower half.
 * Their opponent comes from the top of another, so counts as upper half.
 */
function upperHalves(entrants: readonly Entrant[], parts: readonly Halves[]): boolean[] {
  const isUpper = entrants.map(() => false);
  for (const { upper, lower } of parts) {
    const isDrop = upper.length > 0 && entrants[upper[0]!]!.score !== entrants[lower[0]!]!.score;
    for (const place of isDrop ? lower : upper) isUpper[place] = true;
  }
  return isUpper;
}

/** 28J and 29E4. Where nobody is due a colour, the higher-ranked players' colours alternate down the boards. */
function seatBoards(entrants: readonly Entrant[], boards: readonly Board[], input: RoundToPair): USChessBoard[] {
  return sortBoards(entrants, boards).map((places, index) => {
    const higher = entrants[places[0]]!;
    const lower = entrants[places[1]]!;
    const byBoard = index % 2 === 0 ? input.initialColor : opposite(input.initialColor);
    const { color, ground } = allocateColor(higher, lower, byBoard);
    const [white, black] = color === 'white' ? [higher, lower] : [lower, higher];
    return { white: white.history, black: black.history, places, ground };
  });
}

function pairRound(input: RoundToPair, variations: Variations): USChessRound {
  const entrants = rankEntrants(input);
  const players = entrants.map(({ history }) => history);
  // 27A1 and 28L3. No rule about colours bars a pair.
  const legal = { ...meetingGraph(players, input.forbidden), mayHaveBye: byeTest(players, input.history.scoring) };
  const offered = players.length % 2 === 1 ? byeOrder(entrants, input) : [];
  const teams = teamsIn(input, variations);

  const pair = (meetings: Meetings): USChessRound => {
    // 28L: the bye.
    const bye = takeBye(requireCompletion(input.round, players, meetings), meetings, offered);
    // 29B and 29D: the score groups and their odd players.
    const divided = divideField(entrants, meetings, bye);
    // 29C: the natural pairing.
    const paired = divided.parts.map((halves) => pairHalves(entrants, meetings, halves));
    const natural = sortBoards(
      entrants,
      paired.flatMap(({ boards }) => boards),
    );
    // 29E5 and 29E6: transpositions and interchanges for colours.
    const isUpper = upperHalves(entrants, divided.parts);
    const improved = improveColors(
      { entrants, canMeet: meetings.canMeet, limits: variations.limits, isUpper },
      natural,
    );
    const seated = seatBoards(entrants, improved.boards, input);
    return {
      pairings: seated.map(({ white, black }) => ({ white: white.id, black: black.id })),
      byes: bye === undefined ? [] : [{ player: players[bye]!.id }],
      seated,
      entrants,
      teams,
      natural,
      switches: [divided, ...paired, improved].flatMap(({ switches }) => switches),
    };
  };

  const avoided = [...input.avoided, ...teammateGroups(teams, input.history, variations)];
  return pairOrRelax(
    { ...input, avoided },
    { players, legal, byeOrder: () => offered, avoidsThirdMeetings: true },
    pair,
  );
}

/** `usChess` with the variations that the director has announced. They are saved with the event. */
export function createUSChess(options: USChessOptions = {}): PairingSystem {
  const saved = checkOptions(options);
  const variations = variationsOf(saved);
  const traits: PairingTraits = {
    id: 'us-chess',
    ...(Object.keys(saved).length > 0 && { options: saved }),
    restore: (restored) => createUSChess(restored as USChessOptions | undefined),
    ...(saved.teammates && { teamFields: teamHeadings(saved) }),
    overrules: ['color-difference'],
    equalizesFirst: true,
    sparesHalfByes: true,
    outsideFide: true,
    conventions: SWISS_CONVENTIONS,
  };
  return swissSystem(
    traits,
    (input) => pairRound(input, variations),
    (input) => accelerated(input, variations),
  );
}

/**
 * The Swiss system of US Chess (rules 27 to 29). In each score group the upper half by rating meets the lower half, and
 * the lowest-rated player of an odd group drops. Players are then switched for colours, by at most 80 rating points to
 * alternate and 200 to equalize. `explainRound` lists every switch.
 */
export const usChess: PairingSystem = /* @__PURE__ */ createUSChess();
