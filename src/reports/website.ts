// The website of a tournament, or one site for all the sections of a competition.
import { isCompetition, type AnyEvent, type Competition, type Section } from '../competition/index.js';
import { asOptions, TournamentError } from '../core/index.js';
import { sectionStems } from '../competition/event.js';
import { everyoneByName, sectionList } from './competition.js';
import { section } from './render/html.js';
import { draft, framed, menu, pagesOf, schedulePages, type Page, type WebsiteOptions } from './site-pages.js';
import { checkCall } from './view.js';

const OPTIONS = ['tiebreaks', 'colors', 'prizes'];

/** With more sections than this, as with quads, the front page lists them and the menu does not. */
const MAX_SECTIONS_IN_MENU = 12;

function competitionSite(competition: Competition, options: WebsiteOptions): Page[] {
  const { sections } = competition;
  if (
    options.prizes &&
    sections.some(({ id }) => competition.stagesOf(id, 'declared').flat().length < sections.length)
  ) {
    const problem =
      'Each section has its own prizes, so one list cannot be given for all. Save the prizes with each section.';
    throw new TournamentError('invalid-argument', problem, { remedy: 'setPrizes' });
  }
  const stems = sectionStems(sections);
  const front = (id: string): string => `${stems.get(id) ?? ''}.html`;
  const home = draft('index', 'Sections', sectionList(competition));
  const players = draft('index-by-name', 'Find your name', everyoneByName(competition, { colors: options.colors }));
  const whole = [home, players, ...schedulePages(competition, 'index')];
  const menuOf = (here: string, own?: Section): string => {
    const listed = sections.length > MAX_SECTIONS_IN_MENU ? sections.filter(({ id }) => id === own?.id) : sections;
    return menu([...whole, ...listed.map(({ id }) => ({ path: front(id), label: id }))], here);
  };
  const sites = new Map(
    sections.map((own) => {
      checkCall('website', own.tournament, options, OPTIONS);
      const place = {
        prefix: `${stems.get(own.id) ?? ''}_`,
        menu: menuOf(front(own.id), own),
        stages: competition.stagesOf(own.id),
        sharing: competition.stagesOf(own.id, 'declared'),
      };
      return [own.id, pagesOf(own.tournament, options, place)];
    }),
  );
  const overviews = whole.map((it) => {
    const table = section(it.report, ({ section: id, id: player, opponentId }, key) => {
      const cards = sites.get(id as string)?.cards;
      if (key === 'section') return cards && front(id as string);
      if (key === 'name') return cards?.get(player as string);
      return key === 'opponent' ? cards?.get(opponentId as string) : undefined;
    });
    return framed(it, menuOf(it.path) + table);
  });
  return [
    ...overviews,
    ...[...sites].flatMap(([id, { pages }]) => [{ path: front(id), html: pages[0]?.html ?? '' }, ...pages]),
  ];
}

/**
 * Builds all of an event's pages, linked to each other: the standings, each round's pairings, the wall chart, the
 * starting list and everyone's card. A competition has these for each section, plus a list of its sections and a list
 * of everyone by name. Write them into one folder. The front page is `index.html`.
 */
export function website(event: AnyEvent, options: WebsiteOptions = {}): Page[] {
  if (isCompetition(event)) return competitionSite(event, asOptions(options, 'website', OPTIONS));
  checkCall('website', event, options, OPTIONS);
  const { pages } = pagesOf(event, options, { prefix: '', menu: '', stages: [[event]] });
  return [{ path: 'index.html', html: pages[0]?.html ?? '' }, ...pages];
}
