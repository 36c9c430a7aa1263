import { counted, isolated } from './common.js';
import { terms } from './terms.js';

export const fields = {
  name: 'Name',
  surname: 'Surname',
  givenName: 'Given name',
  rating: 'Rating',
  nationalRating: 'National rating',
  pairingRating: 'Assigned rating for pairing',
  prizeRating: 'Assigned rating for prizes',
  housePlayer: 'House player: paired only to make the field even',
  fideId: 'FIDE ID',
  title: 'Title',
  number: 'Start number',
  board: 'Board in the team',
  byes: 'Byes',
  id: 'Own ID',
  federation: 'Federation',
  club: 'Club',
  sex: 'Sex',
  birthDate: 'Date of birth',
  team: 'Team',
  section: 'Section',
  get fixedBoard() {
    return `Fixed ${terms.board === 'match' ? 'match number' : terms.board}`;
  },
  womenTitle: 'Women’s title',
  k: 'K factor',
};

/** A field's label. A column of the organiser's own goes by its heading. */
export const fieldName = (key: string): string =>
  Object.hasOwn(fields, key) ? fields[key as keyof typeof fields] : key;

const MOST_NAMED = 8;

export const conditions = {
  everyone: 'Everyone',
  add: 'Add a condition',
  joiner: 'Joined to the condition before by',
  joiners: { and: 'and', or: 'or' },
  column: 'What is compared',
  columns: { rating: 'Rating', age: 'Age', birthDate: 'Born', sex: 'Sex', title: 'Title' },
  sign: 'Comparison',
  numberSigns: { '<': 'is under', '<=': 'is at most', '>=': 'is at least', '>': 'is over' },
  dateSigns: { '>=': 'in or after', '>': 'after', '<=': 'in or before', '<': 'before' },
  ratedSigns: { unrated: 'is missing', rated: 'is known' },
  equalSigns: { '=': 'is', '!=': 'is not' },
  value: 'Value',
  sexes: { w: 'female', m: 'male' },
  year: 'Year',
  on: 'on',
  cutOff: 'Day on which the age is taken',
  orFirst: '“A and B or C” takes those who meet A, and also B or C.',
  metBy(names: readonly string[], all: number) {
    const shown = names.slice(0, MOST_NAMED).map(isolated).join(' · ') + (names.length > MOST_NAMED ? ' …' : '');
    return `This fits ${names.length || 'none'} of the ${counted(all, 'entry', 'entries')}${shown ? `: ${shown}` : '.'}`;
  },
};

export const entries = {
  label: 'Entries',
  get hint() {
    return `Paste from a spreadsheet, or type one name to a line. You can also add ${terms.players} later.`;
  },
  teamHint: 'One line for each member, with a column that is headed Team.',
  get example() {
    return terms.areTeams
      ? 'Riverside\nHilltop\nOld Town'
      : 'Name\tRating\tClub\nAlder, Ann\t1850\tRiverside\nBirch, Bo\t1620\tHilltop';
  },
  teamExample: 'Team\tName\tRating\nRiverside\tAlder, Ann\t1850\nRiverside\tBirch, Bo\t1620',
  open: 'Open a list (CSV)',
  headings: 'First line',
  headingChoices: { '': 'Work it out', '1': 'Headings', '0': 'An entry' },
  dates: 'Dates',
  dateChoices: { '': 'Work it out', 'day-first': 'Day first', 'month-first': 'Month first' },
  column: (position: number, heading: string) => `Column ${position}${heading && `: ${heading}`}`,
  kept: 'Keep as a note',
  preview: 'Preview',
  found: (count: number, sections: number) =>
    counted(count, 'entry', 'entries') + (sections > 1 ? ` in ${sections} sections` : ''),
  members: 'Members',
};

export const players = {
  get add() {
    return `Add a ${terms.player}`;
  },
  title: (count: number) => `${terms.Players} (${count.toLocaleString('en')})`,
  byLimits: 'As the list or the sections’ limits say',
  addList: 'Add a list',
  addListAction: 'Add these entries',
  filter: 'Filter',
  order: 'Order',
  orders: { number: 'Start number', name: 'Name' },
  number: 'No.',
  notes: 'Notes',
  none: 'Nobody is entered yet.',
  nameHint: 'For FIDE events, write Surname, Given name.',
  birthHint: 'Such as 2014-05-17, or 2014.',
  sexes: { '': 'Not given', w: 'Female', m: 'Male' },
  otherData: 'Other data',
  addData: 'Add a field',
  dataKey: 'Field',
  dataExample: 'School',
  dataValue: 'Value',
  members: 'Members in board order, one to a line',
  missed: 'Rounds already paired count as',
  missedChoices: { '': 'Absent, with no points', 'half-bye': 'Half-point byes', 'zero-bye': 'Zero-point byes' },
  asScored: 'The points scored so far',
  byeNote: (kind: string, round: number) => `${kind}, round ${round}`,
  bans: 'Kept apart',
  ban: 'Keep apart',
  banGroup: 'Keep clubs apart',
  get banGroupText() {
    return `${terms.Players} of one club are not paired with each other. You can also go by another column of the entry list.`;
  },
  column: 'Those with the same',
  from: 'From',
  banText: 'With several, none of them meets any of the others, as with brothers and sisters.',
  banRounds: 'Only in rounds',
  banRoundsHint: 'With none ticked, it holds in every round.',
  gap: 'Largest difference in score',
  gapHint: 'They also meet if keeping them apart would pair scores that differ by more. You may leave it empty.',
  strength: 'They meet',
  strengths: { never: 'Never', avoid: 'Only if it cannot be helped' },
  inRounds: (rounds: readonly number[]) => `in ${rounds.length > 1 ? 'rounds' : 'round'} ${rounds.join(', ')}`,
  lift: 'Lift the ban',
};

export const player = {
  get gone() {
    return `This ${terms.player} is no longer in the event.`;
  },
  rank: (rank: number, score: string) => `Rank ${rank}, with a score of ${score}`,
  toBoard: (round: number, board: number) => `Round ${round}, ${terms.board} ${board}`,
  bye: 'Give a bye',
  byeKind: 'Kind of bye',
  cancelBye: 'Cancel the bye',
  withdraw: 'Withdraw',
  withdrawText: 'They are not paired again, and their results stay.',
  fiftyPercent: 'Their games count for nobody if they have played under half (FIDE’s 50% rule)',
  rejoin: 'Rejoin',
  rejoinText: 'They are paired again from the next round.',
  reenter: 'Re-enter',
  reenterText: 'They give up their score and start again with byes. They meet no earlier opponent.',
  move: 'Move to another section',
  moveTo: 'To section',
  moveAction: 'Move',
  more: 'More actions',
  adjust: 'Penalty or bonus',
  points: 'Points',
  pointsHint: 'Below zero for a penalty, such as -0.5.',
  because: 'Reason',
  becauseHint: 'It is printed below the standings.',
  secondary: (primary?: string) => (primary === 'game-points' ? 'Match points' : 'Game points'),
  fromRound: 'Counts from round',
  standingsOnly: 'Only in the standings, and not for pairing',
  expel: 'Expel',
  expelText: 'They are withdrawn, and leave the standings and the prizes.',
  replace: 'Replace',
  replaceText: 'A newcomer takes over this seat, with its start number and its results.',
  renumber: 'Exchange start numbers',
  with: 'With',
  away: 'Times away',
  awayHint: 'The schedule avoids these times.',
  removeText: 'Only someone who has never been paired can be removed. Withdraw anyone else.',
  erase: 'Erase personal data',
  eraseText:
    'The data is erased from the event and its log, and the results stay. Neither this nor any earlier change can then be undone.',
  eraseMember: 'Erase',
  eraseWhat: 'What to erase',
  eraseAll: 'The name and all other personal data',
  roster: 'Members',
  addMember: 'Add a member',
  removeMemberText: 'They leave the team’s list of members.',
  back: 'Back to the screen',
};

export const checkIn = {
  title: (round: number) => `Check-in for round ${round}`,
  closed: 'Open check-in to tick off who has come. Only they are then paired.',
  over: 'No round is left to check in for.',
  open: 'Open check-in',
  close: 'Close check-in',
  all: 'Tick everyone',
  allText: (count: number) =>
    `This checks in the ${count} who are not ticked yet. You can then untick anyone who is missing.`,
  counts: (present: number, awaited: number) => `${present} present, ${awaited} not here yet`,
  absent: 'Those who have not come',
  rules: { 'leave-out': 'Leave them out of this round', withdraw: 'Withdraw them', pair: 'Pair them all the same' },
  excused: 'Has a bye',
  checkedIn: (name: string) => `Check-in of ${isolated(name)}`,
};

export const fide = {
  title: 'FIDE list',
  text: 'Download the rating list in TXT format from ratings.fide.com, unpack it, and open it here. It stays on this computer.',
  open: 'Open the FIDE list',
  rate: 'Rating',
  rates: { standard: 'Standard', rapid: 'Rapid', blitz: 'Blitz' },
  query: 'Name or FIDE ID',
  search: 'Search',
  searching: 'Reading the list…',
  found: (shown: number, total: number) => (shown < total ? `The first ${shown} of ${total}` : `${total} found`),
  entered: 'Entered',
  compare: 'Compare the entries with the list',
  agree: 'Everyone who has a FIDE ID agrees with the list.',
  differences: 'Differences',
  headings: ['Player', 'Field', 'In the event', 'In the list'],
  none: 'none',
  unmatched: (count: number) => `${counted(count, 'player')} could not be matched by FIDE ID.`,
  apply: 'Take over these changes',
  reason: 'FIDE’s rating list',
};
