import { execFile } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import { expect, test } from "vitest";
import { connect } from "../support/client.js";
import { tempDir } from "../support/temp-dir.js";
import { POST, project } from "./project.js";

const TSC = join(import.meta.dirname, "../../node_modules/.bin/tsc");

test("a new project installs, type-checks and passes its own check", async () => {
  const cwd = join(tempDir(), "my app");
  const { stdout } = await project().run(["init", cwd, "--json"]);
  expect(JSON.parse(stdout)).toEqual({
    folder: cwd,
    created: ["workflow.ts", "package.json", "tsconfig.json", ".gitignore"],
    next: ["npm install", "npm run dev"],
  });

  const run = (file: string, ...args: string[]) => promisify(execFile)(file, args, { cwd });
  await run("npm", "install", "--offline", "--no-audit");
  await run(TSC);
  expect((await run("npm", "run", "check")).stdout).toContain("Checked 1 workflow: 0 errors, 0 warnings.");
});

test("its workflow publishes a text once, whichever thread sends it", async () => {
  const { url } = await project({ "post.ts": POST }).listen(["dev", "post.ts"]);
  async function post(threadId: string, text: string) {
    const client = connect(`${url}/post`, { threadId });
    await client.send(text);
    return (await client.approve()).text;
  }
  expect([await post("one", "Hello"), await post("two", "Hello"), await post("two", "Goodbye")]).toEqual([
    "Your post is published.",
    "That post has been sent out before.",
    "Your post is published.",
  ]);
});

test("init changes no file that is there", async () => {
  const { run, dir, write } = project({ "package.json": "{}" });
  expect((await run(["init"])).stdout).toContain("npx --no-install waystate dev workflow.ts");
  expect(readFileSync(join(dir, "package.json"), "utf8")).toBe("{}");

  write("workflow.ts", "// mine");
  expect(await run(["init"])).toMatchObject({
    code: 1,
    stderr: expect.stringContaining("workflow.ts exists"),
  });
  expect(readFileSync(join(dir, "workflow.ts"), "utf8")).toBe("// mine");
});
