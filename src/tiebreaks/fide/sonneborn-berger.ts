// Article 9: Sonneborn-Berger, with its four forms for teams (13.2), and Koya, with the limit of 14.5.
import { exact, type History, type MatchScore, type RoundEntry } from '../../model/index.js';
import { measureAll, type Definition, type Measure, type Settings } from '../measure/definition.js';
import { isUnfinished } from '../measure/rounds.js';
import { maximumScore, scaleOf } from '../measure/scale.js';
import { sum, sumOver, termsOf, type Term } from '../measure/terms.js';
import { oppositionOf } from './buchholz.js';

/** Multiplies each opponent's total, in `settings.score`, by the points scored against them, in `scored`. */
function sonnebornBerger(history: History, settings: Settings, scored: MatchScore | undefined): Measure {
  const opposition = oppositionOf(history, settings);
  const { points } = scaleOf(history, scored);
  return measureAll(history, (player, trace) => {
    const termOf = (entry: RoundEntry): Term | undefined => {
      const term = opposition.term(player, entry, points(entry), trace);
      if (term) trace?.note(entry, `${term.significance} × ${points(entry)} scored`);
      return term;
    };
    return sum(termsOf(player, termOf, settings.cut, trace));
  });
}

export const SB: Definition = {
  acronym: 'SB',
  name: 'Sonneborn-Berger',
  article: '9.1',
  suffixes: ['MP', 'GP', 'C', 'P'],
  prepare: (history, settings) => sonnebornBerger(history, settings, settings.score),
};

const extended = (acronym: string, article: string, score: MatchScore, scored: MatchScore): Definition => ({
  acronym,
  name: `Extended Sonneborn-Berger, ${score.replace('-', ' ')} × ${scored.replace('-', ' ')}`,
  article,
  suffixes: ['C', 'P'],
  withoutMatches: 'SB',
  prepare: (history, settings) => sonnebornBerger(history, { ...settings, score }, scored),
});

export const EMMSB = /* @__PURE__ */ extended('EMMSB', '13.2.1', 'match-points', 'match-points');
export const EMGSB = /* @__PURE__ */ extended('EMGSB', '13.2.2', 'match-points', 'game-points');
export const EGMSB = /* @__PURE__ */ extended('EGMSB', '13.2.3', 'game-points', 'match-points');
export const EGGSB = /* @__PURE__ */ extended('EGGSB', '13.2.4', 'game-points', 'game-points');

export const KS: Definition = {
  acronym: 'KS',
  name: 'Koya',
  article: '9.2',
  suffixes: ['MP', 'GP', 'L'],
  prepare(history, { score, limit = 0 }) {
    const scale = scaleOf(history, score);
    const maximum = maximumScore(history, scale, history.rounds);
    const threshold = exact((maximum + limit) / 2);
    return (player, _group, trace) => {
      trace?.step(`The highest possible score is ${maximum}`);
      trace?.step(`Opponents count from ${threshold} ${scale.name}`, limit === 0 ? '9.2' : '14.5');
      const valueOf = (entry: RoundEntry): number | undefined => {
        if (!entry.opponent || isUnfinished(entry)) return undefined;
        const theirs = scale.total(entry.opponent);
        trace?.note(entry, `the opponent has ${theirs}`);
        return theirs >= threshold ? scale.points(entry) : undefined;
      };
      return sumOver(player, valueOf, trace);
    };
  },
};
