// Joins the outputs that a subcommand has produced for several sections.
import { joinedPages } from '../reports/render/html.js';
import { joinedCSV } from '../reports/render/plain.js';
import type { Arguments } from './arguments.js';
import { Failure } from './failure.js';
import type { Scope } from './scope.js';
import { json, lines } from './terminal.js';

/** What was printed for one section. */
export interface Part {
  section: string;
  /** The title of the section's own sheets. An output that begins with it needs no other heading. */
  name: string | undefined;
  output: string;
}

const isOneLine = ({ output }: Part): boolean => !output.trimEnd().includes('\n');

function headed(part: Part, isAlone: boolean): string {
  const { section, name, output } = part;
  if (name !== undefined && output.startsWith(lines([name]).trimEnd())) return output;
  return lines([`${section}:`]).trimEnd() + (isAlone || isOneLine(part) ? ' ' : '\n') + output;
}

/** Merges the sections' JSON into one list, and adds `section` to each item. */
const joinedJSON = (parts: readonly Part[]): string =>
  json(
    parts.flatMap(({ section, output }) =>
      [JSON.parse(output) as object | object[] | null].flat().flatMap((item) => (item ? { section, ...item } : [])),
    ),
  );

/** The whole output of a call, in its format. */
export function joined(args: Arguments, { kind }: Pick<Scope, 'kind'>, all: readonly Part[]): string {
  const parts = all.filter(({ output }) => output !== '');
  const { format = args.command.formats?.[0] ?? 'text' } = args;
  const outputs = parts.map(({ output }) => output);
  if (kind === 'given') return outputs.join('');
  if (format === 'text' || format === 'table') {
    return parts.map((part) => headed(part, kind === 'found')).join(parts.every(isOneLine) ? '' : '\n');
  }
  if (kind === 'found' || format === 'pgn') return outputs.join('');
  if (format === 'json') return joinedJSON(parts);
  if (format === 'csv') return joinedCSV(parts.map(({ section, output }) => [section, output]));
  if (format === 'html') return joinedPages(outputs);
  if (outputs.length > 1)
    throw new Failure(`A file in the format ${format} holds only one section. Choose it with --section.`);
  return outputs.join('');
}
