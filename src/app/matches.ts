// What the screens share about a match: its names, and sending its result.
import { useRef } from 'preact/hooks';
import type { Connection } from '../client/types.js';
import { turnGame, type Game } from '../core/index.js';
import type { ByeView, EventView, HttpCommand, MatchView, SectionView, SideView } from '../http/index.js';
import { basicWords } from '../reports/words.js';
import { readResult, resultText } from '../text/results.js';
import { useEvent, useFeed } from './hooks.js';
import type { Intent } from './ledger.js';
import { common } from './words/common.js';
import { rounds as words } from './words/play.js';

export const sideName = ({ name, takes }: SideView): string => name ?? words.undecided[takes ?? 'unknown'];

export const sidesText = ({ sides: [first, second] }: MatchView): string =>
  common.versus(sideName(first), sideName(second));

/** In a bracket, the name of the match's round, with its leg. */
export const stageName = ({ name, leg }: MatchView): string | undefined => (name && leg ? words.leg(name, leg) : name);

export const isPlayable = ({ state }: MatchView): boolean => state !== 'waiting' && state !== 'if-needed';

export const isForTeams = ({ scoring }: SectionView): boolean => scoring.match?.between === 'teams';

export const hasColors = (section: SectionView): boolean => section.sport === undefined && !isForTeams(section);

/**
 * Whether a text such as `1-0` would be taken for a later game of a knockout match. The other side may have White in
 * that game, so the text does not say who won.
 */
export function isLaterGame({ game, unfinished }: MatchView, section: SectionView, text: string): boolean {
  const { result = 0.5, kind, blackResult } = readResult(text) ?? {};
  const isWin = result !== 0.5 && !kind && blackResult === undefined;
  return isWin && section.format === 'knockout' && hasColors(section) && !!(game?.boards ?? unfinished)?.length;
}

/** The headings of a match's two sides, as on the printed sheets. */
export function sideHeadings(section: SectionView): string[] {
  const { participant, sides } = basicWords(section.sport, isForTeams(section));
  // A chess team has both colours.
  const hasNames = sides && !(isForTeams(section) && section.sport === undefined);
  return hasNames ? [sides.white, sides.black] : [`${participant} 1`, `${participant} 2`];
}

/** The key under which the ledger keeps a match's latest entry. */
export const spotOf = (event: string, { section, id }: Pick<MatchView, 'section' | 'id'>): string =>
  JSON.stringify([event, section, id]);

/** A result, with this side's part first. */
export const resultFor = (game: Game, { player }: SideView, { hasScores, sport }: SectionView): string =>
  resultText(game.white === player ? game : turnGame(game), hasScores && sport !== undefined);

const reversed = ([first, second]: readonly [number, number]): [number, number] => [second, first];

/**
 * A match with White or the home side first, as on the printed sheets. The API lists a bracket's upper side first
 * instead, so every screen that shows or takes a result must call this.
 */
export function whiteFirst(match: MatchView, section: SectionView): MatchView {
  const { sides, white, game, score, shootout, reports } = match;
  if (white === undefined || white !== sides[1].player) return match;
  return {
    ...match,
    sides: [sides[1], sides[0]],
    result: game && resultFor(game, sides[1], section),
    score: score && reversed(score),
    shootout: shootout && reversed(shootout),
    reports: reports?.map((it) => ({ ...it, score: reversed(it.score) })),
  };
}

/** `whiteFirst` for a match of any section of the event. */
export function seatedIn(view: EventView | undefined, match: MatchView): MatchView {
  const section = view?.sections.find(({ id }) => id === match.section);
  return section ? whiteFirst(match, section) : match;
}

/** Enters what was typed in the order of `match.sides`, whichever way round the API has them. */
export const resultCommand = (
  { section, id, sides }: MatchView,
  text: string,
): HttpCommand & { type: 'enterResult' } => ({ type: 'enterResult', section, match: id, first: sides[0].player, text });

/** Enters the result of a match that has none. */
export const resultIntent = (connection: Connection, event: string, match: MatchView, text: string): Intent => ({
  connection,
  label: words.entryLabel(text, words.boardLabel(match.board, sidesText(match))),
  commands: resultCommand(match, text),
  spot: spotOf(event, match),
  text,
});

/** One round of a section, as of a revision. */
export interface Round {
  number: number;
  revision: number;
  matches: MatchView[];
  byes: ByeView[];
}

/**
 * A round's matches, with White first. The event's view has the round in play, and any other is fetched. The last answer
 * stays meanwhile, so the boards do not vanish when another desk pairs the next round.
 */
export function useRound(section: SectionView, number: number): Round | undefined {
  const { view } = useEvent();
  const isInView = number === Math.max(section.roundInPlay, 1);
  const { data } = useFeed<EventView>('', isInView ? {} : { section: section.id || undefined, round: number });
  const source = isInView ? view : data;
  const last = useRef<(Round & { source: EventView }) | undefined>(undefined);
  if (last.current?.number !== number) last.current = undefined;
  const found = source?.sections.find(({ id }) => id === section.id);
  // A feed starts with its cached answer, which may be older than what is on the screen. But the event itself goes back
  // if an older copy or a namesake takes its place.
  const { revision = -1, source: shown } = last.current ?? {};
  if (source && found && source !== shown && (source.revision >= revision || revision > view.revision)) {
    const matches = found.matches.filter(({ round }) => round === number).map((it) => whiteFirst(it, found));
    last.current = { number, revision: source.revision, matches, byes: found.byes, source };
  }
  return last.current;
}
