// The decisions and data that move with a player from one section to another.
import { checkInListOf, lengthOf, type Command, type State } from '../core/index.js';

/**
 * The players who missed check-in in `from` and must check in again in `to`. Their bye or withdrawal is not carried
 * over.
 */
function awaitedAgain(from: State, to: State): ReadonlySet<string> {
  const takesOver = checkInListOf(to) !== undefined && to.settings.checkIn?.closed !== 'pair';
  return new Set(takesOver ? checkInListOf(from)?.missed : []);
}

/**
 * Carries check-in over: a player who has arrived is checked in, and any other is awaited or, if check-in is closed,
 * absent.
 */
function checkIns(from: State, to: State, players: ReadonlySet<string>): Command[] {
  const source = checkInListOf(from);
  if (!source) return [];
  const target = checkInListOf(to);
  const present = source.present.filter((id) => players.has(id));
  const absent = [...(source.open ? source.awaited : []), ...awaitedAgain(from, to)].filter((id) => players.has(id));
  const arrivals = present.map((player): Command => ({ type: 'checkIn', player }));
  if (target) return [...arrivals, ...absent.map((player): Command => ({ type: 'checkOut', player }))];
  // A section that has started gets a check-in only where it would otherwise pair someone who is not there.
  const isNeeded = source.open && source.round === to.rounds.length + 1 && (source.round === 1 || absent.length > 0);
  return isNeeded ? [{ type: 'openCheckIn' }, ...arrivals] : [];
}

/**
 * The commands that copy the bye requests, bans and check-ins of `players` from the section `from` to the section `to`.
 * The players must already be entered in `to`.
 */
export function carriedDecisions(from: State, to: State, players: ReadonlySet<string>): Command[] {
  const again = awaitedAgain(from, to);
  const byes = from.requests.flatMap((byPlayer, index) => {
    const round = index + 1;
    if (round <= Math.max(from.rounds.length, to.rounds.length) || round > lengthOf(to)) return [];
    // An allocated bye was chosen for one section's round, so it is not carried over.
    const asked = [...(byPlayer ?? [])].filter(([player, kind]) => players.has(player) && kind !== 'pairing-bye');
    const own = asked.filter(([player]) => round !== from.settings.checkIn?.round || !again.has(player));
    return own.map(([player, kind]): Command => ({ type: 'requestBye', player, round, kind }));
  });
  const bans = [...from.bans.values()].flat().flatMap(({ avoided, ...ban }): Command[] => {
    const group = ban.players.filter((id) => players.has(id));
    const rounds = ban.rounds?.filter((round) => round <= lengthOf(to));
    if (group.length < 2 || rounds?.length === 0) return [];
    return [{ ...ban, type: avoided ? 'avoidPairing' : 'forbidPairing', players: group, rounds }];
  });
  return [...byes, ...bans, ...checkIns(from, to, players)];
}

/**
 * The commands that copy bonuses, penalties and saved tie-break values. They move only with a player who has not
 * played.
 */
export function carriedScores(from: State, to: State, players: ReadonlySet<string>): Command[] {
  const adjustments = from.adjustments
    .filter(({ player }) => players.has(player))
    .map((it): Command => ({ ...it, type: 'adjustScore', round: Math.min(it.round, to.rounds.length) }));
  const valuesIn = ({ statuses }: State, name: string): [string, number][] =>
    [...statuses].flatMap(([id, { values = {} }]) =>
      Object.hasOwn(values, name) ? [[id, values[name] as number]] : [],
    );
  // Lots are drawn within a section, and cannot be compared with those of another.
  const keepsLots = to.players.size === players.size;
  const names = [...players]
    .flatMap((id) => Object.keys(from.statuses.get(id)?.values ?? {}))
    .filter((it) => keepsLots || it !== 'LOTS');
  const values = [...new Set(names)].map((name): Command => {
    const brought = valuesIn(from, name).filter(([id]) => players.has(id));
    return { type: 'setTiebreakValues', name, values: Object.fromEntries([...valuesIn(to, name), ...brought]) };
  });
  return [...adjustments, ...values];
}

/** The commands that repeat in `to` the withdrawals and expulsions of `players` in `from`. */
export function withdrawals(from: State, to: State, players: ReadonlySet<string>): Command[] {
  const again = awaitedAgain(from, to);
  return [...from.statuses].flatMap(([player, { withdrawnAfter, expelled, movedTo }]): Command[] => {
    if (!players.has(player) || withdrawnAfter === undefined) return [];
    if (expelled) return [{ type: 'expel', player }];
    return again.has(player) ? [] : [{ type: 'withdraw', player, movedTo }];
  });
}
