// The `status` notes. The records show a late entry, a withdrawal, an absence and a zero-point bye all as `Z`.
import {
  asChoice,
  asFlag,
  asInteger,
  asList,
  asRecord,
  asText,
  compact,
  formatRules,
  MAX_ROUNDS,
  optional,
  REQUESTED_BYES,
  type Format,
  type PlayerStatus,
} from '../../../core/index.js';
import { IDLE_KINDS } from '../../codes.js';
import type { Draft } from '../draft.js';
import type { Records } from '../records.js';
import { asRound, warnOutdated } from './note.js';

type Note = Record<string, unknown>;

const asRoundCount = (value: unknown): number => asInteger(value, 'A number of rounds', 0, MAX_ROUNDS);

/** The rest of a status is checked when the event is opened. */
function notedStatus(data: Note, format: Format): PlayerStatus {
  const { expelled, forfeited, replaced, values } = data as Partial<PlayerStatus>;
  const hasRule = asFlag(data.fiftyPercentRule, 'fiftyPercentRule') && !formatRules(format).lacks.fiftyPercentRule;
  return compact({
    player: asText(data.player, 'player'),
    enteredAfter: optional(data.enteredAfter, asRoundCount),
    withdrawnAfter: optional(data.withdrawnAfter, asRoundCount),
    fiftyPercentRule: hasRule || undefined,
    ...{ expelled, forfeited, replaced, values },
  });
}

/** A round robin keeps seating a player who has withdrawn, but a Swiss does not. */
function fitsRecords(status: PlayerStatus, draft: Draft, paired: number, format: Format): boolean {
  const { player, enteredAfter = 0, withdrawnAfter = paired } = status;
  if (!draft.participants.has(player) || Math.max(enteredAfter, withdrawnAfter) > paired) return false;
  return (
    formatRules(format).fixedOpponents ||
    !draft.rounds.slice(withdrawnAfter, paired).some(({ seated }) => seated.has(player))
  );
}

/** The note lists, under each kind, the rounds in which `Z` does not have its usual meaning. */
function enterIdleRounds(data: Note, player: string, draft: Draft, format: Format): void {
  for (const kind of IDLE_KINDS.filter((it) => it !== 'rest' || formatRules(format).allocatedBye === it)) {
    for (const round of asList(data[kind] ?? [], kind)) draft.round(asRound(round)).idle.set(player, kind);
  }
}

/** A withdrawn player has `Z` in the next round, to keep engines from pairing them. The byes that they asked for wait. */
function enterByesAhead(data: Note, { player, withdrawnAfter }: PlayerStatus, draft: Draft, paired: number): void {
  const next = draft.round(paired + 1).byes;
  if (withdrawnAfter !== undefined && next.get(player) === 'zero-bye') next.delete(player);
  for (const item of asList(data.requestedByes ?? [], 'requestedByes')) {
    const { round, kind } = asRecord(item, 'A bye');
    if (asRound(round) > paired)
      draft.round(asRound(round)).byes.set(player, asChoice(kind, 'kind', [...REQUESTED_BYES, 'pairing-bye']));
  }
}

/** Who entered late or withdrew. It also tells `draft` what their rounds without an opponent were. */
export function restoreStatuses(records: Records, draft: Draft, format: Format): PlayerStatus[] {
  const paired = draft.lastPaired;
  const statuses = new Map<string, PlayerStatus>();
  records.notes('status', (data, note) => {
    const status = notedStatus(data, format);
    if (!fitsRecords(status, draft, paired, format)) {
      warnOutdated(note);
      return;
    }
    enterIdleRounds(data, status.player, draft, format);
    enterByesAhead(data, status, draft, paired);
    for (const round of asList(data.chosenByes ?? [], 'chosenByes').map(asRound)) {
      if (round <= paired) draft.round(round).chosen.push(status.player);
    }
    statuses.set(status.player, status);
  });
  return [...statuses.values()];
}
