// The headings that entry lists use.
import { nameWords, withoutAccents } from './people.js';

/** What a heading says. `plainName` is the whole name or either part, and the values decide what `attribute` is. */
export type Meaning = keyof typeof HEADINGS;

/**
 * The headings, as `keyOf` spells them. If two columns have one meaning, the heading that is listed first here wins.
 */
const HEADINGS = {
  id: 'id playerid playeruniqueid',
  number:
    'seed seeding lot lotno lotnumber drawno drawnumber los losnr losnummer startno startnr startnumber startnummer startingnumber startingrank ' +
    'startrank pairingno pairingnumber sno snr stno stnr tlnnr start no nr n num number',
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
  title: 'fidetitle title tit titel titre titulo titolo',
  federation: 'federation fed fede federacion federacao foderation country nation nat land pais pays',
  club:
    'club clubname clubcity clubtown clubschool clubort clubville clubciudad klub klubort verein vereinsname ' +
    'vereinort vereinschule nomeclube clube circolo school schule',
  sex: 'sex gender sexo sexe sesso geschlecht geslacht mf mw',
  attribute: 'attr attribut',
  birthDate:
    'birthdate dateofbirth dob birthday bday born birth geburt geburtsdatum gebdatum gebdat geb dnasc datadenascimento fechadenacimiento ' +
    'datedenaissance nele datadinascita geboortedatum født yearofbirth birthyear yob geburtsjahr gebjahr jahrgang',
  fideId:
    'fideid fideids idfide fideident fideno fidenr fidenumber fideidnumber fidenummer fidekenn fidekennung fidecode ' +
    'codefide codigofide idnumber fin',
  team: 'team teamname mannschaft equipe equipo squadra',
  board: 'board boardno boardnumber bo brett',
  section: 'section tournament division turnier tournoi torneo',
};

/** No heading is longer than this, so longer text is not searched for one. */
export const LONGEST_HEADING = 200;

/** A text without case, accents, blanks and punctuation. */
export const keyOf = (text: string): string =>
  withoutAccents(text.slice(0, LONGEST_HEADING)).replace(/[^\p{L}\p{N}]/gu, '');

/** A heading without the remark in brackets that may follow it, as in `Born (dd/mm/yyyy)`. */
export const withoutRemark = (heading: string): string => heading.split(/[([]/, 1)[0] ?? '';

/** A known heading. */
export interface Known {
  meaning: Meaning;
  /** Lower is preferred. */
  rank: number;
}

const KNOWN = new Map<string, Known>(
  Object.entries(HEADINGS).flatMap(([meaning, keys]) =>
    keys.split(' ').map((key, rank) => [key, { meaning: meaning as Meaning, rank }] as const),
  ),
);

/** A form for children asks for the name of an adult too. */
const SOMEBODY_ELSE = /parent|guardian|contact|coach|captain/i;

/** What a heading means, if it is known and is not that of a rating. One with a remark ranks behind all others. */
export function lookUp(heading: string): Known | undefined {
  const exact = KNOWN.get(heading === '#' ? 'no' : keyOf(heading));
  if (exact || !/[([]/.test(heading) || SOMEBODY_ELSE.test(heading)) return exact;
  const bare = KNOWN.get(keyOf(withoutRemark(heading)));
  return bare && { ...bare, rank: Number.MAX_VALUE };
}

/** What the heading of a column of ratings says. */
export interface RatingHeading {
  /** Absent if it names no list. `national` is any list other than FIDE's. */
  list: 'fide' | 'national' | undefined;
  /** Whether the heading names a rate of play other than the standard one. */
  isFast: boolean;
  /** The column may hold something else, as `FIDE` may hold ids and `Grade` a school's classes. */
  isDoubtful: boolean;
  /** Its remark says something that is not understood, as in `Rating (last year)`. */
  hasUnknownRemark: boolean;
}

/** The words that such headings are made of, as patterns. One word may be of several kinds. */
const RATING_WORDS = {
  rating: 'ratings?|[srb]?rtng|[in]rtg|rtg[in]$|rtg|rat|elo|dwz|nwz|twz',
  maybeRating: 'grade|grading|wertung|classement',
  fide: 'fide|international|int|[srb]rtng|irtg|rtgi$',
  national:
    'nationale?|nacional|nat|nac|nrtg|rtgn$|dwz|nwz|twz|ecf|uscf|uschess|cfc|acf|knsb|ffe|feda|icu|grade|grading',
  otherList: 'local|club|online|lichess|chesscom|estimated',
  fast: 'rapide?|rapido|blitz|bullet|quick|schnell(?:schach)?|[rb]rtng',
  filler: 'standard|std|classical|regular|otb|current|latest|chess|your|or',
};

/** In FIDE's lists of one rating, its column is headed by the month. */
const MONTH_OF_LIST = /^(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)\d\d$/;

/** A remark such as `(JAN)`, or a word such as `ID`, is in capitals but names no federation. */
const NO_FEDERATION = /^(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec|id|no|nr|avg|max|min|new|old|tpr)$/;
const LONGEST_RATING_HEADING = 40;

const ANY_WORD = `(?:${Object.values(RATING_WORDS).join('|')})`;
/** A known word that is followed by nothing but known words. */
const NEXT_WORD = new RegExp(`${ANY_WORD}(?=${ANY_WORD}*$)`, 'gy');

/** The words that a text such as `elofide` is made of, or none unless it consists of known ones. */
const ratingWordsIn = (key: string): string[] => (key.length <= LONGEST_RATING_HEADING && key.match(NEXT_WORD)) || [];

/** The initials of a federation that is not known, as in `SSB Elo`, `Rating NZCF` or `Rating (SCA)`. */
function unknownInitials(heading: string): string | undefined {
  const initials = /\p{Ll}/u.test(heading)
    ? /^[A-Z]{2,5}(?= )|(?<=[ (])[A-Z]{2,5}(?=\)|$)/.exec(heading)?.[0]
    : undefined;
  const key = keyOf(initials ?? '');
  return NO_FEDERATION.test(key) || ratingWordsIn(key).length > 0 ? undefined : initials;
}

/** Reads a heading such as `EloInt`, `ECF grade` or `Rating (FIDE, blitz)`, if it is made of such words. */
export function ratingHeading(given: string): RatingHeading | undefined {
  if (given.length > LONGEST_HEADING) return undefined;
  if (MONTH_OF_LIST.test(keyOf(given)))
    return { list: 'fide', isFast: false, isDoubtful: false, hasUnknownRemark: false };
  const initials = unknownInitials(given);
  const heading = initials === undefined ? given : given.replace(initials, '');
  const main = withoutRemark(heading);
  const mainWords = ratingWordsIn(keyOf(main));
  if (mainWords.length === 0) return undefined;

  const remark = heading.slice(main.length);
  const remarkWords = [...nameWords(remark), keyOf(remark)];
  const words = [...mainWords, ...remarkWords].join('\n');
  const says = (kind: keyof typeof RATING_WORDS): boolean => new RegExp(`^(?:${RATING_WORDS[kind]})$`, 'm').test(words);
  const isDoubtful = !says('rating');
  if (isDoubtful && !says('maybeRating') && !says('fide') && !says('national')) return undefined;
  const hasUnknownRemark = keyOf(remark) !== '' && remarkWords.every((word) => ratingWordsIn(word).length === 0);
  const traits = { isFast: says('fast'), isDoubtful, hasUnknownRemark };
  // A column of "FIDE or national" ratings cannot be reported as FIDE's.
  if (says('national') || says('otherList')) return { list: 'national', ...traits };
  if (says('fide')) return { list: 'fide', ...traits };
  return { list: initials === undefined ? undefined : 'national', ...traits };
}
