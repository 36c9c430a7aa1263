import { bracketOf } from '../../pairing/index.js';
import { bracketHTML, bracketSVG, bracketText } from '../../reports/index.js';
import type { Command } from '../command.js';
import { INPUT_OPTIONS, openInput } from '../open.js';
import { json } from '../output.js';

/** `wallchart bracket`. */
export const command: Command = {
  summary: "Draw a knockout's bracket",
  usage: '[FILE] [options]',
  maxPositionals: 1,
  formats: ['text', 'svg', 'html', 'json'],
  options: {
    byes: { help: 'draw each bye as a match' },
    width: { value: 'N', help: 'the longest line of the text; default 100' },
    ...INPUT_OPTIONS,
  },
  details: 'SVG is one picture. HTML is cut into parts that each print on a sheet of A4.',
  examples: ['wallchart bracket cup.json', 'wallchart bracket cup.json -o bracket.html'],
  async run(args) {
    const { tournament } = await openInput(args);
    const { format = 'text' } = args;
    const byes = args.has('byes') ? 'show' : 'hide';
    if (format === 'text')
      return { output: bracketText(tournament, { byes, width: args.integer('width', 40, 100_000) }) };
    args.forbid(['width'], `for ${format}`);
    if (format === 'json') return { output: json(bracketOf(tournament)) };
    return { output: (format === 'svg' ? bracketSVG : bracketHTML)(tournament, { byes }) };
  },
};
