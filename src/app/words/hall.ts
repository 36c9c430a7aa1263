import { counted, isolated } from './common.js';
import { terms } from './terms.js';

export const hall = {
  title: 'Hall',
  projectorText: 'Pairings and standings in large type. It turns its own pages, and has a clock for the round.',
  openProjector: 'Open the projector view',
  others: 'Phones and other desks',
  noServer:
    'Phones and other desks cannot reach an event that is only in this browser. Save a copy, and open it in the app that this command starts:',
  notOpen:
    'Only this computer can reach the event. To let in phones and other desks, stop wallchart and start it again with --hall, as in:',
  command: 'wallchart serve --hall',
  noNetwork: 'This computer is not in a network. Join the Wi-Fi of the hall, and reload this page.',
  address: 'This computer’s address',
  addressHint: 'It is in several networks. Choose the one that the phones are in.',
  spectators: 'Spectators',
  spectatorsText: 'Anyone in the same network can follow the event at this address. They cannot change anything.',
  printPoster: 'Print a poster',
  get posterTitle() {
    return `Find your ${terms.board}`;
  },
  posterText: 'Join the Wi-Fi of the hall, and scan this for pairings, results and standings.',
  desks: 'Desks',
  get desksText() {
    return `A helper with a desk’s link can enter and correct results, and check ${terms.players} in. The log names the desk.`;
  },
  deskName: 'Name of a new desk',
  suggestedDesk: (number: number) => `Desk ${number}`,
  deskSlip: 'Scan this to enter results. Keep it to yourself.',
  get players() {
    return terms.Players;
  },
  get playersText() {
    return `A ${terms.player} with their own link can report their result. It counts once the opponent or a desk confirms it.`;
  },
  get playerSlip() {
    return `Scan this to find your ${terms.board} and report your result. Keep it to yourself.`;
  },
  linked: (count: number, all: number) =>
    `${count.toLocaleString('en')} of ${counted(all, terms.player)} ${count === 1 ? 'has' : 'have'} a link.`,
  make: 'Make a link',
  makeAll: 'Make the missing links',
  printAll: 'Print all',
  show: 'Show',
  copy: 'Copy the link',
  copied: 'The link is copied.',
  code: (name: string) => `QR code for ${isolated(name)}`,
  revoke: 'Revoke',
  revokeAll: 'Revoke all',
  revokeText: (count: number) =>
    `${count === 1 ? 'The link stops' : `All ${counted(count, 'link')} stop`} working at once, on paper too. What was entered stays, and you can make a new link.`,
  searchForMore: (count: number) => `${counted(count, `more ${terms.player}`)}. Type a name to find them.`,
  revoked: 'Revoked link',
  asSpectator: 'Go on as a spectator',
};

export const phone = {
  get title() {
    return `Find your ${terms.board}`;
  },
  notStarted: 'The first round is not paired yet.',
  get another() {
    return `Find another ${terms.player}`;
  },
  own: 'Back to your own page',
  board: (word: string, number: number) => `${word} ${number}`,
  against: (name: string, side?: string) => `${side ? `${side} against` : 'Against'} ${isolated(name)}`,
  noGame: 'No game',
  rank: 'Rank',
  rankOf: (rank: number, all: number) => `${rank} of ${all}`,
  points: 'Points',
  card: 'Card',
  cardIn: (section: string) => `Card in ${isolated(section)}`,
  drawn: (result: string) => `${result}, a draw`,
  /** `whose` is absent on the player's own page. */
  decided: (result: string, hasWon: boolean, whose?: string) =>
    `${result}, a ${hasWon ? 'win' : 'loss'} for ${whose === undefined ? 'you' : isolated(whose)}`,
  final: (result: string) => `Result: ${result}`,
  ownClaim: (result: string) => `You have reported ${result}.`,
  otherClaim: (result: string) => `Your opponent has reported ${result}.`,
  waiting: 'It counts once your opponent or the desk confirms it.',
  disputed: 'The two sides disagree about the result. Please go to the desk.',
  report: 'Report the result',
  answer: 'Confirm or correct the result',
  change: 'Change your report',
  send: 'Send',
  score: (sides: string) => `Score of ${sides}`,
  scoreHint: 'In this order, such as 3-1.',
  outcome: 'How did the game end?',
  wins: (name: string) => `${isolated(name)} won`,
  draw: 'A draw',
};

export const projector = {
  title: 'Projector',
  tables: { boards: 'Pairings', names: 'Pairings by name', standings: 'Standings' },
  finalStandings: 'Final standings',
  leaders: (title: string, count: number) => `${title}: the first ${count}`,
  entries: 'Entries',
  headings: { number: 'No.', opponent: 'Opponent', rating: 'Rating', side: 'Side' },
  page: (page: number, all: number) => `Page ${page} of ${all}`,
  previous: 'Previous',
  next: 'Next',
  hold: 'Hold',
  fullScreen: 'Full screen',
  settings: 'Set up',
  leave: 'Leave',
  allSections: 'All sections',
  seconds: 'Seconds for each page',
  size: 'Size of the text',
  sizes: [
    [0.6, 'Very small'],
    [0.75, 'Small'],
    [1, 'Medium'],
    [1.3, 'Large'],
    [1.7, 'Very large'],
  ] as [number, string][],
  minutes: 'Minutes for a round',
  minutesHint: 'Without them, the clock counts up.',
  clock: {
    now: 'Time',
    before: 'Starts in',
    running: 'Played',
    left: 'Time left',
    over: 'Time is up',
    paused: 'Paused',
  },
  start: 'Start the clock',
  pause: 'Pause the clock',
  reset: 'Reset the clock',
};

export const samples = {
  title: 'Try a sample',
  text: 'Each is in the middle of a round, with invented names. Change or delete it as you like.',
  kinds: {
    open: ['Chess open', 'A Swiss with 25 players'],
    congress: ['Weekend congress', 'Three sections by rating'],
    league: ['Football league', 'Six clubs, all play all'],
    cup: ['Knockout cup', 'A bracket of 16'],
  },
};
