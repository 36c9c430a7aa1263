// The `status` notes: how a player's part departs from playing every round, which the records all show as `Z`.
import { compact, type PlayerHistory, type Predecessor } from '../../core/index.js';
import { IDLE_KINDS, usualIdleKind } from '../codes.js';
import { detailColumns } from '../details.js';
import { note } from './compose.js';
import { isWithdrawn, type Source } from './source.js';

/** Like any player, with only the details that a file has. The id is the seat's number and the place in the line. */
function predecessorIn(seat: number, { player, rounds }: Predecessor, place: number): Predecessor {
  const details = Object.fromEntries(detailColumns('person').map(([detail]) => [detail, player[detail]]));
  return { player: compact({ id: `${seat}.${place + 1}`, ...details, name: player.name ?? player.id }), rounds };
}

export function statusNotes(source: Source): string[] {
  const { history, statuses, snapshot, numberOf } = source;
  const facts = new Map<string, Record<string, unknown[]>>();
  const add = (id: string, key: string, item: unknown): void => {
    const own = facts.get(id) ?? {};
    (own[key] ??= []).push(item);
    facts.set(id, own);
  };
  const usual = usualIdleKind(history.format, history.players.length);
  const unusual: readonly string[] = IDLE_KINDS.filter((kind) => kind !== usual);
  for (const { id, entries } of history.players) {
    for (const { kind, opponent, round } of entries) if (!opponent && unusual.includes(kind)) add(id, kind, round);
  }
  for (const { player, round, kind } of source.requests) {
    // A withdrawn player's byes wait for them to rejoin, and record 240 has no type for an allocated bye.
    if (isWithdrawn(source, player) || kind === 'pairing-bye') add(player, 'requestedByes', { round, kind });
  }
  for (const { player, round } of snapshot.requestedByes ?? [])
    if (round <= history.rounds) add(player, 'chosenByes', round);

  const noteOf = ({ id }: PlayerHistory): string[] => {
    const status = statuses.get(id);
    const replaced = status?.replaced?.map((it, place) => predecessorIn(numberOf(id), it, place));
    const all = compact({ ...status, player: undefined, replaced, ...facts.get(id) });
    return Object.keys(all).length > 0 ? [note('status', { player: String(numberOf(id)), ...(all as object) })] : [];
  };
  return history.players.filter(({ id }) => statuses.has(id) || facts.has(id)).flatMap(noteOf);
}
