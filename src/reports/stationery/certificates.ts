// Certificates: for taking part, for a place in the final standings, and for a prize.
import { entrantsOf, tournamentsOf, type Ranked, type TableOptions } from '../../competition/entrants.js';
import {
  asChoice,
  asInteger,
  asOptions,
  formatRules,
  MAX_PLAYERS,
  optional,
  TournamentError,
  type EventDetails,
  type Standing,
  type Tournament,
} from '../../core/index.js';
import { daysInWords, readDate } from '../../text/dates.js';
import { halves, isInHalves } from '../../text/results.js';
import { alphabetical, given } from '../participants.js';
import { awardPrizes } from '../prizes/award.js';
import { savedFunds } from '../prizes/terms.js';
import type { Award, Prize, PrizeDistribution, Trophy } from '../prizes/types.js';
import { finishReport, joined, type DraftColumn } from '../table.js';
import type { Report, Row } from '../types.js';
import { readView } from '../view.js';
import { recipientsOf, chosenBy, stationeryOf, type StationeryOptions } from './people.js';

/** What `certificates` takes. */
export interface CertificateOptions extends StationeryOptions, Pick<TableOptions, 'tiebreaks'> {
  /**
   * The kind of certificate. Default: `'rank'` once the event is complete, and `'participation'` until then.
   *
   * - `participation`: for everyone who takes part, without any result.
   * - `rank`: with the place, the score and any saved prize that was won.
   * - `prize`: like `rank`, but only for the players and teams who win a saved prize.
   */
  kind?: 'participation' | 'rank' | 'prize';
  /** With `'rank'`: prints only this many top places. */
  top?: number;
}

const KINDS = ['participation', 'rank', 'prize'] as const;

function ordinal(number: number): string {
  const isTeen = Math.floor(number / 10) % 10 === 1;
  return `${number}${(isTeen ? undefined : ['th', 'st', 'nd', 'rd'][number % 10]) ?? 'th'}`;
}

const prizeText = ({ place, category }: Pick<Prize, 'place' | 'category'>): string =>
  `${ordinal(place)} prize, ${category}`;

const trophyText = ({ name, place, category }: Trophy): string => `${name} for ${ordinal(place)} place, ${category}`;

/** Money that a player or a team wins. */
interface Winnings extends Omit<Award, 'player'> {
  winner: string;
  category: string | undefined;
}

/**
 * Whether the prize was shared. A certificate then does not name it, because who brought in which prize is only
 * bookkeeping.
 */
function isPooled(own: Winnings, all: readonly Winnings[]): boolean {
  const isShare = ({ amount, prize }: Winnings): boolean => amount !== prize?.amount;
  // Equal shares differ by at most one of the currency's smallest unit.
  if (isShare(own) && all.some(({ prize, amount }) => !prize && Math.abs(amount - own.amount) <= 1)) return true;
  const place = own.prize?.place ?? 0;
  const neighbours = all.filter(
    (it) => it.category === own.category && Math.abs((it.prize?.place ?? NaN) - place) === 1,
  );
  return neighbours.some((other) =>
    other.amount === own.amount ? isShare(own) || isShare(other) : isShare(own) && isShare(other),
  );
}

/** The prizes to name on each winner's certificate. A trophy that still depends on a tie appears on none. */
function honours(money: readonly Winnings[], trophies: readonly Trophy[] = []): Map<string, string[]> {
  const texts = new Map<string, string[]>();
  const add = (winner: string, text: string): unknown => texts.set(winner, [...(texts.get(winner) ?? []), text]);
  for (const trophy of trophies) if (trophy.winner !== undefined) add(trophy.winner, trophyText(trophy));
  for (const winnings of money) {
    const { winner, prize, category } = winnings;
    // A trophy in the same category is named instead.
    if (trophies.some((it) => it.winner === winner && it.category === category)) continue;
    add(winner, prize && !isPooled(winnings, money) ? prizeText(prize) : joined(['Shared prize', category], ', '));
  }
  return texts;
}

/** The place and dates, such as `Leeds, 5–7 March 2027`. Without a start or end date, the round dates are used. */
function placeAndDays({ city, startDate, endDate, roundDates = [] }: EventDetails): string | undefined {
  const known = roundDates.filter(Boolean);
  const first = readDate(startDate ?? known[0]);
  const last = readDate(endDate ?? known.at(-1));
  const days = first ? daysInWords(first, last) : joined([startDate, endDate !== startDate && endDate], ' – ');
  return given(joined([city, days], ', '));
}

/**
 * The score, such as `with 4½ points in 5 rounds`. It is left out for a bracket, and for several stages, where it would
 * cover only one.
 */
function scoreText({ score }: Standing, [tournament, other]: readonly Tournament[]): string | undefined {
  if (!tournament || other || score <= 0 || !formatRules(tournament.format).ranksByScore) return undefined;
  const { currentRound, scoring } = tournament;
  const teamUnit = scoring.match?.primary === 'game-points' ? 'game point' : 'match point';
  const unit = scoring.match?.between === 'teams' ? teamUnit : 'point';
  const points = `${isInHalves(score) ? halves(score) : score} ${unit}${score > 1 ? 's' : ''}`;
  return `with ${points} in ${currentRound} ${currentRound === 1 ? 'round' : 'rounds'}`;
}

const COLUMNS: DraftColumn[] = [
  { key: 'title', heading: 'Title', type: 'text', optional: true },
  { key: 'name', heading: 'Name', type: 'text' },
  { key: 'club', heading: 'Club', type: 'text', optional: true },
  { key: 'place', heading: 'Place', type: 'text', optional: true },
  { key: 'score', heading: 'Score', type: 'text', optional: true },
  { key: 'prizes', heading: 'Prizes', type: 'text', optional: true },
  { key: 'event', heading: 'Event', type: 'text', optional: true },
  { key: 'when', heading: 'Held', type: 'text', optional: true },
  { key: 'arbiter', heading: 'Arbiter', type: 'text', optional: true },
];

function kindOf(tournaments: readonly Tournament[], options: CertificateOptions): (typeof KINDS)[number] {
  const isComplete = tournaments.every((it) => it.isComplete);
  const usual = isComplete || options.top !== undefined ? 'rank' : 'participation';
  const kind = asChoice(options.kind ?? usual, 'kind', KINDS);
  if (options.top !== undefined && kind !== 'rank') {
    throw new TournamentError('invalid-argument', 'Only certificates of rank can be limited to the top places.');
  }
  if (kind === 'participation' || isComplete) return kind;
  const problem = `A certificate of ${kind} needs the final standings, and the event is not complete.`;
  throw new TournamentError('results-missing', problem, { remedyFields: { kind: 'participation' } });
}

/**
 * A certificate for everyone who took part in a tournament or a list of stages, except expelled players. A team gets
 * one, and so does each of its members. `toHTML` prints each on its own landscape sheet.
 */
export function certificates(event: Ranked, options: CertificateOptions = {}): Report {
  const tournaments = tournamentsOf(event);
  asOptions(options, 'certificates', ['kind', 'top', 'tiebreaks', 'paper', 'players']);
  const stationery = stationeryOf('certificates', options);
  const top = optional(options.top, (it) => asInteger(it, 'top', 1, MAX_PLAYERS)) ?? Infinity;
  const kind = kindOf(tournaments, options);
  const isChosen = chosenBy(options, tournaments);
  const { tiebreaks } = options;
  const [first] = tournaments;
  const { details } = first;
  const view = readView(first, { round: 0 });

  const entrants = entrantsOf(event, { tiebreaks });
  const hasPrizes = kind === 'prize' || (kind === 'rank' && savedFunds(event).length > 0);
  const won: Partial<PrizeDistribution> = hasPrizes ? awardPrizes(event, { tiebreaks }) : {};
  const ofPlayers = honours(
    won.awards?.map((it) => ({ ...it, winner: it.player, category: it.prize?.category })) ?? [],
    won.trophies,
  );
  const ofTeams = honours(won.teamAwards?.map((it) => ({ ...it, winner: it.team })) ?? [], won.teamTrophies);
  const sharing = new Map<number, number>();
  for (const { standing } of entrants) sharing.set(standing.rank, (sharing.get(standing.rank) ?? 0) + 1);

  const common: Row = { event: given(details.name), when: placeAndDays(details), arbiter: given(details.chiefArbiter) };
  const receivers = entrants.filter(({ player: { id }, standing, takesPart }) => {
    if (!isChosen(id) || !takesPart) return false;
    return kind === 'prize' ? ofPlayers.has(id) : standing.rank <= top;
  });
  const rows: Row[] = (kind === 'participation' ? alphabetical(receivers, first) : receivers).flatMap(
    ({ player, standing }) => {
      const { rank } = standing;
      const result: Row = {
        rank,
        place: `${sharing.get(rank) === 1 ? '' : 'shared '}${ordinal(rank)} place`,
        score: scoreText(standing, tournaments),
        prizes: ofPlayers.get(player.id)?.join('; '),
      };
      return recipientsOf(player, view).map(({ person, name, team }) => ({
        id: person.id,
        title: given(person.title),
        name,
        club: team ?? given(person.club),
        ...(kind !== 'participation' && result),
        ...common,
      }));
    },
  );
  const forTeams = options.players === undefined && options.top === undefined ? [...ofTeams] : [];
  rows.push(...forTeams.map(([name, texts]) => ({ name, prizes: texts.join('; '), ...common })));

  const undecided = [...(won.trophies ?? []), ...(won.teamTrophies ?? [])].filter(({ between }) => between);
  const notes = [
    ...undecided.map(
      (trophy) => `${trophyText(trophy)}, will not appear on a certificate until the tie for it is broken.`,
    ),
    ...(rows.length === 0 ? ['There is nobody to print.'] : []),
  ];
  return { ...finishReport(first, { title: 'Certificates', columns: COLUMNS, rows, notes }), stationery };
}
