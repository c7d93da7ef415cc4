import { afterEach, beforeEach, expect, vi } from "vitest";

// The AG-UI client and XState only warn about a bad patch, an unknown field or a lost event.
let warnings: unknown[][] = [];

beforeEach(() => {
  warnings = [];
  vi.spyOn(console, "warn").mockImplementation((...args) => void warnings.push(args));
});

afterEach(() => {
  vi.restoreAllMocks();
  if (warnings.length > 0) expect.fail(`Unexpected warnings: ${JSON.stringify(warnings)}`);
});
