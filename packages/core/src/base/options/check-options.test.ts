import { expect, test } from "vitest";
import { checkOptions } from "./check-options.js";
import { is } from "./rule.js";

const rules = {
  timeoutMs: is.positive,
  retries: is.count(0),
  key: is.string,
  approvers: is.either(is.options({ roles: is.strings, count: is.finite(is.count(1)) }), is.function),
};
const checking = (options: unknown) => () => checkOptions("a task", options, rules);

test.each([
  [{ timeout: 1 }, '"timeout" is not an option of a task. Did you mean "timeoutMs"?'],
  [{ timeout_ms: 1 }, 'Did you mean "timeoutMs"?'],
  [{ retires: 1 }, 'Did you mean "retries"?'],
  [{ kye: "k" }, 'Did you mean "key"?'],
  [
    { approvers: { role: "a" } },
    '"approvers.role" is not an option of a task. Did you mean "approvers.roles"?',
  ],
  [{ constructor: 1 }, "Use one of timeoutMs, retries, key, approvers."],
  [{ timeoutMs: NaN }, 'The option "timeoutMs" of a task must be a number above 0, not NaN.'],
  [{ timeoutMs: "secret" }, "must be a number above 0, not this string."],
  [{ retries: 1.5 }, "must be a whole number from 0 up, not 1.5."],
  [{ key: null }, "must be a string, not null."],
  [{ approvers: ["finance"] }, "must be an object, or a function, not this list."],
  [{ approvers: { count: Infinity } }, "must be a finite whole number from 1 up, not Infinity."],
  [null, "The options of a task must be an object, not null."],
])("%j is refused: %s", (options, message) => {
  expect(checking(options)).toThrow(message);
});

test("undefined is absent, Infinity lifts a limit, and an instance may have fields of its own", () => {
  class Own {
    ledger = [];
    retries = 1;
  }
  expect(
    checking({ key: undefined, other: undefined, timeoutMs: Infinity, retries: Infinity }),
  ).not.toThrow();
  expect(checking(new Own())).not.toThrow();
  expect(checking(Object.assign(new Own(), { retries: -1 }))).toThrow('"retries"');
  expect(() => checkOptions("a task", {}, { run: is.required(is.function) })).toThrow("not undefined");
});
