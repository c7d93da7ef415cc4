import { afterAll, vi } from "vitest";

// A worker runs many files, and keeps only what Node loads itself: dependencies and built packages. Any other
// module is loaded again, so that the next file gets its hooks and none of its state.
afterAll(() => {
  vi.useRealTimers();
  vi.unstubAllEnvs();
  vi.unstubAllGlobals();
  vi.resetModules();
});
