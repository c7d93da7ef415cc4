import { memoryStore, task } from "@waystate/core";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { intercept } from "../support/intercept.js";
import { acme, DAY, Invoice, mine, office, oneStep, operator, owner, STORES } from "./office.js";

const HOUR = DAY / 24;

async function scheduled(schedule: object, start: string, options = {}) {
  const seen = [];
  const flow = oneStep(task({ run: ({ input }) => void seen.push(input) }));
  const daily = {
    name: "daily",
    ...mine,
    cron: "0 6 * * *",
    input: (occurrence: object) => occurrence,
    ...schedule,
  };
  const here = await office({ workflows: [flow], schedules: [daily], ...options }, start);
  return Object.assign(here, { daily, seen, times: () => seen.map(({ at }) => at.slice(5, 16)) });
}

test.each([
  [
    "a time that summer skips comes when the clocks have changed",
    "30 2 * * *",
    "2027-03-26T12:00Z",
    72,
    ["03-27T01:30", "03-28T01:00", "03-29T00:30"],
  ],
  [
    "a time that autumn repeats comes once",
    "30 2 * * *",
    "2027-10-30T12:00Z",
    48,
    ["10-31T00:30", "11-01T01:30"],
  ],
  [
    "an hourly schedule comes in both of those hours",
    "30 * * * *",
    "2027-10-31T00:00Z",
    3,
    ["10-31T00:30", "10-31T01:30", "10-31T02:30"],
  ],
  ["the last of the month is known", "0 6 L * *", "2028-02-01T00:00Z", 31 * 24, ["02-29T05:00"]],
])("%s", async (_, cron, start, hours, times) => {
  const here = await scheduled({ cron, timezone: "Europe/Berlin" }, start);
  await here.pass(hours * HOUR);
  expect(here.times()).toEqual(times);
});

describe.each(STORES)("on $name", ({ make }) => {
  test("of the occurrences missed while down, the latest starts, and is told of the gap", async () => {
    const here = await scheduled({}, "2027-01-01T00:00Z", { store: make() });
    await here.pass(DAY);
    await here.restart({}, 3 * DAY);
    await here.restart();
    expect(here.seen).toEqual([
      { at: "2027-01-01T06:00:00.000Z" },
      { at: "2027-01-04T06:00:00.000Z", since: "2027-01-01T06:00:00.000Z" },
    ]);
    expect(await here.engine.schedules.list({ identity: operator })).toEqual({
      items: [
        {
          name: "daily",
          workflow: "invoice",
          user: "owner",
          cron: "0 6 * * *",
          timezone: "UTC",
          last: { at: "2027-01-04T06:00:00.000Z", threadId: "daily@2027-01-04T06:00:00Z" },
          next: "2027-01-05T06:00:00.000Z",
        },
      ],
    });
  });
});

test("a new schedule, and one whose times have changed, owes nothing from before", async () => {
  const here = await scheduled({}, "2027-01-01T12:00Z");
  await here.restart({ schedules: [{ ...here.daily, cron: "0 7 * * *" }] }, 2 * DAY);
  await here.pass(DAY);
  expect(here.times()).toEqual(["01-04T07:00"]);
});

test("restarts at any moments, also while the clocks change, start the same threads", async () => {
  const starts = fc.constantFrom("2027-03-27T22:00Z", "2027-10-30T22:00Z");
  const crons = fc.constantFrom("30 2 * * *", "15 * * * *", "0 2,3 * * *");
  await fc.assert(
    fc.asyncProperty(
      starts,
      crons,
      fc.array(fc.integer({ min: 1, max: 70 }), { minLength: 6, maxLength: 8 }),
      async (start, cron, minutes) => {
        const [steady, shaky] = [
          await scheduled({ cron, timezone: "Europe/Berlin" }, start),
          await scheduled({ cron, timezone: "Europe/Berlin" }, start),
        ];
        for (const up of minutes) {
          await steady.pass((up + 20) * 60_000);
          await shaky.pass(up * 60_000);
          await shaky.restart({}, 20 * 60_000);
        }
        expect(shaky.times()).toEqual(steady.times());
      },
    ),
    { numRuns: 25 },
  );
});

test.each(["commit", "setMarker"])(
  "a failure of the store's %s is tried again, and starts one thread",
  async (failing) => {
    let isDown = false;
    const store = intercept(memoryStore(), (method) => {
      if (isDown && method === failing) throw new Error("down");
    });
    const here = await scheduled({}, "2027-01-01T05:59Z", { store });
    isDown = true;
    await here.pass(120_000);
    isDown = false;
    await here.pass(HOUR);
    expect(here.times()).toEqual(["01-01T06:00"]);
    expect(here.logs).toContain("A schedule could not start its thread, and tries again");
  },
);

test("only an operator of the schedule's tenant sees it", async () => {
  const { engine } = await scheduled({}, "2027-01-01T00:00Z");
  await expect(engine.schedules.list({ identity: owner })).rejects.toMatchObject({ code: "FORBIDDEN" });
  expect(await engine.schedules.list({ identity: { ...operator, tenant: "other" } })).toEqual({ items: [] });
});

test.each([
  [{ cron: "every day" }, /"a" cannot be used/],
  [{ cron: "0 0 30 2 *" }, /no such date/],
  [{ timezone: "Berlin" }, /Berlin/],
  [{ workflow: "invoices" }, /no workflow "invoices"/],
  [{ input: { vendor: "Acme" } }, /input\.amount/],
  [{ identity: {} }, /identity\.user/],
  [{ timeZone: "UTC" }, /timezone/],
  [{ name: "b" }, /Another schedule/],
])("%j is refused at start-up", async (fault, message) => {
  const good = { name: "a", ...mine, cron: "0 6 * * *", input: acme };
  const workflows = [oneStep(task({ run() {} }), { input: Invoice })];
  await expect(
    office({
      workflows,
      schedules: [
        { ...good, name: "b" },
        { ...good, ...fault },
      ],
    }),
  ).rejects.toThrow(message);
});

test("old and new replicas each keep their times during a deploy that changes them", async () => {
  const markers = memoryStore();
  const sharing = () => ({
    ...memoryStore(),
    marker: (name) => markers.marker(name),
    setMarker: (name, value) => markers.setMarker(name, value),
  });
  const old = await scheduled({}, "2027-01-01T05:00Z", { store: sharing() });
  const next = await scheduled({ cron: "0 7 * * *" }, "2027-01-01T05:50Z", { store: sharing() });
  await old.pass(1.1 * HOUR);
  await next.pass(2 * HOUR);
  expect([old.times(), next.times()]).toEqual([["01-01T06:00"], ["01-01T07:00"]]);
});

test("an occurrence that cannot start is shown as owed, and a missing role is found at start-up", async () => {
  const here = await scheduled({ input: () => Promise.reject(new Error("down")) }, "2027-01-01T05:59Z");
  await here.pass(120_000);
  expect((await here.engine.schedules.list({ identity: operator })).items).toMatchObject([
    { owed: "2027-01-01T06:00:00.000Z" },
  ]);
  const workflows = [oneStep(task({ run() {} }), { access: { roles: ["clerk"] } })];
  await expect(scheduled({}, "2027-01-01T00:00Z", { workflows })).rejects.toThrow(/may not start/);
});
