// Warnings about a pairing: the Swiss rules (C.04.1) that an arbiter may overrule, and avoided pairs that meet.
import { cellKey, cellOf, firstField, isNothing } from '../../text/fields.js';
import { quote, quoteAll } from '../errors.js';
import { rulesOf } from '../formats.js';
import { buildHistory } from '../history/history.js';
import { barsBye, COLORS, mayHaveBye } from '../rules/index.js';
import { idsOf, playerOf, type State } from '../state/index.js';
import type { Breach, History, PairingWarning, PlayerHistory, RoundEntry } from '../types/index.js';
import { bansIn, pastAttendance, sharesGroup } from './pairing-input.js';
import type { Seating } from './seating.js';

type Warn = (code: PairingWarning['code'], players: string[], problem: string) => void;

/** An unplayed win, which some systems count as an earlier bye even if it scored less than a win. */
const isUnplayedWin = ({ kind }: RoundEntry): boolean => kind === 'forfeit-win' || kind === 'full-bye';

/** US Chess 28L4: whether `id` has a half-point bye, while somebody else of that score in the round has had no bye. */
function getsByeOutOfTurn(state: State, history: History, seating: Seating, id: string): boolean {
  const round = history.rounds + 1;
  const hasHalfBye = (player: PlayerHistory): boolean =>
    player.entries.some(({ kind }) => kind === 'half-bye') ||
    state.requests.slice(round).some((requests) => requests?.get(player.id) === 'half-bye');
  const holder = history.byId.get(id);
  if (!holder || !hasHalfBye(holder)) return false;
  // For a change to a paired round, `seating` has only the boards that the change affects.
  const field = round <= state.rounds.length ? pastAttendance(state, round).toPair : seating.pairs.flatMap(idsOf);
  return field
    .flatMap((other) => history.byId.get(other) ?? [])
    .some((other) => other.score === holder.score && !hasHalfBye(other) && mayHaveBye(other, history.scoring));
}

/** Whether two players are of one team, if the system keeps teammates apart. */
function teammateTest(state: State): (a: string, b: string) => boolean {
  const headings = state.system.traits?.teamFields;
  const field = headings && firstField([...state.players.values()], headings);
  if (!field) return () => false;
  const teamOf = (id: string): string => cellOf(playerOf(state, id), field);
  return (a, b) => !isNothing(teamOf(a)) && cellKey(teamOf(a)) === cellKey(teamOf(b));
}

/**
 * Checks every rule on the `unchecked` part of `seating`. On the rest it checks only the rules that the system reports
 * broken.
 */
function warnOfSwissRules(state: State, round: number, seating: Seating, unchecked: Seating, warn: Warn): void {
  const history = buildHistory(state, round - 1, new Map());
  const { byId, scoring } = history;
  const entriesOf = (id: string): readonly RoundEntry[] => byId.get(id)?.entries ?? [];
  const isForbidden = sharesGroup(bansIn(state, round, false));
  const broken = new Set(seating.breaches?.flatMap(({ rule, players }) => players.map((id) => `${rule} ${id}`)));
  const broke = (rule: Breach['rule'], id: string): boolean => broken.has(`${rule} ${id}`);
  const uncheckedPairs = new Set(unchecked.pairs);
  for (const pair of seating.pairs) {
    const isChecked = (rule: Breach['rule']): boolean => uncheckedPairs.has(pair) || broke(rule, pair.white);
    const met = entriesOf(pair.white).filter(({ played, opponent }) => played && opponent?.id === pair.black);
    if (met.length > 0 && isChecked('rematch')) {
      warn('rematch', idsOf(pair), `already played in round ${met.map((it) => it.round).join(' and ')}`); // art. 2
    }
    if (isForbidden(pair.white, pair.black)) warn('forbidden-pair', idsOf(pair), 'may not meet');
    // The colour limits do not apply to matches (C.04.5, C.04.6), unless the system itself has them.
    const hasLimits = scoring.match ? broke('colors', pair.white) : isChecked('colors');
    for (const color of hasLimits ? COLORS : []) {
      const had = entriesOf(pair[color]).flatMap((entry) => (entry.played ? [entry.color === color] : []));
      const surplus = 2 * had.filter(Boolean).length - had.length + 1;
      if (surplus > 2) warn('color-difference', [pair[color]], `has ${color} ${surplus} times more often`); // art. 6
      const equalizes = surplus <= 0 && state.system.traits?.equalizesFirst;
      if (had.at(-1) && had.at(-2) && !equalizes)
        warn('three-colors-running', [pair[color]], `has ${color} three times running`); // art. 7
    }
  }
  if (unchecked.byes.length > 1) warn('several-byes', [...unchecked.byes], 'each get the pairing-allocated bye'); // art. 3
  const uncheckedByes = new Set(unchecked.byes);
  for (const id of seating.byes) {
    const isBreach = broke('second-bye', id);
    const free = entriesOf(id).find((entry) => barsBye(entry, scoring) || (isBreach && isUnplayedWin(entry)));
    if (!free || !(isBreach || uncheckedByes.has(id))) continue;
    warn('second-bye', [id], `gets the bye after a ${free.kind} in round ${free.round}`); // art. 4
  }
  for (const id of state.system.traits?.sparesHalfByes ? unchecked.byes : []) {
    if (getsByeOutOfTurn(state, history, seating, id))
      warn('bye-after-half-bye', [id], 'has a half-point bye too, while another of that score has had no bye');
  }
}

/**
 * The warnings for `seating`. Only its `unchecked` part is tested against the Swiss rules, since a built-in system
 * keeps them.
 */
export function warningsFor(state: State, round: number, seating: Seating, unchecked = seating): PairingWarning[] {
  const warnings: PairingWarning[] = [];
  const warn: Warn = (code, players, problem) => {
    if (state.system.traits?.overrules?.includes(code)) return;
    const who = players.length === 2 ? players.map(quote).join(' and ') : quoteAll(players);
    warnings.push({ code, round, players, message: `Round ${round}: ${who} ${problem}.` });
  };
  const needsCheck = unchecked.pairs.length + unchecked.byes.length > 0 || seating.breaches !== undefined;
  if (rulesOf(state).followsSwissRules && needsCheck) warnOfSwissRules(state, round, seating, unchecked, warn);
  const isAvoided = sharesGroup(bansIn(state, round, true));
  const areTeammates = teammateTest(state);
  for (const pair of seating.pairs) {
    if (isAvoided(pair.white, pair.black)) warn('avoided-pair', idsOf(pair), 'should not meet');
    else if (areTeammates(pair.white, pair.black)) warn('avoided-pair', idsOf(pair), 'are teammates');
  }
  return warnings;
}
