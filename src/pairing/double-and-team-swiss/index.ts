import type { PlayerHistory } from '../../core/index.js';
import type { RoundToPair } from '../context.js';
import {
  floatedLastRound,
  inBoardOrder,
  meetingGraph,
  pairAvoiding,
  pairingScore,
  requireCompletion,
  type Seated,
  type SwissRound,
  takeBye,
} from '../swiss/index.js';
import { pairBracket } from './bracket.js';
import type { Participants } from './participants.js';
import { selectUpfloaters } from './upfloaters.js';

/** Where C.04.5 and C.04.6 differ. Participants are known by their place in the round's `players`. */
export interface TopScoregroupRules {
  /** In how many of the event's last rounds it does not matter who floated before. */
  readonly roundsFreeToFloat: number;
  readonly colorWishes: Participants['colorWishes'];
  /** Article 4: the colours of two who are to meet. */
  readonly seatPair: (a: number, b: number) => Seated;
}

/** [C2], which unlike C.04.1 4 goes by the kind of an unplayed round and not by its points. */
const mayHaveBye = ({ entries }: PlayerHistory): boolean =>
  !entries.some(({ kind }) => kind === 'pairing-bye' || kind === 'forfeit-win' || kind === 'full-bye');

/** 3.4.2 to 3.4.4: the lowest score, then the most matches played, then the largest TPN. */
function byeCandidates(players: readonly PlayerHistory[], scores: readonly number[]): number[] {
  const matches = players.map(({ entries }) => entries.reduce((count, { played }) => count + Number(played), 0));
  return [...players.keys()].sort((a, b) => scores[a]! - scores[b]! || matches[b]! - matches[a]! || b - a);
}

/** 3.3.2: the top-scoregroup and its upfloaters are paired, over and over. */
function pairScoregroups(field: Participants, bye: number | undefined): [number, number][] {
  const { scores, floated } = field;
  const levels = [...new Set(scores)].sort((a, b) => b - a);
  let unpaired = [...scores.keys()]
    .filter((place) => place !== bye)
    .sort((a, b) => scores[b]! - scores[a]! || Number(floated[a]) - Number(floated[b]) || a - b);
  return levels.flatMap((score, level) => {
    const residents = unpaired.filter((place) => scores[place] === score);
    if (residents.length === 0) return [];
    const lower = unpaired.slice(residents.length);
    const following = lower.filter((place) => scores[place] === levels[level + 1]);
    const upfloaters = new Set(selectUpfloaters(field, [residents, following, lower.slice(following.length)]));
    unpaired = lower.filter((place) => !upfloaters.has(place));
    const bracket = [...residents, ...upfloaters].sort((a, b) => a - b);
    return pairBracket(field, bracket, score);
  });
}

/** Article 3 of both C.04.5 and C.04.6, whose numbers are the ones cited in this folder. */
export function pairByTopScoregroups(
  { history, round, players, forbidden, avoided }: RoundToPair,
  { roundsFreeToFloat, colorWishes, seatPair }: TopScoregroupRules,
): SwissRound {
  const floatsCount = round <= history.totalRounds - roundsFreeToFloat;
  const scores = players.map(pairingScore);
  const floated = players.map((player) => floatsCount && floatedLastRound(player));
  const legal = { ...meetingGraph(players, forbidden), mayHaveBye: (place: number) => mayHaveBye(players[place]!) };
  return pairAvoiding(players, avoided, legal, (graph) => {
    const bye = takeBye(requireCompletion(round, players, graph), graph, byeCandidates(players, scores));
    const pairs = pairScoregroups({ graph, scores, floated, colorWishes }, bye).map(([a, b]) => seatPair(a, b));
    return inBoardOrder(pairs, bye === undefined ? undefined : players[bye]);
  });
}
