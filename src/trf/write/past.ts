// A file has only the current numbers, results and settings. This finds the rounds that were paired before those
// changed.
import {
  formatRules,
  same,
  type Edit,
  type History,
  type PlayerHistory,
  type RoundEntry,
  type Tournament,
  type TournamentSnapshot,
} from '../../core/index.js';
import { switchAfter, systemOfRound } from '../../pairing/earlier-system.js';
import { someOf } from './compose.js';
import type { Label, Source } from './source.js';

/** The edits that would take the event back to the moment when `round` was paired. */
export function editsSince({ past }: TournamentSnapshot, round: number): Edit[] {
  const paired = past?.paired[round - 1] ?? Infinity;
  return past?.changes.filter(({ revision }) => revision > paired).flatMap(({ undo }) => undo) ?? [];
}

/** Whether an edit could affect the pairing of `round`. Most cannot, such as a withdrawal or a requested bye. */
function mayAffect(edit: Edit, round: number): boolean {
  if (edit.type === 'board' || edit.type === 'bye') return edit.round < round;
  if (edit.type === 'setting') return ['rounds', 'scoring', 'initialColor'].includes(edit.key);
  if (edit.type === 'adjustment') return true;
  return edit.type === 'player' && edit.value !== undefined;
}

/** What a round means to a pairing system, for which an adjourned game is a draw. */
function meaningOf(entry: RoundEntry | undefined, holderOf: Source['holderOf']): string {
  const { kind, result, color, opponent, gamePoints } = entry ?? {};
  return [
    ...(kind === 'adjourned' ? ['game', 0.5] : [kind, result]),
    color,
    opponent && holderOf(opponent.id),
    gamePoints,
  ].join();
}

function changedSettings(then: History, now: History, round: number, byNumbers: boolean): string[] {
  const lengthOf = ({ totalRounds }: History): unknown => (byNumbers ? totalRounds === round : totalRounds);
  return [
    ...(lengthOf(then) === lengthOf(now) ? [] : ['the number of rounds']),
    ...(same(then.scoring, now.scoring) ? [] : ['the scoring']),
  ];
}

/** Something that has changed, with the ids of the players concerned if there are any. */
interface Difference {
  what: string;
  players?: string[];
}

function changesSince(
  tournament: Tournament,
  round: number,
  { history: now, snapshot, holderOf }: Source,
): Difference[] {
  const then = tournament.asPaired(round);
  const before = then.history({ round: round - 1 });
  const byNumbers = systemOfRound(tournament, round).traits?.pairsByNumbers === true;
  const present = ({ id }: PlayerHistory): PlayerHistory => now.byId.get(holderOf(id)) as PlayerHistory;
  const stayed = before.players.filter(({ id }) => now.byId.has(holderOf(id)));
  const of = (what: string, players: readonly PlayerHistory[]): Difference[] =>
    players.length > 0 ? [{ what, players: players.map(({ id }) => holderOf(id)) }] : [];
  const inPresentOrder = stayed.map(present).sort((a, b) => a.pairingNumber - b.pairingNumber);
  const moved = stayed.filter(({ id }, place) => inPresentOrder[place]?.id !== holderOf(id));
  const rerated = byNumbers ? [] : stayed.filter((it) => it.player.rating !== present(it).player.rating);
  const corrected = stayed.filter((it) =>
    it.entries.some((entry, index) => meaningOf(entry, holderOf) !== meaningOf(present(it).entries[index], holderOf)),
  );
  const adjusted = stayed.filter(
    (it) => it.pairingAdjustment !== (present(it).entries[round - 1]?.pairingAdjustment ?? 0),
  );
  const gone = before.players.length - stayed.length;
  return [
    ...of('the numbers', moved),
    ...of('the ratings', rerated),
    ...of('earlier results', corrected),
    ...of('the bonuses or penalties', adjusted),
    ...(gone > 0 ? [{ what: 'who takes part' }] : []),
    ...(then.settings.initialColor === snapshot.initialColor ? [] : [{ what: 'the initial colour' }]),
    ...changedSettings(before, now, round, byNumbers).map((what) => ({ what })),
  ];
}

export function warnOfChangedPast(tournament: Tournament, source: Source): void {
  const { snapshot, history } = source;
  if (!formatRules(history.format).followsSwissRules) return;
  for (let round = 1; round <= history.rounds; round++) {
    const isTouched = editsSince(snapshot, round).some((edit) => mayAffect(edit, round));
    const changes = isTouched ? changesSince(tournament, round, source) : [];
    if (switchAfter(tournament, round)) changes.push({ what: 'the pairing system' });
    if (changes.length === 0) continue;
    const way = `A checker may pair it differently. To check it, write a file that ends before that round.`;
    const listed = (who: Label): string =>
      changes.map(({ what, players }) => (players ? `${what} of ${someOf(players.map(who))}` : what)).join('; ');
    source.warn('past-differs', (who) => `Round ${round} was paired before a change to ${listed(who)}. ${way}`, round);
  }
}
