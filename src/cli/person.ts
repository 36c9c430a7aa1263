// A player's data as options.
import { quote, type Player, type Tournament } from '../core/index.js';
import { assignments, dataOf, type Arguments, type Option } from './command.js';
import { Failure } from './failure.js';

/** The options that `givenFields` reads. */
export const PERSON_OPTIONS: Record<string, Option> = {
  rating: { value: 'N', help: '0 for none' },
  'national-rating': { value: 'N', help: '0 for none' },
  title: { value: 'TITLE', help: 'such as FM' },
  federation: { value: 'CODE', help: 'such as NOR' },
  club: { value: 'NAME', help: "the player's club" },
  sex: { value: 'SEX', help: 'm or w' },
  born: { value: 'DATE', help: 'such as 1990-05-17, or 1990' },
  'fide-id': { value: 'N', help: "FIDE's number for the player" },
  'fixed-board': { value: 'N', help: 'the table at which the player always sits; 0 for none' },
  set: { value: 'FIELD=VALUE', help: 'any other field; repeat it for more' },
};

const TEXTS = {
  name: 'name',
  title: 'title',
  federation: 'federation',
  club: 'club',
  sex: 'sex',
  born: 'birthDate',
  'fide-id': 'fideId',
};
const NUMBERS = { rating: 'rating', 'national-rating': 'nationalRating', 'fixed-board': 'fixedBoard' };
const FORMS = {
  born: { form: /^(\d{4}(-(0\d|1[012])-([012]\d|3[01]))?)?$/, wanted: 'a date such as 1990-05-17, or a year' },
  'fide-id': { form: /^\d*$/, wanted: 'digits' },
};

/** The fields that the options give. An empty value, or 0, gives `undefined`, which removes the field. */
export function givenFields(args: Arguments): Record<string, unknown> {
  for (const [option, { form, wanted }] of Object.entries(FORMS)) {
    const text = args.text(option) ?? '';
    if (!form.test(text)) throw new Failure(`--${option} takes ${wanted}, not ${quote(text)}.`);
  }
  const given = (options: Record<string, string>, read: (option: string) => unknown): [string, unknown][] =>
    Object.entries(options).flatMap(([option, field]) =>
      args.has(option) ? [[field, read(option) || undefined]] : [],
    );
  const upperCase = (option: string, text = ''): string =>
    /^(title|federation)$/.test(option) && text.length <= 3 ? text.toUpperCase() : text;
  return Object.fromEntries([
    ...assignments(args, 'set').map(([field, value]) => [field, value === '' ? undefined : dataOf(value)] as const),
    ...given(TEXTS, (option) => upperCase(option, args.text(option)?.trim())),
    ...given(NUMBERS, (option) => args.integer(option, 0, 9999)),
  ]);
}

/** The ids of everyone who is or was in the event. The log would confuse two people who had one id. */
export function takenIds({ players, log }: Tournament): string[] {
  const people = players.flatMap((player) => [player, ...(player.roster ?? [])]);
  return [...people.map(({ id }) => id), ...log.flatMap((change) => change.players)];
}

/** A newcomer of this name, with the data of the options. The id is made as those of an entry list are. */
export function newPerson(tournament: Tournament, name: string, args: Arguments): Player {
  if (name.trim() === '') throw new Failure('The name is empty.');
  const taken = new Set(takenIds(tournament));
  let number = 1;
  while (taken.has(`p${number}`)) number++;
  const fields = Object.entries(givenFields(args)).filter(([, value]) => value !== undefined);
  return { id: `p${number}`, name: name.trim(), ...Object.fromEntries(fields) };
}
