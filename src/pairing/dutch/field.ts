// What the Dutch system knows about a round before it pairs a bracket: articles 1, 2.1 to 2.3 and 5.
import type { Color, PlayerHistory, ScoringRules } from '../../core/index.js';
import type { ImplicitGraph } from '../../matching/index.js';
import type { RoundToPair } from '../context.js';
import {
  ABSOLUTE,
  colorAllocator,
  colorPreference,
  type ColorAllocator,
  type ColorPreference,
  type ColorRule,
} from '../swiss/colors.js';
import { requireCompletion, takeBye } from '../swiss/completion.js';
import { leadOverOpponent } from '../swiss/floats.js';
import {
  byeTest,
  meetingGraph,
  pairingScore,
  scaled,
  withBye,
  type AbsoluteCriteria,
  type Meetings,
} from '../swiss/meetings.js';

export type Float = 'down' | 'up' | undefined;

/** A player to be paired. */
export interface DutchPlayer extends ColorPreference {
  readonly history: PlayerHistory;
  /** The score, including virtual points, in millionths of a point. */
  readonly score: number;
  /** The player's floats in the previous round and in the round before that. */
  readonly floats: readonly [Float, Float];
  readonly topscorer: boolean;
  /** C3: two players who must have the same colour cannot meet. */
  readonly mustHave: Color | undefined;
}

/** A round to pair. A player is identified by their index in `entrants`, and the index after the last is the bye. */
export interface DutchField {
  readonly input: RoundToPair;
  /** In the order of 1.2. */
  readonly entrants: readonly DutchPlayer[];
  /** The pairs that C1 to C3 and the arbiter's bans allow. */
  readonly meetings: Meetings;
  /** 5.2 */
  readonly allocateColors: ColorAllocator;
}

/** A field that can be paired. The perfect matchings of `graph` are the round-pairings that satisfy C1 to C5. */
export interface PairableField extends DutchField {
  readonly graph: ImplicitGraph;
  /** C5: the score of whoever gets the bye, if anybody does. */
  readonly byeScore: number | undefined;
}

export const unplayedRounds = ({ history }: DutchPlayer): number =>
  history.entries.filter(({ played }) => !played).length;

/** 1.4: the float that the player received `back` rounds ago. */
function floatOf(player: PlayerHistory, back: number, scoring: ScoringRules): Float {
  const entry = player.entries[player.entries.length - back];
  if (!entry) return undefined;
  if (!entry.played) return entry.kind === 'pairing-bye' || entry.points > scoring.loss ? 'down' : undefined;
  const lead = leadOverOpponent(player, back);
  if (lead === 0) return undefined;
  return lead > 0 ? 'down' : 'up';
}

const COLOR_RULES: readonly ColorRule[] = [
  ['5.2.1', 'all-preferences'],
  ['5.2.2', 'stronger-preference'],
  ['5.2.2', 'wider-difference'],
  ['5.2.3', 'latest-difference'],
  ['5.2.4', 'higher-preference'],
  ['5.2.5', 'first-games'],
];

export function readDutchField(input: RoundToPair): DutchField & { readonly meetings: AbsoluteCriteria } {
  const { history, round, players, forbidden } = input;
  const { scoring } = history;
  const topscorersAbove = round === history.totalRounds ? ((round - 1) * scaled(scoring.win)) / 2 : Infinity;
  const entrants = players.map((player): DutchPlayer => {
    const { color, strength, difference, last, repeated } = colorPreference(player);
    const score = pairingScore(player);
    const floats = [floatOf(player, 1, scoring), floatOf(player, 2, scoring)] as const;
    const topscorer = score > topscorersAbove; // 1.8
    const mustHave = strength === ABSOLUTE && !topscorer ? color : undefined;
    return { history: player, score, color, strength, difference, last, repeated, floats, topscorer, mustHave };
  });
  entrants.sort((a, b) => b.score - a.score);
  const ranked = entrants.map((entrant) => entrant.history);
  const mustHave = entrants.map((entrant) => entrant.mustHave);
  const meetings = { ...meetingGraph(ranked, forbidden, mustHave), mayHaveBye: byeTest(ranked, scoring) };
  return { input, entrants, meetings, allocateColors: colorAllocator(input, COLOR_RULES) };
}

/** Applies C2, C4 and C5. Throws `no-legal-pairing` if the round cannot be completed. */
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
