import { counted, dateAndTime, isolated } from './common.js';
import { terms } from './terms.js';

export const shell = {
  skip: 'Skip to the content',
  sections: 'Sections',
  onlyHere: 'This event exists only in this browser.',
  saveCopy: 'Save a copy',
  get find() {
    return `Find a ${terms.player}`;
  },
  findLabel: 'Name, club or start number',
  nobody: 'Nobody fits that.',
  whereabouts: (number: number, board: number | undefined) =>
    `No. ${number}${board === undefined ? '' : `, ${terms.board} ${board}`}`,
  undo: 'Undo',
  undoTitle: 'Undo your last change',
  undoAction: 'Undo this change',
  broken: 'This screen could not be shown. Nothing that was saved is lost.',
  reload: 'Reload the page',
  screens: {
    get players() {
      return terms.Players;
    },
    'check-in': 'Check-in',
    rounds: 'Rounds',
    'line-ups': 'Line-ups',
    bracket: 'Bracket',
    standings: 'Standings',
    schedule: 'Schedule',
    prizes: 'Prizes',
    print: 'Print',
    findings: 'Findings',
    publish: 'Save and publish',
    sections: 'Sections and stages',
    settings: 'Settings',
    log: 'Log',
  },
};

export const status = {
  saving: 'Saving…',
  savedMark: 'Saved',
  notSaved: 'Not saved',
  idle: 'Up to date',
  unchanged: 'There was nothing to change.',
  saved: (what: string) => `Saved. ${what}`,
  pending: (what: string, count: number) => `Saving… ${count > 1 ? counted(count, 'change') : what}`,
  stalled: (count: number) => `No connection: ${counted(count, 'change')} not saved yet. Trying again…`,
  cutOff: 'No connection. Trying again…',
  someRefused: (count: number) => `${counted(count, 'change')} not saved`,
  refused: (what: string) => `Not saved: ${what}`,
  savedWithRemarks: (what: string) => `Saved, with a remark: ${what}`,
  existing: (result: string) => `The saved result is ${result}.`,
  matchChanged: 'The pairing has changed meanwhile, and this match is no longer part of it.',
  resultsInTheWay: 'These results are in the way, and have to be cleared first:',
  result: (round: string, sides: string, result = 'in play') => `${round}: ${sides}, ${result}`,
  clearFirst: (count: number) => `Clear ${counted(count, 'result')} and go ahead`,
  leftOver: (time: number) =>
    `It was entered on ${dateAndTime(time)}, and the page was closed before it was saved. Check that it is still right.`,
  goesThrough: (name: string) => `${isolated(name)} goes through`,
  hadBlack: (name: string) => `${isolated(name)} had Black, and goes through`,
  saveNow: 'Save it now',
  dismiss: 'Dismiss',
  tryAgain: 'Try again',
  insist: {
    force: 'Go ahead anyway',
    correct: 'Replace the result',
    relax: 'Pair with the fewest rules broken',
    discardResults: 'Go ahead and discard the results',
    discardSchedule: 'Go ahead and discard the schedule',
    skipUnmatched: 'Skip the games that fit no board',
    playOffs: 'Go on without a play-off',
    absent: 'Close it that way',
    missedRounds: 'Re-enter anyway',
  },
  first: {
    rejoin: 'Cancel the withdrawal and go ahead',
    cancelBye: 'Cancel the bye and go ahead',
    openCheckIn: 'Open check-in and go ahead',
  },
  goTo: {
    'check-in': 'Go to check-in',
    rounds: 'Go to the round',
    get players() {
      return `Go to the ${terms.players}`;
    },
    'line-ups': 'Go to the line-ups',
    prizes: 'Go to the prizes',
    sections: 'Go to the stages',
    settings: 'Go to the settings',
  },
};

export const home = {
  title: 'Your events',
  newEvent: 'New event',
  open: 'Open a file',
  welcome: 'Run a tournament',
  steps: [
    ['Paste the entries', 'Copy the names from a spreadsheet, or type them. The rest has good defaults.'],
    ['Pair and print', 'Swiss, round robin or knockout, for chess and other games, for players or teams.'],
    ['Enter results', 'One key or one tap for each board. Anything can be corrected.'],
  ],
  openHint: 'You can also open a wallchart event file, or a TRF from another program.',
  onlyHere: 'Events are kept only in this browser, on this computer. Save a copy of each event that matters.',
  unreadable: 'This event cannot be read.',
  entrants: (count: number) => counted(count, 'entry', 'entries'),
  sections: (count: number) => counted(count, 'section'),
  complete: 'Finished',
  notStarted: 'Not started',
  inRound: (round: number, rounds?: number) => `Round ${round}${rounds ? ` of ${rounds}` : ''}`,
  notOpened: (file: string) => `${file} could not be opened.`,
  notes: 'The event is ready. Please note:',
};
