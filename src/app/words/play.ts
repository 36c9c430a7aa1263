import { counted, isolated } from './common.js';
import { terms } from './terms.js';

export const rounds = {
  title: (round: number, of: number | undefined) => `Round ${round}${of ? ` of ${of}` : ''}`,
  leg: (round: string, leg: number) => `${round}, leg ${leg}`,
  notStarted: 'Before round 1',
  get tooFew() {
    return `Enter at least two ${terms.players}, and then pair the first round.`;
  },
  ready: (count: number) => `${counted(count, 'entry', 'entries')}. Add any byes, and then pair the first round.`,
  get toPlayers() {
    return `Go to the ${terms.players}`;
  },
  pair: (round: number) => `Pair round ${round}`,
  pairNext: 'Pair the next matches',
  pairReady: 'Pair all sections that are ready',
  startStage: (id: string) => `Start ${id}`,
  toStandings: 'Final standings',
  showRound: (round: number) => `Show round ${round}`,
  printBoards: 'Print pairings',
  progress: (done: number, all: number) => `${done} of ${counted(all, 'result')} in`,
  overdue: (round: number) => `Round ${round} lacks results`,
  onlyMissing: 'Only missing results',
  get goToBoard() {
    return `Go to ${terms.board}`;
  },
  get noSuchBoard() {
    return `No such ${terms.board} is listed here.`;
  },
  keys: (first: string, second: string) => [
    ['1', `${first} wins`],
    ['=', 'draw (or 5)'],
    ['0', `${second} wins`],
    ['+ −', 'forfeits'],
    ['↑ ↓', 'move'],
    ['Enter', 'more'],
  ],
  scoreKeys: 'Type the score, such as 3-1, and press Enter. Type +- or -+ for a forfeit.',
  shootoutKeys: 'A draw with a shoot-out is 1-1p4-3.',
  get boards() {
    return terms.Boards;
  },
  get board() {
    return terms.Board;
  },
  result: 'Result',
  state: 'State',
  resultOf: (board: number) => `Result of ${terms.board} ${board}`,
  boardLabel: (board: number, sides: string) => `${terms.Board} ${board}, ${sides}`,
  entryLabel: (result: string, match: string) => `${result} on ${match}`,
  points: (score: string) => `${score} ${['½', '1'].includes(score) ? 'pt' : 'pts'}`,
  forfeit: (result: string) => `${result} forfeit`,
  more: 'More',
  games: 'Games',
  unsent: 'Press Enter',
  undecided: { winner: 'Winner to come', loser: 'Loser to come', unknown: 'Not known yet' },
  states: {
    adjourned: 'Adjourned',
    reported: 'Reported',
    disputed: 'Disputed',
    postponed: 'Postponed',
    playing: 'Playing',
    'if-needed': 'If needed',
  } as Partial<Record<string, string>>,
  withoutGame: 'Without a game',
  byes: {
    'half-bye': 'Half-point bye',
    'zero-bye': 'Zero-point bye',
    'full-bye': 'Full-point bye',
    'pairing-bye': 'Bye from the pairing',
  },
  notPaired: 'Not paired',
  noShows: 'These missed the last round without notice. Tick those who have left, so that nobody waits for them.',
  withdrawName: (name: string) => `Withdraw ${name}`,
};

export const repair = {
  tools: 'Repair by hand, and other tools',
  get swap() {
    return `Swap two ${terms.players}`;
  },
  swapText: 'Each takes the other’s seat. Two opponents change sides.',
  get first() {
    return `First ${terms.player}`;
  },
  get second() {
    return `Second ${terms.player}`;
  },
  get addBoard() {
    return `Add a ${terms.board}`;
  },
  addBoardText: 'Both must be without a game in the latest round.',
  byHand: 'Pair by hand',
  byHandText: 'List the pairs in order. Whoever is left out has no game in this round.',
  boardSide: (board: number, side: string) => `${terms.Board} ${board}, ${side}`,
  bye: 'Bye',
  nobody: 'Nobody',
  pairAll: 'Pair all rounds',
  pairAllText: 'Every round is paired now, and results can then come in any order.',
  unpair: (round: number) => `Unpair round ${round}`,
  unpairText: 'The round’s pairings are taken back, and it can be paired again.',
  finish: 'Finish the event',
  finishText: 'The event ends after the latest round that is paired.',
  whyRound: 'How this round was paired',
  whyNot: 'Why do two not meet?',
  explain: 'Explain',
  importResults: 'Import results',
  resultLines: 'Results',
  resultLinesHint: 'One to a line, such as “3 1-0” for board 3. The games of a PGN file are read too.',
  openPGN: 'Open a PGN file',
};

export const match = {
  title: (round: number, board: number) => `Round ${round}, ${terms.board} ${board}`,
  inSentence: (round: string, board?: string) => `round ${round}${board ? `, ${terms.board} ${board}` : ''}`,
  current: (result: string) => `The result is ${result}.`,
  claim: (name: string, score: string) => `${isolated(name)} reports ${score}.`,
  confirm: 'Accept this report',
  discardReports: 'Discard what was reported',
  result: 'Result',
  newResult: 'New result',
  wins: (name: string) => `${isolated(name)} wins`,
  draw: 'Draw',
  winsByForfeit: (name: string) => `${isolated(name)} wins by forfeit`,
  bothForfeit: 'Neither came',
  bothLose: 'Both lose',
  odd: 'By the arbiter’s ruling',
  adjourned: 'Adjourned',
  none: 'No result',
  scoreHint: 'Such as 3-1, or 1-1p4-3 after a shoot-out, or 11-9,8-11,11-5. A forfeit is +- or -+.',
  unrated: 'Played, but not to be rated',
  ratingOnly: 'Correct it for rating only',
  save: 'Save the result',
  correct: 'Correct the result',
  clear: 'Clear the result',
  affects: 'What this affects',
  chooseFirst: 'Give the new result to see it.',
  clears: (count: number) => `${counted(count, 'later result')} must be cleared. You will be asked first.`,
  laterRounds: 'Later rounds stay as they were paired.',
  noRankChanges: 'No score or rank changes.',
  move: (name: string, scores: readonly string[], ranks: readonly number[]) =>
    `${isolated(name)}: ${[
      scores[0] !== scores[1] && `score from ${scores.join(' to ')}`,
      ranks[0] !== ranks[1] && `rank from ${ranks.join(' to ')}`,
    ]
      .filter(Boolean)
      .join(', ')}.`,
  why: 'Why this opponent?',
  reverse: 'Colours were reversed',
  reverseText: 'Use this if the two have played with each other’s colours.',
  reverseSides: 'Sides were reversed',
  reverseSidesText: 'Use this if the second side was at home, or went first. Each side keeps its score.',
  get removeBoard() {
    return `Remove the ${terms.board}`;
  },
  removeBoardText: 'Both are left without a game in this round.',
  games: 'Games and line-ups',
  game: (number: number) => `Game ${number}`,
  whiteFirst: 'In each game, White is named first.',
  swapColors: (number: number) => `Game ${number} had the other colours`,
  useGames: 'The colours change from game to game, so enter a single game under “Games and line-ups”.',
  drawWonBy: (name: string) => `Draw, and ${isolated(name)} goes through`,
  saveGames: 'Save the games',
  lineUp: 'Line-up',
  lineUpOf: (team: string) => `Line-up of ${isolated(team)}`,
  saveLineUp: 'Save the line-up',
  seat: (board: number) => `Board ${board}`,
  emptySeat: 'Nobody',
  team: 'Team',
  noLineUp: 'Not given yet',
  noMatches: 'Line-ups are given once a round is paired.',
  bracketHint: 'Choose a match to enter its result.',
  bracketEmpty: 'The bracket appears once there are two entries.',
  parts: {
    winners: 'Main draw',
    losers: 'Losers’ bracket',
    'third-place': 'Third place',
    places: 'Lower places',
    'grand-final': 'Grand final',
    reset: 'Reset',
  },
};

export const log = {
  title: 'Log',
  onlyInterventions: 'Only corrections and other interventions',
  headings: ['Time', 'Change', 'By'],
  empty: 'Nothing has been changed yet.',
  older: 'Older changes',
  newer: 'Newer changes',
  actors: { chief: 'Chief arbiter', desk: 'Desk' } as Partial<Record<string, string>>,
};
