import { AsyncLocalStorage } from "node:async_hooks";
import { vi } from "vitest";

/** A ceiling for a busy machine. vitest's own is one second, which such a machine can spend on other work. */
const CEILING_MS = 90_000;

/** Resolves once `check` no longer throws. Give it an outcome that lasts, since it may not look while a passing one holds. */
export function eventually<T>(check: () => T | Promise<T>, interval = 10) {
  // oxlint-disable-next-line vitest/no-restricted-vi-methods
  return vi.waitFor(check, { timeout: CEILING_MS, interval });
}

/** Resolves with the first truthy result of `isSo`. */
export function until<T>(isSo: () => T | Promise<T>, interval = 10) {
  // oxlint-disable-next-line vitest/no-restricted-vi-methods
  return vi.waitUntil(isSo, { timeout: CEILING_MS, interval });
}

/**
 * Runs `work` with each `setTimeout` of its own thirty times as long. It is for a call that the product gives up on after
 * a few seconds, such as `close()`, in a test of what that call does when it has the time.
 */
export async function patiently<T>(work: () => Promise<T>) {
  const [scope, usual] = [new AsyncLocalStorage<true>(), setTimeout];
  const stretched = (callback: () => void, ms = 0, ...rest: []) =>
    usual(callback, scope.getStore() ? Math.min(30 * ms, 2 ** 31 - 1) : ms, ...rest);
  globalThis.setTimeout = stretched as typeof setTimeout;
  try {
    return await scope.run(true, work);
  } finally {
    globalThis.setTimeout = usual;
    scope.disable();
  }
}
