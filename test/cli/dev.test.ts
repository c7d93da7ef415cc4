import { renameSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { connect } from "../support/client.js";
import { POST, project, SLOW_POST } from "./project.js";

const withReplyFrom = (file: string) =>
  `import { reply } from "./${file}";\n${POST.replace('"Your post is published."', "reply")}`;

test.each(["lib/reply.ts", "lib/reply.mjs"])(
  "a change to %s reloads, and keeps a paused thread",
  async (file) => {
    const { listen, write, dir } = project({
      "post.ts": withReplyFrom(file),
      [file]: 'export const reply = "Old";',
    });
    const dev = await listen(["dev", "post.ts"]);
    expect(await (await fetch(dev.ready.studio)).text()).toMatch(/<title>.*Studio/);
    const client = connect(`${dev.url}/post`);
    await client.send("Hello");

    // As editors save: a new file takes the old one's name.
    write("saved.tmp", 'export const reply = "New";');
    renameSync(join(dir, "saved.tmp"), join(dir, file));
    expect(await dev.next()).toEqual({ event: "reloaded", workflows: ["post"], misfits: [] });
    expect((await client.approve()).text).toBe("New");
    expect((await dev.stop("SIGINT")).code).toBe(0);
  },
);

test("the last good version serves until a broken one is mended", async () => {
  const { listen, write } = project({ "post.ts": POST });
  const dev = await listen(["dev", "post.ts"]);
  const client = connect(`${dev.url}/post`);

  write("post.ts", POST.replace('onError: "declined"', 'onError: "publishing"'));
  expect((await dev.next()).error.message).toContain("publishing");
  write("post.ts", withReplyFrom("later.ts"));
  expect((await dev.next()).error).toMatchObject({
    code: "LOAD_FAILED",
    message: expect.stringContaining("later.ts"),
  });
  expect((await client.send("Hello")).interrupts).toHaveLength(1);

  write("later.ts", 'export const reply = "Mended";');
  expect((await dev.next()).event).toBe("reloaded");
  expect((await client.approve()).text).toBe("Mended");
});

test("a reload names the threads that no longer fit, and undoing it brings them back", async () => {
  const { listen, write } = project({ "post.ts": POST });
  const dev = await listen(["dev", "post.ts"]);
  const client = connect(`${dev.url}/post`, { threadId: "paused" });
  await client.send("Hello");

  write("post.ts", POST.replaceAll("reviewing", "checking"));
  expect((await dev.next()).misfits).toMatchObject([{ threadId: "paused" }]);
  write("post.ts", POST);
  expect((await dev.next()).misfits).toEqual([]);
  expect((await client.approve()).text).toBe("Your post is published.");
});

test("a save during a task says that it waits, serves meanwhile, and cuts nothing off", async () => {
  const { listen, write } = project({ "post.ts": SLOW_POST });
  const dev = await listen(["dev", "post.ts"]);
  const client = connect(`${dev.url}/post`);
  await client.send("Hello");
  const publishing = client.approve();
  await expect
    .poll(async () => (await (await fetch(`${dev.url}/post/threads/thread`)).json()).effects)
    .toHaveLength(1);

  for (const reply of ["Overtaken", "New"]) {
    write("post.ts", SLOW_POST.replace("Nothing was published.", reply));
    expect(await dev.next()).toEqual({ event: "waiting", effects: ["publish"] });
  }
  const other = connect(`${dev.url}/post`, { threadId: "other" });
  expect((await other.send("Meanwhile")).interrupts).toHaveLength(1);
  write("go", "");
  expect([(await publishing).text, (await dev.next()).event]).toEqual([
    "Your post is published.",
    "reloaded",
  ]);
  expect((await other.answer({ approved: false })).text).toBe("New");
});

test("a killed dev leaves no process holding the database", async () => {
  const { listen } = project({ "post.ts": POST });
  const first = await listen(["dev", "post.ts"]);
  await connect(`${first.url}/post`).send("Hello");
  // This waits for stdout to close, which the worker shares.
  await first.stop("SIGKILL");
  const second = await listen(["dev", "post.ts"]);
  expect((await connect(`${second.url}/post`).run()).interrupts).toHaveLength(1);
});

test("a first version that does not load ends the command", async () => {
  expect(await project({ "bad.ts": "const a = ;" }).run(["dev", "bad.ts", "--port", "0"])).toMatchObject({
    code: 1,
    stderr: expect.stringContaining("Cannot load bad.ts"),
  });
});
