// The prizes as tables: those that are on offer, and who wins them.
import {
  formatRules,
  quoteAll,
  TournamentError,
  USUAL_BEST,
  type PrizeSharing,
  type SavedPrizeCategory,
} from '../../core/index.js';
import { conditionIn, tournamentsOf, withRatingInUse, type Ranked } from '../../competition/entrants.js';
import { checkTeamColumns } from '../../competition/teams.js';
import { sumText } from '../../text/money.js';
import { identityColumns, scoreHeading, STATUS_COLUMN } from '../participants.js';
import { headingOf } from '../stages.js';
import { finishReport, joined, type DraftColumn } from '../table.js';
import type { Report, Row } from '../types.js';
import { shortTableNote } from '../view.js';
import { award, type Awarded } from './award.js';
import type { Field } from './field.js';
import { groupsOf, total } from './pools.js';
import { currencyOf, savedFunds } from './terms.js';
import { trophyNames } from './trophies.js';
import type { Prize, PrizeOptions, Trophy } from './types.js';

const SHARING_NOTES = {
  equal: 'Players level on score share equally.',
  hort: 'Players level on score share by the Hort system.',
  tiebreaks: 'Tie-breaks decide between players level on score.',
};

function sharingNote({ tournaments, hasTiebreaks }: Field, sharing: PrizeSharing): string {
  const isByPlace = tournaments.every(({ format }) => !formatRules(format).ranksByScore);
  if (isByPlace && (sharing === 'equal' || !hasTiebreaks)) return 'Players who share a place share the money equally.';
  if (sharing === 'equal' || hasTiebreaks) return SHARING_NOTES[sharing];
  return 'There are no tie-breaks, so players level on score share equally.';
}

const describe = ({ category, place }: Pick<Prize, 'category' | 'place'>): string => `${category}, place ${place}`;

/** Under the heading "Trophy", the default name need not be repeated. */
const describeTrophy = (trophy: Trophy): string =>
  trophy.name === 'Trophy' ? describe(trophy) : `${describe(trophy)}: ${trophy.name}`;

const amountColumn = (currency: string | undefined): DraftColumn => ({
  key: 'amount',
  heading: currency ? `Amount (${currency})` : 'Amount',
  type: 'money',
  role: 'total',
  currency,
});

/** One row for each winner's amount and trophy. Someone who has several of either gets a row for each. */
function winnerRows(
  amounts: readonly { winner: string; prize?: Prize | undefined; amount: number }[],
  trophies: readonly Trophy[],
  winners: readonly { winner: string; row: () => Row }[],
): Row[] {
  const byWinner = <T extends { winner?: string }>(items: readonly T[]): Map<string | undefined, T[]> =>
    new Map(groupsOf(items, ({ winner }) => winner).map((own) => [own[0]?.winner, own]));
  const amountsOf = byWinner(amounts);
  const trophiesOf = byWinner(trophies);
  return winners.flatMap(({ winner, row }) => {
    const paid = amountsOf.get(winner) ?? [];
    const won = trophiesOf.get(winner) ?? [];
    return Array.from({ length: Math.max(paid.length, won.length) }, (_, index) => {
      const payment = paid[index];
      const trophy = won[index];
      return {
        ...row(),
        prize: payment && (payment.prize ? describe(payment.prize) : 'share'),
        amount: payment?.amount,
        trophy: trophy && describeTrophy(trophy),
      };
    });
  });
}

function rowsOf({ distribution, field, tables }: Awarded): Row[] {
  const { awards, trophies = [], teamAwards = [], teamTrophies = [] } = distribution;
  const players = winnerRows(
    awards.map((it) => ({ ...it, winner: it.player })),
    trophies,
    field.contenders.map(({ player, row }) => ({ winner: player.id, row })),
  );
  const teams = [...tables].flatMap(([category, table]) =>
    winnerRows(
      teamAwards.filter((it) => it.category === category).map((it) => ({ ...it, winner: it.team })),
      teamTrophies.filter((it) => it.category === category),
      table.map(({ name, rank, score }) => ({ winner: name, row: () => ({ part: 'team', rank, name, score }) })),
    ),
  );
  return [...players, ...teams];
}

function trophyNotes({ distribution: { trophies = [], teamTrophies = [] }, field }: Awarded): string[] {
  if (trophies.length + teamTrophies.length === 0) return [];
  const rows = new Map(field.contenders.map(({ player, row }) => [player.id, row]));
  const noteOn = (trophy: Trophy, nameOf: (winner: string) => string): string[] => {
    if (trophy.winner !== undefined) return [];
    const what = `${describe(trophy)} (${trophy.name === 'Trophy' ? 'trophy' : trophy.name})`;
    return [
      trophy.between ? `Not decided: ${what} may go to ${quoteAll(trophy.between, nameOf)}.` : `Not awarded: ${what}.`,
    ];
  };
  const isUndecided = [...trophies, ...teamTrophies].some(({ between }) => between);
  const rule = 'Trophies go by tie-break, and are never shared.';
  return [
    isUndecided ? `${rule} Where the tie-breaks leave a tie, another tie-break, lots or a play-off must decide.` : rule,
    ...trophies.flatMap((trophy) => noteOn(trophy, (id) => String(rows.get(id)?.().name))),
    ...teamTrophies.flatMap((trophy) => noteOn(trophy, (name) => name)),
  ];
}

/** The result of `awardPrizes` as a report: the players in order of rank, and then the teams. */
export function prizeList(event: Ranked, options: PrizeOptions = {}): Report {
  const awarded = award(event, options, 'prizeList');
  const { distribution, field, funds } = awarded;
  const { awards, unawarded, teamAwards = [], trophies, teamTrophies, currency } = distribution;
  const { history, words } = field.view;
  const hasTrophies = (trophies ?? teamTrophies) !== undefined;
  const hasMoney = !hasTrophies || funds.some(({ categories }) => categories.some(({ amounts }) => amounts?.length));
  const rules = new Set(funds.map(({ sharing }) => sharingNote(field, sharing)));
  const paid = total([...awards, ...teamAwards].map(({ amount }) => amount));
  return finishReport(field.heading, {
    title: `Prizes ${field.when}`,
    columns: [
      { key: 'rank', heading: 'Rank', type: 'integer' },
      ...identityColumns(history, words.name),
      { key: 'score', heading: scoreHeading(history), type: 'points' },
      hasMoney && { key: 'prize', heading: 'Prize', type: 'text' },
      hasMoney && amountColumn(currency),
      hasTrophies && { key: 'trophy', heading: 'Trophy', type: 'text' },
      STATUS_COLUMN,
    ],
    rows: rowsOf(awarded),
    notes: [
      ...(hasMoney ? [`Total ${sumText(paid, currency)}. ${[...rules].join(' ')}`] : []),
      ...field.tournaments.flatMap(shortTableNote),
      ...unawarded.map((prize) => `Not awarded: ${describe(prize)} (${sumText(prize.amount, currency)}).`),
      ...trophyNotes(awarded),
    ],
  });
}

/** Who can win the prizes of a category, in words. */
function openTo(event: Ranked, { only, teams, extra }: SavedPrizeCategory): string {
  const words = (condition: string): string => conditionIn(event, condition).words;
  const quotas = (teams?.quotas ?? []).map(({ condition, atLeast, atMost }) =>
    joined(
      [
        atLeast !== undefined && `at least ${atLeast}`,
        atMost !== undefined && `at most ${atMost}`,
        `(${words(condition)})`,
      ],
      ' ',
    ),
  );
  const parts = [
    teams && `teams by ${teams.by}, best ${teams.best ?? USUAL_BEST}`,
    teams?.minMembers !== undefined && `${teams.minMembers} or more members`,
    ...quotas,
    only === undefined ? !teams && 'everyone' : words(only),
    extra && 'on top of other prizes',
  ];
  return joined(parts, '; ');
}

/** Whether no player meets the condition, which reveals a misspelt club or an empty column. */
function fitsNobody(event: Ranked, only: string | undefined): boolean {
  const players = tournamentsOf(event).flatMap((it) => it.players.map((player) => withRatingInUse(player, it)));
  if (only === undefined || players.length === 0) return false;
  const condition = conditionIn(event, only);
  return !players.some((player) => condition.holds(player) || condition.isOpen(player));
}

/** A category that does not fit the entries is still listed, so that it can be found and corrected. */
function describeCategory(event: Ranked, category: SavedPrizeCategory): { openTo: string; note?: string } {
  const { name, only, teams } = category;
  try {
    if (teams) checkTeamColumns(event, teams);
    const note = fitsNobody(event, only) ? `No player in the event meets the condition of ${name}.` : undefined;
    return { openTo: openTo(event, category), note };
  } catch (error) {
    if (!(error instanceof TournamentError)) throw error;
    return { openTo: only ?? '', note: `${name} cannot be awarded. ${error.describe()}` };
  }
}

/** The event's saved prizes, as they would be announced, with a row for each place in each category. */
export function prizeFund(event: Ranked): Report {
  const funds = savedFunds(event);
  const currency = currencyOf(funds);
  const categories = funds.flatMap((fund) => fund.categories);
  const descriptions = funds.flatMap((fund) => fund.categories.map((it) => describeCategory(fund.event, it)));
  const rules = new Set(funds.map(({ sharing }) => sharing && SHARING_NOTES[sharing]));
  const rows = categories.flatMap((category, at) => {
    const { name, amounts = [] } = category;
    const trophies = trophyNames(category);
    return Array.from({ length: Math.max(amounts.length, trophies.length) }, (_, index) => ({
      ...(index === 0 && { part: 'first', openTo: descriptions[at]?.openTo }),
      category: name,
      place: index + 1,
      amount: amounts[index],
      trophy: trophies[index],
    }));
  });
  const sum = total(categories.flatMap(({ amounts = [] }) => amounts));
  return finishReport(headingOf([event].flat(), tournamentsOf(event)[0]), {
    title: 'Prize fund',
    columns: [
      { key: 'category', heading: 'Category', type: 'text', role: 'label' },
      { key: 'place', heading: 'Place', type: 'integer' },
      { ...amountColumn(currency), optional: true },
      { key: 'trophy', heading: 'Trophy', type: 'text', optional: true },
      { key: 'openTo', heading: 'Open to', type: 'text' },
    ],
    rows,
    notes: [
      categories.length === 0 && 'No prizes are saved.',
      ...descriptions.flatMap(({ note }) => note ?? []),
      sum > 0 && joined([`Total ${sumText(sum, currency)}.`, ...rules], ' '),
    ].filter((note) => note !== false),
  });
}
