// The audit's findings about a change. This is a separate file so that the command line loads the audit only when
// needed.
import { newFindings, type Finding } from '../audit/index.js';
import { sectionsOf, type AnyEvent } from '../competition/event.js';
import type { Tournament } from '../core/index.js';
import { mayCauseFindings, type Trial } from './changes.js';

/** The findings that a trial has caused. */
export function findingsOf(trial: Trial<unknown, AnyEvent>): Finding[] {
  if (!mayCauseFindings(trial)) return [];
  const { before, after } = trial;
  const tournamentOf = (event: AnyEvent, section = ''): Tournament | undefined =>
    sectionsOf(event).find(({ id }) => id === section)?.tournament;
  // If the event states no limit, byes that come with a late entry are accepted, as those of the first list were.
  const comesWithEntry = ({ code, section, round = 0, players = [] }: Finding): boolean => {
    const tournament = code === 'second-half-bye' ? tournamentOf(after, section) : undefined;
    if (!tournament || tournament.settings.halfByes !== undefined || round <= tournament.currentRound) return false;
    return !tournamentOf(before, section)?.players.some(({ id }) => players.includes(id));
  };
  return newFindings(before, after).filter((finding) => !comesWithEntry(finding));
}
