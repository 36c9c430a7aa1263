// As much of vitest's runner as the contract uses, for a page. The matchers and mocks are vitest's own.
import { chai, JestAsymmetricMatchers, JestChaiExpect, JestExtend, GLOBAL_EXPECT, setState } from '@vitest/expect';
import { fn } from '@vitest/spy';

for (const plugin of [JestExtend, JestChaiExpect, JestAsymmetricMatchers]) chai.use(plugin);
export const { expect } = chai;
export const vi = { fn };
globalThis[GLOBAL_EXPECT] = expect;
setState({ assertionCalls: 0 }, expect);

/** Each with its name and a function that runs it. */
export const tests = [];
let hooks;

export function describe(_, declare) {
  hooks = {};
  declare();
}

export const beforeEach = (hook) => (hooks.before = hook);
export const afterEach = (hook) => (hooks.after = hook);

export function test(name, body) {
  const { before, after } = hooks;
  tests.push({ name, run: () => before().then(body).finally(after) });
}

test.each = (rows) => (name, body) => rows.forEach((row) => test(name.replace('%s', row[0]), () => body(...row)));
