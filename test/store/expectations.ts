import { expect } from 'vitest';

export const refused = (promise, code, naming = '') =>
  expect(promise).rejects.toMatchObject({ code, message: expect.stringContaining(naming) });

/** As text, so that the order of keys counts too. */
export const textOf = (tournament) => JSON.stringify(tournament, undefined, 1);

/** The test's own time limit ends a wait in vain. */
export async function until(holds) {
  while (!(await holds())) await new Promise((resolve) => setTimeout(resolve, 5));
}
