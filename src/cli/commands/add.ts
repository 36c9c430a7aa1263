import { nameKey, type Player, type Tournament } from '../../core/index.js';
import { CHANGE_OPTIONS, changeEvent, demandForce, reasonOf } from '../change/index.js';
import type { Arguments, Command } from '../command.js';
import { checkEntryList, describeColumns, ENTRY_OPTIONS, readEntryList } from '../entry-list.js';
import { Failure } from '../failure.js';
import { newPerson, PERSON_OPTIONS, takenIds } from '../person.js';
import { findPlayer } from '../players.js';
import { lines } from '../terminal.js';

/** Enters them, and gives a line for each with the start number. */
function enter(tournament: Tournament, players: readonly Player[], args: Arguments): string[] {
  const missed = args.choice('missed', ['zero', 'half'] as const);
  const known = new Set(tournament.players.map(({ name = '' }) => nameKey(name)));
  const repeated = players.filter(({ name = '' }) => known.has(nameKey(name)));
  demandForce(
    args,
    repeated.map(({ name = '' }) => ({ message: `The event has a ${name} already.` })),
  );
  for (const player of players)
    tournament.addPlayer(player, { missedRounds: missed && `${missed}-bye`, ...reasonOf(args) });
  const { byId } = tournament.history({ round: 0 });
  const from = `from round ${tournament.currentRound + 1}`;
  return players.map(
    ({ id, name = id }) => `${name} is entered as number ${byId.get(id)?.pairingNumber ?? ''}, ${from}.`,
  );
}

function enterMember(tournament: Tournament, team: string, member: Player, args: Arguments): string[] {
  const { id, name = id, roster = [] } = tournament.card(findPlayer(tournament, team)).player;
  if (tournament.scoring.match?.between !== 'teams')
    throw new Failure('--team is for team events. Use --set team=NAME.');
  tournament.updatePlayer(id, { roster: [...roster, member] }, reasonOf(args));
  return [`${member.name ?? ''} is member ${roster.length + 1} of ${name}.`];
}

/** `wallchart add`. */
export const command: Command = {
  summary: 'Enter a player, also after the event has begun',
  usage: 'FILE NAME [options]',
  maxPositionals: 2,
  options: {
    missed: { value: 'KIND', help: 'a bye for each round that is already paired: zero or half' },
    team: { value: 'TEAM', help: 'put the player last on the roster of this team' },
    ...PERSON_OPTIONS,
    players: { value: 'LIST', help: 'in place of NAME: everyone on this list of entries' },
    ...ENTRY_OPTIONS,
    ...CHANGE_OPTIONS,
  },
  examples: [
    'wallchart add open.json "Elm, Di" --rating 1900 --missed half',
    'wallchart add open.json --players late.csv',
  ],
  async run(args) {
    const [path, team] = [args.text('players'), args.text('team')];
    if (path === undefined) {
      args.forbid(Object.keys(ENTRY_OPTIONS), 'without --players');
      const name = args.required(1, 'NAME');
      return changeEvent(args, (tournament) => {
        const person = newPerson(tournament, name, args);
        return lines(
          team === undefined ? enter(tournament, [person], args) : enterMember(tournament, team, person, args),
        );
      });
    }
    args.forbid(['team', ...Object.keys(PERSON_OPTIONS)], 'with --players');
    if (args.positionals.length > 1) throw new Failure('Give a NAME or --players, not both.');
    const read = await readEntryList(path, args);
    return changeEvent(args, (tournament) => {
      const list = read({ takenIds: takenIds(tournament), teams: tournament.players.some(({ roster }) => roster) });
      checkEntryList(list, args);
      return lines([...describeColumns(list), ...enter(tournament, list.players, args)]);
    });
  },
};
