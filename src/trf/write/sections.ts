// The rating reports of a whole competition. A TRF holds one tournament, so each section has a file of its own.
import { sectionsOf, sectionStems, type AnyEvent } from '../../competition/event.js';
import { asFunction, asOptions, optional, TournamentError } from '../../core/index.js';
import type { ToTrfOptions, TrfWriteWarning } from '../types.js';
import { toTRF } from './write.js';

/** The rating report of one section. */
export interface TrfFile {
  /** The section's id. It is empty for a lone tournament. */
  section: string;
  /** A name for the file that no other section has, such as `minor.trf`. */
  name: string;
  /** The file's text, as `toTRF` writes it. */
  text: string;
}

/** Calls `toTRF` for each section and each later stage that has started. Warnings and refusals name their section. */
export function toTRFs(event: AnyEvent, options: Pick<ToTrfOptions, 'version' | 'onWarning'> = {}): TrfFile[] {
  asOptions(options, 'toTRFs', ['version', 'onWarning']);
  optional(options.onWarning, (it) => asFunction(it, 'onWarning'));
  const sections = sectionsOf(event);
  const stems = sectionStems(sections);
  return sections.map(({ id, tournament }) => {
    const place = id === '' ? '' : `${id}: `;
    const onWarning = (warning: TrfWriteWarning): void =>
      options.onWarning?.({ ...warning, message: place + warning.message });
    try {
      return { section: id, name: `${stems.get(id) ?? ''}.trf`, text: toTRF(tournament, { ...options, onWarning }) };
    } catch (error) {
      throw error instanceof TournamentError ? error.within(() => place) : error;
    }
  });
}
