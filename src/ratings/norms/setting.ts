// B.01 1.1.3 and 1.4: what the event as a whole means for a norm.
import { formatRules, TournamentError, type EventDetails, type History } from '../../core/index.js';
import { readingsOf } from '../../text/dates.js';
import { titlesOf } from '../../text/people.js';
import type { ChessGame } from '../games.js';
import type { Person } from '../people.js';
import { FULL_MINUTES, readTimeControl, type Rate } from '../time-control.js';
import { cyclesOf, federationCode, gamesPerRound, type Field } from './candidates.js';
import { Misses, NO_FEDERATION } from './conditions.js';
import type { NormEvent } from './types.js';
import type { Setting } from './verdict.js';

const MIN_FOREIGN_PLAYERS = 20;
const MIN_FEDERATIONS = 3;
const MIN_MASTERS = 10;

const isMaster = ({ player }: Person): boolean =>
  titlesOf(player).some((title) => ['GM', 'IM', 'WGM', 'WIM'].includes(title));

/**
 * The rounds that each foreign player did not miss, because they had a game, played or pending, or the allocated bye.
 */
function attendance(
  foreigners: readonly Person[],
  games: readonly ChessGame[],
  withForfeitWins: boolean,
): Map<Person | undefined, Set<number>> {
  const rounds = new Map<Person | undefined, Set<number>>();
  for (const foreigner of foreigners) {
    const byes = foreigner.replaced ? [] : foreigner.seat.entries.filter(({ kind }) => kind === 'pairing-bye');
    rounds.set(foreigner, new Set(byes.map(({ round }) => round)));
  }
  for (const game of games) {
    for (const color of ['white', 'black'] as const) {
      const came = !game.outcome?.forfeit || (withForfeitWins && game.outcome[color] === 1);
      if (came) rounds.get(game[color])?.add(game.board.round);
    }
  }
  return rounds;
}

/**
 * 1.4.3 d: in a Swiss with enough strong foreign players, nobody needs a mix of federations. The answer is `doubtful`
 * if the rounds so far qualify only when a forfeit win does not count as a missed round.
 */
function largeSwiss(
  { rounds }: History,
  { people, ratingOf, outsideFide }: Field,
  games: readonly ChessGame[],
  host: string,
): 'yes' | 'doubtful' | 'no' {
  const federationOf = ({ player }: Person): string | undefined => federationCode(player.federation);
  const home = [host, ...outsideFide, NO_FEDERATION, undefined];
  const foreigners = people.filter((it) => ratingOf(it) !== undefined && !home.includes(federationOf(it)));
  const masters = new Set(foreigners.filter(isMaster));
  if (rounds === 0 || foreigners.length < MIN_FOREIGN_PLAYERS || masters.size < MIN_MASTERS) return 'no';

  const holds = (withForfeitWins: boolean): boolean => {
    const attended = attendance(foreigners, games, withForfeitWins);
    const regulars = foreigners.filter((foreigner) => (attended.get(foreigner)?.size ?? 0) >= rounds - 1);
    return Array.from({ length: rounds }, (_, index) => index + 1).every((round) => {
      const present = regulars.filter((foreigner) => attended.get(foreigner)?.has(round));
      return (
        present.length >= MIN_FOREIGN_PLAYERS &&
        new Set(present.map(federationOf)).size >= MIN_FEDERATIONS &&
        present.filter((foreigner) => masters.has(foreigner)).length >= MIN_MASTERS
      );
    });
  };
  if (holds(false)) return 'yes';
  return holds(true) ? 'doubtful' : 'no';
}

/** The minutes to assume if only the rating list is known, and not the time control. */
const MAX_MINUTES: Readonly<Record<Rate, number>> = { standard: Infinity, rapid: 59, blitz: 10 };

/** `NormOptions`, checked. */
interface Choices {
  readonly kind: NormEvent | undefined;
  readonly rate: Rate | undefined;
}

function mostRoundsADay({ roundDates = [] }: EventDetails): number {
  const days = roundDates.flatMap((text) => {
    const [date] = readingsOf(text);
    return date?.day === undefined ? [] : `${date.year} ${String(date.month)} ${date.day}`;
  });
  return Math.max(0, ...days.map((day) => days.filter((other) => other === day).length));
}

export function settingOf(
  details: EventDetails,
  history: History,
  field: Field,
  games: readonly ChessGame[],
  { kind, rate }: Choices,
): Setting {
  const host = federationCode(details.federation);
  if (host === undefined && kind?.startsWith('national')) {
    throw new TournamentError(
      'invalid-argument',
      `A ${kind} exempts only the host's players. Give the event details.federation.`,
    );
  }
  const { tableIsFixed: roundRobin, followsSwissRules } = formatRules(history.format);
  const meetings = cyclesOf(history);
  const cycles = meetings === undefined ? 1 : Math.ceil(meetings) * gamesPerRound(history);
  const control = rate ? { rate } : readTimeControl(details.timeControl);
  const minutes = control.minutes ?? MAX_MINUTES[control.rate];
  const misses = new Misses()
    .atLeast('minutes', minutes, FULL_MINUTES)
    .atMost('rounds-a-day', mostRoundsADay(details), 2);
  if (cycles > 1) misses.atLeast('players', history.players.length, 6);
  const mayBeLarge = host !== undefined && followsSwissRules;
  return {
    kind,
    host,
    rounds: history.totalRounds,
    roundRobin,
    cycles,
    largeSwiss: mayBeLarge ? largeSwiss(history, field, games, host) : 'no',
    misses: misses.list,
  };
}
