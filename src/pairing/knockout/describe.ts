// A bracket as plain data.
import {
  blackResultOf,
  colorInGame,
  compact,
  copy,
  turnMatchGame,
  type BoardContent,
  type Color,
  type MatchGame,
  type MatchScoring,
  type Pairing,
} from '../../core/index.js';
import type { Bracket, Occupant } from './bracket.js';
import { idOf, legOf, nameOf, type Design } from './design.js';
import { gamesOn, progressOf } from './ladder.js';
import { aggregateOf, endsTie } from './legs.js';
import type { PlannedMatch, Source } from './plan.js';
import type { BracketGame, BracketMatch, BracketSide, LadderStage, SideSource } from './types.js';

function describeSource(source: Source): SideSource {
  if (source.type === 'reseed') return { type: 'reseed', rank: source.rank };
  return 'match' in source ? { type: source.type, match: idOf(source.match) } : { ...source };
}

function scoreOf(board: BoardContent | undefined, id: string): number | undefined {
  const side = board?.white === id ? 'white' : 'black';
  if (board?.game?.scored) return board.game.scored[side];
  const games = board?.game ? [board.game] : gamesOn(board);
  if (games.length === 0) return undefined;
  return games.reduce((sum, game) => sum + (side === 'white' ? game.result : blackResultOf(game)), 0);
}

function stateOf(match: PlannedMatch, sides: readonly Occupant[], board?: BoardContent): BracketMatch['state'] {
  if (board) return board.game ? 'decided' : 'playing';
  const isReset = match.round.part === 'reset';
  if (sides.includes(null))
    return isReset || match.firstLeg || sides.every((side) => side === null) ? 'not-needed' : 'bye';
  if (sides.includes(undefined)) return isReset ? 'if-needed' : 'waiting';
  return 'ready';
}

/** Names the two sides of a match by their colours in one game, in which the match's `white` side has `color`. */
const inColors = ({ white, black }: Pairing, color: Color | undefined): Pairing =>
  color === 'black' ? { white: black, black: white } : { white, black };

/** Whether matches are between teams. Their games belong to the members, so the bracket does not list them. */
export const isBetweenTeams = (scoring: MatchScoring | undefined): boolean =>
  !!scoring && scoring.between !== 'players';

export function describeGames(
  board: BoardContent,
  ladder: readonly LadderStage[] | undefined,
  scoring: MatchScoring | undefined,
): Pick<BracketMatch, 'games' | 'next'> {
  if (isBetweenTeams(scoring)) return { games: [] };
  const given = gamesOn(board);
  const progress = ladder && progressOf(ladder, given);
  // A result that was given without its games is one game, unless the match was to have several.
  const isOneGame = ladder
    ? ladder.length === 1 && ladder[0]?.games === 1 && !board.game?.scored
    : !scoring || scoring.games === 1;
  const whole = board.game && isOneGame ? [board.game as MatchGame] : [];
  const played = given.length > 0 ? (progress?.games ?? given) : whole;
  const games = played.map((game, index): BracketGame => {
    const color = colorInGame(index, game, scoring?.colors);
    const { result, kind, blackResult, unrated } = color === 'black' ? turnMatchGame(game) : game;
    const stage = progress?.stages[index] ?? { stage: 0, speed: ladder?.[0]?.speed };
    return compact({ ...inColors(board, color), result, kind, blackResult, unrated, ...stage });
  });
  if (board.game || !progress?.next) return { games };
  const { color, ...stage } = progress.next;
  return { games, next: { board: games.length + 1, ...inColors(board, color), ...stage } };
}

/** Adds the aggregate scores of the whole tie, and what decided it, to the description of its second leg. */
function describeTie(bracket: Bracket, second: PlannedMatch, first: PlannedMatch, leg: BracketMatch): BracketMatch {
  const played = [first, second].flatMap((match) => bracket.boardOf(match)?.game ?? []);
  const isForfeited = played.some(endsTie);
  const sides = leg.sides.map((side) =>
    side.player && played.length > 0 && !isForfeited ? { ...side, aggregate: aggregateOf(played, side.player) } : side,
  );
  const decidedBy = isForfeited ? 'forfeit' : bracket.verdict(second)?.by;
  return compact({ ...leg, sides: sides as BracketMatch['sides'], decidedBy });
}

/** The colours that a match has or will have. A second leg's colours are known as soon as the first leg's are. */
function seatOf(bracket: Bracket, match: PlannedMatch, alternate: boolean): BoardContent | undefined {
  const board = bracket.boardOf(match) ?? bracket.seat(match, alternate);
  const first = !board && match.firstLeg && seatOf(bracket, match.firstLeg, alternate);
  return first ? inColors(first, 'black') : board;
}

export function describeBracket(bracket: Bracket, design: Design, scoring: MatchScoring | undefined): BracketMatch[] {
  const { plan } = bracket;
  const numbers = new Map(plan.schedule.flat().map((match, index) => [match, index + 1]));
  return plan.rounds.flatMap((round) => {
    const name = nameOf(plan, round);
    const ladder = design.ladderFor(plan, round);
    const firstLegs = round.matches.flatMap(({ firstLeg }) => firstLeg ?? []);
    return [...firstLegs, ...round.matches].map((match) => {
      const { firstLeg, secondLeg } = match;
      const occupants = bracket.sides(firstLeg ?? match);
      const seated = bracket.boardOf(match);
      const state = stateOf(match, firstLeg ? bracket.sides(match) : occupants, seated);
      const board = seatOf(bracket, match, !design.options.colors);
      const side = (index: 0 | 1): BracketSide => {
        const from = describeSource(match.from[index]);
        const player = occupants[index];
        if (!player) return player === null ? { from, empty: true } : { from };
        return compact({ from, player, seed: bracket.seedOf(player), score: scoreOf(seated, player) });
      };
      const sendsOn = !secondLeg && (state !== 'not-needed' || firstLeg);
      const described = compact<BracketMatch>({
        id: idOf(match),
        number: numbers.get(match),
        bracket: round.part,
        bracketRound: round.depth,
        position: match.position + 1,
        leg: legOf(match),
        places: round.places && [round.places.best, round.places.worst],
        name,
        ...(match.board > 0 && { round: match.scheduled, board: match.board }),
        state,
        sides: [side(0), side(1)],
        white: board?.white,
        winner: sendsOn ? (bracket.winner(match) ?? undefined) : undefined,
        game: copy(seated?.game),
        ...(board ? describeGames(board, ladder, scoring) : { games: [] }),
        winnerTo: match.winnerTo && idOf(match.winnerTo),
        loserTo: match.loserTo && idOf(match.loserTo),
      });
      return firstLeg ? describeTie(bracket, match, firstLeg, described) : described;
    });
  });
}
