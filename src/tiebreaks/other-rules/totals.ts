// The simple tie-breaks outside C.07: those of the wins-based Swiss, Scrabble's spread, and the values that no result
// gives, such as lots or disciplinary points, which are entered with `setTiebreakValues`.
import { exact, quote, type RoundEntry } from '../../model/index.js';
import { memoized, type Definition, type Measure } from '../measure/definition.js';
import { conceded, isForfeit, isUnfinished } from '../measure/rounds.js';
import { sumOver } from '../measure/terms.js';

export const OW: Definition = {
  acronym: 'OW',
  name: "Opponents' wins",
  prepare() {
    const wins = memoized((player) => sumOver(player, ({ result }) => Number(result === 1)));
    const valueOf = (entry: RoundEntry): number | undefined =>
      entry.opponent && !isUnfinished(entry) ? wins(entry.opponent) : undefined;
    return (player, _group, trace) => sumOver(player, valueOf, trace);
  },
};

export const SCORED: Definition = {
  acronym: 'SCORED',
  name: 'Points scored',
  prepare: () => (player, _group, trace) =>
    sumOver(player, (entry) => (isUnfinished(entry) ? undefined : entry.gamePoints), trace),
};

export const REG: Definition = {
  acronym: 'REG',
  name: 'Order of registration',
  ascending: true,
  prepare: () => (player) => player.registrationNumber,
};

export const SPREAD: Definition = {
  acronym: 'SPREAD',
  name: 'Spread',
  suffixes: ['BYE', 'CAP'],
  prepare:
    (_history, { byeSpread = 50, caps = [] }) =>
    (player, _group, trace) => {
      const valueOf = (entry: RoundEntry): number | undefined => {
        if (!entry.played) {
          if (entry.result !== 1 && !isForfeit(entry)) return undefined;
          trace?.note(entry, 'a fixed spread');
          return entry.result === 1 ? byeSpread : 0 - byeSpread;
        }
        const spread = exact(entry.gamePoints - conceded(entry));
        const cap = caps[entry.round - 1] ?? caps.at(-1) ?? Infinity;
        trace?.note(entry, `${entry.gamePoints} to ${conceded(entry)}`);
        if (Math.abs(spread) <= cap) return spread;
        trace?.note(entry, `capped at ${cap}`);
        return spread > 0 ? cap : 0 - cap;
      };
      return sumOver(player, valueOf, trace);
    },
};

const entered =
  (name: string): Measure =>
  ({ status: { values = {} } }, _group, trace) => {
    const value = Object.hasOwn(values, name) ? values[name] : undefined;
    trace?.step(`${value === undefined ? 'Nothing is entered' : 'As entered'} under the name ${quote(name)}`);
    return value ?? NaN;
  };

export const LOTS: Definition = {
  acronym: 'LOTS',
  name: 'Drawing of lots',
  article: '4.2',
  prepare: () => entered('LOTS'),
};

export const EXT: Definition = {
  acronym: 'EXT',
  name: 'Outside value',
  suffixes: ['R'],
  prepare: (_history, { source = '' }) => entered(source),
};
