// What the Dutch system knows about a round before it pairs a bracket: articles 1, 2.1 to 2.3 and 5.
import type { Color, PlayerHistory, ScoringRules } from '../../core/index.js';
import type { ImplicitGraph } from '../../matching/index.js';
import type { RoundToPair } from '../context.js';
import {
  ABSOLUTE,
  alternatingColor,
  colorByParity,
  colorPreference,
  type ColorPreference,
  byeTest,
  meetingGraph,
  type Meetings,
  requireCompletion,
  opposite,
  pairingScore,
  takeBye,
  withBye,
} from '../swiss/index.js';

export type Float = 'down' | 'up' | undefined;

/** A player to be paired. */
export interface DutchPlayer extends ColorPreference {
  readonly history: PlayerHistory;
  /** With virtual points, in millionths. */
  readonly score: number;
  /** Of the previous round, and of the one before. */
  readonly floats: readonly [Float, Float];
  readonly topscorer: boolean;
  /** C3: two players who must have the same colour cannot meet. */
  readonly mustHave: Color | undefined;
}

/** A round to pair. A player is known by their place in `entrants`, and the place after the last is the bye. */
export interface DutchField {
  readonly input: RoundToPair;
  /** In the order of 1.2. */
  readonly entrants: readonly DutchPlayer[];
  /** C1 to C3, and whom the arbiter keeps apart. */
  readonly meetings: Meetings;
  /** 5.2: the colour of the higher-ranked player of a pair. */
  readonly colorOf: (higher: DutchPlayer, lower: DutchPlayer) => Color;
}

/** A field that can be paired. The perfect matchings of `graph` are the round-pairings that keep C1 to C5. */
export interface PairableField extends DutchField {
  readonly graph: ImplicitGraph;
  /** C5: the score of whoever gets the bye, if anybody does. */
  readonly byeScore: number | undefined;
}

export const unplayedRounds = ({ history }: DutchPlayer): number =>
  history.entries.filter(({ played }) => !played).length;

/** The score by which the round `back` rounds ago was paired, in millionths. */
function scoreBefore({ score, entries }: PlayerHistory, back: number): number {
  for (let index = entries.length - back; index < entries.length; index++) score -= entries[index]!.points;
  return Math.round((score + entries[entries.length - back]!.virtualPoints) * 1e6);
}

/** 1.4 */
function floatOf(player: PlayerHistory, back: number, scoring: ScoringRules): Float {
  const entry = player.entries[player.entries.length - back];
  if (!entry) return undefined;
  if (!entry.played) return entry.kind === 'pairing-bye' || entry.points > scoring.loss ? 'down' : undefined;
  const lead = scoreBefore(player, back) - scoreBefore(entry.opponent!, back);
  return lead > 0 ? 'down' : lead < 0 ? 'up' : undefined;
}

/** 5.2.1 to 5.2.4: the higher-ranked player's colour, unless neither has played a game. */
function colorByPreference(higher: DutchPlayer, lower: DutchPlayer): Color | undefined {
  if (higher.color !== lower.color) return higher.color ?? opposite(lower.color!); // 5.2.1
  if (!higher.color) return undefined;
  const wider = higher.strength === ABSOLUTE ? Math.abs(higher.difference) - Math.abs(lower.difference) : 0;
  const stronger = higher.strength - lower.strength || wider;
  if (stronger !== 0) return stronger > 0 ? higher.color : opposite(higher.color); // 5.2.2
  return alternatingColor(higher.history, lower.history) ?? higher.color; // 5.2.3, 5.2.4
}

export function readDutchField(input: RoundToPair): DutchField {
  const { history, round, players, forbidden } = input;
  const { scoring } = history;
  const topscorersAbove = round === history.totalRounds ? ((round - 1) * Math.round(scoring.win * 1e6)) / 2 : Infinity;
  const entrants = players.map((player): DutchPlayer => {
    const { color, strength, difference, repeated } = colorPreference(player);
    const score = pairingScore(player);
    const floats = [floatOf(player, 1, scoring), floatOf(player, 2, scoring)] as const;
    const topscorer = score > topscorersAbove; // 1.8
    const mustHave = strength === ABSOLUTE && !topscorer ? color : undefined;
    return { history: player, score, color, strength, difference, repeated, floats, topscorer, mustHave };
  });
  entrants.sort((a, b) => b.score - a.score);
  const ranked = entrants.map((entrant) => entrant.history);
  const mustHave = entrants.map((entrant) => entrant.mustHave);
  const meetings = { ...meetingGraph(ranked, forbidden, mustHave), mayHaveBye: byeTest(ranked, scoring) };
  const byParity = colorByParity(input); // 5.2.5
  const colorOf: DutchField['colorOf'] = (higher, lower) =>
    colorByPreference(higher, lower) ?? byParity(higher.history);
  return { input, entrants, meetings, colorOf };
}

/** C2, C4 and C5. Throws if no round-pairing is complete. */
export function requirePairable(field: DutchField): PairableField {
  const { entrants, meetings, input } = field;
  const completion = requireCompletion(
    input.round,
    entrants.map(({ history }) => history),
    meetings,
  );
  const bye = takeBye(completion, meetings, [...entrants.keys()].reverse());
  const byeScore = bye === undefined ? undefined : entrants[bye]!.score;
  const graph = withBye(meetings, (player) => entrants[player]!.score === byeScore && meetings.mayHaveBye(player));
  return { ...field, graph, byeScore };
}
