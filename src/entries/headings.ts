// The headings that entry lists use.
import type { EntryField } from './types.js';

/**
 * What a heading says. Besides the fields, `fideRating` names its list where `rating` does not, and two depend on the
 * rest of the list: `plainName` is the whole name or either part, and `fide` is a rating or a number.
 */
export type Meaning = EntryField | 'fideRating' | 'plainName' | 'fide';

/** As `keyOf` spells them. Of two columns with one meaning, the one whose heading stands first here is taken. */
const HEADINGS: Record<Meaning, string> = {
  id: 'id playerid playeruniqueid',
  name:
    'fullname playername nomecompleto nombrecompleto nomprenom namevorname surnamename lastfirst lastnamefirstname ' +
    'player participant entrant competitor spieler spielername teilnehmer joueur jugador giocatore jogador speler',
  plainName: 'name names nome nom nombre naam navn namn jmeno',
  surname:
    'surname lastname familyname namelast last nachname familienname sobrenome apelido apellidos apellido cognome ' +
    'nomdefamille achternaam efternavn etternavn efternamn nazwisko prijmeni',
  givenName:
    'givenname givennames firstname firstnames forename forenames namefirst first vorname prenom voornaam fornavn ' +
    'fornamn imie',
  fideRating:
    'fiderating ratingfide fideelo elofide eloint intelo rtgint rtgi irtg fidertg rtgfide srtng fidestandard ' +
    'fidestandardrating internationalrating',
  nationalRating:
    'nationalrating ratingnational natrating elonat elonac elonacional rtgnat rtgn nrtg natelo localrating dwz nwz ' +
    'uscfrating ecfrating cfcrating acfrating knsbrating',
  rating: 'rating elo rtg rtng rat standardrating currentrating elorating grade wertung classement',
  fide: 'fide',
  title: 'fidetitle title tit titel titre titulo titolo',
  federation: 'federation fed fede federacion federacao foderation country nation nat land pais pays',
  club: 'club clubname clubcity klub verein vereinsname nomeclube clube circolo school schule',
  sex: 'sex gender sexo sexe sesso geschlecht geslacht mf',
  birthDate:
    'birthdate dateofbirth dob birthday bday born birth geburt geburtsdatum dnasc datadenascimento fechadenacimiento ' +
    'datedenaissance nele datadinascita geboortedatum født yearofbirth birthyear yob geburtsjahr jahrgang',
  fideId: 'fideid idfide fideident fideno fidenr fidenumber fidecode codefide idnumber fin',
  team: 'team teamname mannschaft equipe equipo squadra',
  board: 'board boardno boardnumber bo brett',
  section: 'section tournament division turnier tournoi torneo',
};

/** In FIDE's lists of one rating, its column is headed by the month. */
const MONTH_OF_LIST = /^(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)\d\d$/;

/** A text without case, accents, blanks and punctuation. */
export const keyOf = (text: string): string =>
  text
    .normalize('NFKD')
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, '');

/** A known heading. */
export interface Known {
  meaning: Meaning;
  /** Lower is preferred. */
  rank: number;
}

let known: Map<string, Known> | undefined;

/** What a heading means, if it is known. A remark in brackets, as in `Born (dd/mm/yyyy)`, may follow it. */
export function lookUp(heading: string): Known | undefined {
  known ??= new Map(
    Object.entries(HEADINGS).flatMap(([meaning, list]) =>
      list.split(' ').map((key, rank) => [key, { meaning: meaning as Meaning, rank }] as const),
    ),
  );
  const key = keyOf(heading);
  const exact = known.get(MONTH_OF_LIST.test(key) ? 'srtng' : key);
  if (exact) return exact;
  const bare = known.get(keyOf(heading.split(/[([]/, 1)[0] ?? ''));
  return bare && { ...bare, rank: Infinity };
}
