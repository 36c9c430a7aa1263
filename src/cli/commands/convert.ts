import type { Command } from '../command.js';
import { INPUT_OPTIONS, openInput } from '../open.js';
import { FILE_FORMATS, renderTournament } from '../output.js';

/** `wallchart convert`. */
export const command: Command = {
  summary: 'Convert between TRF-2026, TRF16 and JSON',
  usage: '[FILE] [-o OUTPUT] [options]',
  maxPositionals: 1,
  formats: FILE_FORMATS,
  options: INPUT_OPTIONS,
  inPlace: true,
  details: 'Where nothing names a format, TRF becomes JSON and JSON becomes TRF-2026. The output is UTF-8.',
  examples: ['wallchart convert open.trf -o open.json', 'wallchart convert open.json --format trf16 -o javafo.trf'],
  async run(args) {
    const { tournament, source } = await openInput(args);
    return { output: renderTournament(tournament, args.format ?? (source === 'trf' ? 'json' : 'trf')) };
  },
};
