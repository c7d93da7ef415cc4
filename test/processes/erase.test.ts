import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { approval, childThread, task } from "@waystate/core";
import { sqlite } from "@waystate/sqlite";
import { describe, expect, test } from "vitest";
import { tempDir } from "../support/temp-dir.js";
import { acme, asOperator, mine, office, oneStep, operator, owner, person, ref, STORES } from "./office.js";

const erasure = { identity: operator, user: "owner" };
const finance = person("f", "finance");
const review = approval({
  approvers: { roles: ["finance"] },
  message: ({ vendor }) => `Pay ${vendor}?`,
});

test("none of the data stays in the files of an open store, and others' does", async () => {
  const dir = tempDir();
  const child = oneStep(review, {
    title: ({ input }) => input.vendor,
    index: ({ input }) => input,
  });
  const pay = oneStep(task({ key: ({ vendor }) => vendor, once: true, run: ({ input }) => input }), {
    name: "pay",
  });
  const here = await office({
    store: sqlite(join(dir, "erase.db")),
    workflows: [child, pay, oneStep(childThread(child), { name: "batch" })],
    onCompleted: () => Promise.reject(new Error("down")),
  });
  const { engine } = here;
  const input = { vendor: "planted-vendor" };
  for (const id of ["answered", "deleted", "open", "terminated"])
    await engine.start({ ...ref(id), input, message: "planted-message" });
  await here.start("b", input, "batch");
  await here.start("p", input, "pay");
  await engine.start({ ...mine, identity: person("other"), input: { vendor: "kept-vendor" } });
  for (const { id } of (await here.inbox(finance)).slice(0, 2))
    await here.answer(finance, id, { approved: true, comment: "planted-comment" });
  await engine.threads.delete(asOperator("deleted"));
  await engine.threads.terminate({ ...asOperator("terminated"), reason: "planted-reason" });
  const bytes = () =>
    readdirSync(dir)
      .map((file) => readFileSync(join(dir, file), "latin1"))
      .join("");
  const hex = Buffer.from("planted-").toString("hex");
  expect(["planted-", hex].filter((marker) => bytes().includes(marker))).toHaveLength(2);

  expect(await engine.erase(erasure)).toEqual({ threads: 6 });
  expect(["planted-", hex, "kept-vendor"].filter((marker) => bytes().includes(marker))).toEqual([
    "kept-vendor",
  ]);
  await here.start("again", input, "pay");
  await expect(engine.threads.result(ref("again", "pay"))).rejects.toMatchObject({ code: "ALREADY_DONE" });
});

describe.each(STORES)("on $name", ({ make }) => {
  test("the audit trail keeps who did what and when, and the id starts nothing again", async () => {
    const here = await office({ store: make(), workflows: [oneStep(review)] });
    await here.start("a");
    await here.answer(finance, (await here.inbox(finance))[0]!.id, { approved: true, comment: "Fine" });
    expect([await here.engine.erase(erasure), await here.engine.erase(erasure)]).toEqual([
      { threads: 1 },
      { threads: 0 },
    ]);
    const at = "2030-01-01T00:00:00.000Z";
    expect((await here.engine.threads.audit(asOperator("a"))).items).toEqual([
      { action: "answer", by: "f", result: "settled", status: "resolved", approved: true, erased: true, at },
      { action: "delete", by: "ops", erased: true, at },
    ]);
    expect((await here.engine.start({ ...ref("a"), input: acme })).duplicate).toBe(true);
  });

  test("it goes through more than a page, and a workflow that is no longer served", async () => {
    const here = await office({ store: make(), workflows: [oneStep(approval())] });
    await Promise.all(Array.from({ length: 120 }, () => here.engine.start({ ...mine, input: acme })));
    await here.restart({ workflows: [oneStep(approval(), { name: "other" })] });
    expect(await here.engine.erase(erasure)).toEqual({ threads: 120 });
  });
});

test("a held thread and one under a legal hold are kept and named, and the rest is erased", async () => {
  const here = await office({
    workflows: [
      oneStep(
        task({ run: ({ input }) => (input === "fail" ? Promise.reject(new Error("lost")) : undefined) }),
      ),
    ],
    authorize: ({ action, thread, allowed }) =>
      allowed && !(action === "delete" && thread?.threadId === "hold"),
  });
  for (const id of ["fail", "hold", "plain"]) await here.start(id, id);
  await expect(here.engine.erase(erasure)).rejects.toMatchObject({
    code: "CONFLICT",
    message: expect.stringMatching(/^1 of .* 2 kept.*"fail" of "invoice": It is held.*"hold"/),
  });
  expect((await here.engine.threads.list(mine)).items.map(({ threadId }) => threadId)).toEqual([
    "hold",
    "fail",
  ]);
});

test("only an operator of the user's tenant erases", async () => {
  const here = await office({ workflows: [oneStep(approval())] });
  await here.start("a");
  await expect(here.engine.erase({ ...erasure, identity: owner })).rejects.toMatchObject({
    code: "FORBIDDEN",
  });
  await expect(here.engine.erase({ identity: operator })).rejects.toMatchObject({
    code: "INVALID_REQUEST",
  });
  expect(await here.engine.erase({ ...erasure, identity: { ...operator, tenant: "other" } })).toEqual({
    threads: 0,
  });
  expect(await here.status("a")).toBe("waiting");
});
