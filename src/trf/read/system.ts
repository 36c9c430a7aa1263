// Which pairing system a file names: in record 192, else in the free text of 092.
import {
  asFlag,
  asText,
  formatRules,
  quote,
  TournamentError,
  type Format,
  type PairingSystem,
} from '../../core/index.js';
import { savedSystem } from '../../pairing/registry.js';
import {
  cycleLength,
  FOREIGN_PREFIX,
  isTypeCode,
  otherKindOf,
  parseTypeCode,
  roundRobinId,
  type EventType,
} from '../type-code.js';
import type { Draft } from './draft.js';
import type { Line } from './line.js';
import type { Records } from './records.js';

/** What a file says of its kind of event. */
export interface NamedType extends Partial<EventType> {
  /** The system's options, from a note. */
  options?: unknown;
  line?: Line;
  /** The type was given as a code, and not in free text. */
  coded?: true;
}

const ROUND_ROBIN_WORDS = /round.?robin|all.play.all|berger|rundenturnier/i;
const SWISS_WORDS = /swiss|dutch|schweizer|suisse|suizo|svizzero/i;

function fromWords(text: string): Partial<EventType> {
  let between: EventType['between'] | undefined;
  if (/\bindividual\b/i.test(text)) between = 'players';
  else if (/\bteams?\b/i.test(text)) between = 'teams';
  if (ROUND_ROBIN_WORDS.test(text)) return { between, format: 'round-robin' };
  const system = /\b(dubov|burstein|lim)\b/i.exec(text)?.[1]?.toLowerCase();
  if (system ?? SWISS_WORDS.test(text)) return { between, system, format: 'swiss' };
  const other = otherKindOf(text);
  return { between, system: other && FOREIGN_PREFIX + other };
}

export function readType(records: Records): NamedType {
  const text = records.header('092');
  const line = records.header('192') ?? (text && isTypeCode(text.value) ? text : undefined);
  const named: NamedType = line
    ? { ...parseTypeCode(line.value), line, coded: true }
    : { ...fromWords(text?.value ?? ''), line: text };
  if (line?.value.includes('2017')) {
    line.warn('pairing-system', 'the event used the Dutch rules of 2017, and is paired here under those of 2026');
  }
  const noted = records.notes('system', ({ id, options, baku }, at) => ({
    system: asText(id, 'id'),
    options,
    baku: asFlag(baku, 'baku'),
    line: at,
  }));
  return { ...named, ...noted.at(-1) };
}

/** Whether the rounds hold every pair of participants equally often, and nothing more. */
function isAllPlayAll({ participants: { size }, rounds }: Draft): boolean {
  const meetings = new Map<string, number>();
  for (const { white, black } of rounds.flatMap(({ boards }) => boards)) {
    const pair = [white, black].sort().join();
    meetings.set(pair, (meetings.get(pair) ?? 0) + 1);
  }
  const cycles = rounds.length / cycleLength(size);
  return size > 2 && meetings.size === (size * (size - 1)) / 2 && [...meetings.values()].every((n) => n === cycles);
}

/** The event's format. A file made for a pairing engine is a Swiss, even if everyone has met. */
export function formatOf(named: NamedType, records: Records, draft: Draft, given: PairingSystem | undefined): Format {
  const { id, format } = given?.traits ?? {};
  if (format ?? id) return format ?? 'swiss';
  if (named.format) return named.format;
  if (
    records.all('XXR', 'XXC', '142', '152', 'XXA', '250').length > 0 ||
    named.system !== undefined ||
    !isAllPlayAll(draft)
  )
    return 'swiss';
  const line = named.line ?? draft.participants.values().next().value?.line;
  line?.warn('assumption', 'the file names no system and everyone meets everyone, so it is read as a round robin');
  return 'round-robin';
}

const SWISS_RULES = ['rematch', 'second-bye', 'several-byes', 'three-colors-running', 'color-difference'] as const;

/** Lets an event be opened, ranked and paired by hand, although its system is not one of ours. */
function foreignSystem(id: string, line: Line | undefined): PairingSystem {
  const why = otherKindOf(id) ? 'is not a Swiss, and the file does not give its rules' : 'is not built in';
  const problem = `the file's system, ${quote(id.replace(FOREIGN_PREFIX, ''))}, ${why}`;
  line?.warn('pairing-system', `${problem}, so further rounds need a system of your choice or a manual pairing`);
  const system: PairingSystem = () => {
    throw new TournamentError('unknown-system', `Cannot pair: ${problem}.`, {
      advice: 'Choose a pairingSystem when you open the file.',
      remedyFields: { pairingSystem: 'dutch' },
    });
  };
  system.traits = { id, ...(otherKindOf(id) && { overrules: SWISS_RULES }) };
  return system;
}

export function systemFor(
  records: Records,
  named: NamedType,
  format: Format,
  teams: boolean,
  cycles: number,
): PairingSystem {
  const { tableIsFixed, usualSystem } = formatRules(format);
  const usualSwiss = teams ? 'team-swiss' : usualSystem;
  const usual = tableIsFixed ? roundRobinId(cycles) : usualSwiss;
  // A team system is ignored if the event turns out to have no teams.
  const stated =
    named.between === 'teams' && !teams && !named.system?.startsWith(FOREIGN_PREFIX) ? undefined : named.system;
  const id = stated ?? usual;
  if (!stated) records.journal.assume('the pairing system (192)', `it is taken to be ${id}`);
  try {
    return savedSystem(id, stated && named.options);
  } catch (error) {
    if (!(error instanceof TournamentError)) throw error;
    return foreignSystem(id, named.line);
  }
}
