import { execFile } from "node:child_process";
import { promisify } from "node:util";
import { LLMock } from "@copilotkit/aimock";
import { expect, onTestFinished, test } from "vitest";
import { toSinglePackage } from "../../scripts/packages.js";
import { POST, project } from "../cli/project.js";
import { connect } from "../support/client.js";
import { pages, samplesOf } from "./samples.js";

// test/install types the five commands. These follow the guides from there.

const guide = (name: string) => pages.find(({ path }) => path === `docs/${name}.md`)!;
const blocks = (name: string, language: string) =>
  [...guide(name).text.matchAll(new RegExp(`^\`\`\`${language}\\n([^]*?)^\`\`\`$`, "gm"))].map(
    ([, block]) => block!,
  );
const execute = async (file: string, args: string[], cwd?: string) =>
  (await promisify(execFile)(file, args, { cwd })).stdout;

test("the first guide shows the workflow that init writes", () => {
  expect(blocks("first-workflow", "ts")[0]).toBe(toSinglePackage(POST));
});

test("the README starts with the same commands", () => {
  expect(pages.find(({ path }) => path === "README.md")!.text).toContain(blocks("first-workflow", "sh")[0]);
});

test("the ways to break it end as it says", async () => {
  const { run, listen } = project({
    "skipped.ts": POST.replace('initial: "reviewing"', 'initial: "publishing"'),
    "changed.ts": POST.replace(/(src: "publish",\s+input:).*/, '$1 { text: "Surprise" },'),
  });
  expect(await run(["check", "skipped.ts"])).toMatchObject({
    code: 1,
    stdout: expect.stringContaining("approval-bypass"),
  });

  const client = connect(`${(await listen(["serve", "changed.ts"])).url}/post`);
  await client.send("Hello");
  expect((await client.approve()).error).toMatchObject({ code: "APPROVAL_MISSING" });
});

test("its agent writes the post, once it is added as the guide says", async () => {
  const model = new LLMock({ port: 0, host: "127.0.0.1" }).onMessage("cats", {
    content: '{"text":"On cats"}',
  });
  await model.start();
  onTestFinished(() => model.stop());
  const agent = samplesOf(guide("first-workflow"))[0]!.code.slice(POST.length);
  const edited = POST.replace("const machine", `${agent}$&`)
    .replace("actors: {", "$& write,")
    .replace('initial: "reviewing"', 'initial: "writing"')
    .replace("states: {", `$&${blocks("first-workflow", "js")[0]}`);
  const env = { OPENAI_BASE_URL: `${model.url}/v1`, OPENAI_API_KEY: "test" };
  const { url } = await project({ "workflow.ts": edited }).listen(["serve", "workflow.ts"], env);

  const { interrupts } = await connect(`${url}/post`).send("Write about cats");
  expect(interrupts).toMatchObject([{ metadata: { data: { text: "On cats" } } }]);
});

test("the guides to HTTP and to the client each get a post published", async () => {
  const { dir, write, listen } = project({ "workflow.ts": POST });
  const { url } = await listen(["serve", "workflow.ts"]);
  const here = (text: string) => text.replace("http://127.0.0.1:3000/agents", url);
  const [start, approve, stream] = blocks("http", "sh");
  const shell = (commands: string) => execute("bash", ["-ec", `API=${url}\n${here(commands)}`]);

  await shell(start!);
  const [{ id }] = (await (await fetch(`${url}/-/inbox`)).json()).items;
  expect(await shell(approve!.replace("ID", id))).toContain('"done":true');
  expect(await shell(stream!)).toContain("Publish this post?");

  write("client.mjs", here(blocks("client", "ts no-run")[0]!));
  expect(await execute(process.execPath, ["client.mjs"], dir)).toContain("Your post is published.");
});
