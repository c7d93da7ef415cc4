import { execFile } from "node:child_process";
import { readFileSync } from "node:fs";
import { promisify } from "node:util";
import { expect, test } from "vitest";
import { EXAMPLES } from "../support/refund-desk.js";
import { startProcess } from "../support/server-process.js";
import { tempDir } from "../support/temp-dir.js";

const guide = readFileSync(new URL("../../docs/accounts-payable.md", import.meta.url), "utf8");

test("the guide's commands get an invoice paid, find it, and start a month-end", async () => {
  const { base, stderr } = await startProcess(EXAMPLES, { PORT: "0", DATA_DIR: tempDir() });
  const [deliver, ...rest] = [...guide.matchAll(/```sh\n(.*?)```/gs)].map(([, commands]) =>
    commands.replaceAll("http://127.0.0.1:3000", new URL(base).origin),
  );
  const shell = async (commands: string) => (await promisify(execFile)("bash", ["-ec", commands])).stdout;
  const waiting = async () => (await (await fetch(`${base}/-/inbox`)).json()).items.length;

  expect(JSON.parse(await shell(deliver))).toEqual({ threadId: "doc-7", duplicate: false });
  await expect.poll(waiting).toBe(1);
  const output = await shell(rest.join(""));
  expect(output).toContain('"outcome":"paid"');
  expect(output).toContain('"title":"City Power C-7, $420.00"');
  await expect.poll(waiting).toBe(3);
  expect(stderr()).toBe("");
});
