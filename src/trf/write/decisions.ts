// The arbiter's decisions: byes (240), adjustments (299), and the `status` notes, which tell a late entry, a withdrawal
// and an absence from a zero-point bye. The records show them all as `Z`.
import { compact, type Adjustment, type PlayerHistory, type Predecessor, type RequestedBye } from '../../core/index.js';
import { STANDINGS_ONLY_ROUND, UNPLAYED_CODES, UNSTATED_REASON, usualIdleKind } from '../codes.js';
import { LAYOUT } from '../layout.js';
import { decimal, detailColumns, holds } from '../text.js';
import { byeShown } from './boards.js';
import { compose, list, recordOrNote, note, type Placed } from './compose.js';
import { firstColumn, isWithdrawn, type Source } from './source.js';

/**
 * The byes of the paired rounds. Teams need these in record 240, because they have no line with a cell for each round.
 */
function pastByes({ history }: Source): RequestedBye[] {
  return history.players.flatMap(({ id: player, entries }) =>
    entries.flatMap(({ round, kind: had }) => {
      const kind = byeShown(had);
      return kind && kind !== 'pairing-bye' && had !== 'rest' ? [{ player, round, kind }] : [];
    }),
  );
}

/** Record 240. The next round's byes are also in the players' own records, which is all that TRF16 needs. */
export function byeLines(source: Source): string[] {
  const { history, version, isTeamEvent } = source;
  const round = history.rounds + 1;
  const next = [...source.ahead].map(
    ([player, kind]) => ({ player, round, kind: kind === 'absent' ? 'zero-bye' : kind }) as const,
  );
  const byes = [
    ...(isTeamEvent ? pastByes(source) : []),
    ...(isTeamEvent || version === 2026 ? next : []),
    ...source.requests.filter((request) => request.round > round && !isWithdrawn(source, request.player)),
  ].filter(({ kind }) => kind !== 'pairing-bye');
  const groups = new Map<string, [Placed[], number[]]>();
  const fields = LAYOUT.byes;
  for (const bye of byes.sort((a, b) => a.round - b.round || Number(a.kind > b.kind) - Number(a.kind < b.kind))) {
    const key = `${bye.round} ${bye.kind}`;
    const head: Placed[] = [
      [fields.type, UNPLAYED_CODES[bye.kind]],
      [fields.round, firstColumn(source, bye.round)],
    ];
    if (!groups.has(key)) groups.set(key, [head, []]);
    groups.get(key)?.[1].push(source.numberOf(bye.player));
  }
  return [...groups.values()].map(([head, numbers]) => {
    numbers.sort((a, b) => a - b);
    return recordOrNote(source, compose('240', [...head, ...list(fields.id, numbers)]));
  });
}

function adjustmentLine(source: Source, adjustment: Adjustment): string[] {
  const { player, points, secondaryPoints, round, standingsOnly, reason } = adjustment;
  const column = round === 0 ? '000' : firstColumn(source, round);
  const fields = LAYOUT.irregular;
  const { match } = source.history.scoring;
  const secondary = match && (secondaryPoints ?? 0);
  const [inMatchPoints, inPoints] = match?.primary === 'match-points' ? [points, secondary] : [secondary, points];
  const text = (value: number | undefined): string =>
    value === undefined ? '' : decimal(value, fields.points) || '0.0';
  const record = compose('299', [
    [fields.matchPoints, text(inMatchPoints)],
    [fields.points, text(inPoints)],
    [fields.round, standingsOnly ? STANDINGS_ONLY_ROUND : column],
    [fields.id, source.numberOf(player)],
  ]);
  source.entries++;
  const rounded = !holds(fields.points, points) || !holds(fields.points, secondary ?? 0);
  const rest = compact({
    reason: reason === UNSTATED_REASON ? undefined : reason,
    ...(rounded && { points, secondaryPoints }),
  });
  const isPlain = Object.keys(rest).length === 0 && !(standingsOnly && round > 0);
  return [recordOrNote(source, record), ...(isPlain ? [] : [note('adjustment', { ...rest, round })])];
}

export function adjustmentLines(source: Source): string[] {
  const { snapshot, history } = source;
  return (snapshot.adjustments ?? [])
    .filter(({ round }) => round <= history.rounds || history.rounds === snapshot.currentRound)
    .flatMap((adjustment) => adjustmentLine(source, adjustment));
}

/**
 * A replaced player, with only the details that a file has. Their id is the seat's number and their position among its
 * holders.
 */
function predecessorIn(source: Source, seat: number, { player, rounds }: Predecessor, place: number): Predecessor {
  const details = Object.fromEntries(detailColumns('person').map(([detail]) => [detail, player[detail]]));
  return { player: compact({ id: `${seat}.${place + 1}`, ...details, name: source.nameOf(player) }), rounds };
}

/** A note of the rounds that were paired with `relax`, which a checker needs in order to pair them the same way. */
export function relaxedNotes({ snapshot, history }: Source): string[] {
  const rounds = (snapshot.origins ?? []).flatMap(({ round, relaxed }) =>
    relaxed && round <= history.rounds ? round : [],
  );
  return rounds.length > 0 ? [note('relaxed', { rounds })] : [];
}

/** Who had booked a later half-point bye when a round was paired, where its allocated bye depended on that. */
export function bookedNotes({ snapshot, history, numberOf, holderOf }: Source): string[] {
  return (snapshot.origins ?? []).flatMap(({ round, bookedHalfByes = [] }) => {
    const ids = bookedHalfByes.map(holderOf).filter((id) => history.byId.has(id));
    const players = ids.map((id) => String(numberOf(id)));
    return players.length > 0 && round <= history.rounds ? note('booked', { round, players }) : [];
  });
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
  const unusual: readonly string[] = usual === 'rest' ? ['absent', 'zero-bye', 'pairing-bye'] : ['absent', 'rest'];
  for (const { id, entries } of history.players) {
    for (const { kind, opponent, round } of entries) if (!opponent && unusual.includes(kind)) add(id, kind, round);
  }
  for (const { player, round, kind } of source.requests) {
    // A withdrawn player's byes are kept in case they rejoin, and record 240 has no type for an allocated bye.
    if (isWithdrawn(source, player) || kind === 'pairing-bye') add(player, 'requestedByes', { round, kind });
  }
  for (const { player, round } of snapshot.requestedByes ?? [])
    if (round <= history.rounds) add(player, 'chosenByes', round);

  const noteOf = ({ id }: PlayerHistory): string[] => {
    const status = statuses.get(id);
    const replaced = status?.replaced?.map((it, place) => predecessorIn(source, numberOf(id), it, place));
    const reenteredAs = status?.reenteredAs && String(numberOf(status.reenteredAs));
    const all = compact({ ...status, player: undefined, replaced, reenteredAs, ...facts.get(id) });
    return Object.keys(all).length > 0 ? [note('status', { player: String(numberOf(id)), ...(all as object) })] : [];
  };
  return history.players.filter(({ id }) => statuses.has(id) || facts.has(id)).flatMap(noteOf);
}
