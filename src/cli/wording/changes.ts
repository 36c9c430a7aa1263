// One sentence for each change. It serves the echo of a command, `undo` and `log`, so that all three say the same.
import {
  same,
  type Action,
  type Adjustment,
  type AvoidedGroup,
  type Change,
  type Color,
  type Tournament,
} from '../../core/index.js';
import type { Names } from '../players.js';
import { byeName, outcomeOf, verdictOf, type Content } from './results.js';
import { counted, listed } from './words.js';

/** A change with what its sentence needs. */
interface Subject extends Change {
  tournament: Tournament;
  names: Names;
  /** The players concerned, by name. */
  who: string;
}

const fieldsOf = (value: unknown): Record<string, unknown> => (typeof value === 'object' ? { ...value } : {});

/** `Round 2, board 3: Alder - Birch`. */
function board({ tournament, round, players, names }: Subject): string {
  const boards = round <= tournament.currentRound ? tournament.boards(round) : [];
  const number = boards.find(({ white, black }) => players.includes(white) && players.includes(black))?.board;
  return `Round ${round}${number === undefined ? '' : `, board ${number}`}: ${players.map(names).join(' - ')}`;
}

function result(change: Subject): string {
  const [before, after] = [change.before as Content | undefined, change.after as Content | undefined];
  const verdict = after && after.black !== '' ? verdictOf(after, change.players, change.names) : '';
  const replaced = before?.result !== undefined || before?.adjourned ? `, in place of ${outcomeOf(before)}` : '';
  return `${board(change)}  ${outcomeOf(after)}${verdict}${replaced}${after?.ratingOnly ? ', for rating only' : ''}`;
}

/** One game of a match, and the match's result if it has one now. */
function matchGame(change: Subject): string {
  const [before = [], after = []] = [change.before, change.after].map(
    (it) => (it as Content | undefined)?.boards ?? (it as Content | undefined)?.unfinished,
  );
  const index = after.findIndex((game, at) => game.result !== undefined && !same(game, before[at]));
  const { white, black, ...game } = after[index] ?? {};
  const players = white !== undefined && black !== undefined ? `${change.names(white)} - ${change.names(black)}  ` : '';
  const match = change.after as Content;
  const ending =
    match.result === undefined
      ? ''
      : `. The match ends ${outcomeOf(match)}${verdictOf(match, change.players, change.names)}`;
  return `${board(change)}, game ${index + 1}: ${players}${outcomeOf(game)}${ending}`;
}

function lineUp({ round, players, before, after, names }: Subject): string {
  const membersOf = (content: unknown, side: Color): string[] => {
    const { boards, unfinished = boards ?? [] } = fieldsOf(content) as Content;
    return unfinished.map(({ [side]: member }) => (member === undefined ? 'nobody' : names(member)));
  };
  const isWhites = !same(
    membersOf(before, 'white').filter((name) => name !== 'nobody'),
    membersOf(after, 'white').filter((name) => name !== 'nobody'),
  );
  return `Round ${round}: ${names(players[isWhites ? 0 : 1] ?? '')} lines up ${listed(membersOf(after, isWhites ? 'white' : 'black'))}`;
}

/** `rating from 1800 to 1850; club removed`. */
function differences({ before, after }: Subject): string {
  const [old, present] = [fieldsOf(before), fieldsOf(after)];
  const shown = (value: unknown): string => (value === undefined || value === null ? 'none' : JSON.stringify(value));
  return Object.keys({ ...old, ...present })
    .filter((key) => !same(old[key], present[key]))
    .map((key) => (key === 'roster' ? 'another roster' : `${key} from ${shown(old[key])} to ${shown(present[key])}`))
    .join('; ');
}

function ban({ who, after }: Subject, verb: string): string {
  const { rounds } = fieldsOf(after) as Partial<AvoidedGroup>;
  return `${who} ${verb}${rounds ? ` in ${rounds.length === 1 ? 'round' : 'rounds'} ${listed(rounds)}` : ''}`;
}

function adjustment({ who, after }: Subject): string {
  const { points = 0 } = fieldsOf(after) as Partial<Adjustment>;
  return `${who} ${points < 0 ? 'loses' : 'gets'} ${counted(Math.abs(points), 'point')}`;
}

/** The name that the change itself holds goes first, since the player may be gone. */
const nameIn = (value: unknown, otherwise: string): string => (fieldsOf(value).name as string | undefined) ?? otherwise;

const SENTENCES: Record<Action, (change: Subject) => string> = {
  pairRound: ({ round, after }) => `Round ${round} is paired${after ? ' by hand' : ''}`,
  pairAll: () => 'All rounds are paired',
  unpairRound: ({ round }) => `Round ${round} is unpaired`,
  recordResult: result,
  updateResult: result,
  clearResult: result,
  adjourn: result,
  recordBoard: matchGame,
  updateBoard: matchGame,
  setLineUp: lineUp,
  reverseColors: (change) => `${board(change)}, with the colours reversed`,
  swapPlayers: ({ round, who }) => `Round ${round}: ${who} change places`,
  addBoard: (change) => `${board(change)} is added`,
  removeBoard: ({ round, who }) => `Round ${round}: the board of ${who} is removed`,
  addPlayer: ({ after, who }) => `${nameIn(after, who)} is entered`,
  updatePlayer: (change) => `${change.who}: ${differences(change)}`,
  removePlayer: ({ before, who }) => `${nameIn(before, who)} is removed`,
  replacePlayer: ({ before, after, who }) => `${nameIn(after, who)} takes the place of ${nameIn(before, who)}`,
  erasePlayer: ({ players }) => `The data of ${listed(players)} is erased`,
  exchangeNumbers: ({ who }) => `${who} exchange their start numbers`,
  withdraw: ({ who, round }) => `${who} withdraws ${round === 0 ? 'before round 1' : `after round ${round}`}`,
  rejoin: ({ who }) => `${who} plays again`,
  expel: ({ who }) => `${who} is expelled`,
  requestBye: ({ who, round, after, tournament }) =>
    `${who} has ${byeName(tournament, after as string)} in round ${round}`,
  cancelBye: ({ who, round }) => `${who} has no bye in round ${round} after all`,
  forbidPairing: (change) => ban(change, 'may not meet'),
  avoidPairing: (change) => ban(change, 'are kept apart where possible'),
  allowPairing: ({ who }) => `${who} may meet again`,
  adjustScore: adjustment,
  setTiebreakValues: () => 'Tie-break values are entered',
  drawLots: () => 'Lots are drawn',
  updateDetails: (change) => `Details: ${differences(change)}`,
  updateSettings: (change) => `Settings: ${differences(change)}`,
  finish: ({ round }) => `The event ends after round ${round}`,
  revert: ({ before, tournament, names }) =>
    `Undone: ${describeChange(before as Change, tournament, names).slice(0, -1)}`,
};

/** A change of `tournament`, in one line. */
export function describeChange(change: Change, tournament: Tournament, names: Names): string {
  const { action, players, renumbered, reason } = change;
  const sentence = SENTENCES[action]({ ...change, tournament, names, who: listed(players.map(names)) });
  const number = renumbered ? `, as number ${renumbered.to}` : '';
  return `${sentence}${number}${reason === undefined ? '' : ` (${reason})`}.`;
}
