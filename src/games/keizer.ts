import { createKeizer, type KeizerOptions } from '../pairing/index.js';
import type { Preset } from './preset.js';

/** A chess club's season under the Keizer system. Its ranking leaves nobody level, so it has no tie-breaks. */
export function keizer(options: KeizerOptions = {}): Preset {
  return { pairingSystem: createKeizer(options), scoring: {}, tiebreaks: [] };
}
