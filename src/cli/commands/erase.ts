import { changeEvent } from '../change/index.js';
import type { Command } from '../command.js';
import { Failure } from '../failure.js';
import { findMember, findPlayer, PLAYER_HELP } from '../players.js';

/** `wallchart erase`. */
export const command: Command = {
  summary: "Erase a person's data everywhere in the file, and keep the results",
  usage: 'FILE PLAYER --force [options]',
  maxPositionals: 2,
  options: {
    field: { value: 'FIELD', help: 'only this field; repeat it for more' },
    member: { value: 'MEMBER', help: 'this member of the team, by place or name' },
    force: { help: 'needed, since it cannot be undone' },
  },
  details: `${PLAYER_HELP} For someone who was removed, give the id as id:p7.`,
  examples: ['wallchart erase open.json Birch --field E-mail --force'],
  run: (args) =>
    changeEvent(args, (tournament) => {
      const [text, wanted] = [args.required(1, 'PLAYER'), args.text('member')];
      // Someone who was removed is no longer among the players, but is still in the log.
      const id = /^id:(.+)/.exec(text)?.[1] ?? findPlayer(tournament, text);
      const member = wanted === undefined ? undefined : findMember(tournament.card(id).player, wanted);
      if (!args.has('force'))
        throw new Failure('After an erasure, neither it nor any earlier command can be undone. Add --force.');
      const fields = args.has('field') ? args.all('field') : undefined;
      tournament.erasePlayer(member?.id ?? id, { fields, team: member && id });
    }),
};
