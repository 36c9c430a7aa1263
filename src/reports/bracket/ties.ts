// The data that a picture shows for one tie of a bracket: the scores of its legs, and each leg's id, time and place.
import { blackResultOf, printable, type Tournament } from '../../core/index.js';
import { bracketOf, matchesOf, type BracketMatch, type BracketSide } from '../../pairing/index.js';
import { halves } from '../../text/results.js';
import { clockText, zoneOfText, type Zone } from '../../text/zones.js';

/** A match that is or may be played. It is either a whole tie or one of its two legs. */
export interface Leg {
  number: number;
  /** Its id from `matchesOf`. A match that forfeits have left without two sides has none. */
  id: string | undefined;
  isOpen: boolean;
  /** Its time and its place, where they are known. */
  booking: string[];
}

/** A tie, represented by its deciding match. Its sides take their origins from the first leg. */
export interface Tie extends BracketMatch {
  matches: BracketMatch[];
  legs: Leg[];
}

/** Without a zone, the time is shown as it was entered. That is local time, unless it was entered in UTC. */
function timeText(start: string, zone: Zone | undefined): string {
  const text = clockText(Date.parse(start), zone ?? zoneOfText(start));
  return !zone && start.endsWith('Z') ? `${text} UTC` : text;
}

export function tiesOf(tournament: Tournament, zone: Zone | undefined): Tie[] {
  const matches = bracketOf(tournament);
  const byId = new Map(matches.map((match) => [match.id, match]));
  const listed = new Map(matchesOf(tournament).map((match) => [[match.round, match.board].join(), match]));
  const legOf = ({ number, round, board, game }: BracketMatch): Leg[] => {
    const { id, start, place, state } = listed.get([round, board].join()) ?? {};
    const time = state === 'postponed' ? 'postponed' : start && timeText(start, zone);
    const booking = [time, place && printable(place)].flatMap((part) => part ?? []);
    return number ? [{ number, id, isOpen: !game, booking }] : [];
  };
  return matches
    .filter(({ leg }) => leg !== 1)
    .map((match) => {
      const { from } = match.sides[0];
      const first = from.type === 'first-leg' ? (byId.get(from.match) ?? match) : match;
      const own = first === match ? [match] : [first, match];
      const side = (index: 0 | 1): BracketSide => ({ ...match.sides[index], from: first.sides[index].from });
      return { ...match, sides: [side(0), side(1)], matches: own, legs: own.flatMap(legOf) };
    });
}

function scoreIn({ game, sides, leg }: BracketMatch, index: 0 | 1): string[] {
  const { player, score } = sides[index];
  // The score that was awarded for a leg counts in the aggregate.
  if (game?.kind && !(leg && game.scored)) {
    return [(game.white === player ? game.result : blackResultOf(game)) === 1 ? '+' : '-'];
  }
  return score === undefined ? [] : [halves(score)];
}

/** One side's score: `2`, or `2+1=3` over two legs. A shoot-out follows as `(4)`, and away goals as `(2a)`. */
export function scoreText({ matches, sides, game, decidedBy }: Tie, index: 0 | 1): string | undefined {
  const { player, aggregate } = sides[index];
  const scores = matches.flatMap((match) => scoreIn(match, index));
  const parts = [game && aggregate !== undefined ? `${scores.join('+')}=${halves(aggregate)}` : scores.join(', ')];
  if (decidedBy === 'away-goals') {
    parts.push(`(${matches.find(({ white }) => white !== player)?.sides[index].score ?? 0}a)`);
  } else if (game?.shootout && (decidedBy ?? 'play-off') === 'play-off') {
    parts.push(`(${game.shootout[game.white === player ? 'white' : 'black']})`);
  }
  return parts.join(' ') || undefined;
}

/** The notes that explain those scores. */
export function scoreNotes(ties: readonly Tie[]): string[] {
  const twoLegs = ties.filter(({ leg }) => leg);
  const hostsLast = ({ white, sides }: Tie): boolean =>
    sides.every(({ seed = 0 }) => seed >= (sides.find(({ player }) => white && player === white)?.seed ?? 0));
  return [
    twoLegs.length > 0 && 'Two legs are played, and their scores are added up.',
    twoLegs.length > 0 && twoLegs.every(hostsLast) && 'The better seed is at home in the second leg.',
    ties.some(({ decidedBy }) => decidedBy === 'away-goals') && 'Away goals are shown in brackets, as in (2a).',
    ties.some(({ game }) => game?.shootout) && 'The score of a shoot-out is in brackets.',
  ].filter((note) => note !== false);
}
