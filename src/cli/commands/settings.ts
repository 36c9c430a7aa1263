import type { Tournament } from '../../core/index.js';
import { tiebreaksOf } from '../../tiebreaks/index.js';
import { CHANGE_OPTIONS, changeEvent, reasonOf } from '../change/index.js';
import type { Command } from '../command.js';
import { openFile } from '../open.js';
import { DETAILS, givenDetails, givenSettings, SETTING_OPTIONS } from '../settings.js';
import { lines } from '../terminal.js';

/** Each under the name of its option. */
function listOf(tournament: Tournament): string[] {
  const { rounds, tiebreaks, scoring, settings, details, system } = tournament;
  const values = {
    system: system.traits?.id,
    game: tournament.sport,
    seeding: settings.seeding,
    acceleration: settings.acceleration?.method,
    rounds: rounds === Infinity ? 'open' : rounds,
    tiebreaks: tiebreaks.join(',') || 'none',
    scoring: `${scoring.win},${scoring.draw},${scoring.loss},pairing-bye=${scoring.pairingBye}`,
    'first-color': settings.initialColor,
    ...Object.fromEntries(Object.entries(DETAILS).map(([option, key]) => [option, details[key]])),
  };
  return Object.entries(values).flatMap(([name, value]) => (value === undefined ? [] : [`${name.padEnd(14)}${value}`]));
}

/** `wallchart settings`. */
export const command: Command = {
  summary: 'Show the settings, or change the rounds, tie-breaks, scoring or details',
  usage: 'FILE [options]',
  maxPositionals: 1,
  options: { ...SETTING_OPTIONS, ...CHANGE_OPTIONS },
  examples: ['wallchart settings open.json', 'wallchart settings open.json --rounds 6 --tiebreaks BH/C1,SB'],
  async run(args) {
    if (!Object.keys(SETTING_OPTIONS).some((option) => args.has(option))) {
      return { output: lines(listOf((await openFile(args.required(0, 'FILE'), {})).tournament)) };
    }
    return changeEvent(args, (tournament) => {
      tournament.updateSettings(givenSettings(args), reasonOf(args));
      tournament.updateDetails(givenDetails(args), reasonOf(args));
      // The library keeps any code, but one that cannot rank the field is of no use here.
      if (args.has('tiebreaks')) tournament.standings(tiebreaksOf(tournament));
    });
  },
};
