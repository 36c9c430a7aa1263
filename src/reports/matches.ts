// The list of matches, with the ids by which their results are given.
import {
  asFlag,
  asInteger,
  MAX_ROUNDS,
  shownName,
  turnGame,
  type Game,
  type ListedMatch,
  type MatchSide,
  type Namer,
  type Tournament,
} from '../core/index.js';
import { matchesOf } from '../pairing/matches.js';
import { sideText } from '../schedule/words.js';
import { resultText } from '../text/results.js';
import { finishReport } from './table.js';
import type { Report } from './types.js';
import { checkCall, readView } from './view.js';
import { sideHeadings } from './words.js';

/** What `matchList` takes. */
export interface MatchListOptions {
  /** Only the matches of this round, paired or not. */
  round?: number;
  /** Only the matches that the player with this id is known to play in. */
  player?: string;
  /** Only the matches that are not decided yet. */
  open?: boolean;
}

/** Turns a result so that the match's first side comes first. */
const inOrder = (game: Game, { sides }: ListedMatch): Game => (game.white === sides[0].player ? game : turnGame(game));

/** `Ash says 3-1; Bay says 1-3`, each with the match's first side first. */
export const claimText = (match: ListedMatch, name: Namer): string =>
  (match.reports ?? [])
    .map(({ player, game }) => `${name(player)} says ${resultText(inOrder(game, match))}`)
    .join('; ');

/** The matches that `matchList` shows. */
export function chosenMatches(tournament: Tournament, options: MatchListOptions): ListedMatch[] {
  const { round } = options;
  const player = options.player === undefined ? undefined : tournament.card(options.player).player.id;
  const open = asFlag(options.open, 'open');
  if (round !== undefined) asInteger(round, 'The round', 1, Math.min(tournament.rounds, MAX_ROUNDS), 'unknown-round');
  return matchesOf(tournament).filter(
    (match) =>
      (round ?? match.round) === match.round &&
      (player === undefined || match.sides.some((side) => side.player === player)) &&
      !(open && match.state === 'decided'),
  );
}

/** A side's name or, if that is not known yet, where it will come from, in brackets. */
export const sideCell = (side: MatchSide, name: Namer): string =>
  side.player === undefined ? `(${sideText(side, name)})` : name(side.player);

/** A match's result, with its first side first. Only chess writes a result without a score as `1-0`. */
export const resultCell = (match: ListedMatch, isChess: boolean | undefined): string | undefined =>
  match.game && resultText(inOrder(match.game, match), !isChess);

/** In a bracket, the name of its round, with the leg. */
export const stageCell = ({ name, leg }: ListedMatch): string | undefined => (leg ? `${name ?? ''}, leg ${leg}` : name);

/** Lists every match with its id, state and result, including matches whose sides are not known yet. */
export function matchList(tournament: Tournament, options: MatchListOptions = {}): Report {
  checkCall('matchList', tournament, options, ['round', 'player', 'open']);
  const { words, history } = readView(tournament, { round: 0 });
  const name: Namer = (id) => shownName(history.byId.get(id)?.player ?? { id }, tournament);
  const matches = chosenMatches(tournament, options);
  const isTurned = ({ white, sides }: ListedMatch): boolean => white !== undefined && white !== sides[0].player;
  // In a bracket the first side need not be White, so a separate column says who is.
  const isNeutral = matches.some((match) => isTurned(match) || (match.name !== undefined && !match.leg));
  const headings = sideHeadings(isNeutral ? { ...words, sides: undefined } : words, history);
  const colors = sideHeadings(words, history);
  const rows = matches.map((match) => {
    const { id, round, sides, white, state, bestOf = 1, place, start } = match;
    return {
      match: id,
      round,
      stage: stageCell(match),
      first: sideCell(sides[0], name),
      result: resultCell(match, words.chess),
      second: sideCell(sides[1], name),
      white: isNeutral && colors === words.sides && white !== undefined ? name(white) : undefined,
      bestOf: bestOf > 1 ? bestOf : undefined,
      state: state.replace('-', ' '),
      place,
      start,
      reports: claimText(match, name) || undefined,
    };
  });
  return finishReport(tournament, {
    title: options.round === undefined ? 'Matches' : `Matches of round ${options.round}`,
    columns: [
      { key: 'match', heading: 'Match', type: 'text', role: 'label' },
      { key: 'round', heading: 'Round', type: 'integer', role: 'detail' },
      { key: 'stage', heading: 'Stage', type: 'text', role: 'detail', optional: true },
      { key: 'first', heading: headings.white, type: 'text' },
      { key: 'result', heading: 'Result', type: 'result', role: 'total' },
      { key: 'second', heading: headings.black, type: 'text' },
      { key: 'white', heading: colors.white, type: 'text', role: 'detail', optional: true },
      { key: 'bestOf', heading: 'Best of', type: 'integer', role: 'detail', optional: true },
      { key: 'state', heading: 'State', type: 'text' },
      { key: 'place', heading: 'Place', type: 'text', optional: true },
      { key: 'start', heading: 'Start', type: 'text', optional: true },
      { key: 'reports', heading: 'Reported', type: 'text', optional: true },
    ],
    rows,
  });
}
