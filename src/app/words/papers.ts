import { counted, isolated } from './common.js';
import { terms } from './terms.js';

export const print = {
  sheet: 'Sheet',
  /** The names that depend on the game. The other sheets go by the API's. */
  sheetName: (type: string) => ({ pairings: `Pairings by ${terms.board}`, card: `A ${terms.player}'s card` })[type],
  byName: 'Print pairings by name',
  slips: 'Print result slips',
  allSections: 'All sections',
  latest: 'The latest',
  everyone: 'Everyone',
  csv: 'Download CSV',
  html: 'Download as a web page',
  svg: 'Download as a picture',
  onPaper: 'This sheet is laid out on paper. Print it to see it.',
  paper: 'Paper',
  papers: { a4: 'A4', letter: 'US Letter' },
  kind: 'For',
  kinds: { '': 'As usual', participation: 'Taking part', rank: 'A place', prize: 'A prize' },
};

/** A label with its choices, the default first. */
type Choice = [label: string, options: Record<string, string>];

export const sheetOptions = {
  title: 'Options',
  ofTeams: 'Team rules',
  apply: 'Show the table',
  reset: 'Clear the options',
  only: 'Who is listed',
  otherTiebreaks: 'Rank by other tie-breaks',
  tiebreaks: 'Tie-breaks for this table',
  tiebreaksHint: 'The event keeps its own, which are under Settings.',
  /** These three are keyed by the parameters of the API's reports. */
  choices: {
    layout: ['Layout', { '': 'As usual', rounds: 'A column for each round', grid: 'A column for each opponent' }],
    order: ['Order', { '': 'As usual', rank: 'By rank', number: 'By start number' }],
    colors: ['Colours or sides', { '': 'As usual', true: 'Shown', false: 'Left out' }],
    measure: ['Ranked by', { '': 'As usual', percentage: 'Percentage', performance: 'Performance' }],
    sharing: [
      'Tied players',
      { '': 'As saved', equal: 'Share equally', hort: 'Hort system', tiebreaks: 'By tie-break' },
    ],
    rate: ['Rating list', { '': 'By the time control', standard: 'Standard', rapid: 'Rapid', blitz: 'Blitz' }],
    normEvent: [
      'Kind of event',
      {
        '': 'An ordinary event',
        'national-championship': 'National championship',
        'national-team-championship': 'National team championship',
        zonal: 'Zonal',
        'team-championship': 'World or continental team championship',
        'world-cup': 'World Cup',
      },
    ],
  } as Partial<Record<string, Choice>>,
  inputs: {
    minGames: 'Games that a prize needs',
    top: 'Only the first places: how many',
    day: 'Only this day',
    place: 'Only this court or table',
  } as Partial<Record<string, string>>,
  flags: {
    combined: 'One table over all sections',
    ratings: 'Add FIDE performance and rating change',
    stages: 'Leave out the later stages',
    open: 'Only matches without a result',
    byes: 'Draw each bye as a match',
    wholeMatches: 'Also rate games played after a match was won',
    allMisses: 'List every missed norm, and not only the near ones',
  } as Partial<Record<string, string>>,
  /** The sheets whose orders are not those of `choices`. */
  orders: { 'starting-list': { '': 'By start number', name: 'By name' } } as Partial<Record<string, Choice[1]>>,
};

export const standings = {
  views: {
    standings: 'Standings',
    'wall-chart': 'Wall chart',
    teams: 'Team table',
    'board-prizes': 'Board prizes',
    overall: 'All sections and stages',
  },
  view: 'Table',
  after: 'After',
  latest: 'The latest round',
  beforeStages: 'This table leaves out the play-off or final that follows.',
  withStages: 'Show the merged standings',
  whyRank: 'Why this rank?',
  whyRankOf: (name: string) => `Why this rank? ${isolated(name)}`,
};

export const teams = {
  by: 'A team shares a',
  best: 'Members who count',
  minMembers: 'Fewest members',
  quotas: 'Quotas among those who count',
  addQuota: 'Add a quota',
  limit: 'Kind of quota',
  limits: { atLeast: 'At least', atMost: 'At most' },
  count: 'Number of members',
  who: 'Members whose',
  tiebreaks: 'Tie-breaks between teams',
  tiebreaksHint: 'A tie-break of players is added up over the members who count.',
  ownTiebreaks: {
    countback: 'Score of the best member, then the second',
    places: 'Lower sum of the members’ places',
    reserve: 'Score of the best reserve',
  },
};

export const prizes = {
  none: 'No prizes are set yet.',
  add: 'Add prizes',
  edit: 'Edit prizes',
  list: 'Prize fund',
  headings: ['Category', 'For', 'Prizes', ''],
  category: 'Category',
  categoryDefault: 'Overall',
  amounts: 'Money, first place first',
  amount: (place: number) => `Money for place ${place}`,
  addAmount: 'Add an amount',
  trophies: 'Trophies, first place first',
  trophy: 'Trophy',
  trophyName: (place: number) => `Name of the trophy for place ${place}`,
  trophyCount: (count: number) => counted(count, 'trophy', 'trophies'),
  addTrophy: 'Add a trophy',
  emptyPlace: (place: number) => `Place ${place} has no amount. Give it one, or remove its row.`,
  nothingGiven: 'Give at least one amount or one trophy.',
  taken: (name: string) => `There is already a category called “${name}”. Edit that one, or choose another name.`,
  only: 'Who can win them',
  currency: 'Currency',
  currencyExample: 'A code, such as EUR',
  get sharing() {
    return `Tied ${terms.players}`;
  },
  sharings: {
    '': 'As usual',
    equal: 'Share the money equally',
    hort: 'Share by the Hort system',
    tiebreaks: 'Go by tie-break',
  },
  extra: 'These come on top of any other prize',
  eachSection: 'Every section or group gets these prizes',
  forTeams: 'These are for clubs, schools or other groups of players',
  teamsBy: (column: string) => `Teams by ${column.toLowerCase()}`,
  removeText: 'All the prizes of this category are removed.',
};

export const schedule = {
  plan: 'Plan the schedule',
  planAction: 'Plan',
  none: 'Give the courts or tables and the length of a match, and every match gets a time and a place.',
  places: 'Courts or tables',
  placesHint: 'Such as “Court 1-4” or “Centre, North”.',
  placesDefault: 'Court 1-2',
  start: 'Start',
  minutes: 'Minutes for a match',
  rest: 'Minutes of rest',
  hours: 'Opening hours',
  anyTime: 'Always open',
  ownHours: 'Places with other hours',
  addOwnHours: 'Give a place its own hours',
  itsHours: 'Its hours',
  breaks: 'Breaks',
  timeZone: 'Time zone',
  keep: 'Matches that have a time',
  keeps: { times: 'Stay, where they can', order: 'Keep their order', nothing: 'Are planned anew' },
  fromNow: 'Plan nothing before the present time',
  booking: 'Time and place',
  time: 'Time',
  place: 'Place',
  match: 'Match',
  result: 'Result',
  ownMinutes: 'Minutes for this match',
  pinned: 'Keep this when the schedule is planned again',
  started: 'Play has begun',
  postponed: 'Postponed',
  calendar: 'Download the calendar',
  more: 'Hours, breaks and more',
  roundRule: 'Rounds',
  roundRules: {
    '': 'As usual',
    together: 'A round’s matches start together',
    strict: 'Two rounds never overlap',
    free: 'A match waits only for its own sides',
  },
  minutesIn: (section: string) => `Minutes for a match in ${section}`,
  placesIn: (section: string) => `Places for ${section}`,
  allPlaces: 'All',
  noTimes: 'Give no times, and call each match when a place is free',
  next: 'Next matches',
  nextText: 'A place is busy from the start of its match until the result is in. It is then offered the next match.',
  noneNext: 'No match is in play, and none can start now.',
  startMatch: 'Start',
  hasStarted: (match: string) => `Start of ${match}`,
  onlyOpen: 'Only matches without a result',
  clashes: 'Saved, but it clashes',
  replan: 'Plan again around it',
  noneBooked: 'No match has a time or a place yet. “Next matches” says which can start.',
};

export const findings = {
  text: 'The audit looks for anything that the rules forbid, or that a rating officer would ask about.',
  final: 'Also check what the rating report needs',
  none: 'The audit has found nothing.',
  warning: 'Warning',
  breach: 'Needs attention',
  check: 'Check the pairings',
  checking: 'Pairing every round again…',
  agree: (rounds: number) => `${counted(rounds, 'round')} checked. The pairings are those that the rules give.`,
  differs: (round: number, byHand: boolean) =>
    `Round ${round} differs from what the rules give${byHand ? ', as it was paired or changed by hand' : ''}.`,
};

export const publish = {
  file: 'The event’s file',
  fileText: 'One file holds the whole event. It opens in this app on any computer, and in the wallchart command.',
  noCopy: 'No copy has been saved from this browser yet.',
  behind: (count: number) => `${counted(count, 'change')} since the last copy.`,
  current: 'The last copy has every change.',
  rating: 'Rating report',
  ratingText: 'FIDE and most federations take the report as a TRF, one for each section.',
  toCheck: (count: number) => `The audit has ${counted(count, 'finding')} to look at before you send it.`,
  trf: 'Download TRF',
  trf16: 'Download TRF-16 (older programs)',
  pgn: 'Download PGN',
  pgnOf: (round: number) => `PGN of round ${round}`,
  withPrizes: 'With the prizes',
  website: 'Website',
  get websiteText() {
    return `Linked pages of the pairings, the standings and every ${terms.player}. Unpack them, and put them on any web space.`;
  },
  websiteAction: 'Download the website',
};

export const usChess = {
  title: 'US Chess rating report',
  text: 'Member IDs and states come from the entry list’s columns USCF ID and State. No upload has confirmed these files, so check the draft on US Chess’s site.',
  fields: {
    affiliate: 'Affiliate ID',
    director: 'Chief director’s ID',
    assistant: 'Assistant’s ID',
    otherDirectors: 'Other directors’ IDs, with commas',
    state: 'State',
    zip: 'ZIP code',
    country: 'Country, if not the USA',
  },
  ofSection: (id: string) => `Scholastic, Grand Prix and FIDE${id && `: ${id}`}`,
  sectionDirector: 'This section’s director’s ID',
  level: 'Letter of the scholastic level',
  grandPrix: 'Grand Prix points',
  fide: 'FIDE rates it too',
  shorten: 'Cut names that are too long',
  make: 'Check and make the files',
};
