import { approval, memoryStore } from "@waystate/core";
import { expect, test } from "vitest";
import { intercept } from "../support/intercept.js";
import { asOperator, office, oneStep, owner, person, ref } from "./office.js";

const finance = person("f", "finance");
const flow = oneStep(approval({ approvers: { roles: ["finance"] } }));
const next = async (changes: AsyncIterator<unknown>) => (await changes.next()).value;

test("a thread is watched from before its start until after its delete, and a slow reader skips to the latest", async () => {
  const here = await office({ workflows: [flow] });
  const [quick, slow] = [
    await here.engine.threads.watch(ref("a")),
    await here.engine.threads.watch(ref("a")),
  ];
  expect([await next(quick), await next(slow)]).toEqual([{ revision: 0 }, { revision: 0 }]);
  await here.start("a");
  expect(await next(quick)).toEqual({ revision: 1, status: "waiting" });
  await here.answer(finance, (await here.inbox(finance))[0]!.id);
  expect(await next(slow)).toEqual({ revision: 2, status: "finished" });
  await here.engine.threads.delete(asOperator("a"));
  expect(await next(slow)).toEqual({ revision: 0 });
});

test("an inbox hears of its own items only", async () => {
  const here = await office({ workflows: [flow] });
  const identities = [finance, person("x", "sales"), { ...finance, tenant: "other" }];
  const ticks = [0, 0, 0];
  const reading = identities.map(async (identity, index) => {
    for await (const _ of await here.engine.inbox.watch({ identity })) ticks[index]!++;
  });
  const own = await here.engine.inbox.watch({ identity: finance });
  await own.next();
  await here.start("a");
  await own.next();
  await here.engine.threads.delete(asOperator("a"));
  await own.next();
  await here.engine.close();
  await Promise.all(reading);
  expect(ticks).toEqual([3, 1, 1]);
});

test("a watcher who loses the right to read is refused at the next change", async () => {
  let mayRead = true;
  const here = await office({
    workflows: [flow],
    authorize: ({ action, allowed }) => allowed && (action !== "read" || mayRead),
  });
  const changes = await here.engine.threads.watch(ref("a"));
  await changes.next();
  mayRead = false;
  await here.start("a");
  await expect(changes.next()).rejects.toMatchObject({ code: "FORBIDDEN" });
});

test("watchers are bounded for a user and for the process, and one that ends gives its place back", async () => {
  const { engine } = await office({ workflows: [flow], maxMemoryBytes: 1500 * 8192 });
  const controller = new AbortController();
  const watch = (identity, signal?: AbortSignal) => engine.inbox.watch({ identity, signal });
  for (let count = 0; count < 1000; count++) await watch(owner, controller.signal);
  await expect(watch(owner)).rejects.toMatchObject({ code: "TOO_MANY_REQUESTS" });
  for (let count = 0; count < 200; count++) await watch(finance);
  await expect(watch(finance)).rejects.toMatchObject({ code: "OVERLOADED" });
  expect(await next(await watch({ user: "x", tenant: "other" }))).toEqual({});
  controller.abort();
  expect(await next(await watch(owner))).toEqual({});
});

test("the watchers of one thread share one read of each change", async () => {
  let reads = 0;
  const here = await office({
    workflows: [flow],
    store: intercept(memoryStore(), (method) => (reads += Number(method === "read"))),
  });
  const all = await Promise.all(Array.from({ length: 50 }, () => here.engine.threads.watch(ref("a"))));
  await Promise.all(all.map(next));
  await here.start("a");
  reads = 0;
  expect(await Promise.all(all.map(next))).toEqual(all.map(() => ({ revision: 1, status: "waiting" })));
  expect(reads).toBe(1);
});
