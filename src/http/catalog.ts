// The catalogue of systems, games, tie-breaks and reports that an organiser can choose from.
import { capitalized, SEEDINGS } from '../core/index.js';
import { chooseRules, createEvent, GAME_NAMES, isForTeams, type Rules } from '../desk/create.js';
import { FIELDS } from '../entries/columns.js';
import { pairingSystemIds } from '../pairing/registry.js';
import { CATALOGUE } from '../tiebreaks/codes/catalogue.js';
import { suffixesOf } from '../tiebreaks/codes/suffixes.js';
import { REPORT_TYPES } from './documents.js';
import type { Catalog } from './types.js';

function offer(id: string, rules: Rules): Catalog['systems'][number] {
  const { format, tiebreaks } = createEvent(rules, { players: [] });
  return { id, name: id.split('-').map(capitalized).join(' '), format, teams: isForTeams(rules), tiebreaks };
}

export const catalog = (): Catalog => ({
  systems: pairingSystemIds().map((system) => offer(system, chooseRules({ system }))),
  games: GAME_NAMES.map((game) => offer(game, chooseRules({ game }))),
  tiebreaks: CATALOGUE.map((it) => ({ code: it.acronym, name: it.name, suffixes: suffixesOf(it) })),
  seedings: SEEDINGS,
  entryFields: FIELDS,
  reports: [...REPORT_TYPES].map(([type, { name, formats, parameters }]) => ({
    type,
    name,
    formats,
    options: parameters,
  })),
});
