import { TournamentError } from '../core/index.js';

const LISTED = 10;

/** Refuses the list. */
export function refuseList(message: string, line?: number): never {
  throw new TournamentError('invalid-entries', message, line === undefined ? {} : { line });
}

/** Refuses the list for what stands on one line. */
export function refuseLine(line: number, problem: string): never {
  return refuseList(`Line ${line}: ${problem}`, line);
}

/** Reads every row, so that one refusal can name all the bad ones and the list is mended in one go. */
export function readEach<Row, Value>(rows: readonly Row[], read: (row: Row) => Value): Value[] {
  const [values, errors]: [Value[], TournamentError[]] = [[], []];
  for (const row of rows) {
    try {
      values.push(read(row));
    } catch (error) {
      if (!(error instanceof TournamentError)) throw error;
      if (errors.push(error) > LISTED) break;
    }
  }
  if (errors.length === 0) return values;
  const messages = errors.map(({ message }, index) => (index < LISTED ? message : 'More lines are wrong.'));
  return refuseList(messages.join('\n'), errors[0]?.line);
}
