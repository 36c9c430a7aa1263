import fc from 'fast-check';
import { expect, it } from 'vitest';
import { Tournament, TournamentError } from 'wallchart';
import { readEntries } from 'wallchart/entries';
import { dutch } from 'wallchart/pairing';

const RUNS = { seed: Number(process.env.ENTRIES_SEED ?? 1), numRuns: Number(process.env.ENTRIES_RUNS ?? 400) };

const person = fc.record({
  surname: fc.constantFrom('Alder', "O'Birch", 'de la Cèdre', 'Šípek', '李', 'Fir "Ed"', 'Elm;Oak'),
  given: fc.constantFrom('Ann', 'Bo Jr.', 'Zoë', 'A, B'),
  rating: fc.option(fc.integer({ min: 100, max: 2900 }), { nil: undefined }),
  born: fc.date({ min: new Date('1930-01-01'), max: new Date('2020-01-01'), noInvalidDate: true }),
  note: fc.string({ unit: fc.constantFrom('a', '"', ',', ';', '\t', '\n', 'é'), maxLength: 6 }).map((it) => `<${it}>`),
});

const style = fc.record({
  delimiter: fc.constantFrom(',', ';', '\t'),
  ending: fc.constantFrom('\n', '\r\n', '\r'),
  start: fc.constantFrom('', '\ufeff', 'Spring Open, 2026\n\n', '"Entries"\nName of event;Open\n'),
  quoteAll: fc.boolean(),
  upper: fc.boolean(),
  dotted: fc.boolean(),
  emptyRows: fc.boolean(),
  unrated: fc.constantFrom('', '0', 'unr.'),
  order: fc.shuffledSubarray([0, 1, 2, 3, 4], { minLength: 5 }),
});

const iso = (date) => date.toISOString().slice(0, 10);

function save(people, { delimiter, ending, start, quoteAll, upper, dotted, emptyRows, unrated, order }) {
  const headings = ['Last name', 'First name', 'Rating', 'Born'].map((it) => (upper ? it.toUpperCase() : it));
  const rows = people.map(({ surname, given, rating, born, note }) => {
    return [
      surname,
      given,
      String(rating ?? unrated),
      dotted ? iso(born).split('-').reverse().join('.') : iso(born),
      note,
    ];
  });
  const quoted = (cell) =>
    quoteAll || cell.includes(delimiter) || /["\n]/.test(cell) ? `"${cell.replaceAll('"', '""')}"` : cell;
  const lines = [[...headings, 'Note'], ...rows].map((cells) => order.map((at) => quoted(cells[at])).join(delimiter));
  return (start + lines.join(emptyRows ? `\n${delimiter.repeat(4)}\n` : '\n')).replaceAll('\n', ending);
}

it('reads the same people however the list is saved', () => {
  const property = fc.property(fc.array(person, { maxLength: 8 }), style, (people, how) => {
    expect(readEntries(save(people, how)).players).toEqual(
      people.map(({ surname, given, rating, born, note }, index) => {
        return { id: `p${index + 1}`, name: `${surname}, ${given}`, rating, birthDate: iso(born), Note: note };
      }),
    );
  });
  fc.assert(property, RUNS);
});

it('gives players that an event takes, or a refusal, for a damaged list', () => {
  const damage = fc.tuple(
    fc.nat(),
    fc.nat(4),
    fc.constantFrom('', '"', ',', ';', '\n', '\0', '\ud800', '/', '9', 'Team'),
  );
  const outcomes = { read: 0, refused: 0 };
  const property = fc.property(
    fc.array(person, { minLength: 1 }),
    style,
    fc.array(damage, { maxLength: 4 }),
    (people, how, cuts) => {
      const text = cuts.reduce(
        (it, [at, length, put]) => it.slice(0, at % it.length) + put + it.slice((at % it.length) + length),
        save(people, how),
      );
      let players;
      try {
        ({ players } = readEntries(text));
      } catch (error) {
        expect(error).toBeInstanceOf(TournamentError);
        expect(error.code).toBe('invalid-entries');
        outcomes.refused++;
        return;
      }
      expect(new Tournament({ pairingSystem: dutch, players, rounds: 1, registration: 'open' }).players).toEqual(
        players,
      );
      outcomes.read++;
    },
  );
  fc.assert(property, RUNS);
  expect(Math.min(outcomes.read, outcomes.refused)).toBeGreaterThan(RUNS.numRuns / 10);
});
