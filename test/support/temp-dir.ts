import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { onTestFinished } from "vitest";

export function tempDir() {
  const dir = mkdtempSync(join(tmpdir(), "waystate-"));
  onTestFinished(() => rmSync(dir, { recursive: true, force: true }));
  return dir;
}
