import { execFile } from "node:child_process";
import { readdirSync, readFileSync, realpathSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import { expect, test } from "vitest";
import { connect } from "../support/client.js";
import { tempDir } from "../support/temp-dir.js";
import { POST, project } from "./project.js";

const MODULES = join(import.meta.dirname, "../../node_modules");
const manifestIn = (dir: string) => JSON.parse(readFileSync(join(dir, "package.json"), "utf8"));

test("a new project installs, type-checks, and passes its own check and tests", async () => {
  const cwd = join(tempDir(), "my app");
  const { stdout } = await project().run(["init", cwd, "--json"]);
  expect(JSON.parse(stdout)).toEqual({
    folder: cwd,
    created: ["workflow.ts", "workflow.test.ts", "package.json", "tsconfig.json", ".gitignore"],
    added: [],
    next: ["npm install", "npm run dev"],
  });

  const env = { ...process.env, NO_COLOR: "1" };
  const run = (file: string, ...args: string[]) => promisify(execFile)(file, args, { cwd, env });
  // Only vitest comes from the registry, which test/install reaches.
  await run("npm", "pkg", "set", `devDependencies.vitest=file:${realpathSync(join(MODULES, "vitest"))}`);
  await run("npm", "install", "--offline", "--no-audit", "--ignore-scripts");
  await run(join(MODULES, ".bin/tsc"));
  expect((await run("npm", "run", "check")).stdout).toContain("Checked 1 workflow: 0 errors, 0 warnings.");
  expect((await run("npm", "test")).stdout).toContain("3 passed");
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

test("init only adds to a package.json, and keeps its indentation", async () => {
  const mine = { name: "mine", scripts: { dev: "vite" }, devDependencies: { zod: "4.2.1", vitest: "^3" } };
  const { run, dir } = project({
    "package.json": JSON.stringify(mine, undefined, "\t"),
    ".gitignore": "mine",
  });
  expect((await run(["init"])).stdout).toContain("npx --no-install waystate dev workflow.ts");

  expect(manifestIn(dir)).toMatchObject({ ...mine, scripts: { dev: "vite", test: "vitest run" } });
  expect(Object.keys(manifestIn(dir).dependencies)).toEqual(["@waystate/core", "@waystate/cli", "xstate"]);
  expect(manifestIn(dir).type).toBeUndefined();
  expect(readFileSync(join(dir, "package.json"), "utf8")).toContain('\n\t"name"');
  expect(readFileSync(join(dir, ".gitignore"), "utf8")).toBe("mine");
});

test("under pnpm it names pnpm's commands, and links in pnpm's way", async () => {
  const { run, dir } = project();
  const { stdout } = await run(["init", "--json"], { env: { npm_config_user_agent: "pnpm/12.30.1" } });
  expect(JSON.parse(stdout).next).toEqual(["pnpm install", "pnpm run dev"]);
  expect(manifestIn(dir).dependencies["@waystate/core"]).toMatch(/^link:/);
});

test.for([
  { name: "workflow.ts", text: "// mine", message: "workflow.ts exists" },
  { name: "package.json", text: '{ "name": ', message: "package.json is not a JSON object" },
  { name: "package.json", text: "[]", message: "package.json is not a JSON object" },
])("init writes nothing beside a $name of $text", async ({ name, text, message }) => {
  const { run, dir } = project({ [name]: text });
  expect(await run(["init"])).toMatchObject({ code: 1, stderr: expect.stringContaining(message) });
  expect(readdirSync(dir).toSorted()).toEqual(["node_modules", name]);
  expect(readFileSync(join(dir, name), "utf8")).toBe(text);
});
