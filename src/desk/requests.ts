// Builds the commands for requests whose meaning depends on the state of the event.
import { RESULT_OF_KIND, type ByeKind, type Command, type Player, type Tournament } from '../core/index.js';

/** A bye is requested for a round that is still to come, and corrected in one that is paired. */
export const byeCommand = ({ currentRound }: Tournament, player: string, round: number, kind: ByeKind): Command =>
  round > currentRound
    ? { type: 'requestBye', player, round, kind }
    : { type: 'updateResult', round, white: player, black: '', result: RESULT_OF_KIND[kind], kind };

/** Enters tie-break values for some players, and keeps those of the others. */
export function valuesCommand(
  tournament: Tournament,
  name: string,
  given: readonly (readonly [string, number])[],
): Command {
  const kept = tournament
    .history({ round: 0 })
    .players.flatMap(({ id, status }) =>
      Object.entries(status.values ?? {}).flatMap(([key, value]) => (key === name ? [[id, value] as const] : [])),
    );
  return { type: 'setTiebreakValues', name, values: Object.fromEntries([...kept, ...given]) };
}

/** Corrects the fields of one member of a team. */
export const memberCommand = (team: Player, member: Player, changes: Record<string, unknown>): Command => ({
  type: 'updatePlayer',
  player: team.id,
  changes: { roster: team.roster?.map((it) => (it === member ? { ...it, ...changes } : it)) },
});

/** Who is asked to play a round. */
export interface RoundRequest {
  /** The players of a pairing by hand, two for each board. An odd player at the end has the bye. */
  seated: readonly string[];
  present?: readonly string[];
  absent?: readonly string[];
  /** Whether rules may be relaxed if there is no legal pairing. */
  relax?: boolean;
}

export function pairingCommand(
  tournament: Tournament,
  { seated, present, absent, relax }: RoundRequest,
): Command<'pairRound'> {
  const command: Command<'pairRound'> = { type: 'pairRound', present: present && [...new Set(present)], relax };
  if (absent) {
    const playing = tournament.history().players.filter(({ status }) => status.withdrawnAfter === undefined);
    command.present = playing.map(({ id }) => id).filter((id) => !absent.includes(id));
  }
  if (seated.length === 0) return command;
  const whites = seated.filter((_, index) => index % 2 === 0);
  const byes = seated.length % 2 === 1 ? whites.splice(-1).map((player) => ({ player })) : [];
  return { ...command, byes, pairings: whites.map((white, index) => ({ white, black: seated[2 * index + 1] ?? '' })) };
}
