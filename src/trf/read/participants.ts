// The participants, their rounds and their scoring, for each of the three kinds of event.
import { checkScoring, resolveScoring, type MatchRules, type Scoring } from '../../core/index.js';
import type { FromTrfOptions } from '../types.js';
import { readByes } from './byes.js';
import { readDoubleRounds } from './double-rounds.js';
import { Draft, type ListedParticipant } from './draft.js';
import { readGames } from './games.js';
import { ranksByLine } from './headers.js';
import { enterUnopposedWins } from './hidden-points.js';
import { boardsSeen } from './line-ups.js';
import { readMeetings, seatMatches } from './matches.js';
import type { People } from './people.js';
import type { Records } from './records.js';
import { readIndividualScoring } from './scoring.js';
import type { NamedType } from './system.js';
import { inferByes, readPairingByes } from './team-byes.js';
import { readPrimary, readTeamScoring } from './team-scoring.js';
import type { Team } from './teams.js';

/** Who played whom, and what it was worth. */
export interface PlayedRounds {
  draft: Draft;
  scoring: Scoring;
}

function inPairingOrder(records: Records, participants: Iterable<ListedParticipant>): ListedParticipant[] {
  const listed = [...participants];
  return ranksByLine(records) ? listed : listed.sort((a, b) => Number(a.player.id) - Number(b.player.id));
}

const notedScoring = (records: Records): Scoring | undefined => records.notes('scoring', checkScoring).at(-1);

const matchRules = (scoring: Scoring, boards: number): MatchRules =>
  resolveScoring({ ...scoring, match: { ...scoring.match } }, () => boards).match as MatchRules;

export function readIndividuals(
  records: Records,
  named: NamedType,
  people: People,
  options: FromTrfOptions,
): PlayedRounds {
  const twoGames = named.twoGames === true || options.pairingSystem?.traits?.scoring?.match?.between === 'players';
  const scoring = notedScoring(records) ?? readIndividualScoring(records, twoGames);
  const draft = new Draft(inPairingOrder(records, people.values()), scoring.match?.games ?? 1);
  if (scoring.match) readDoubleRounds(people, draft, matchRules(scoring, 1));
  else readGames(people, draft);
  readByes(records, draft);
  return { draft, scoring };
}

export function readTeamEvent(
  records: Records,
  named: NamedType,
  people: People,
  teams: readonly Team[],
  options: FromTrfOptions,
): PlayedRounds {
  const draft = new Draft(inPairingOrder(records, teams));
  const { meetings, byes } = readMeetings(records, draft, teams, people);
  const seen = meetings.reduce((most, meeting) => Math.max(most, boardsSeen(meeting)), 0);
  const noted = notedScoring(records);
  const primary = options.primaryScore ?? (noted ? matchRules(noted, 0).primary : readPrimary(records, named, teams));
  const stated = readTeamScoring(records, primary, seen);
  const scoring = noted?.match && matchRules(noted, 0).primary === primary ? noted : stated;
  const rules = matchRules(scoring, stated.match?.games ?? 0);
  enterUnopposedWins(teams, meetings, rules);
  seatMatches(records, draft, meetings, rules);
  readPairingByes(records, draft);
  readByes(records, draft);
  for (const [round, id, kind] of byes) {
    const { seated, byes: entered } = draft.round(round);
    if (!seated.has(id) && !entered.has(id)) entered.set(id, kind);
  }
  inferByes(draft, teams);
  return { draft, scoring };
}
