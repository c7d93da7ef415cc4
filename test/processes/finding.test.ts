import { approval } from "@waystate/core";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { acme, asOperator, DAY, mine, office, oneStep, owner, person, ref, STORES } from "./office.js";

const LISTED = { title: ({ input }) => input.vendor, index: ({ input }) => input };
const ids = ({ items }: { items: { threadId: string }[] }) => items.map(({ threadId }) => threadId);

describe.each(STORES)("on $name", ({ make }) => {
  test("where finds what a comparison of the values would", async () => {
    const long = "x".repeat(300);
    const values = [
      -1e300,
      -10,
      -9.5,
      -0,
      0,
      1e-9,
      9,
      10,
      1e21,
      "",
      "10",
      "9",
      "A",
      "Acme",
      "Acme ",
      "Acme' OR 1=1 --",
      "a%",
      "a\0b",
      "é",
      "中",
      true,
      false,
    ];
    const all = [...values, `${long}a`, `${long}b`];
    const here = await office({ store: make(), workflows: [oneStep(approval(), LISTED)] });
    for (const [index, value] of all.entries())
      await here.start(String(index), { value, even: index % 2 === 0 });
    const found = async (where) => ids(await here.engine.threads.list({ ...mine, where })).toReversed();
    const expected = (fits: (value, index: number) => boolean) =>
      all.flatMap((value, index) => (fits(value, index) ? String(index) : []));

    for (const wanted of all)
      expect(await found({ value: wanted })).toEqual(expected((value) => value === wanted));
    const rangeOf = (type: string) => {
      const bound = fc.constantFrom(...values.filter((value) => typeof value === type));
      return fc.record({ gt: bound, gte: bound, lt: bound, lte: bound }, { requiredKeys: [] });
    };
    await fc.assert(
      fc.asyncProperty(fc.oneof(rangeOf("number"), rangeOf("string")), fc.boolean(), async (range, even) => {
        const tests = {
          gt: (a, b) => a > b,
          gte: (a, b) => a >= b,
          lt: (a, b) => a < b,
          lte: (a, b) => a <= b,
        };
        const fits = (value, index: number) =>
          (index % 2 === 0) === even &&
          Object.entries(range).every(
            ([key, bound]) => typeof value === typeof bound && tests[key](value, bound),
          );
        expect(await found({ value: range, even })).toEqual(expected(fits));
      }),
    );
  });

  test("states and counts follow each thread, and a terminated one stands in none", async () => {
    const nested = { initial: "first", states: { first: {} } };
    const here = await office({ store: make(), workflows: [oneStep(approval(), LISTED, nested)] });
    for (const id of ["a", "b", "c", "d"]) await here.start(id).then(() => here.pass(DAY));
    const { threads } = here.engine;
    await here.answer(owner, (await here.inbox(owner))[0]!.id);
    await threads.terminate({ ...asOperator("d"), reason: "No" });
    expect(ids(await threads.list({ ...mine, state: "working.first" }))).toEqual(["c", "b"]);
    expect((await threads.list({ ...mine, state: "done" })).items).toMatchObject([
      { threadId: "a", title: "Acme", fields: acme, states: ["done"] },
    ]);
    expect(await threads.count(mine)).toEqual({
      statuses: { waiting: 2, finished: 2 },
      states: [
        { state: "working", count: 2, since: "2030-01-02T00:00:00.000Z" },
        { state: "working.first", count: 2, since: "2030-01-02T00:00:00.000Z" },
        { state: "done", count: 1, since: "2030-01-05T00:00:00.000Z" },
      ],
    });
  });

  test("a deploy that adds, changes or removes an index reaches stored threads, with no commit", async () => {
    const here = await office({ store: make(), workflows: [oneStep(approval())] });
    for (const id of ["a", "b"]) await here.start(id);
    await here.answer(owner, (await here.inbox(owner))[0]!.id);
    const list = (where?) => here.engine.threads.list({ ...mine, where });
    await here.restart({ workflows: [oneStep(approval(), LISTED)] });
    expect(ids(await list({ vendor: "Acme" }))).toEqual(["b", "a"]);
    await here.restart({
      workflows: [oneStep(approval(), { index: ({ input }) => ({ cents: input.amount * 100 }) })],
    });
    expect([ids(await list({ vendor: "Acme" })), ids(await list({ cents: 10_000 }))]).toEqual([
      [],
      ["b", "a"],
    ]);
    await here.restart({ workflows: [oneStep(approval())] });
    expect((await list()).items.map(({ fields, title }) => fields ?? title)).toEqual([undefined, undefined]);
    expect((await here.engine.threads.get(ref("b"))).revision).toBe(1);
  });
});

test("a field follows the context, and an accent is found however it was typed", async () => {
  const here = await office({
    workflows: [
      oneStep(approval(), {
        index: ({ input, result }) => ({ vendor: input.vendor, by: result?.by[0] }),
      }),
    ],
  });
  await here.start("a", { vendor: "Mu\u0308ller" });
  const where = { vendor: "M\u00fcller", by: "owner", unset: undefined };
  expect(ids(await here.engine.threads.list({ ...mine, where }))).toEqual([]);
  await here.answer(owner, (await here.inbox(owner))[0]!.id);
  expect(ids(await here.engine.threads.list({ ...mine, where }))).toEqual(["a"]);
});

test("a title that throws, or a field that is no plain value, is logged and stops nothing", async () => {
  const here = await office({
    workflows: [oneStep(approval(), { ...LISTED, title: ({ nothing }) => nothing.name })],
  });
  await here.start("a", { vendor: "v".repeat(500), lines: [1] });
  const [{ title, fields, status }] = (await here.engine.threads.list(mine)).items;
  expect([title, fields, status, here.logs.length]).toEqual([
    undefined,
    { vendor: `${"v".repeat(199)}…` },
    "waiting",
    2,
  ]);
});

test.each([
  [{ state: "wroking" }, /no state "wroking"/],
  [{ where: "vendor" }, /^where: /],
  [{ where: { amount: null } }, /^where\.amount/],
  [{ where: { amount: [1] } }, /^where\.amount/],
  [{ where: { amount: Number.NaN } }, /^where\.amount/],
  [{ where: { due: new Date(0) } }, /^where\.due/],
  [{ where: { amount: { min: 1 } } }, /^where\.amount/],
  [{ where: { amount: { gt: 1, lt: "9" } } }, /^where\.amount/],
  [{ where: { amount: 1 }, workflow: "plain" }, /has no fields/],
])("the search %j is refused", async (search, message) => {
  const { engine } = await office({
    workflows: [oneStep(approval(), LISTED), oneStep(approval(), { name: "plain" })],
  });
  await expect(engine.threads.list({ ...mine, ...(search as object) })).rejects.toMatchObject({
    code: "INVALID_REQUEST",
    message: expect.stringMatching(message),
  });
});

test("readers find and read the tenant's threads as the owner does, and change none", async () => {
  const review = approval({ approvers: { roles: ["finance"] } });
  const here = await office({ workflows: [oneStep(review, { readers: { roles: ["payables"] } })] });
  await here.start("a", { iban: "private-iban" });
  const { threads } = here.engine;
  const reader = { ...asOperator("a"), identity: person("r", "payables") };
  expect(ids(await threads.list({ ...reader, user: "*" }))).toEqual(["a"]);
  expect(await threads.allowed(reader)).toEqual({ allowed: [] });
  const open = await threads.get(reader);
  await here.answer(person("f", "finance"), open.interrupts[0]!.id, {
    approved: false,
    comment: "private-comment",
  });
  const seen = [open, await threads.audit(reader), await threads.history(reader)];
  expect(seen[1]).toMatchObject({ items: [{ by: "f", approved: false }] });
  expect(JSON.stringify(seen)).not.toContain("private-");
  await expect(threads.get({ ...reader, identity: person("x", "sales") })).rejects.toMatchObject({
    code: "FORBIDDEN",
  });
  expect(
    ids(await threads.list({ ...reader, identity: { ...reader.identity, tenant: "other" }, user: "*" })),
  ).toEqual([]);
});
