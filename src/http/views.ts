// The views of an event. Every field that anyone but a chief gets is listed here by name, so that no private field can
// leak.
import type { Finding } from '../audit/index.js';
import { isCompetition, sectionsOf, type AnyEvent } from '../competition/event.js';
import { Competition, type CompetitionChange, type Section } from '../competition/index.js';
import {
  capitalized,
  compact,
  formatRules,
  shownName,
  Tournament,
  turnGame,
  type Change,
  type EventDetails,
  type Game,
  type ListedMatch,
  type Namer,
  type Player,
  type PlayerHistory,
  type TournamentSnapshot,
} from '../core/index.js';
import { isWarning } from '../desk/changes.js';
import { describeIn } from '../desk/describe-event.js';
import { namesIn } from '../desk/people.js';
import { nextStep, noShows } from '../desk/progress.js';
import { hasScores } from '../desk/results.js';
import { stagesIn } from '../desk/sections.js';
import { spaced } from '../desk/words.js';
import { matchesOf } from '../pairing/matches.js';
import { given, shownRating, statusOf } from '../reports/participants.js';
import { resultText } from '../text/results.js';
import { effectOfType, isAtLeast, roleFor } from './access.js';
import { isLibraryRefusal } from './problems.js';
import type * as views from './types.js';
import type { Role } from './types.js';

const personView = (person: Player, tournament: Tournament): views.PersonView =>
  compact({
    id: person.id,
    name: shownName(person, tournament),
    title: given(person.title),
    rating: shownRating(person, tournament),
    federation: given(person.federation),
    club: given(person.club),
    fideId: given(person.fideId?.toString()),
    roster: person.roster?.map((member) => personView(member, tournament)),
  });

const playerView = (entrant: PlayerHistory, tournament: Tournament, role: Role): views.PlayerView =>
  compact({
    ...personView(entrant.player, tournament),
    number: entrant.pairingNumber,
    status: statusOf(entrant),
    entry: role === 'chief' ? entrant.player : undefined,
  });

/** A game's `data` belongs to the application and no report prints it, so only a chief gets it. */
const gameView = (game: Game, role: Role): Game => (role === 'chief' ? game : compact({ ...game, data: undefined }));

/** Makes the function that gives the view of one of a section's matches. */
export function matchViewer({ id, tournament }: Section, role: Role): (match: ListedMatch) => views.MatchView {
  const name = namesIn(tournament);
  const withScores = hasScores(tournament) && tournament.sport !== undefined;
  const begun = tournament.missingResults().filter(({ unfinished }) => unfinished);
  return (match) => {
    const { game, sides, reports, round, board } = match;
    const [first, second] = sides.map((side) =>
      side.player === undefined ? side : { ...side, name: name(side.player) },
    );
    return compact({
      section: id,
      ...match,
      sides: [first, second] as views.MatchView['sides'],
      game: game && gameView(game, role),
      reports: reports?.map((claim) => ({ ...claim, game: gameView(claim.game, role) })),
      result: game && resultText(game.white === sides[0].player ? game : turnGame(game), withScores),
      unfinished: begun.find((it) => it.round === round && it.board === board)?.unfinished,
    });
  };
}

const byeViews = ({ id, entries }: PlayerHistory, name: Namer, round?: number): views.ByeView[] =>
  entries
    .filter((entry) => !entry.opponent && (round ?? entry.round) === entry.round)
    .map((entry) => ({ round: entry.round, player: id, name: name(id), kind: entry.kind }));

/** If the tie-breaks cannot rank the field, the view still loads, so that the organiser can correct them. */
function standingsView(tournament: Tournament, name: Namer): Pick<views.SectionView, 'standings' | 'unranked'> {
  try {
    const standings = tournament.standings().map(({ tiebreaks, ...row }) => ({
      ...row,
      name: name(row.player),
      tiebreaks: tiebreaks.map((value) => (Number.isFinite(value) ? value : null)),
    }));
    return { standings };
  } catch (error) {
    if (!isLibraryRefusal(error)) throw error;
    return { standings: [], unranked: error.describe(name) };
  }
}

export function standingChanges(before: AnyEvent, after: AnyEvent, name: Namer): views.StandingChange[] {
  const earlier = new Map(sectionsOf(before).map(({ id, tournament }) => [id, tournament]));
  const changes = sectionsOf(after).flatMap(({ id: section, tournament }) => {
    const old = earlier.get(section);
    if (!old || old.revision === tournament.revision) return [];
    const rows = new Map(standingsView(old, name).standings.map((row) => [row.player, row]));
    return standingsView(tournament, name).standings.flatMap(({ player, rank, score }) => {
      const row = rows.get(player);
      if (!row || (row.rank === rank && row.score === score)) return [];
      return { section, player, name: row.name, before: { rank: row.rank, score: row.score }, after: { rank, score } };
    });
  });
  const keepsScore = (change: views.StandingChange): number => Number(change.before.score === change.after.score);
  return changes.sort((a, b) => keepsScore(a) - keepsScore(b));
}

function organiserView(tournament: Tournament): views.OrganiserView {
  const { settings, system, requestedByes, forbidden, avoided, adjustments, currentRound } = tournament;
  return {
    settings,
    systemOptions: system.traits?.options,
    origins: Array.from({ length: currentRound }, (_, index) => tournament.originOf(index + 1)),
    requestedByes,
    forbidden,
    avoided,
    adjustments,
    tiebreakValues: Object.fromEntries(
      tournament.history().players.flatMap(({ id, status: { values } }) => (values ? [[id, values]] : [])),
    ),
    noShows: noShows(tournament),
  };
}

/** Which round's matches a view holds. */
export type RoundChoice = number | 'all' | undefined;

function sectionView(section: Section, role: Role, round: RoundChoice): views.SectionView {
  const { id, limits, stage, tournament } = section;
  const { format, sport, scoring, tiebreaks, rounds, currentRound, roundInPlay, isComplete, details } = tournament;
  const name = namesIn(tournament);
  const { players } = tournament.history();
  const showsAll = round === 'all' || (round === undefined && formatRules(format).hasBracket);
  const shownRound = typeof round === 'number' ? round : Math.max(roundInPlay, 1);
  const isOverdue = (match: ListedMatch): boolean =>
    round === undefined && match.round < shownRound && match.state !== 'decided';
  const isStaff = isAtLeast(role, 'desk');
  return compact({
    id,
    name: details.name,
    limits,
    stage,
    system: tournament.system.traits?.id,
    format,
    sport,
    hasScores: hasScores(tournament),
    scoring,
    tiebreaks,
    rounds: Number.isFinite(rounds) ? rounds : undefined,
    roundDates: details.roundDates,
    currentRound,
    roundInPlay,
    isComplete,
    players: players.map((entrant) => playerView(entrant, tournament, role)),
    matches: matchesOf(tournament)
      .filter((match) => showsAll || match.round === shownRound || isOverdue(match))
      .map(matchViewer(section, role)),
    byes: players.flatMap((entrant) => byeViews(entrant, name, round === 'all' ? undefined : shownRound)),
    ...standingsView(tournament, name),
    nextStep: isStaff ? nextStep(tournament) : undefined,
    checkIn: isStaff ? tournament.checkInList : undefined,
    organiser: role === 'chief' ? organiserView(tournament) : undefined,
  });
}

const printedDetails = ({ name, city, startDate, endDate, timeControl, roundDates }: EventDetails): EventDetails =>
  compact({ name, city, startDate, endDate, timeControl, roundDates });

export function eventView(
  id: string,
  event: AnyEvent,
  role: Role,
  sections: readonly Section[] = sectionsOf(event),
  round?: RoundChoice,
): views.EventView {
  const { revision, details, playerCount, isComplete } = event;
  return compact({
    id,
    revision,
    kind: isCompetition(event) ? ('competition' as const) : ('tournament' as const),
    name: details.name,
    details: role === 'chief' ? details : printedDetails(details),
    playerCount,
    isComplete,
    sections: sections.map((section) => sectionView(section, role, round)),
    stages: stagesIn(event),
  });
}

/** Builds a player's page. The player must be in each of these sections. */
export function playerPage(event: AnyEvent, sections: readonly Section[], id: string, role: Role): views.PlayerPage {
  const pages = sections.map((section) => {
    const { tournament } = section;
    const name = namesIn(tournament);
    const entrant = tournament.history().byId.get(id) as PlayerHistory;
    const own = matchesOf(tournament).filter(({ sides }) => sides.some(({ player }) => player === id));
    return {
      section: section.id,
      player: playerView(entrant, tournament, role),
      standing: standingsView(tournament, name).standings.find(({ player }) => player === id),
      matches: own.map(matchViewer(section, role)),
      byes: byeViews(entrant, name),
    };
  });
  return { revision: event.revision, sections: pages };
}

/** A finding that someone is outside a section's limits may reveal their age, so only a chief gets it. */
export const findingViews = (findings: readonly Finding[], role: Role): views.FindingView[] =>
  findings
    .filter(({ code }) => role === 'chief' || (role === 'desk' && code !== 'past-section-limit'))
    .map((finding) => (isWarning(finding) ? { ...finding, warning: true } : finding));

type AnyChange = (Change | CompetitionChange) & Pick<views.ChangeView, 'section' | 'time' | 'actor' | 'update'>;

const withoutReasons = <T>(value: T): T =>
  JSON.parse(JSON.stringify(value), (key, item: unknown) => (key === 'reason' ? undefined : item)) as T;

/** The type of the command behind a change. For an undo, it is the type of the command that was undone. */
export const actionBehind = ({ action, reverts, before }: Change | CompetitionChange): string =>
  reverts === undefined ? action : ((before as Partial<Change> | undefined)?.action ?? action);

/**
 * Describes a change for anyone but a chief. Only pairings and the desk's own work are described in full, because other
 * changes may quote private data.
 */
function publicSentence(event: AnyEvent, change: AnyChange, name: Namer): string {
  const action = actionBehind(change);
  const isPlain = roleFor(action) !== 'chief' || effectOfType(action) === 'pairing';
  return isPlain ? describeIn(event, withoutReasons(change), name) : `${capitalized(spaced(change.action))}.`;
}

export function changeView(event: AnyEvent, change: AnyChange, name: Namer, role: Role): views.ChangeView {
  const { revision, action, section, round, reverts, time, actor, update, command } = change;
  const text = role === 'chief' ? describeIn(event, change, name) : publicSentence(event, change, name);
  const isTold = role === 'chief' && reverts === undefined;
  const own = { revision, type: action, section, round, text, reverts, time, actor, update };
  return compact({ ...own, command: isTold ? command : undefined });
}

function withoutAdjustmentReasons(snapshot: TournamentSnapshot, tournament: Tournament): Tournament {
  const adjustments = snapshot.adjustments?.map((adjustment) => ({ ...adjustment, reason: '' }));
  // Nothing is paired from this copy, so a custom acceleration, which a snapshot cannot hold, is dropped.
  const acceleration = snapshot.acceleration?.method === 'custom' ? undefined : snapshot.acceleration;
  return Tournament.fromJSON({ ...snapshot, adjustments, acceleration }, tournament.system);
}

/** A copy of the event without the reasons for bonuses and penalties. Reports print no other reasons. */
export function forThePublic(event: AnyEvent): AnyEvent {
  if (sectionsOf(event).every(({ tournament }) => tournament.adjustments.length === 0)) return event;
  return isCompetition(event)
    ? Competition.fromJSON(event.toJSON(), (snapshot, id) => withoutAdjustmentReasons(snapshot, event.section(id)))
    : withoutAdjustmentReasons(event.toJSON(), event);
}
