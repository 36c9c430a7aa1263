// Selects the sections that a command line applies to. A subcommand is written for one tournament, and runs in each of
// them.
import { isCompetition, sectionsOf, type AnyEvent } from '../competition/event.js';
import type { Section } from '../competition/index.js';
import { TournamentError } from '../core/index.js';
import { sectionOfPeople } from '../desk/locate.js';
import { findIn } from '../desk/people.js';
import { sectionOfBoard } from '../desk/results.js';
import { findSections, onlySection } from '../desk/sections.js';
import type { Arguments, Covers } from './arguments.js';
import { Failure } from './failure.js';

/** The sections that a call runs in. */
export interface Scope {
  sections: readonly Section[];
  /**
   * - `given`: the event is a lone tournament, or `--section` named one section. The output has no section heading.
   * - `found`: a player or a board identified the section. Text output names the section.
   * - `several`: the call is for the whole competition. The output has that shape even if only one section has any.
   */
  kind: 'given' | 'found' | 'several';
}

/** The sections that `--section` selects, or all of them if it is not given. */
export const sectionsGiven = (args: Arguments, event: AnyEvent): readonly Section[] =>
  findSections(event, args.text('section'));

/** For a command that runs in every section. */
export const everySection: Covers = () => true;

/** For a command about a round: the sections that are still playing, or all of them if `--round` is given. */
export const isInPlay: Covers = ({ tournament }, args) => !tournament.isComplete || args.has('round');

/**
 * For a command that sets the event up. It skips later stages, which have their own settings, unless `--section` names
 * one.
 */
export const everyEntered: Covers = ({ stage }, args) => stage === undefined || args.has('section');

const isGiven = (args: Arguments, event: AnyEvent): boolean =>
  !isCompetition(event) || (args.has('section') && sectionsGiven(args, event).length === 1);

/** The scope of sections that a subcommand has chosen itself, from those of `sectionsGiven`. */
export const scopeWith = (
  args: Arguments,
  event: AnyEvent,
  sections: readonly Section[],
  kind: 'found' | 'several' = 'several',
): Scope => ({ sections, kind: isGiven(args, event) ? 'given' : kind });

/**
 * Selects the section that `--section` names, else the section of the given players or board, else every section that
 * `covers` accepts.
 */
export function scopeOf(args: Arguments, event: AnyEvent, covers: Covers | undefined): Scope {
  const given = sectionsGiven(args, event);
  if (isGiven(args, event)) return { sections: given, kind: 'given' };
  const people = args.standingFor('PLAYER', 'WHITE', 'BLACK', 'TEAM', 'PLAYER=VALUE');
  const [board] = args.standingFor('BOARD', 'MATCH');
  const player = args.text('player');
  if (board !== undefined) {
    const pool = people[0] === undefined ? given : findIn(given, people[0]).sections;
    return { sections: [sectionOfBoard(pool, board, args.round, false)], kind: 'found' };
  }
  if (people.length > 0) return { sections: [sectionOfPeople(event, given, people)], kind: 'found' };
  if (player !== undefined) {
    const { sections } = findIn(given, player);
    return { sections, kind: sections.length > 1 ? 'several' : 'found' };
  }
  if (!covers) {
    args.checkComplete();
    return { sections: [onlySection(given, 'This command is for one section.')], kind: 'found' };
  }
  const covered = given.filter((section) => covers(section, args));
  // If `covers` accepts no section, run in all of them, so that each can say why it has nothing to show.
  return { sections: covered.length > 0 ? covered : given, kind: 'several' };
}

/** Makes later hints and remedies name this section, if the event has others. */
export function enterSection(args: Arguments, event: AnyEvent, { id }: Pick<Section, 'id'>): void {
  args.section = sectionsOf(event).length > 1 ? id : undefined;
}

/** Prefixes a refusal with its section, unless the user named that section. */
export function withSectionPrefix(error: unknown, { id }: Pick<Section, 'id'>, { kind }: Pick<Scope, 'kind'>): unknown {
  if (kind === 'given') return error;
  if (error instanceof Failure) return new Failure(`${id}: ${error.message}`, error.exitCode);
  return error instanceof TournamentError ? error.within(() => `${id}: `) : error;
}

/** Does `work` in each section of a scope. The first refusal ends it. */
export const inEach = <T>(args: Arguments, event: AnyEvent, scope: Scope, work: (section: Section) => T): T[] =>
  scope.sections.map((section) => {
    enterSection(args, event, section);
    try {
      return work(section);
    } catch (error) {
      throw withSectionPrefix(error, section, scope);
    }
  });
