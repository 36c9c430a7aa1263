// All of the app's own words are in this folder, one file for each part of it. A sentence that holds a value is a function.

/** `1 board`, `2 boards`. */
export const counted = (count: number, one: string, many = `${one}s`): string =>
  `${count.toLocaleString('en')} ${count === 1 ? one : many}`;

/** Keeps a name that is written from right to left from turning the words around it. */
export const isolated = (name: string): string => (/[\u0590-\u08ff]/.test(name) ? `\u2068${name}\u2069` : name);

const CLOCK = new Intl.DateTimeFormat(undefined, { dateStyle: 'short', timeStyle: 'short' });

/** A moment, as the user's browser writes it. */
export const dateAndTime = (time: string | number): string => CLOCK.format(new Date(time));

export const common = {
  product: 'wallchart',
  loading: 'Loading…',
  close: 'Close',
  cancel: 'Cancel',
  save: 'Save',
  allEvents: 'All events',
  screens: 'Screens',
  section: 'Section',
  round: 'Round',
  roundNumber: (round: number) => `Round ${round}`,
  add: 'Add',
  edit: 'Edit',
  remove: 'Remove',
  print: 'Print',
  actions: 'Actions',
  name: 'Name',
  about: (action: string, name: string) => `${action}: ${isolated(name)}`,
  item: (list: string, number: number) => `${list} ${number}`,
  addAnother: 'Add another',
  moveUp: 'Move up',
  choose: 'Choose…',
  usual: 'As usual',
  reason: 'Reason, for the log (optional)',
  nothingYet: 'There is nothing to show yet.',
  andMore: (count: number) => `${count} more`,
  /** Names keep their own direction within a sentence. */
  versus: (first: string, second: string) => `${isolated(first)} – ${isolated(second)}`,
  noSuchScreen: 'There is no such page.',
};

export const periods = {
  add: 'Add a time',
  kind: 'When',
  kinds: { dated: 'By date', repeated: 'Every week' },
  from: 'From',
  to: 'To',
  times: { from: 'From time', to: 'To time' },
  days: { mon: 'Mon', tue: 'Tue', wed: 'Wed', thu: 'Thu', fri: 'Fri', sat: 'Sat', sun: 'Sun' },
};
