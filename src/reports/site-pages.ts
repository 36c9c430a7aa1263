// The pages that a website has for one tournament, and the frame of every page.
import type { AnyEvent } from '../competition/event.js';
import { formatRules, type Tournament } from '../core/index.js';
import { linkedBracket } from './bracket/svg.js';
import { cardOf } from './card.js';
import { boardList, fixtureList, pairingsByName } from './pairings/lists.js';
import { sheetOf } from './pairings/sheet.js';
import { resultSlips } from './pairings/slips.js';
import { prizePages, type WebsitePrizes } from './prizes/pages.js';
import { readRanking } from './ranking.js';
import { page, section, sentence, type Linker } from './render/html.js';
import { SITE_STYLES, STYLES } from './render/styles.js';
import { scheduleSheets } from './schedule/sheets.js';
import { finalStandingsReport } from './stages.js';
import { standingsReport } from './standings.js';
import { startingList } from './starting-list.js';
import { joined } from './table.js';
import type { RankingOptions, Report } from './types.js';
import { MAX_GRID_PLAYERS, wallChart } from './wall-chart.js';

/** What `website` takes. */
export interface WebsiteOptions extends Omit<RankingOptions, 'round'> {
  /** The prizes to list. Default: the event's saved prizes. `false` leaves them out. */
  prizes?: WebsitePrizes;
}

/** One file of a website. */
export interface Page {
  /** A file name, such as `index.html`. It has only ASCII letters, digits, `-` and `_` before the dot. */
  path: string;
  /** A whole page, which needs no other file. */
  html: string;
}

/** A page before it is linked. */
export interface Draft {
  path: string;
  /** Its label in the menu. */
  label: string;
  report: Report;
  /** Whether the bracket is shown above the report. */
  hasBracket?: boolean;
}

export const draft = (name: string, label: string, report: Report): Draft => ({ path: `${name}.html`, label, report });

/** The sheets of the schedule, if any match has a time. Their files begin with `stem`. */
export const schedulePages = (event: AnyEvent, stem: string): Draft[] =>
  scheduleSheets(event).map(({ by, label, report }) => draft(`${stem}-by-${by}`, label, report));

/** A tournament's position within a site. */
export interface Place {
  /** The prefix of its file names. */
  prefix: string;
  /** The menu of the whole competition. */
  menu: string;
  /** The tournaments that are ranked in one table with it, as `stagesOf` gives them. */
  stages: readonly (readonly Tournament[])[];
  /** The tournaments that share its prizes. Groups share them even before the next stage starts. Default: `stages`. */
  sharing?: Place['stages'];
}

/** The pages of the main menu. The first is also the front page. */
function mainPages(
  tournament: Tournament,
  { prizes, tiebreaks, colors }: WebsiteOptions,
  { stages, sharing = stages }: Place,
): Draft[] {
  const { tableIsFixed, hasBracket } = formatRules(tournament.format);
  const { playerCount, currentRound } = tournament;
  const list = draft('starting-list', 'Starting list', startingList(tournament));
  const isLeague = tableIsFixed && playerCount > 1;
  const fixtures = isLeague ? [draft('fixtures', 'Fixtures', fixtureList(tournament, { colors }))] : [];
  const front = (report: Report): Draft => ({
    ...draft('standings', hasBracket ? 'Bracket' : 'Standings', report),
    hasBracket,
  });
  // The prize pages are built before round 1 too, so that a mistake in the prizes is refused at once.
  const isStaged = stages.length > 1;
  const awards = (
    sharing.flat().length > 1 ? prizePages(sharing, prizes) : prizePages(tournament, prizes, { tiebreaks })
  ).map(({ name, label, report }) => draft(name, label, report));
  const overall = isStaged ? [draft('overall', 'All stages', finalStandingsReport(stages))] : [];
  if (currentRound === 0) return [...(hasBracket ? [front(list.report), list] : [list, ...fixtures]), ...overall];

  const slips = resultSlips(tournament, { colors });
  const layout = playerCount > MAX_GRID_PLAYERS ? 'rounds' : undefined;
  return [
    front(standingsReport(tournament, { tiebreaks, colors })),
    ...overall,
    draft('names', 'Pairings by name', pairingsByName(tournament, { colors })),
    draft('wall-chart', 'Wall chart', wallChart(tournament, { tiebreaks, colors, layout })),
    ...fixtures,
    list,
    ...awards,
    ...(slips.rows.length > 0 ? [draft('slips', 'Result slips', slips)] : []),
  ];
}

export function menu(pages: readonly Pick<Draft, 'path' | 'label'>[], here: string, heading?: string): string {
  const links = pages.map(
    ({ path, label }) => `<a href="${path}"${path === here ? ' aria-current="page"' : ''}>${sentence(label)}</a>`,
  );
  return pages.length > 0 ? `<nav>${heading ? `<span>${heading}</span>` : ''}${links.join('')}</nav>\n` : '';
}

/** For each column of names, the key under which a row holds that player's id. */
const ID_KEYS: Record<string, string> = { name: 'id', white: 'whiteId', black: 'blackId', opponent: 'opponentId' };

export const framed = ({ path, report }: Draft, body: string): Page => ({
  path,
  html: page(joined([report.event, report.title], ': '), body, STYLES + SITE_STYLES),
});

/** A tournament's pages, its front page first, and the path of each player's card. */
export function pagesOf(
  tournament: Tournament,
  options: WebsiteOptions,
  place: Place,
): { pages: Page[]; cards: Map<string, string> } {
  const placed = (it: Draft): Draft => ({ ...it, path: place.prefix + it.path });
  const ranking = readRanking(tournament, options);
  // A competition has one schedule for all its sections.
  const schedule = place.prefix === '' ? schedulePages(tournament, 'schedule') : [];
  const main = [...mainPages(tournament, options, place), ...schedule].map(placed);
  const rounds = Array.from({ length: tournament.currentRound }, (_, index) =>
    placed(draft(`round-${index + 1}`, String(index + 1), boardList(sheetOf(ranking, index + 1)))),
  );
  const cardPages = ranking.lines.map((line) =>
    placed(draft(`player-${line.player.pairingNumber}`, '', cardOf(line, ranking))),
  );
  const cards = new Map(ranking.lines.map(({ player }, index) => [player.id, (cardPages[index] as Draft).path]));
  // A team's members have no cards, and a member's id may equal a team's.
  const linkOf: Linker = (row, key) =>
    row.part === 'game' || row.part === 'member' ? undefined : cards.get(row[ID_KEYS[key] ?? ''] as string);

  const render = (it: Draft): Page => {
    const menus = `${place.menu}${menu(main, it.path)}${menu(rounds, it.path, 'Round')}`;
    const above = it.hasBracket ? linkedBracket(tournament, (id) => cards.get(id)) : '';
    return framed(it, `${menus}${above}${section(it.report, linkOf)}`);
  };
  return { pages: [...main, ...rounds, ...cardPages].map(render), cards };
}
