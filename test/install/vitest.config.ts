import { defineConfig } from "vitest/config";

// These need the npm registry and take minutes, so they stay out of `npm test`.
export default defineConfig({
  test: {
    include: ["test/install/*.install.ts"],
    globalSetup: ["test/install/prepare-files.ts"],
    testTimeout: 900_000,
    hookTimeout: 300_000,
    expect: { poll: { timeout: 90_000 } },
  },
});
