// What a refusal says, and the buttons that lead out of it.
import type { RequestError } from '../client/errors.js';
import type { Connection } from '../client/types.js';
import type { RoundPairing } from '../core/index.js';
import type { HttpCommand, MatchView, Outcome, Problem } from '../http/index.js';
import { readScore } from '../text/results.js';
import type { Commands, Entry, Intent } from './ledger.js';
import { seatedIn, sideName, sidesText, stageName } from './matches.js';
import { readable } from './messages.js';
import { hasServer } from './server.js';
import { common } from './words/common.js';
import { status as words } from './words/shell.js';

/** Either a change to send in place of the refused one, or the screen on which to put things right. */
export type Remedy = { label: string } & ({ intent: Intent } | { screen: string; section?: string });

type SectionCommand = HttpCommand & { section?: string };

/** For each screen, the commands that a refusal may name as its way out and that are given there. */
const COMMANDS_ON: Record<keyof typeof words.goTo, readonly string[]> = {
  'check-in': ['openCheckIn', 'closeCheckIn'],
  rounds: [
    ...['pairRound', 'pairAll', 'unpairRound', 'addBoard', 'swapPlayers'],
    ...['recordResult', 'updateResult', 'recordBoard', 'updateBoard'],
  ],
  players: [
    ...['updatePlayer', 'replacePlayer', 'movePlayer', 'erasePlayer', 'exchangeNumbers'],
    ...['requestBye', 'cancelBye', 'withdraw', 'rejoin', 'adjustScore'],
  ],
  'line-ups': ['setLineUp'],
  prizes: ['setPrizes'],
  sections: ['startStage', 'removeStage'],
  settings: ['updateSettings', 'setTiebreakValues'],
};

/** The label of a button that sends a request again with these fields. Nothing if they are only an example. */
export function insistingOn(fields: object = {}): string | undefined {
  const labels: Partial<Record<string, string>> = words.insist;
  return Object.keys(fields).flatMap((name) => labels[name] ?? [])[0];
}

/** Whether a refusal is about results that have to be cleared first. */
export const needsClearing = (problem: Problem | undefined): boolean =>
  problem?.code === 'result-exists' && problem.remedy?.type === 'clearResult';

/** The command that removes what stands in the way, where the refusal says all that it needs. */
function firstStep({ remedy, round, players = [] }: Problem, section?: string): [string, HttpCommand] | undefined {
  const [player] = players;
  const type = remedy?.type;
  if (type === 'rejoin' && player) return [words.first.rejoin, { type, section, player }];
  if (type === 'cancelBye' && player && round) return [words.first.cancelBye, { type, section, player, round }];
  return type === 'openCheckIn' ? [words.first.openCheckIn, { type, section }] : undefined;
}

type ResultEntry = HttpCommand & { type: 'enterResult' };

/** Where a draw leaves a knockout match without a winner: the same entry twice, decided in favour of each side. */
function decidersOf(entry: ResultEntry, fields: object, connection: Connection): [string, ResultEntry][] {
  const { section, match: id = '', first, text } = entry;
  const { matches = [] } = connection.getSnapshot().view?.sections.find((it) => it.id === section) ?? {};
  const sides = matches.find((it) => it.id === id.replace(/\.\d+$/, ''))?.sides ?? [];
  return sides.flatMap((side): [string, ResultEntry][] => {
    const name = sideName(side);
    if ('color' in fields) {
      const other = sides.find((it) => it !== side);
      return [[words.hadBlack(name), { ...entry, white: other?.player }]];
    }
    const mayDecide = 'result' in fields && readScore(`${text}w`) !== undefined;
    return mayDecide ? [[words.goesThrough(name), { ...entry, text: text + (side.player === first ? 'w' : 'b') }]] : [];
  });
}

/** `allowed` are the types of command that this user may send. */
export function remediesFor({ error, ...intent }: Entry, allowed: readonly string[]): Remedy[] {
  const problem = error?.problem;
  // A browser whose storage is full takes the same change once there is room.
  const mayPass = !problem || problem.status >= 500 || (!hasServer && problem.code === 'limit-exceeded');
  if (mayPass) return [{ label: error?.code === 'closed' ? words.saveNow : words.tryAgain, intent }];
  const known = problem.findings?.map(({ message }) => readable(message));
  if (known) return [{ label: words.insist.force, intent: { ...intent, strict: false, known } }];

  const commands = [intent.commands].flat();
  const { index = 0, remedy = {} } = problem;
  const refused = commands[index] as SectionCommand;
  const resend = (label: string | undefined, ...instead: HttpCommand[]): Remedy[] =>
    label ? [{ label, intent: { ...intent, commands: commands.toSpliced(index, 1, ...instead) } }] : [];
  const { type = refused.type, fields } = remedy;

  if (refused.type === 'enterResult') {
    const mayReplace = problem.code === 'result-exists' && !refused.correct && allowed.includes('updateResult');
    if (mayReplace) return resend(words.insist.correct, { ...refused, correct: true });
    const deciders = decidersOf(refused, fields ?? {}, intent.connection);
    if (deciders.length > 0) return deciders.flatMap(([label, decided]) => resend(label, decided));
    // The user is already at the place where another result is typed.
    if (/^(record|update)(Result|Board)$/.test(type)) return [];
  }
  const isSameRequest = type === refused.type || (type === 'pairRound' && refused.type === 'pairReady');
  if (isSameRequest && insistingOn(fields)) return resend(insistingOn(fields), { ...refused, ...fields });
  if (!allowed.includes(type) || (isSameRequest && type !== 'pairRound')) return [];
  const step = firstStep(problem, refused.section);
  if (step) return resend(step[0], step[1], refused);
  const screens = Object.keys(COMMANDS_ON) as (keyof typeof COMMANDS_ON)[];
  return screens
    .filter((screen) => COMMANDS_ON[screen].includes(type) && (!isSameRequest || fields))
    .map((screen) => ({ label: words.goTo[screen], screen, section: refused.section }));
}

/** A change that has been tried without saving it. */
export interface Trial {
  /** The commands that clear the results in its way, and then its own. */
  commands: HttpCommand[];
  /** A line for each result that is cleared. */
  cleared: string[];
  outcome: Outcome;
}

type Clearing = { type: 'clearResult'; section?: string; reason?: string } & RoundPairing;

async function describeResult(connection: Connection, { section, round, white }: Clearing): Promise<string> {
  const [listed] = await connection.get<[MatchView]>('matches', {
    section: section || undefined,
    round,
    player: white,
  });
  const match = seatedIn(connection.getSnapshot().view, listed);
  return words.result(stageName(match) ?? common.roundNumber(round), sidesText(match), match.result);
}

/** Tries a change. Each refusal for a result in its way names the next one to clear, until the change goes through. */
export async function tryWithClearing(connection: Connection, change: Commands): Promise<Trial> {
  const own: SectionCommand[] = [change].flat();
  const clearing: Clearing[] = [];
  for (;;) {
    const commands = [...clearing, ...own];
    try {
      const outcome = await connection.run(commands, { dryRun: true });
      return { commands, outcome, cleared: await Promise.all(clearing.map((it) => describeResult(connection, it))) };
    } catch (error) {
      const { problem } = error as RequestError;
      if (!problem || !needsClearing(problem)) throw error;
      const { round = 0, players: [white = '', black = ''] = [], index = 0 } = problem;
      const { section, reason } = commands[index] as SectionCommand;
      clearing.splice(Math.min(index, clearing.length), 0, {
        type: 'clearResult',
        section,
        round,
        white,
        black,
        reason,
      });
    }
  }
}

/** Why a change was refused, with the result that stood in its way. */
export function causeOf({ error, connection }: Pick<Entry, 'error' | 'connection'>): string {
  const { problem, message = '' } = error ?? {};
  if (problem?.code === 'unknown-match') return words.matchChanged;
  if (needsClearing(problem)) return words.resultsInTheWay;
  const match = problem?.code === 'result-exists' ? problem.existing : undefined;
  const existing = match && seatedIn(connection.getSnapshot().view, match).result;
  return [readable(message), existing && words.existing(existing)].filter(Boolean).join(' ');
}
