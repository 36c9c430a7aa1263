/**
 * Presets for football, card games, table tennis, Scrabble and Keizer. Each gives options to spread into `Tournament`.
 *
 * @module wallchart/games
 */
export { football, type FootballOptions, type FootballRanking } from './football.js';
export { keizer } from './keizer.js';
export { magic, magicStructure, type MagicOptions } from './magic.js';
export { pokemon, pokemonStructure, type PokemonOptions } from './pokemon.js';
export type { EventStructure, Preset } from './preset.js';
export { scrabble, type ScrabbleOptions } from './scrabble.js';
export { tableTennis, type TableTennisOptions } from './table-tennis.js';
export { explainKeizer, type KeizerExplanation, type KeizerOptions, type KeizerRound } from '../pairing/index.js';
