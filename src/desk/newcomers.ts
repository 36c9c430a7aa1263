// Enters players into an event that exists: each into their section, with the byes that they ask for.
import { isCompetition, sectionsOf, type AnyEvent } from '../competition/event.js';
import type { Section } from '../competition/index.js';
import { refuse, type Command, type EntryOptions, type Player, type Reasoned, type Tournament } from '../core/index.js';
import type { EntryList, ReadEntriesOptions } from '../entries/index.js';
import { enterByes } from './byes.js';
import { sectionFinder, withoutSection } from './entrants.js';
import { takenIds } from './people.js';
import { findSection, inSection } from './sections.js';

/** Late entrants, with the byes that they ask for. */
export interface Newcomers extends Pick<EntryList, 'byes'> {
  players: readonly Player[];
}

/** How they are entered. */
export interface LateEntry extends Pick<EntryOptions, 'missedRounds'>, Reasoned {
  /** Where they all play. Default: the section that each one's entry names, else the narrowest that they fit. */
  section?: string;
  /** Skips byes for rounds that the event does not have. */
  force?: boolean;
}

/** The players who were entered in one section, with notes on their byes. */
export interface Arrival {
  section: Section;
  players: readonly Player[];
  notes: string[];
}

/** How a list of late entries for these sections of an event is read. */
export const lateListOptions = (event: AnyEvent, sections: readonly Section[]): ReadEntriesOptions => ({
  takenIds: takenIds(event),
  teams: sections.some(({ tournament }) => tournament.scoring.match?.between === 'teams'),
});

/** For each player the id of the section that they go to. */
function homesOf(event: AnyEvent, players: readonly Player[], section: string | undefined): string[] {
  if (!isCompetition(event)) return players.map(() => '');
  const find = section === undefined ? sectionFinder(event, players) : (): Section => findSection(event, section);
  return players.map((player) => find(player).id);
}

/** Enters all the newcomers. The caller must check for namesakes first. */
export function enterNewcomers(event: AnyEvent, newcomers: Newcomers, entry: LateEntry): Arrival[] {
  const { missedRounds, force, reason } = entry;
  const homes = homesOf(event, newcomers.players, entry.section);
  return sectionsOf(event).flatMap((section) =>
    inSection(section.id, () => {
      const own = newcomers.players.filter((_, index) => homes[index] === section.id);
      if (own.length === 0) return [];
      const players = isCompetition(event) ? own.map(withoutSection) : own;
      for (const player of players) section.tournament.run({ type: 'addPlayer', player, missedRounds, reason });
      const ids = new Set(players.map(({ id }) => id));
      const byes = newcomers.byes.filter(({ player }) => ids.has(player));
      return { section, players, notes: enterByes(section.tournament, { byes }, { force, reason }) };
    }),
  );
}

/** The command that puts a person last on a team's roster. */
export function newMemberCommand(tournament: Tournament, team: string, person: Player): Command {
  const { roster = refuse(team, 'team', 'the id of a team') } = tournament.card(team).player;
  return { type: 'updatePlayer', player: team, changes: { roster: [...roster, person] } };
}
