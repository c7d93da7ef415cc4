import { approval, task } from "@waystate/core";
import { describe, expect, test } from "vitest";
import { asOperator, office, oneStep, operator, owner, person, STORES } from "./office.js";

const LISTED = { title: ({ input }) => input.title, index: ({ input }) => ({ amount: input.amount }) };
const ids = ({ items }: { items: { threadId: string }[] }) => items.map(({ threadId }) => threadId);
const down = () => Promise.reject(new Error("The password is hunter2"));
const FLOWS = [
  oneStep(approval(), { ...LISTED, readers: { roles: ["payables"] } }),
  oneStep(task({ run: down }), { name: "payment", ...LISTED }),
  oneStep(task({ run: down, idempotent: true }), { name: "lookup" }),
];

describe.each(STORES)("on $name", ({ make }) => {
  test("held threads come first with their cause, then failed ones, then the rest, whatever the size of a page", async () => {
    const here = await office({ store: make(), workflows: FLOWS });
    for (let n = 0; n < 9; n++) await here.start(String(n), {}, ["invoice", "payment", "lookup"][n % 3]);
    await here.engine.threads.terminate({ ...asOperator("4", "payment"), reason: "Paid by hand" });
    const search = (more = {}) => here.engine.threads.search({ identity: operator, ...more });

    const { items } = await search();
    expect(
      items.map(({ threadId, workflow, status, error }) =>
        [threadId, workflow, status, error?.code].join(" "),
      ),
    ).toEqual([
      "7 payment held TASK_FAILED",
      "1 payment held TASK_FAILED",
      "8 lookup failed TASK_FAILED",
      "5 lookup failed TASK_FAILED",
      "2 lookup failed TASK_FAILED",
      "6 invoice waiting ",
      "4 payment finished ",
      "3 invoice waiting ",
      "0 invoice waiting ",
    ]);
    expect(JSON.stringify(items)).not.toContain("hunter2");
    for (const limit of [1, 2, 3, 5, 9]) {
      const pages = [await search({ limit })];
      while (pages.at(-1)!.next) pages.push(await search({ limit, cursor: pages.at(-1)!.next }));
      expect([pages.length, pages.flatMap(ids)]).toEqual([Math.ceil(9 / limit), ids({ items })]);
    }
    expect(ids(await search({ status: "failed" }))).toEqual(["8", "5", "2"]);
    expect(ids(await search({ workflow: "payment" }))).toEqual(["7", "1", "4"]);
    expect(ids(await search({ workflow: "payment", state: "working" }))).toEqual(["7", "1"]);
  });

  test("text finds a thread as people type it", async () => {
    const here = await office({ store: make(), workflows: FLOWS });
    const uuid = "3f2a9c1e-77b0-4c55-9d3e-0a1b2c3d4e5f";
    await here.start("a", { title: "Refund of order 7", amount: 129.5 });
    await here.start("b", { title: "Refund, refused: order 70", amount: 1200 });
    await here.start("c", { title: "Müller & Söhne, Straße INV-0042" });
    await here.start("d", { title: "東京電力 100%_' OR 1=1 --" });
    await here.start(uuid, {}, "lookup");
    await here.start("Job:9", {}, "lookup");
    await here.engine.start({
      workflow: "invoice",
      identity: person("buyer@example.com"),
      threadId: "e",
      input: {},
    });
    await here.pass();

    const expected = {
      "order 7": "a",
      " ORDER\u00a0#7\n": "a",
      "７": "a",
      ref: "b a",
      "7 refund": "a",
      "$129.50": "a",
      "129.05": "",
      "1,200.00": "b",
      "muller sohne strasse": "c",
      "Mu\u0308ller": "c",
      inv42: "c",
      電力: "d",
      "' OR 1=1 --": "d",
      "%": "",
      "order 8": "",
      fund: "",
      "Invoice 42, Müller": "c",
      "payment 42": "",
      lookup: `Job:9 ${uuid}`,
      [uuid]: uuid,
      "3F2A9C1E": uuid,
      "job:9": "Job:9",
      "Buyer@example.com": "e",
      " ": `Job:9 ${uuid} e d c b a`,
    };
    for (const [text, found] of Object.entries(expected))
      expect([text, ids(await here.engine.threads.search({ identity: operator, text })).join(" ")]).toEqual([
        text,
        found,
      ]);
    const narrowed = {
      identity: operator,
      workflow: "invoice",
      text: "refund",
      where: { amount: { gt: 200 } },
    };
    expect(ids(await here.engine.threads.search(narrowed))).toEqual(["b"]);
  });
});

test("each finds, and hears of, only the threads that they may list", async () => {
  const here = await office({ workflows: FLOWS });
  const people = [
    operator,
    person("clerk", "payables"),
    owner,
    person("other"),
    { ...operator, tenant: "far" },
  ];
  const news = people.map(() => 0);
  const watches = await Promise.all(people.map((identity) => here.engine.threads.watchAll({ identity })));
  await Promise.all(watches.map((watch) => watch.next()));
  const heard = watches.map((watch, n) => watch.next().then(({ done }) => (news[n] = done ? 0 : 1)));
  await here.start("p", {}, "payment");
  await Promise.all([heard[0], heard[2]]);
  expect(news).toEqual([1, 0, 1, 0, 0]);
  await here.start("i", {});
  await heard[1];

  for (const more of [{}, { text: "owner" }]) {
    const found = people.map((identity) => here.engine.threads.search({ identity, ...more }).then(ids));
    expect(await Promise.all(found)).toEqual([["p", "i"], ["i"], ["p", "i"], [], []]);
  }
  expect(ids(await here.engine.threads.search({ identity: people[1]!, user: "owner" }))).toEqual(["i"]);
  await expect(here.engine.threads.search({ identity: people[3]!, user: "owner" })).rejects.toMatchObject({
    code: "FORBIDDEN",
  });
  await here.engine.close();
  expect(await Promise.all(heard)).toEqual([1, 1, 1, 0, 0]);
});

test("the cause is left out for one who may list a thread but not read it", async () => {
  const here = await office({
    workflows: FLOWS,
    authorize: ({ action, allowed }) => allowed && action !== "read",
  });
  await here.start("p", {}, "payment");
  const [item] = (await here.engine.threads.search({ identity: operator })).items;
  expect([item?.status, item?.error]).toEqual(["held", undefined]);
});

test.for([
  [{ state: "working" }, /^workflow: /],
  [{ where: { amount: 1 } }, /^workflow: /],
  [{ workflow: "invoice", state: "wroking" }, /^state: /],
  [{ workflow: "nope" }, /no workflow "nope"/],
  [{ status: "stuck" }, /^status: /],
  [{ text: "x".repeat(257) }, /^text: /],
  [{ text: 7 }, /^text: /],
  [{ cursor: "next" }, /^cursor: /],
] as const)("%j is refused", async ([search, message]) => {
  const { engine } = await office({ workflows: FLOWS });
  await expect(engine.threads.search({ identity: operator, ...(search as object) })).rejects.toThrow(message);
});
