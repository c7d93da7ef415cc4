import { existsSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { connect } from "../support/client.js";
import { POST, project } from "./project.js";

test("an approval that can be bypassed fails the check, and is not served", async () => {
  const { run } = project({ "post.ts": POST.replace('onError: "declined"', 'onError: "publishing"') });
  const { code, stdout } = await run(["check", "post.ts", "--json"]);
  expect(code).toBe(1);
  expect(JSON.parse(stdout).findings).toContainEqual(
    expect.objectContaining({ workflow: "post", code: "approval-bypass", state: "publishing" }),
  );
  expect((await run(["check", "post.ts"])).stdout).toContain("error approval-bypass in post at publishing");
  expect(await run(["serve", "post.ts", "--port", "0"])).toMatchObject({
    code: 1,
    stderr: expect.stringContaining("publishing"),
  });
});

test("a warning fails only with --strict", async () => {
  const { run } = project({ "post.ts": POST.replace("states: {", 'states: { lost: { type: "final" },') });
  expect(await run(["check", "post.ts"])).toMatchObject({
    code: 0,
    stdout: expect.stringContaining("0 errors, 1 warning."),
  });
  expect((await run(["check", "post.ts", "--strict"])).code).toBe(1);
});

test("--db finds the threads of a running server that a new version could not restore", async () => {
  const { run, listen } = project({ "post.ts": POST, "next.ts": POST.replaceAll("reviewing", "checking") });
  const client = connect(`${(await listen(["serve", "post.ts"])).url}/post`, { threadId: "paused" });
  await client.send("Hello");

  expect((await run(["check", "post.ts", "--db", "waystate.db"])).code).toBe(0);
  const { code, stdout } = await run(["check", "next.ts", "--db", "waystate.db", "--json"]);
  expect(code).toBe(1);
  expect(JSON.parse(stdout).misfits).toMatchObject([{ workflow: "post", threadId: "paused" }]);
  expect((await client.approve()).text).toBe("Your post is published.");
});

test("a misspelt database is an error, not an empty store that passes", async () => {
  const { run, dir } = project({ "post.ts": POST });
  expect(await run(["check", "post.ts", "--db", "typo.db"])).toMatchObject({
    code: 1,
    stderr: expect.stringContaining("typo.db"),
  });
  expect(existsSync(join(dir, "typo.db"))).toBe(false);
});
