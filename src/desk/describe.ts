// One sentence for each change. A command's confirmation, an undo and the log all use it, so that they agree.
import {
  blackResultOf,
  capitalized,
  commandOf,
  same,
  type AbsenteeRule,
  turnGame,
  type Action,
  type BracketRules,
  type Change,
  type Command,
  type Erased,
  type Game,
  type BookingChanges,
  type MatchGame,
  type Namer,
  type Player,
  type ResultReport,
  type Tournament,
} from '../core/index.js';
import { bracketOf } from '../pairing/knockout/systems.js';
import { resultText } from '../text/results.js';
import { clockText, zoneOfText } from '../text/zones.js';
import { counted, listed, spaced } from './words.js';

/** A change with what its sentence needs. */
interface Subject extends Change {
  tournament: Tournament;
  name: Namer;
  /** The players concerned, by name. */
  who: string;
}

/** What a board held, as a change records it. */
type Content = Partial<Game> & { adjourned?: true; unfinished?: Partial<MatchGame>[]; ratingOnly?: true };

const BYES: Readonly<Record<string, string>> = {
  'pairing-bye': 'the allocated bye',
  'full-bye': 'a full-point bye',
  'half-bye': 'a half-point bye',
  'zero-bye': 'a zero-point bye',
};

/** In some systems a bye records an absence, and has no fixed number of points. */
const ABSENCES: Readonly<Record<string, string>> = {
  'full-bye': 'club duty',
  'half-bye': 'an excused absence',
  'zero-bye': 'an absence without excuse',
};

/** What a bye of this kind is called in an event. */
export const byeName = ({ system }: Tournament, kind = ''): string =>
  (system.traits?.byesAreAbsences && ABSENCES[kind]) ?? BYES[kind] ?? 'a bye';

/** The result alone. */
function outcomeOf(content: Content | undefined, tournament: Tournament): string {
  if (content?.adjourned) return 'adjourned';
  if (content?.result === undefined) return 'no result';
  return content.black === '' ? byeName(tournament, content.kind) : resultText(content as Game);
}

/**
 * Names the winner of the two-legged tie that this result ended, if the result still stands. That player may have lost
 * the leg.
 */
function tieVerdictOf(game: Content, { tournament, round, name }: Subject): string | undefined {
  if (!(tournament.system.traits?.bracket as BracketRules | undefined)?.hasLegs) return undefined;
  const { winner, decidedBy } = bracketOf(tournament).find((it) => it.round === round && same(it.game, game)) ?? {};
  if (winner === undefined || decidedBy === undefined || decidedBy === 'forfeit') return undefined;
  return ` (${name(winner)} wins the tie${decidedBy === 'play-off' ? '' : ` on ${decidedBy.replace('-', ' ')}`})`;
}

/** Repeats a result in words, so that one typed for the wrong side stands out. */
function verdictOf(game: Content | undefined, change: Subject): string {
  if (game?.result === undefined || game.black === '') return '';
  const ofTie = tieVerdictOf(game, change);
  if (ofTie) return ofTie;
  const { name, players } = change;
  const [white = '', black = ''] = players;
  const lead = game.result - blackResultOf(game as Game);
  if (lead === 0 && game.result === 0) return game.kind ? ' (both forfeit)' : ' (both lose)';
  if (lead === 0 && game.scored) return ' (drawn)';
  return Math.abs(lead) === 1 ? ` (${name(lead > 0 ? white : black)} wins${game.kind ? ' by forfeit' : ''})` : '';
}

/** `Round 2, board 3: Alder - Birch`. */
function board({ tournament, round, players, name }: Subject): string {
  const boards = round <= tournament.currentRound ? tournament.boards(round) : [];
  const number = boards.find(({ white, black }) => players.includes(white) && players.includes(black))?.board;
  return `Round ${round}${number === undefined ? '' : `, board ${number}`}: ${players.map(name).join(' - ')}`;
}

function result(change: Subject): string {
  const before = change.before as Content | undefined;
  const after = change.after as Content | undefined;
  const outcome = outcomeOf(after, change.tournament) + verdictOf(after, change);
  const hadOutcome = before?.result !== undefined || before?.adjourned;
  const replaced = hadOutcome ? `, in place of ${outcomeOf(before, change.tournament)}` : '';
  return `${board(change)}  ${outcome}${replaced}${after?.ratingOnly ? ', for rating only' : ''}`;
}

/** Describes a reported result. If the report decides the match, it is described as an ordinary result. */
function report(change: Subject, { player }: { player: string }): string {
  const { name, tournament, players } = change;
  if (!Object.hasOwn(Object(change.after) as object, 'player')) return `${result(change)}, as both sides agree`;
  const { player: first, game, disputed, counter } = change.after as ResultReport;
  const said = (claim: Game): string => {
    const shown = claim.white === players[0] ? claim : turnGame(claim);
    return outcomeOf(shown, tournament) + verdictOf(shown, change);
  };
  const text = `${board(change)}: ${name(first)} reports ${said(game)}`;
  if (!disputed) return `${text}. It counts once the other side confirms it`;
  return `${text}, and ${name(player)} ${counter ? `reports ${said(counter)}` : 'disputes it'}`;
}

/** One game of a match, and the match's result if it has one now. */
function matchGame(change: Subject, { board: number }: { board: number }): string {
  const { name, tournament } = change;
  const match = (change.after ?? {}) as Content;
  const { white, black, ...game } = (match.boards ?? match.unfinished)?.[number - 1] ?? {};
  const players = white !== undefined && black !== undefined ? `${name(white)} - ${name(black)}  ` : '';
  const ending = `. The match ends ${outcomeOf(match, tournament)}${verdictOf(match, change)}`;
  return `${board(change)}, game ${number}: ${players}${outcomeOf(game, tournament)}${match.result === undefined ? '' : ending}`;
}

/** `R1M2 (Ash - Bay): started, 2027-03-06 10:00, Court 1`. The time is shown in the offset in which it was given. */
function booking({ players, name }: Subject, changes: BookingChanges): string {
  const { match, start, place, minutes, pinned, started, postponed } = changes;
  const flag = (value: boolean | undefined, word: string): string | false =>
    value !== undefined && (value ? word : `not ${word}`);
  const parts = [
    flag(started, 'started'),
    flag(postponed, 'postponed'),
    start === null ? 'no time' : start && clockText(Date.parse(start), zoneOfText(start)),
    place === null ? 'no place' : place,
    minutes === null ? 'the usual length' : minutes && counted(minutes, 'minute'),
    flag(pinned, 'pinned'),
  ];
  const sides = players.length === 2 ? ` (${players.map(name).join(' - ')})` : '';
  return `${match}${sides}: ${parts.filter(Boolean).join(', ')}`;
}

/** Summaries for the fields whose values are too long for a sentence. */
const SUMMED_UP = new Map([
  ['roster', 'another roster'],
  ['scheduling', 'other terms for the schedule'],
  ['awayTimes', 'other times away'],
]);

const isRecord = (value: unknown): value is object =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

function valueText(value: unknown): string {
  if (Array.isArray(value)) return value.map(valueText).join(', ') || 'none';
  if (!isRecord(value)) return value === undefined || value === null ? 'none' : JSON.stringify(value);
  const fields = Object.entries(value).map(([key, field]) => `${spaced(key)} ${valueText(field)}`);
  return `(${fields.join(', ')})`;
}

/** `rating from 1800 to 1850; club from "North" to none`. In a record, only the changed fields are named. */
function differences({ before, after }: Pick<Change, 'before' | 'after'>): string {
  const old = Object(before) as Record<string, unknown>;
  const present = Object(after) as Record<string, unknown>;
  const difference = (key: string): string =>
    isRecord(old[key]) && isRecord(present[key])
      ? `${spaced(key)} (${differences({ before: old[key], after: present[key] })})`
      : `${spaced(key)} from ${valueText(old[key])} to ${valueText(present[key])}`;
  return Object.keys({ ...old, ...present })
    .filter((key) => !same(old[key], present[key]))
    .map((key) => SUMMED_UP.get(key) ?? difference(key))
    .join('; ');
}

const inRounds = (rounds: readonly number[] | undefined): string =>
  rounds ? ` in ${rounds.length === 1 ? 'round' : 'rounds'} ${listed(rounds)}` : '';

/** Prefers the name stored in the change, since the player may have been removed. */
function nameIn(record: unknown, { name, who }: Subject): string {
  const { id, name: recorded } = Object(record) as Partial<Player>;
  return recorded ?? (id === undefined ? who : name(id));
}

function withdrawal({ who, round, tournament }: Subject): string {
  if (round === 0) return `${who} withdraws before round 1`;
  const isPairedAhead = round <= tournament.currentRound && tournament.originOf(round).pairedBy === 'ahead';
  return isPairedAhead
    ? `${who} withdraws, and forfeits any games that are left`
    : `${who} withdraws after round ${round}`;
}

/** Says what happens to the players who have not checked in. */
function absence({ players, name, round }: Subject, rule: AbsenteeRule): string {
  const outcomes = { 'leave-out': `left out of round ${round}`, withdraw: 'withdrawn', pair: 'paired all the same' };
  return `${listed(players.map(name), Infinity)} ${players.length === 1 ? 'is' : 'are'} ${outcomes[rule]}`;
}

function checkOut(change: Subject): string {
  const { absent = 'pair' } = Object(change.after) as { absent?: AbsenteeRule };
  return absent === 'pair' ? `${change.who} is checked out` : `Checked out: ${absence(change, absent)}`;
}

type Sentence<Type extends Action> = (change: Subject, command: Command<Type>) => string;

const SENTENCES: { [Type in Action]?: Sentence<Type> } = {
  pairRound: ({ round, tournament }, { pairings, relax }) => {
    const isRelaxed = relax && round <= tournament.currentRound && tournament.originOf(round).relaxed;
    return `Round ${round} is paired${pairings ? ' by hand' : ''}${isRelaxed ? ', with the rules relaxed' : ''}`;
  },
  pairAll: () => 'All rounds are paired',
  unpairRound: ({ round }) => `Round ${round} is unpaired`,
  recordResult: result,
  updateResult: result,
  clearResult: result,
  adjourn: result,
  reportResult: report,
  confirmResult: report,
  disputeResult: report,
  recordBoard: matchGame,
  updateBoard: matchGame,
  setLineUp: ({ name, round }, { player, members }) =>
    `Round ${round}: ${name(player)} lines up ${listed(members.map((id) => (id ? name(id) : 'nobody')))}`,
  reverseColors: (change) => `${board(change)}, with the colours reversed`,
  swapPlayers: ({ round, who }) => `Round ${round}: ${who} change places`,
  addBoard: (change) => `${board(change)} is added`,
  removeBoard: ({ round, who }) => `Round ${round}: the board of ${who} is removed`,
  addPlayer: (change, { player }) => `${nameIn(player, change)} is entered`,
  updatePlayer: (change) => `${change.who}: ${differences(change) || 'data that has since been erased'}`,
  removePlayer: (change) => `${nameIn(change.before, change)} is removed`,
  replacePlayer: (change, { replacement }) =>
    `${nameIn(replacement, change)} takes the place of ${nameIn(change.before, change)}`,
  erasePlayer: ({ name }, { player }) => `Data of ${name(player)} is erased`,
  exchangeNumbers: ({ who }) => `${who} exchange their start numbers`,
  withdraw: withdrawal,
  reenter: ({ name, round }, { player }) => `${name(player)} re-enters after round ${round}`,
  rejoin: ({ who }) => `${who} plays again`,
  openCheckIn: ({ round, who }) => `Check-in opens for round ${round}${who && `, and awaits ${who} again`}`,
  checkIn: ({ who, after }) => `${who} is checked in${after ? ' late, and plays again' : ''}`,
  checkOut,
  closeCheckIn: (change, { absent = 'leave-out' }) =>
    `Check-in closes for round ${change.round}${change.who && `, and ${absence(change, absent)}`}`,
  expel: ({ who }) => `${who} is expelled`,
  requestBye: ({ who, tournament }, { kind, round }) => `${who} has ${byeName(tournament, kind)} in round ${round}`,
  cancelBye: ({ who }, { round }) => `${who} has no bye in round ${round} after all`,
  forbidPairing: ({ who }, { rounds }) => `${who} may not meet${inRounds(rounds)}`,
  avoidPairing: ({ who }, { rounds }) => `${who} are kept apart where possible${inRounds(rounds)}`,
  allowPairing: ({ who }) => `${who} may meet again`,
  adjustScore: ({ who }, { points, standingsOnly }) =>
    `${who} ${points < 0 ? 'loses' : 'gets'} ${counted(Math.abs(points), 'point')}${standingsOnly ? ' in the standings only' : ''}`,
  schedule: booking,
  scheduleMatches: (_, { matches }) => `Places and times are set for ${matches.length} of the matches`,
  setTiebreakValues: () => 'Tie-break values are entered',
  drawLots: () => 'Lots are drawn',
  updateDetails: (change) => `Details: ${differences(change)}`,
  setPrizes: (_, { prizes }) =>
    prizes?.categories.length
      ? `The prizes are set: ${listed(prizes.categories.map(({ name }) => name))}`
      : 'The prizes are removed',
  updateSettings: (change) => `Settings: ${differences(change)}`,
  finish: ({ round }) => `The event ends after round ${round}`,
  revert: ({ before, tournament, name }) =>
    `Undone: ${describeChange(before as Change, tournament, name).slice(0, -1)}`,
};

/** For a command that has no sentence of its own. `movePlayer` gives `Move player: Birch, Bo`. */
const generalSentence: Sentence<Action> = ({ who }, { type }) => capitalized(spaced(type)) + (who && `: ${who}`);

/** A change of `tournament`, in one line. */
export function describeChange(change: Change, tournament: Tournament, name: Namer): string {
  const { action, players, renumbered, reason } = change;
  const sentence = (SENTENCES[action] as Sentence<Action> | undefined) ?? generalSentence;
  const subject = { ...change, tournament, name, who: listed(players.map(name)) };
  const number = renumbered ? `, as number ${renumbered.to}` : '';
  return `${sentence(subject, commandOf(change))}${number}${reason ? ` (${reason})` : ''}.`;
}

/** Says exactly what an erasure removed. `name` should give the names from before the erasure. */
export function describeErasure({ people, fields, notes }: Erased, name: Namer): string[] {
  if (people.length + notes === 0) return ['There was nothing of that kind to erase.'];
  return [
    ...(people.length > 0 ? [`Erased for ${listed(people.map(name), Infinity)}: ${listed(fields, Infinity)}.`] : []),
    ...(notes > 0 ? [`Reasons and comments erased: ${notes}.`] : []),
    'Everything else is kept, such as the id and the results. Anything already published or exported is unchanged.',
  ];
}
