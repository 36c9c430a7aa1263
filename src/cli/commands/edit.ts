import { CHANGE_OPTIONS, changeEvent, reasonOf } from '../change/index.js';
import type { Command } from '../command.js';
import { Failure } from '../failure.js';
import { givenFields, PERSON_OPTIONS } from '../person.js';
import { findMember, findPlayer, PLAYER_HELP } from '../players.js';

/** `wallchart edit`. */
export const command: Command = {
  summary: "Correct a player's name, rating or other data",
  usage: 'FILE PLAYER [options]',
  maxPositionals: 2,
  options: {
    name: { value: 'NAME', help: 'such as "Alder, Ann"' },
    member: { value: 'MEMBER', help: 'correct this member of the team, by place or name' },
    ...PERSON_OPTIONS,
    ...CHANGE_OPTIONS,
  },
  details: `${PLAYER_HELP} An empty value removes a field.`,
  examples: ['wallchart edit open.json Birch --rating 1875', 'wallchart edit open.json 12 --fixed-board 1'],
  run: (args) =>
    changeEvent(args, (tournament) => {
      const [id, fields, wanted] = [
        findPlayer(tournament, args.required(1, 'PLAYER')),
        givenFields(args),
        args.text('member'),
      ];
      if (Object.keys(fields).length === 0) throw new Failure('Say what to correct, as in --rating 1875.');
      const { player } = tournament.card(id);
      const member = wanted === undefined ? undefined : findMember(player, wanted);
      const roster = player.roster?.map((it) => (it === member ? { ...it, ...fields } : it));
      tournament.updatePlayer(id, member ? { roster } : fields, reasonOf(args));
    }),
};
