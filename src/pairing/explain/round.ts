import type { Color, Pairing, Tournament } from '../../core/index.js';
import { type Pair, range } from '../dutch/bracket.js';
import { applies, CRITERIA } from '../dutch/criteria.js';
import type { PairedBracket } from '../dutch/engine.js';
import { opposite, playedColors } from '../swiss/index.js';
import { explainBoard } from './pair.js';
import { fieldOf, points, replay, type Replay } from './replay.js';
import { roundText } from './text.js';
import type {
  BracketExplanation,
  ByeExplanation,
  PlayerExplanation,
  RoundExplanation,
  UnmetCriterion,
} from './types.js';

const MOST_PASSED_OVER = 20;
const STRENGTHS = ['mild', 'strong', 'absolute'] as const;

const idsOf = ({ field }: Replay, players: readonly number[]): string[] =>
  players.map((player) => field.entrants[player]!.history.id);

function colorOf({ field, opponents }: Replay, player: number): Color {
  const [own, other] = [field.entrants[player]!, field.entrants[opponents[player]!]!];
  return player < opponents[player]! ? field.colorOf(own, other) : opposite(field.colorOf(other, own));
}

function explainPlayer(paired: Replay, player: number): PlayerExplanation {
  const { entrants } = paired.field;
  const { history, score, color, strength, floats, topscorer } = entrants[player]!;
  const opponent = entrants[paired.opponents[player]!];
  return {
    player: history.id,
    pairingNumber: history.pairingNumber,
    score: points(score),
    virtualPoints: history.virtualPoints,
    colors: playedColors(history),
    ...(color && { preference: { color, strength: STRENGTHS[strength - 1]! } }),
    previousFloats: [floats[0] ?? 'none', floats[1] ?? 'none'],
    topscorer,
    ...(opponent && { opponent: opponent.history.id, color: colorOf(paired, player) }),
    float: !opponent || opponent.score < score ? 'down' : opponent.score > score ? 'up' : 'none',
  };
}

function unmetIn(paired: Replay, { bracket, pairs, floaters }: PairedBracket): UnmetCriterion[] {
  const all = [...pairs, ...floaters.map((player): Pair => [player, paired.opponents[player]!])];
  return CRITERIA.flatMap((criterion) => {
    const { id, measure, fault, victims } = criterion;
    // The odd one out of a bracket is no failure, and C8 is met or not by the following bracket's C6 and C7.
    if (!applies(criterion, floaters.length) || (id === 'C6' && floaters.length < 2) || id === 'C8') return [];
    const players = all.flatMap((pair) => (fault(bracket, ...pair) > 0 ? victims(bracket, ...pair) : []));
    players.sort((a, b) => a - b);
    return players.length > 0 ? { criterion: id, measure, players: idsOf(paired, players) } : [];
  });
}

function explainBrackets(paired: Replay): BracketExplanation[] {
  const unmet = paired.brackets.map((bracket) => unmetIn(paired, bracket));
  return paired.brackets.map(({ bracket: { movedDown, start, end }, pairs, floaters }, index) => {
    const own = unmet[index]!;
    const following = unmet[index + 1]?.find(isOnFloaters);
    if (following && floaters.length > 0) {
      const measure = `${following.measure} from the following bracket`;
      own.splice(own.filter(isOnFloaters).length, 0, { criterion: 'C8', measure, players: [...following.players] });
    }
    return {
      score: points(paired.field.entrants[start]!.score),
      movedDown: idsOf(paired, movedDown),
      residents: idsOf(paired, range(start, end)),
      pairings: pairs.map(([higher, lower]) => {
        const [white, black] = idsOf(paired, colorOf(paired, higher) === 'white' ? [higher, lower] : [lower, higher]);
        return { white: white!, black: black! };
      }),
      downfloaters: idsOf(paired, floaters),
      unmet: own,
    };
  });
}

const isOnFloaters = ({ criterion }: UnmetCriterion): boolean => criterion === 'C6' || criterion === 'C7';

function explainBye(paired: Replay): ByeExplanation | undefined {
  const { field, opponents } = paired;
  const player = opponents.indexOf(field.entrants.length);
  if (player < 0) return undefined;
  const below = field.entrants.slice(player + 1).slice(-MOST_PASSED_OVER);
  return {
    player: field.entrants[player]!.history.id,
    passedOver: below.reverse().map(({ history }) => explainBoard(field, history, undefined, () => paired)),
  };
}

function departuresOf(tournament: Tournament, round: number, players: readonly PlayerExplanation[]): Pairing[] {
  if (round > tournament.currentRound) return [];
  const { byId } = tournament.history({ round });
  const asPaired = new Map(players.map((player) => [player.player, player]));
  const boards = tournament
    .boards(round)
    .filter(({ white, black }) => asPaired.get(white)?.opponent !== black || asPaired.get(white)?.color !== 'white');
  const byes = players.filter(
    ({ player, opponent }) => opponent !== undefined && byId.get(player)!.entries[round - 1]!.kind === 'pairing-bye',
  );
  return [
    ...boards.map(({ white, black }) => ({ white, black })),
    ...byes.map(({ player }) => ({ white: player, black: '' })),
  ];
}

/**
 * How the Dutch system pairs a round: each player's scoregroup, colour preference and floats, who floats, why the bye
 * goes where it does, and which criteria cannot be met.
 *
 * @param round - A paired round or the next one. By default the latest that is paired, or else the first.
 * @throws TournamentError `unknown-round`, `unsupported` for another system, or what pairing the round would throw.
 */
export function explainRound(tournament: Tournament, round?: number): RoundExplanation {
  const paired = replay(fieldOf(tournament, round));
  const { entrants, input } = paired.field;
  const players = entrants.map((_, player) => explainPlayer(paired, player));
  const bye = explainBye(paired);
  const explanation = {
    round: input.round,
    players,
    brackets: explainBrackets(paired),
    ...(bye && { bye }),
    departures: departuresOf(tournament, input.round, players),
  };
  return { ...explanation, text: roundText(explanation, input.history) };
}
