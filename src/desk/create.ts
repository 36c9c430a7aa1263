// Makes an event from its entries and the organiser's choices, and fills in what was left open.
import {
  bakuAcceleration,
  compact,
  formatRules,
  Tournament,
  TournamentError,
  usualSeeding,
  type EventDetails,
  type MatchScore,
  type Player,
  type Seeding,
  type SettingsChanges,
  type TournamentOptions,
} from '../core/index.js';
import { sectionsOf, type AnyEvent } from '../competition/event.js';
import type { EntryList } from '../entries/index.js';
import { football, keizer, magic, pokemon, scrabble, tableTennis } from '../games/index.js';
import { winsSwiss } from '../pairing/adjacent.js';
import { withLadderOfYear } from '../pairing/knockout/ladder.js';
import { pairingSystemById } from '../pairing/registry.js';
import { teamSwiss } from '../pairing/team-swiss.js';
import { wholeNameKey } from '../text/people.js';
import { tiebreaksForSystem, tiebreaksOf } from '../tiebreaks/list.js';
import { listed } from './words.js';

/** The options that a game or a system gives a tournament. */
export type Rules = Omit<TournamentOptions, 'players' | 'tiebreaks'> & { tiebreaks?: readonly string[] };

/** The preset of each game. Each preset checks its own options. */
const GAMES = {
  football,
  magic,
  pokemon,
  'table-tennis': tableTennis,
  scrabble,
  keizer,
  'wins-swiss': (options?: object) => {
    if (options) throw new TournamentError('invalid-argument', 'wins-swiss has no options.');
    return winsSwiss;
  },
} satisfies Record<string, (options?: object) => Rules>;

export type GameName = keyof typeof GAMES;

export const GAME_NAMES = Object.keys(GAMES) as GameName[];

/** What is played, and how opponents are found. */
export interface RuleChoices {
  game?: GameName;
  /** The id of a pairing system. Default: the game's, else Swiss Team for teams, else the usual one of a Swiss. */
  system?: string;
  /** The options of the system if one is named, or else of the game. */
  options?: Record<string, unknown>;
  /** Whether teams are to meet. */
  teams?: boolean;
}

export function chooseRules({ game, system, teams, ...choices }: RuleChoices): Rules {
  const options = withLadderOfYear(choices.options);
  if (game && system === undefined) return GAMES[game](options);
  const id = system ?? (teams ? teamSwiss.traits?.id : undefined) ?? formatRules('swiss').usualSystem;
  const pairingSystem = pairingSystemById(options ? { id, options } : id);
  // A knockout gives its own places, which a league's tie-breaks should not split.
  const { ranksByScore } = formatRules(pairingSystem.traits?.format ?? 'swiss');
  const preset = game && GAMES[game]();
  return ranksByScore ? { ...preset, pairingSystem } : { ...preset, tiebreaks: [], pairingSystem };
}

/** Whether the rules are for matches between teams. */
export function isForTeams({ pairingSystem, scoring, defaultScoring }: Rules): boolean {
  const match = scoring?.match ?? defaultScoring?.match ?? pairingSystem.traits?.scoring?.match;
  return match !== undefined && match.between !== 'players';
}

/**
 * Refuses a list that needs correcting first. `repeats` allows repeated people, and also byes that could not be read.
 */
export function checkEntryList(
  { players, warnings }: Pick<EntryList, 'players' | 'warnings'>,
  allowed: { repeats: boolean },
): void {
  const refuse = (problem: string, remedyFields?: Record<string, unknown>): never => {
    throw new TournamentError('invalid-entries', problem, { remedyFields });
  };
  if (players.length === 0) refuse('The list has headings, but no entries.');
  if (warnings.some(({ code }) => code === 'repeated-person') && !allowed.repeats) {
    refuse('Somebody seems to be entered twice. Delete one row, unless they are two people.', { force: true });
  }
  const unread = warnings.filter(({ code }) => code === 'unread-bye').map(({ line }) => line);
  if (unread.length > 0 && !allowed.repeats) {
    const lines = listed([...new Set(unread)]);
    refuse(
      `The bye on line ${lines} cannot be read, so that player would be paired. Correct the list, or enter the bye later.`,
      {
        force: true,
      },
    );
  }
}

/** A finding for each newcomer who has the name of someone who is entered already. */
export function namesakeFindings(event: AnyEvent, newcomers: readonly Player[]): { message: string }[] {
  const entered = sectionsOf(event).flatMap(({ tournament }) => tournament.players);
  const known = new Set(entered.flatMap(({ name }) => (name ? wholeNameKey(name) : [])));
  return newcomers.flatMap(({ name }) =>
    name && known.has(wholeNameKey(name)) ? { message: `The event already has a player named ${name}.` } : [],
  );
}

/** The rest of what an organiser chooses. */
export interface EventChoices extends SettingsChanges {
  players: readonly Player[];
  seeding?: Seeding;
  sport?: string;
  /** The boards of a team match. Default: the size of the rosters. */
  boards?: number;
  /** How often the pair at each board plays. Default 1. */
  gamesPerBoard?: 1 | 2;
  primary?: MatchScore;
  baku?: boolean;
  details?: EventDetails;
}

/** Where the number of boards is not given, every team must have that many members. */
function boardsOf(players: readonly Player[]): number | undefined {
  const sizes = new Set(players.map(({ roster }) => roster?.length));
  if (sizes.has(undefined)) return undefined;
  if (sizes.size < 2) return [...sizes][0];
  const problem = 'The teams differ in size, so say how many boards a match has.';
  throw new TournamentError('invalid-argument', problem, {
    remedyFields: { boards: Math.min(...(sizes as Set<number>)) },
  });
}

function optionsOf(rules: Rules, choices: EventChoices): TournamentOptions {
  const { players, rounds, scoring, seeding, sport, initialColor, halfByes, details } = choices;
  const { boards = boardsOf(players), gamesPerBoard, primary } = choices;
  if (gamesPerBoard !== undefined && boards === undefined) {
    const problem = 'Games per board apply only to a team match, so say how many boards a match has.';
    throw new TournamentError('invalid-argument', problem, { remedyFields: { boards: 4 } });
  }
  const match = compact({ games: boards && boards * (gamesPerBoard ?? 1), gamesPerBoard, primary });
  const hasMatch = Object.keys(match).length > 0;
  const { traits } = rules.pairingSystem;
  const options = {
    ...rules,
    ...compact({ rounds: rounds === Infinity ? undefined : rounds, sport, initialColor, halfByes, details }),
    // A late entry may have only a national rating, even if nobody on the list has one.
    seeding: seeding ?? rules.seeding ?? usualSeeding(players, 'open'),
    players: [...players],
    scoring: { ...rules.scoring, ...scoring, ...(hasMatch && { match: { ...rules.scoring?.match, ...match } }) },
    acceleration: choices.baku ? bakuAcceleration(players) : undefined,
    registration: players.length < 2 ? ('open' as const) : undefined,
  };
  const usual = tiebreaksForSystem(
    traits,
    rules.format ?? traits?.format ?? 'swiss',
    isForTeams(options) ? 'teams' : 'players',
  );
  return { ...options, tiebreaks: [...(choices.tiebreaks ?? rules.tiebreaks ?? usual)] };
}

/** The library saves any tie-break code, but an organiser should hear at once if one cannot rank the field. */
function checkTiebreaks(tournament: Tournament): Tournament {
  tournament.standings(tiebreaksOf(tournament));
  return tournament;
}

export const createEvent = (rules: Rules, choices: EventChoices): Tournament =>
  checkTiebreaks(new Tournament(optionsOf(rules, choices)));

/** The field from the strongest down, which is how a Swiss numbers it. */
export function byStrength(rules: Rules, choices: EventChoices): Player[] {
  const pairingSystem = pairingSystemById(formatRules('swiss').usualSystem);
  const field = new Tournament({ ...optionsOf(rules, choices), pairingSystem, format: 'swiss' });
  return field.history().players.map(({ player }) => player);
}
