// The application's own type of player reaches `players`, pairing functions and tie-breaks. This file is only compiled.
import { Tournament, type PairingSystem, type Player, type Tiebreak } from 'wallchart';
import { dutch } from 'wallchart/pairing';
import { fideTiebreaks } from 'wallchart/tiebreaks';
import { toTRF } from 'wallchart/trf';

interface Pupil extends Player {
  age: number;
}

const pupils: Pupil[] = [];
const youngest: Tiebreak<Pupil> = (id, _games, players) => -(players.find((pupil) => pupil.id === id)?.age ?? 0);
const byAge: PairingSystem<Pupil> = (players) => ({
  pairings: [],
  byes: players.filter(({ age }) => age < 6).map(({ id }) => ({ player: id })),
});

const school = new Tournament({ pairingSystem: byAge, players: pupils });
export const ages: number[] = [...school.players.map(({ age }) => age), school.card('a').player.age];
school.standings([...fideTiebreaks(['BH']), youngest]);
toTRF(school);
export const restored: readonly Pupil[] = Tournament.fromJSON<Pupil>(school.toJSON(), dutch).players;
export const inferred: readonly Pupil[] = new Tournament({ pairingSystem: dutch, players: pupils }).players;

// A program that names no type of player may use every field of ours, whichever its first players have.
const plain = new Tournament({ pairingSystem: dutch, players: [{ id: 'a' }, { id: 'b' }], rounds: 1 });
plain.addPlayer({ id: 'c', rating: 1500 });
const empty = new Tournament({ pairingSystem: dutch, players: [], registration: 'open' });
export const names: (string | undefined)[] = [...plain.players, ...empty.players].map(({ name }) => name);
// @ts-expect-error These players have no age.
plain.standings([youngest]);
