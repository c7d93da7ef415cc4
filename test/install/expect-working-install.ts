import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { LLMock } from "@copilotkit/aimock";
import { expect, onTestFinished } from "vitest";
import { pages, samplesOf } from "../docs/samples.js";
import { connect } from "../support/client.js";
import { eventually } from "../support/waiting.js";
import { shell } from "./shell.js";
import { start } from "./start.js";

const readme = samplesOf(pages.find(({ path }) => path === "README.md")!)[0]!.code;

/**
 * Does what a new user would in the project at `dir`, after `waystate init`. `entries` are the modules that it must be able to import,
 * and `rename` adapts the README's imports.
 */
export async function expectWorkingInstall(dir: string, entries: string[], rename = (code: string) => code) {
  writeFileSync(join(dir, "refund.ts"), rename(readme));
  writeFileSync(
    join(dir, "entries.ts"),
    entries.map((name, i) => `export * as entry${i} from "${name}";\n`).join(""),
  );
  // With skipLibCheck, a declaration that did not resolve would pass as `any`.
  const compilerOptions = {
    target: "es2023",
    module: "nodenext",
    types: ["node"],
    strict: true,
    outDir: "out",
  };
  writeFileSync(
    join(dir, "tsconfig.json"),
    JSON.stringify({ compilerOptions, include: ["*.ts"], exclude: ["*.test.ts"] }),
  );
  await shell(dir, "node_modules/.bin/tsc && node out/entries.js");
  await runRefund(dir);
  await loadStudio(dir);
  if (entries.some((name) => name.endsWith("/testing")))
    expect(await shell(dir, "node_modules/.bin/waystate explore workflow.ts --runs 5")).toContain(
      "post: no fault in 5 runs",
    );
}

async function runRefund(dir: string) {
  const model = new LLMock({ port: 0, host: "127.0.0.1" });
  model.on(
    { predicate: ({ messages }) => messages.at(-1)?.role === "tool" },
    { content: '{"orderId":"7","amount":30}' },
  );
  model.onMessage("order 7", { toolCalls: [{ name: "findOrder", arguments: '{"id":"7"}' }] });
  await model.start();
  onTestFinished(() => model.stop());

  const env = { OPENAI_BASE_URL: `${model.url}/v1`, OPENAI_API_KEY: "test" };
  const { origin, printed } = await start(dir, "node out/refund.js", env);
  const client = connect(`${origin}/agents/refund`);
  expect((await client.send("Please refund order 7")).interrupts).toMatchObject([{ message: "Refund 30?" }]);
  expect(printed()).not.toContain("Paid");
  expect((await client.approve({ orderId: "7", amount: 25 })).text).toBe("Your refund is on its way.");
  await eventually(() => expect(printed()).toContain("Paid 25"));

  const second = connect(`${origin}/agents/refund`, { threadId: "second" });
  await second.send("Please refund order 7");
  expect((await second.approve()).text).toBe("A refund for this order has already been started.");
}

async function loadStudio(dir: string) {
  const { origin } = await start(dir, "node_modules/.bin/waystate dev workflow.ts --inspect --db second.db");
  const html = await (await fetch(origin)).text();
  const assets = [...html.matchAll(/(?:src|href)="(\.\/[^"]+)"/g)].map(([, path]) => path!);
  expect(assets).toEqual(
    expect.arrayContaining([expect.stringMatching(/\.js$/), expect.stringMatching(/\.css$/)]),
  );
  for (const path of assets) expect([path, (await fetch(new URL(path, origin))).status]).toEqual([path, 200]);
  expect(await (await fetch(`${origin}/studio.json`)).json()).toEqual({ api: "/agents", save: {} });
  expect(
    await shell(dir, `printf 'Hello\\ny\\n' | node_modules/.bin/waystate chat ${origin}/agents/post`),
  ).toBe("Your post is published.\n");
}
