// The arbiter's decisions: byes (240), forbidden pairs (260, XXP), adjustments (299), late entries and withdrawals.
import { compact, type Adjustment, type PlayerHistory, type RequestedBye } from '../../core/index.js';
import { IDLE_KINDS, UNPLAYED_CODES, UNSTATED_REASON, usualIdleKind } from '../codes.js';
import { LAYOUT } from '../layout.js';
import { decimal, holds } from '../text.js';
import { byeShown } from './boards.js';
import { compose, list, modern, note, type Placed, runs } from './compose.js';
import { firstColumn, type Source } from './source.js';

const isWithdrawn = ({ statuses }: Source, id: string): boolean => statuses.get(id)?.withdrawnAfter !== undefined;

/** A team has no line of its own in which its byes could stand. */
function pastByes({ history }: Source): RequestedBye[] {
  return history.players.flatMap(({ id: player, entries }) =>
    entries.flatMap(({ round, kind: had }) => {
      const kind = byeShown(had);
      return kind && kind !== 'pairing-bye' && had !== 'rest' ? [{ player, round, kind }] : [];
    }),
  );
}

/** The next round's byes stand in the players' records too, which is all that TRF16 needs. */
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
  ];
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
  return [...groups.values()].map(([head, numbers]) =>
    modern(
      source,
      compose('240', [
        ...head,
        ...list(
          fields.id,
          numbers.sort((a, b) => a - b),
        ),
      ]),
    ),
  );
}

/** XXP knows no rounds. It follows a range only where that holds the next round, which is what an engine pairs. */
export function forbiddenLines(source: Source): string[] {
  const { snapshot, history, version, span } = source;
  const fields = LAYOUT.forbidden;
  const groups = (snapshot.forbidden ?? []).flatMap(({ players, rounds }) => {
    const numbers = players.map((id) => source.numberOf(id));
    return (rounds ? runs(rounds) : [[1, snapshot.rounds] as const]).map(([first, last]) => {
      const record = compose('260', [
        [fields.firstRound, firstColumn(source, first)],
        [fields.lastRound, last * span],
        ...list(fields.id, numbers),
      ]);
      if (first > 1 || last < snapshot.rounds) source.entries += last - first + 1;
      if (version === 2026) return [record];
      const engineLine = `XXP ${numbers.join(' ')}`;
      if (first === 1 && last === snapshot.rounds) return [engineLine];
      return [modern(source, record), ...(first <= history.rounds + 1 && history.rounds < last ? [engineLine] : [])];
    });
  });
  // The reader takes an XXP line right under a note for that note's, so those that stand alone come first.
  const standsAlone = ([line]: string[]): number => Number(line?.startsWith('XXP'));
  return groups.sort((a, b) => standsAlone(b) - standsAlone(a)).flat();
}

function adjustmentLine(source: Source, { player, points, secondaryPoints, round, reason }: Adjustment): string[] {
  const fields = LAYOUT.irregular;
  const { match } = source.history.scoring;
  const secondary = match && (secondaryPoints ?? 0);
  const [inMatchPoints, inPoints] = match?.primary === 'match-points' ? [points, secondary] : [secondary, points];
  const text = (value: number | undefined): string =>
    value === undefined ? '' : decimal(value, fields.points) || '0.0';
  const record = compose('299', [
    [fields.matchPoints, text(inMatchPoints)],
    [fields.points, text(inPoints)],
    [fields.round, round === 0 ? '000' : firstColumn(source, round)],
    [fields.id, source.numberOf(player)],
  ]);
  source.entries++;
  const rounded = !holds(fields.points, points) || !holds(fields.points, secondary ?? 0);
  const rest = compact({
    reason: reason === UNSTATED_REASON ? undefined : reason,
    ...(rounded && { points, secondaryPoints }),
  });
  return [modern(source, record), ...(Object.keys(rest).length > 0 ? [note('adjustment', rest)] : [])];
}

export function adjustmentLines(source: Source): string[] {
  const { snapshot, history } = source;
  return (snapshot.adjustments ?? [])
    .filter(({ round }) => round <= history.rounds || history.rounds === snapshot.currentRound)
    .flatMap((adjustment) => adjustmentLine(source, adjustment));
}

function idleRounds({ history }: Source, { entries }: PlayerHistory): Record<string, number[]> {
  const unusual = IDLE_KINDS.filter((kind) => kind !== usualIdleKind(history.format, history.players.length));
  const roundsOf = (kind: string): number[] =>
    entries.flatMap((it) => (it.kind === kind && !it.opponent ? it.round : []));
  return Object.fromEntries(unusual.map((kind) => [kind, roundsOf(kind)] as const).filter(([, it]) => it.length > 0));
}

/** The records show late entries, withdrawals and absences all as zero-point byes. */
export function statusNotes(source: Source): string[] {
  // They wait for the player to rejoin.
  const dormant = source.requests.filter(({ player }) => isWithdrawn(source, player));
  return source.history.players.flatMap((history) => {
    const requested = dormant.filter(({ player }) => player === history.id).map(({ round, kind }) => ({ round, kind }));
    const facts = compact({
      ...source.statuses.get(history.id),
      player: undefined,
      ...idleRounds(source, history),
      requestedByes: requested.length > 0 ? requested : undefined,
    });
    const status = Object.assign({ player: String(source.numberOf(history.id)) }, facts);
    return Object.keys(facts).length > 0 ? note('status', status) : [];
  });
}
