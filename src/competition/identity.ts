// Gives each person one id, when the sections come from lists or files that each had their own ids.
import type { Player } from '../core/index.js';
import { dateText, readDate } from '../text/dates.js';
import { wholeNameKey } from '../text/people.js';

const keyOf = ({ name }: Player): string => wholeNameKey(name ?? '');

/** The digits of a birth date, year first and as far as they are known: `1990` for `1990/00/00`. */
function birthDigits({ birthDate = '' }: Player): string {
  const date = readDate(birthDate, { past: true });
  return date ? dateText(date, '') : birthDate.replace(/\D/g, '');
}

/** Whether FIDE ids or birth dates show that these are two different people. A TRF may have only the year of birth. */
function areApart(a: Player, b: Player): boolean {
  const born = birthDigits(a);
  const otherBorn = birthDigits(b);
  const idsDiffer = a.fideId !== undefined && b.fideId !== undefined && String(a.fideId) !== String(b.fideId);
  return idsDiffer || !(born.startsWith(otherBorn) || otherBorn.startsWith(born));
}

const shareFideId = (a: Player, b: Player): boolean => Boolean(a.fideId) && String(a.fideId) === String(b.fideId);

/** A registered person, with the id that they had in their own list. */
interface Known {
  person: Player;
  formerId: string;
}

/** Everyone in the sections so far. */
export class Register {
  readonly #byName = new Map<string, Known[]>();
  readonly #byFideId = new Map<string, Known>();
  readonly #used = new Set<string>();
  readonly #reserved: ReadonlySet<string>;
  #count = 0;

  /** `reserved` are the ids of all the sections, so that no new id is one of them. */
  constructor(reserved: Iterable<string>) {
    this.#reserved = new Set(reserved);
  }

  /** The registered people with the same name who may be this person. */
  namesakes(person: Player): Player[] {
    return this.#namesakes(person).map((known) => known.person);
  }

  /**
   * The registered person who is certainly this one: they have the same name, and also the same FIDE id, birth date or
   * id.
   */
  certainly(person: Player): Player | undefined {
    const born = birthDigits(person);
    const isSame = ({ person: other, formerId }: Known): boolean =>
      shareFideId(person, other) ||
      (person.name !== undefined && (formerId === person.id || (born.length > 4 && born === birthDigits(other))));
    return this.#namesakes(person).find(isSame)?.person;
  }

  /**
   * Finds a qualifier among the earlier players: by FIDE id, or else by name, with the rating and the id to choose
   * between namesakes.
   */
  qualifier(person: Player): Player | undefined {
    const namesakes = this.#namesakes(person);
    const alike = namesakes.filter((known) => known.person.rating === person.rating);
    const byId = (alike.length > 0 ? alike : namesakes).filter(({ formerId }) => formerId === person.id);
    const [only] = [namesakes, alike, byId].find(({ length }) => length === 1) ?? [];
    return (this.#byFideId.get(String(person.fideId)) ?? only)?.person;
  }

  /**
   * Registers a new person, and returns their id. An id that is a short number is replaced, since it looks like a start
   * number.
   */
  add(person: Player): string {
    const id = this.newId(person.id);
    const known = { person: { ...person, id }, formerId: person.id };
    this.#byName.set(keyOf(person), [...(this.#byName.get(keyOf(person)) ?? []), known]);
    if (person.fideId) this.#byFideId.set(String(person.fideId), known);
    return id;
  }

  /** An unused id: `wanted` if possible, or else a new one. */
  newId(wanted: string): string {
    let id = wanted;
    const isTaken = (): boolean =>
      this.#used.has(id) || (id === wanted ? /^\d{1,4}$/.test(id) : this.#reserved.has(id));
    while (isTaken()) id = `p${++this.#count}`;
    this.#used.add(id);
    return id;
  }

  #namesakes(person: Player): Known[] {
    return (this.#byName.get(keyOf(person)) ?? []).filter((known) => !areApart(person, known.person));
  }
}

/** A player, and the members of their team. */
export const withMembers = (player: Player): Player[] => [player, ...(player.roster ?? [])];
