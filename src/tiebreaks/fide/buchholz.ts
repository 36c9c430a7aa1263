// Article 8: Buchholz and its relatives.
import type { History, PlayerHistory, RoundEntry } from '../../model/index.js';
import { measureAll, memoized, type Definition, type Settings, type Trace } from '../measure/definition.js';
import { encounters, isUnfinished } from '../measure/rounds.js';
import { scaleOf } from '../measure/scale.js';
import { average, plainTerm, sum, termsOf, type Term } from '../measure/terms.js';
import { Opposition } from './opposition.js';

export const oppositionOf = (history: History, settings: Settings): Opposition =>
  new Opposition(history, scaleOf(history, settings.score), settings);

export const buchholzOf = (player: PlayerHistory, opposition: Opposition, { cut }: Settings, trace?: Trace): number =>
  sum(termsOf(player, (entry) => opposition.term(player, entry, 1, trace), cut, trace));

export const BH: Definition = {
  acronym: 'BH',
  name: 'Buchholz',
  article: '8.1',
  suffixes: ['MP', 'GP', 'C', 'M', 'P'],
  swissOnly: true,
  prepare(history, settings) {
    const opposition = oppositionOf(history, settings);
    return measureAll(history, (player, trace) => buchholzOf(player, opposition, settings, trace));
  },
};

export const AOB: Definition = {
  acronym: 'AOB',
  name: "Average of opponents' Buchholz",
  article: '8.2',
  suffixes: ['MP', 'GP', 'F'],
  swissOnly: true,
  prepare(history, settings) {
    const opposition = oppositionOf(history, settings);
    const buchholz = memoized((opponent) => buchholzOf(opponent, opposition, settings));
    const isEncounter = encounters(history, settings);
    const termOf = (entry: RoundEntry): Term | undefined => {
      // Fore Buchholz must be known before the final round is played, so that round's unfinished games count.
      const counts = isUnfinished(entry) ? opposition.countsAsForeDraw(entry) : isEncounter(entry);
      return counts && entry.opponent ? plainTerm(entry, buchholz(entry.opponent)) : undefined;
    };
    return (player, _group, trace) => average(termsOf(player, termOf, undefined, trace), trace);
  },
};

export const FB: Definition = {
  acronym: 'FB',
  name: 'Fore Buchholz',
  article: '8.3',
  suffixes: ['MP', 'GP', 'C', 'M', 'P'],
  swissOnly: true,
  prepare: (history, settings) => BH.prepare(history, { ...settings, fore: true }),
};

/**
 * This is not a C.07 tie-break. Lists made for FIDE's checker use it to show what each player is worth to opponents.
 */
export const ABH: Definition = {
  acronym: 'ABH',
  name: 'Adjusted score',
  article: '16.3',
  suffixes: ['MP', 'GP'],
  prepare(history, settings) {
    const opposition = oppositionOf(history, settings);
    return (player, _group, trace) => opposition.adjustedScore(player, trace);
  },
};
