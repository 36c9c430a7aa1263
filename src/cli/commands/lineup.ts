import { CHANGE_OPTIONS, changeEvent, reasonOf } from '../change/index.js';
import type { Command } from '../command.js';
import { chosenRound } from '../open.js';
import { findMember, findPlayer } from '../players.js';

/** `wallchart lineup`. */
export const command: Command = {
  summary: 'Say who plays for a team in a round',
  usage: 'FILE TEAM MEMBER... [options]',
  maxPositionals: Infinity,
  options: { round: { value: 'N', short: 'r', help: 'default the current one' }, ...CHANGE_OPTIONS },
  details: 'The members come in board order, each by place on the roster or by name; none is an empty board.',
  examples: ['wallchart lineup league.json North 1 2 4 5'],
  run: (args) =>
    changeEvent(args, (tournament) => {
      const { player: team } = tournament.card(findPlayer(tournament, args.required(1, 'TEAM')));
      args.required(2, 'MEMBER');
      const members = args.positionals
        .slice(2)
        .map((text) => (text === 'none' ? undefined : findMember(team, text).id));
      tournament.setLineUp(chosenRound(args) ?? tournament.currentRound, team.id, members, reasonOf(args));
    }),
};
