// The byes that players ask for.
import { isChess, type RequestedByeKind } from '../core/index.js';
import { finding, type Check, type Subject } from './subject.js';

/**
 * For each player who has any, the rounds with such a bye, also those not yet paired. These rules are for the points of
 * chess: other games and a system with its own ranking, such as Keizer, pay for absences in their own way.
 */
function byesOf({ tournament, history }: Subject, kind: RequestedByeKind): [id: string, rounds: number[]][] {
  if (!isChess(tournament) || tournament.system.traits?.ranking) return [];
  const byes = new Map<string, number[]>();
  const add = (id: string, round: number): unknown => byes.get(id)?.push(round) ?? byes.set(id, [round]);
  for (const { id, entries } of history.players)
    for (const entry of entries) if (entry.kind === kind) add(id, entry.round);
  for (const { player, round, kind: asked } of tournament.requestedByes) {
    const hasLeft = history.byId.get(player)?.status.withdrawnAfter !== undefined;
    if (asked === kind && round > history.rounds && !hasLeft) add(player, round);
  }
  return [...byes];
}

/** C.05 6.7(4). */
export const halfByes: Check = (subject) =>
  byesOf(subject, 'half-bye').flatMap(([id, rounds]) => {
    const [name, advice] = [subject.name(id), 'Make it a zero-point bye.'];
    if (subject.history.byId.get(id)?.player.noHalfByes === true) {
      const text = `${name} has a half-point bye, and is marked as not entitled to one. ${advice}`;
      return rounds.map((round) => finding('half-bye-not-entitled', text, round, [id]));
    }
    const text = `${name} has another half-point bye after that of round ${rounds[0] ?? 0}, and FIDE allows one. ${advice}`;
    return rounds.slice(1).map((round) => finding('second-half-bye', text, round, [id]));
  });

export const fullByes: Check = (subject) =>
  byesOf(subject, 'full-bye').flatMap(([id, rounds]) => {
    const text = `${subject.name(id)} has a full-point bye, which FIDE deprecates. Give a smaller bye, or the reason in the report.`;
    return rounds.map((round) => finding('full-bye', text, round, [id]));
  });
