// Reads the suffixes of a code.
import type { Cut, Definition, Settings, Suffix } from '../measure/index.js';

/** A suffix as read. `/V` has no kind, since every tie-break takes it. */
interface Reading {
  readonly kind?: Suffix;
  readonly settings: Settings;
}

function readSuffix(text: string): Reading | undefined {
  const number = Number(text.slice(1));
  if (text === 'MP') return { kind: 'MP', settings: { score: 'match-points' } };
  if (text === 'GP') return { kind: 'GP', settings: { score: 'game-points' } };
  if (text === 'F') return { kind: 'F', settings: { fore: true } };
  if (text === 'P') return { kind: 'P', settings: { forfeitsPlayed: true } };
  if (text === 'R') return { kind: 'R', settings: { reversed: true } };
  if (/^[CM][12]$/.test(text)) return { kind: text.startsWith('C') ? 'C' : 'M', settings: { cut: text as Cut } };
  // With no sign, one digit is FIDE's way to write a rise, and more is its checker's way to write a percentage.
  if (/^L(\d|[+-]\d{1,3})$/.test(text)) return { kind: 'L', settings: { limit: number } };
  if (/^K[1-9]\d{0,3}$/.test(text)) return { kind: 'K', settings: { divisor: number } };
  if (/^U\d{1,4}$/.test(text)) return { kind: 'U', settings: { unratedRating: number } };
  if (text.startsWith('V') && (number === 2024 || number === 2026)) return { settings: { edition: number } };
  return undefined;
}

/** `settings` with one more suffix; undefined if the tie-break does not take it, or has one of its kind already. */
export function withSuffix(definition: Definition, settings: Settings, text: string): Settings | undefined {
  const reading = readSuffix(text);
  if (!reading || (reading.kind && !definition.suffixes?.includes(reading.kind))) return undefined;
  if (Object.keys(reading.settings).some((key) => key in settings)) return undefined;
  return { ...settings, ...reading.settings };
}

const FORMS: Readonly<Record<Suffix, readonly string[]>> = {
  MP: ['MP'],
  GP: ['GP'],
  C: ['C1', 'C2'],
  M: ['M1', 'M2'],
  L: ['L+1', 'L-1'],
  F: ['F'],
  P: ['P'],
  K: ['K3'],
  R: ['R'],
  U: ['U1400'],
};

/** The suffixes that a tie-break takes, with an example for those that carry a number. */
export const suffixesOf = ({ suffixes = [] }: Definition): string[] => suffixes.flatMap((kind) => FORMS[kind]);
