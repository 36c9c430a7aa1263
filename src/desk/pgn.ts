// Enters a file of games that may run over several sections.
import type { Section } from '../competition/index.js';
import { quote } from '../core/index.js';
import { readPGN, recordPGN, type PGNGame, type PGNRecordOptions } from '../pgn/index.js';
import { scanGames } from '../pgn/scan.js';
import { inSection, onlySection } from './sections.js';

/**
 * Like `recordPGN`, but records each game in the section that has its board. If a pair meets in two sections, such as a
 * group and the final, the game's Event tag decides.
 */
export function recordGames(sections: readonly Section[], text: string, options: PGNRecordOptions): PGNGame[] {
  const { round } = options;
  const paired = sections.filter(({ tournament }) => tournament.currentRound >= (round ?? 1));
  const [first = sections[0] as Section, second] = paired;
  if (!second) return recordPGN(first.tournament, text, options);
  const readings = paired.map(({ tournament }) => readPGN(tournament, text, { round }));
  const games = scanGames(text);
  const homes = games.map(({ line, tags }, index) => {
    const fitting = paired.filter((_, place) => readings[place]?.[index]?.board !== undefined);
    const named = paired.find(({ tournament }) => tournament.details.name === tags.get('event'));
    if (named && (fitting.length === 0 || fitting.includes(named))) return named;
    const pair = `${quote(tags.get('white'))} and ${quote(tags.get('black'))}`;
    return fitting.length === 0 ? first : onlySection(fitting, `Line ${line}: ${pair} meet in more than one section.`);
  });
  // Each section gets the file with the other games blanked out, so that its refusals give the right lines.
  const lines = text.split(/\r\n?|\n/);
  const homeOfLine = new Array<Section | undefined>(lines.length);
  games.forEach(({ line }, index) => homeOfLine.fill(homes[index], line - 1, (games[index + 1]?.line ?? Infinity) - 1));
  const recorded = [...new Set(homes)].flatMap((section) => {
    const own = lines.map((line, index) => (homeOfLine[index] === section ? line : '')).join('\n');
    return inSection(section.id, () => recordPGN(section.tournament, own, options));
  });
  return recorded.sort((a, b) => a.line - b.line);
}
