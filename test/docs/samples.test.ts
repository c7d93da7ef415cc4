import { spawnSync } from "node:child_process";
import { mkdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { tempDir } from "../support/temp-dir.js";
import { pages, root, samplesOf } from "./samples.js";

const folder = join(import.meta.dirname, ".samples");
const samples = pages.flatMap(samplesOf);
const compilerOptions = {
  target: "es2023",
  module: "nodenext",
  types: ["node"],
  strict: true,
  skipLibCheck: true,
  noEmit: true,
};

rmSync(folder, { recursive: true, force: true });
mkdirSync(folder);
writeFileSync(join(folder, "tsconfig.json"), JSON.stringify({ compilerOptions }));
for (const { file, code } of samples) writeFileSync(join(folder, file), code);
vi.stubEnv("PORT", "0");
vi.stubEnv("OPENAI_API_KEY", "unused");

test("the manual's code type-checks", () => {
  const { stdout, status } = spawnSync(join(root, "node_modules/.bin/tsc"), {
    cwd: folder,
    encoding: "utf8",
  });
  expect({ stdout, status }).toEqual({ stdout: "", status: 0 });
});

const running = samples.filter(({ runs }) => runs);
const isTest = ({ code }: { code: string }) => code.includes('from "vitest"');

test.for(running.filter((sample) => !isTest(sample)))("$name runs", async ({ file }) => {
  process.chdir(tempDir());
  onTestFinished(() => process.chdir(root));
  await expect(import(join(folder, file))).resolves.toBeDefined();
});

describe.for(running.filter(isTest))("$name", async ({ file }) => {
  await import(join(folder, file));
});
