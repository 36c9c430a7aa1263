import { formatRules, refuse, TournamentError, type PairingSystem, type Tournament } from '../../core/index.js';
import { Bracket, viewOfHistory, viewOfTournament } from './bracket.js';
import { describeBracket } from './describe.js';
import { designDoubleElimination, designKnockout, type Design } from './design.js';
import { placesOf } from './places.js';
import { rulesOf } from './rules.js';
import type { BracketMatch, DoubleEliminationOptions, KnockoutOptions } from './types.js';

function systemOf(designFor: (options: unknown) => Design, options: unknown): PairingSystem {
  const design = designFor(options);
  const system: PairingSystem = () => {
    const message = "A bracket is not paired round by round. Give it to a Tournament, and leave its format 'knockout'.";
    throw new TournamentError('not-allowed', message);
  };
  system.traits = {
    id: design.id,
    options: structuredClone(design.options),
    restore: (saved) => systemOf(designFor, saved),
    format: 'knockout',
    keepsRules: true,
    // The score stays the number of matches won.
    ...(design.hasLadders && { scoring: { win: 1, draw: 0.5, match: { between: 'players' } } }),
    bracket: { ...rulesOf(design), design },
    ranking(history) {
      const { players } = history;
      if (players.length < design.minPlayers) return players.map(({ id }) => ({ player: id, place: 1 }));
      const places = placesOf(new Bracket(design.planFor(players.length), viewOfHistory(history)));
      return Array.from(places, ([player, place]) => ({ player, place }));
    },
  };
  return system;
}

/** Single elimination. Seeds are the pairing numbers, and the top ones get the byes. */
export const createKnockout = (options: KnockoutOptions = {}): PairingSystem => systemOf(designKnockout, options);

/** Double elimination. Seeds are the pairing numbers, and the top ones get the byes. */
export const createDoubleElimination = (options: DoubleEliminationOptions = {}): PairingSystem =>
  systemOf(designDoubleElimination, options);

/** Single elimination, with one game to a match. */
export const knockout: PairingSystem = /* @__PURE__ */ createKnockout();

/** Double elimination, with the reset and the cycle drop-in order. */
export const doubleElimination: PairingSystem = /* @__PURE__ */ createDoubleElimination();

/** A knockout's design, and its bracket unless the field is still too small. */
export function openBracket(tournament: Tournament): [Design, Bracket | undefined] {
  const { system, format } = Object(tournament) as Partial<Tournament>;
  if (!system || !format) return refuse(tournament, 'The first argument', 'a Tournament');
  if (!formatRules(format).hasBracket) {
    throw new TournamentError('not-allowed', 'This event has no bracket.', {
      advice: 'Only knockout and doubleElimination give one.',
    });
  }
  const { design } = system.traits!.bracket as { design: Design };
  const size = tournament.playerCount;
  return [
    design,
    size < design.minPlayers ? undefined : new Bracket(design.planFor(size), viewOfTournament(tournament)),
  ];
}

/**
 * Lists every match of a knockout, round by round and the winners' bracket first. It includes byes, and matches whose
 * sides are not known yet. The list is empty while the field is too small.
 *
 * @throws TournamentError `not-allowed` for an event of another format.
 */
export function bracketOf(tournament: Tournament): BracketMatch[] {
  const [design, bracket] = openBracket(tournament);
  return bracket ? describeBracket(bracket, design, tournament.settings.scoring.match) : [];
}
