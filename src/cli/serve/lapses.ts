// Ids are reused: next week's event may have the same file name, and a newcomer may get the id of a removed player. An
// old link must not give access to either, whichever program made the change.
import { competitionEffectOf } from '../../competition/commands.js';
import type { AnyChange } from '../../store/events.js';
import type { TournamentStore } from '../../store/index.js';
import { pageOf } from '../../store/store.js';
import type { KeptLink, Links } from './links.js';

/** The id of the player whom a change adds, as a new entry or as a replacement. */
function newcomerIn({ action, before, after }: AnyChange): unknown {
  const [was, is] = [before, after].map((person) => (Object(person) as { id?: unknown }).id);
  return competitionEffectOf(action) === 'entry' && is !== was ? is : undefined;
}

/** Makes a function that revokes an event's links whose event id or player id has been reused. */
export function lapsedLinkRevoker(store: TournamentStore, links: Links): (event: string) => Promise<void> {
  /** For each link, the revision up to which its event's changes have been checked. */
  const checked = new WeakMap<KeptLink, number>();
  return async (event) => {
    const kept = links.of(event);
    if (kept.length === 0) return;
    const since = Math.min(...kept.map((link) => checked.get(link) ?? link.revision));
    const { lineage, revision, changes } = await pageOf(store, event, since);
    const enteredAt = new Map(changes.map((change) => [newcomerIn(change), change.revision]));
    const hasLapsed = (link: KeptLink): boolean =>
      (link.lineage ?? lineage) !== lineage ||
      (link.role === 'player' && (enteredAt.get(link.player) ?? 0) > link.revision);
    const lapsed = new Set(kept.filter(hasLapsed).map(({ id }) => id));
    if (lapsed.size > 0) await links.revoke(event, ({ id }) => lapsed.has(id));
    for (const link of kept) if (!lapsed.has(link.id)) checked.set(link, revision);
  };
}
