// Explains why a player meets an opponent with another score, or has the bye.
import type { PlayerHistory } from '../../core/index.js';
import type { DutchRound } from '../dutch/engine.js';
import { readDutchField } from '../dutch/field.js';
import { pairingScore } from '../swiss/meetings.js';
import { comparisonText, obstacleIn, relaxedText, type Obstacle, type Hypothesis } from './obstacle.js';
import { points, type RoundContext } from './round-context.js';

/** The reason for a decision. The field `because` is worded to follow that word. */
export interface Ground {
  readonly article?: string;
  readonly because: string;
  readonly facts?: string;
}

/** Puts into words what ruled out the pairings in which the player would not have floated. */
function groundOf({ reason, criterion, comparison }: Obstacle): Ground {
  if (reason === 'avoided') return { because: 'the arbiter keeps some players apart' };
  if (reason === 'relaxed') return { because: relaxedText('pairing without that float') };
  if (criterion === 'C4') return { article: 'C4', because: 'otherwise the rest of the field could not all be paired' };
  if (criterion === 'C5') return { article: 'C5', because: 'otherwise the bye would go to a higher score' };
  if (comparison) {
    const facts = `Any other choice fails on the ${comparisonText(comparison)}`;
    return { article: criterion, because: 'any other choice would be worse for the pairing', facts };
  }
  return {
    article: '4',
    because: 'no other choice is better, and this one comes first in the fixed order, which goes by rank',
  };
}

/** Explains the float of a player who leaves their own bracket, or meets a player who was moved down to it. */
export function dutchFloat(context: RoundContext, { field, brackets }: DutchRound, id: string): Ground {
  const player = field.entrants.findIndex(({ history }) => history.id === id);
  const { bracket, floaters } = brackets.find((each) => player < each.bracket.end)!;
  const { movedDown, start, end } = bracket;
  const size = movedDown.length + end - start;
  const group = `the group on ${points(field.entrants[player]!.score)}`;
  const roleOf = (place: number): string => {
    if (place === player) return 'self';
    if (place < start) return 'above';
    return place < end ? 'level' : 'below';
  };
  const legal = readDutchField(context.input);
  const without = (role: string, facts: string): Ground => {
    const hypothesis: Hypothesis = { roleOf, allows: (own, other) => own !== 'self' || other !== role };
    const ground = groundOf(obstacleIn(bracket, hypothesis, legal));
    return { ...ground, facts: ground.facts ? `${facts}. ${ground.facts}` : facts };
  };

  if (!floaters.includes(player)) {
    const came = movedDown.length === 1 ? 'One player' : `${movedDown.length} players`;
    const facts = `${came} came down from a higher score to ${group}, and had to be paired there if possible`;
    return end - start === 1
      ? { article: 'C6', because: 'nobody else had that score', facts }
      : without('above', facts);
  }
  if (size === 1) return { article: '1.9.2', because: `nobody else was in ${group}` };
  const canStay = field.entrants.some(
    (_, other) =>
      other !== player &&
      other < end &&
      (other >= start || movedDown.includes(other)) &&
      legal.meetings.canMeet(player, other),
  );
  if (!canStay && !context.isRelaxed) {
    const facts =
      'Each of the others had already played them, had to have the same colour, or was barred by the arbiter';
    return { article: 'C1, C3', because: `they could meet nobody else in ${group}`, facts };
  }
  const counting = movedDown.length > 0 ? ', counting those who came down to it' : '';
  const left = floaters.length === 1 ? 'so one was left over' : `of whom ${floaters.length} could not be paired in it`;
  return without('below', `There were ${size} in ${group}${counting}, ${left}`);
}

/** Explains a float in any other system, by quoting its rule and giving the sizes of the two scoregroups. */
export function generalFloat({ input, words }: RoundContext, player: PlayerHistory, opponent: PlayerHistory): Ground {
  const sizeOf = (member: PlayerHistory): string => {
    const score = pairingScore(member);
    return `${input.players.filter((other) => pairingScore(other) === score).length} on ${points(score)}`;
  };
  const facts = `Of those to be paired, there were ${sizeOf(player)} and ${sizeOf(opponent)}`;
  return { article: words!.floatArticle, because: words!.opponents, facts };
}
