// Turns the byes that an entry list asks for into commands, within the event's limits.
import { formatRules, quote, TournamentError, type Command, type Reasoned, type Tournament } from '../core/index.js';
import type { EntryBye, EntryList } from '../entries/index.js';
import { namesIn } from './people.js';
import { byeCommand } from './requests.js';
import { counted, listed } from './words.js';

/** The commands that enter a list's byes, and what the organiser should know of them. */
export interface ByePlan {
  commands: Command[];
  notes: string[];
}

/** For each player the rounds of their half-point byes, both taken and asked for, in order. */
function halfByeRounds(tournament: Tournament): Map<string, number[]> {
  const rounds = new Map<string, number[]>();
  for (const { id, entries } of tournament.history().players) {
    rounds.set(
      id,
      entries.flatMap(({ kind, round }) => (kind === 'half-bye' ? round : [])),
    );
  }
  for (const { player, round, kind } of tournament.requestedByes) {
    if (kind === 'half-bye' && round > tournament.currentRound) rounds.get(player)?.push(round);
  }
  return rounds;
}

/** Turns requested half-point byes beyond the event's limit into zero-point byes. The earliest are kept. */
export function byesPastLimit(tournament: Tournament): Command[] {
  const { halfByes = Infinity } = tournament.settings;
  return [...halfByeRounds(tournament)].flatMap(([player, rounds]) =>
    rounds
      .slice(halfByes)
      .filter((round) => round > tournament.currentRound)
      .map((round): Command => ({ type: 'requestBye', player, round, kind: 'zero-bye' })),
  );
}

/** `R1, R3z` for each player who asks for byes, which is also how a list may give them. */
export function byesInBrief({ byes }: Pick<EntryList, 'byes'>): Map<string, string> {
  const texts = new Map<string, string>();
  for (const { player, round, kind } of byes) {
    const before = texts.has(player) ? `${texts.get(player) ?? ''}, ` : '';
    texts.set(player, `${before}R${round}${kind === 'zero-bye' ? 'z' : ''}`);
  }
  return texts;
}

const inRounds = (byes: readonly EntryBye[]): string =>
  `${byes.length === 1 ? 'round' : 'rounds'} ${listed(byes.map(({ round }) => round))}`;

/**
 * Plans the byes of the listed players who are in this tournament, so one list can serve several sections. A player who
 * asks for too many half-point byes will still be away, so the extra ones become zero-point byes. A bye for a round
 * that the event does not have is refused or, with `force`, skipped.
 */
export function planByes(tournament: Tournament, list: Pick<EntryList, 'byes'>, force = false): ByePlan {
  const { rounds, settings } = tournament;
  const had = halfByeRounds(tournament);
  const asked = list.byes.filter(({ player }) => had.has(player));
  if (asked.length === 0) return { commands: [], notes: [] };
  const rules = formatRules(tournament.format);
  if (rules.lacks.absences) {
    const lines = listed([...new Set(asked.map(({ line }) => line))]);
    return {
      commands: [],
      notes: [`This is ${rules.name}, in which byes cannot be requested. No bye is entered for line ${lines}.`],
    };
  }

  const name = namesIn(tournament);
  const lacking = asked.filter(({ round }) => round > rounds);
  const notes = lacking.map(
    ({ line, player, round }) =>
      `Line ${line}: ${quote(name(player))} asks for a bye in round ${round}, but the event has ${counted(rounds, 'round')}.`,
  );
  if (lacking[0] && !force) {
    throw new TournamentError('invalid-entries', listed(notes), {
      line: lacking[0].line,
      remedyFields: { force: true },
    });
  }

  const byPlayer = new Map<string, EntryBye[]>();
  for (const bye of asked.filter(({ round }) => round <= rounds)) {
    byPlayer.set(bye.player, [...(byPlayer.get(bye.player) ?? []), bye]);
  }
  const commands: Command[] = [];
  const several: string[] = [];
  for (const [player, byes] of byPlayer) {
    const earlier = had.get(player) ?? [];
    const halves = byes.filter(({ kind, round }) => kind === 'half-bye' && !earlier.includes(round));
    const past = halves.slice(Math.max(0, (settings.halfByes ?? Infinity) - earlier.length));
    for (const bye of byes) {
      commands.push(byeCommand(tournament, player, bye.round, past.includes(bye) ? 'zero-bye' : bye.kind));
    }
    if (past[0]) {
      const allowed = `the event allows ${counted(settings.halfByes ?? 0, 'half-point bye')}`;
      notes.push(`Line ${past[0].line}: ${allowed}, so ${name(player)} gets no points in ${inRounds(past)}.`);
    }
    const isUnderFideLimit = settings.halfByes === undefined && !tournament.system.traits?.outsideFide;
    if (isUnderFideLimit && halves.length + earlier.length > 1) several.push(name(player));
  }
  if (several.length > 0) {
    notes.push(
      `More than one half-point bye is entered for ${listed(several)}. FIDE allows one, ` +
        'so the audit reports the others until the setting "byes" says how many this event allows.',
    );
  }
  const entered = `Entered ${counted(commands.length, 'bye')} for ${counted(byPlayer.size, 'player')}.`;
  return { commands, notes: [entered, ...notes] };
}

/** Runs `planByes` on an event that has the list's players, and returns its notes. */
export function enterByes(
  tournament: Tournament,
  list: Pick<EntryList, 'byes'>,
  { force, reason }: Reasoned & { force?: boolean } = {},
): string[] {
  const { commands, notes } = planByes(tournament, list, force);
  for (const command of commands) tournament.run(reason === undefined ? command : { ...command, reason });
  return notes;
}
