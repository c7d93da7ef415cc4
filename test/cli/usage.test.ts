import { expect, test } from "vitest";
import { POST, project } from "./project.js";

test("--help lists each command and the exit codes, and --version prints the version", async () => {
  const { run } = project();
  const help = await run(["--help"]);
  expect(help.code).toBe(0);
  for (const word of ["init", "dev", "serve", "chat", "check", "graph", "move", "Exit codes"])
    expect(help.stdout).toContain(word);
  expect((await run(["--version"])).stdout).toMatch(/^\d+\.\d+\.\d+\n$/);
});

test.each([
  [[], "Name a command"],
  [["chek", "post.ts"], "Did you mean check?"],
  [["check", "absent.ts"], "There is no file absent.ts"],
  [["check", "."], "is a folder"],
  [["init", "post.ts"], "post.ts is a file"],
  [["serve", "post.ts", "--port", "80x"], "0 to 65535"],
  [["serve", "post.ts", "--db", ""], "Give a SQLite file"],
  [["serve", "post.ts", "--db", "mysql://me:secret@127.0.0.1/db"], "starts with postgres://"],
  [["serve", "post.ts", "--db", "postgres:/me:secret@127.0.0.1/db"], "starts with postgres://"],
  [["serve", "post.ts", "--schema", "mine"], "--schema is for a postgres:// URL"],
  [["move", "old.db", "--db", "new.db"], "from SQLite to PostgreSQL"],
  [["chat", "localhost:3000"], "starts with http://"],
])("a mistake in the command line exits with 2: %j", async (args, message) => {
  const { code, stdout } = await project({ "post.ts": POST }).run([...args, "--json"]);
  expect(code).toBe(2);
  expect(JSON.parse(stdout)).toEqual({ error: { code: "USAGE", message: expect.stringContaining(message) } });
  expect(stdout).not.toContain("secret");
});

test("TypeScript loads with its imports, path aliases and .env, as Windows saves it", async () => {
  const { run } = project({
    "tsconfig.json": '{ "compilerOptions": { "paths": { "~/*": ["./my src/*"] } } }',
    ".env": "FLOW=named\r\n",
    "my src/post.ts": `\ufeff${POST.replaceAll("\n", "\r\n")}`,
    "my src/kind.ts": "export enum Kind { Copy = 'copy' }",
    "my src/all.ts": `import { workflow } from "@waystate/core";
      import post from "~/post";
      import { Kind } from "./kind.js";
      console.log("noise");
      setInterval(() => {}, 1000);
      export const all = [post, workflow(post.machine, { name: await Promise.resolve(process.env.FLOW + Kind.Copy) })];`,
  });
  const { code, stdout, stderr } = await run(["check", "my src/all.ts", "my src/post.ts", "--json"]);
  expect(JSON.parse(stdout)).toEqual({ ok: true, workflows: ["post", "namedcopy"], findings: [] });
  expect([code, stderr]).toEqual([0, "noise\n"]);
});

test("a folder named .env is left alone", async () => {
  const { code } = await project({ "post.ts": POST, ".env/pyvenv.cfg": "" }).run(["check", "post.ts"]);
  expect(code).toBe(0);
});

test.each([
  ["const a = ;", /Cannot load bad\.ts: .*Unexpected token/s],
  ["\n\nthrow new Error('No key');", /Cannot load bad\.ts: No key\n.*bad\.ts:3/],
  ['import "@absent/package";', /bad\.ts imports "@absent\/package".*run "npm install"/],
  ['import "./absent.js";', /Cannot find module '\.\/absent\.js'/],
  ["export const a = 1;", /No workflow is exported by bad\.ts/],
  [`${POST}export const engineOptions = { store: {} };`, /cannot hold store\. Pass --db/],
  [`${POST}export const authenticate = "yes";`, /authenticate in bad\.ts must be of type function/],
])("a file that will not do is explained (%#)", async (source, message) => {
  expect(await project({ "bad.ts": source }).run(["check", "bad.ts"])).toEqual({
    code: 1,
    stdout: "",
    stderr: expect.stringMatching(message),
  });
});
