import { createEngine, EffectRefusedError, memoryStore } from "@waystate/core";
import { simulatedClock } from "@waystate/testing";
import { expect, onTestFinished, test } from "vitest";
import { openRecords } from "../records.js";
import { monthEndSchedule, payablesHooks, payablesWorkflows } from "./accounts-payable.js";
import { offlineReader } from "./offline.js";
import { sampleSystems, type Systems } from "./systems.js";

const DAY = 86_400_000;
const owner = { user: "accounts-payable" };
const first = { user: "finance-1", roles: ["finance"] };
const second = { user: "finance-2", roles: ["finance"] };
const controller = { user: "controller-1", roles: ["controller"] };
const clerk = { user: "clerk-1", roles: ["payables"] };
const operator = { user: "operator-1", privilege: "operator" };
const SMALL = "Acme Supplies, invoice A-100, total $5,000.00";
const LARGE = "City Power, invoice C-7, total $5,000.01";

/** The department on 2 January 2030. `changes` replaces some of its systems. */
async function department(changes?: (sample: Systems) => Partial<Systems>) {
  const records = openRecords(":memory:");
  const mails: string[] = [];
  const sample = sampleSystems(records, (line) => mails.push(line));
  const systems = { ...sample, ...changes?.(sample) };
  const [clock, store] = [simulatedClock(Date.UTC(2030, 0, 2)), memoryStore()];
  const errors: string[] = [];
  const open = () =>
    createEngine({
      workflows: payablesWorkflows(offlineReader, systems),
      schedules: [monthEndSchedule(owner)],
      ...payablesHooks(systems),
      store,
      clock,
      logger: { debug() {}, info() {}, warn() {}, error: (_, message) => errors.push(message) },
    });
  let engine = await open();
  onTestFinished(() => engine.close({ runsMs: 0 }));
  const advance = async (ms: number) => {
    await engine.idle();
    await clock.advance(ms, () => engine.idle());
  };
  const inbox = async (identity) => (await engine.inbox.list({ identity })).items;

  return {
    engine: () => engine,
    advance,
    inbox,
    mails,
    errors,
    transfers: () => records.list("transfer"),
    entries: () => records.list("entry"),
    result: (threadId: string, workflow = "invoice") =>
      engine.threads.result({ workflow, identity: owner, threadId }),
    receive: async (threadId: string, message: string) => {
      await engine.start({ workflow: "invoice", identity: owner, threadId, message });
      await advance(0);
    },
    /** Answers the item whose question has `about` in it, or else the oldest. */
    answer: async (identity, payload: object = { approved: true }, about = "") => {
      const { id } = (await inbox(identity)).find(({ message }) => message!.includes(about))!;
      const { result } = await engine.inbox.answer({
        identity,
        interruptId: id,
        status: "resolved",
        payload,
      });
      await advance(0);
      return result;
    },
    beDownFor: async (ms: number) => {
      await engine.close();
      await clock.advance(ms);
      engine = await open();
      await advance(0);
    },
  };
}

test("up to the threshold one yes pays, and the end is booked", async () => {
  const { receive, answer, result, transfers, entries } = await department();
  await receive("doc-1", SMALL);
  expect(await answer(first)).toBe("settled");
  const paid = { outcome: "paid", vendor: "Acme Supplies", number: "A-100", amount: 5000, receipt: "T-1" };
  expect(await result("doc-1")).toEqual(paid);
  expect(transfers()).toEqual([{ reference: "Acme Supplies/A100", vendor: "Acme Supplies", amount: 5000 }]);
  expect(entries()).toEqual([{ id: "invoice/accounts-payable/doc-1", result: paid }]);
});

test.each([
  [true, "paid", 1],
  [false, "declined", 0],
])("a cent above it takes a second person, whose %s makes it %s", async (approved, outcome, payments) => {
  const { receive, answer, result, transfers } = await department();
  await receive("doc-1", LARGE);
  expect([await answer(first), transfers()]).toEqual(["counted", []]);
  await answer(second, { approved });
  expect(await result("doc-1")).toMatchObject({ outcome });
  expect(transfers()).toHaveLength(payments);
});

test("finance is reminded daily, and from the third day a controller can give the second yes", async () => {
  const { receive, answer, advance, inbox, mails, result } = await department();
  await receive("doc-1", LARGE);
  await answer(first);
  await advance(3 * DAY - 1);
  expect(await inbox(controller)).toEqual([]);
  await advance(1);
  const question = "Pay $5000.01 to City Power for invoice C-7?";
  expect(mails).toEqual([
    `Mail to finance: ${question}`,
    `Mail to finance: Reminder 1: ${question}`,
    `Mail to finance: Reminder 2: ${question}`,
    `Mail to finance: Reminder 3: ${question}`,
    `Mail to controller: Reminder 3: ${question}`,
  ]);
  await answer(controller);
  expect(await result("doc-1")).toMatchObject({ outcome: "paid" });
});

test("a deputy is mailed, and answers in the approver's place", async () => {
  const { engine, receive, answer, advance, inbox, mails, result } = await department();
  await receive("doc-1", SMALL);
  await advance(DAY);
  await engine().inbox.delegate({ identity: first, interruptId: (await inbox(first))[0]!.id, to: "deputy" });
  await advance(0);
  expect(mails.slice(2)).toEqual(["Mail to deputy: Pay $5000.00 to Acme Supplies for invoice A-100?"]);
  await answer({ user: "deputy" });
  expect(await result("doc-1")).toMatchObject({ outcome: "paid" });
});

test.each([SMALL, "A blurred scan"])("after 14 days with no answer, %j is declined", async (text) => {
  const { receive, advance, result, entries, transfers } = await department();
  await receive("doc-1", text);
  await advance(14 * DAY - 1);
  expect(entries()).toEqual([]);
  await advance(1);
  expect([await result("doc-1"), transfers()]).toMatchObject([{ outcome: "declined" }, []]);
});

test("a clerk enters what the agent cannot read, and finance still approves it", async () => {
  const { receive, answer, inbox, result } = await department();
  await receive("doc-1", "Acme Supplies, invoice A-100, total 40 euros");
  expect(await inbox(first)).toEqual([]);
  await answer(clerk, { vendor: "Acme Supplies", number: " A-100 ", amount: 43.5 });
  await answer(first);
  expect(await result("doc-1")).toMatchObject({ outcome: "paid", number: "A-100", amount: 43.5 });
});

test("a copy under another id is not paid, even with a yes", async () => {
  const { receive, answer, result, transfers } = await department();
  await receive("doc-1", SMALL);
  await receive("doc-2", "COPY of invoice a100 from ACME SUPPLIES. Amount due: $5000");
  await answer(first);
  await answer(first);
  expect(await result("doc-2")).toMatchObject({ outcome: "duplicate" });
  expect(transfers()).toHaveLength(1);
});

test("an invoice that the bank has refused can be sent again", async () => {
  let isClosed = true;
  const { receive, answer, result } = await department((bank) => ({
    pay: (...args) => (isClosed ? Promise.reject(new EffectRefusedError("Closed.")) : bank.pay(...args)),
  }));
  await receive("doc-1", SMALL);
  await answer(first);
  isClosed = false;
  await receive("doc-2", SMALL);
  await answer(first);
  expect([await result("doc-1"), await result("doc-2")]).toMatchObject([
    { outcome: "refused" },
    { outcome: "paid" },
  ]);
});

test.each(["before", "after"])(
  "a connection that breaks %s the bank has paid costs one payment",
  async (when) => {
    let calls = 0;
    const { receive, answer, result, transfers } = await department((bank) => ({
      async pay(...args) {
        if (calls++ > 0) return bank.pay(...args);
        if (when === "after") await bank.pay(...args);
        throw new Error("ECONNRESET");
      },
    }));
    await receive("doc-1", SMALL);
    await answer(first);
    expect(await result("doc-1")).toMatchObject({ outcome: "paid", receipt: "T-1" });
    expect(transfers()).toHaveLength(1);
  },
);

test("when the bank cannot say what has happened, the invoice is held and the team is told", async () => {
  const down = () => Promise.reject(new Error("The bank is down."));
  const { receive, answer, result, mails } = await department(() => ({ pay: down, findPayment: down }));
  await receive("doc-1", SMALL);
  await answer(first);
  await expect(result("doc-1")).rejects.toMatchObject({ code: "OUTCOME_UNKNOWN" });
  expect(mails.at(-1)).toBe(
    "Mail to payables: invoice/accounts-payable/doc-1 needs an operator: OUTCOME_UNKNOWN",
  );
});

test("the team finds invoices by their fields and states, and an approver cannot", async () => {
  const { engine, receive, answer } = await department();
  await receive("doc-1", SMALL);
  await receive("doc-2", LARGE);
  await receive("doc-3", "A blurred scan");
  await answer(first);
  const titles = async (search: object, identity = clerk) =>
    (await engine().threads.list({ workflow: "invoice", identity, user: "*", ...search })).items.map(
      ({ title }) => title,
    );
  expect(await titles({ where: { vendor: "Acme Supplies" } })).toEqual(["Acme Supplies A-100, $5000.00"]);
  expect(await titles({ where: { amount: { gt: 1000 } }, state: "approving" })).toEqual([
    "City Power C-7, $5000.01",
  ]);
  expect(await titles({ state: "entering" }, controller)).toEqual(["Not read yet"]);
  await expect(titles({}, first)).rejects.toMatchObject({ code: "FORBIDDEN" });
});

const CLOSE = "close@2030-02-01T11:00:00Z";

test("the schedule closes January once each of its children has ended, in whatever way", async () => {
  const { engine, advance, answer, inbox, result, entries, mails, errors } = await department();
  await advance(31 * DAY);
  await answer(first, { approved: true }, "KWH-2030-01");
  await answer(first, { approved: false }, "RENT-2030-01");
  expect(entries()).toHaveLength(2);
  const { threadId } = (await inbox(first))[0]!;
  await engine().threads.terminate({
    workflow: "invoice",
    identity: operator,
    ...owner,
    threadId,
    reason: "Disputed",
  });
  expect(await result(CLOSE, "month-end")).toMatchObject({
    month: "2030-01",
    results: [
      { output: { outcome: "declined" } },
      { output: { outcome: "paid" } },
      { error: { code: "CHILD_FAILED" } },
    ],
  });
  await advance(0);
  const { messages } = await engine().threads.get({
    workflow: "month-end",
    identity: owner,
    threadId: CLOSE,
  });
  expect(messages.at(-1)?.content).toBe("2030-01 is closed: 1 of 3 invoices paid, for $612.40.");
  expect(mails.at(-1)).toMatch(/has ended without a result: TERMINATED$/);
  expect(errors).toEqual([]);
});

test("a server that was down on the 1st closes the right month late", async () => {
  const { engine, beDownFor, inbox } = await department();
  await beDownFor(45 * DAY);
  const { items } = await engine().threads.list({ workflow: "month-end", identity: owner });
  expect(items).toMatchObject([{ threadId: CLOSE, title: "Month end 2030-01", states: ["settling"] }]);
  expect(await inbox(first)).toHaveLength(3);
});

test("ending a month-end takes its invoices out of the inbox", async () => {
  const { engine, advance, inbox, transfers } = await department();
  await advance(31 * DAY);
  expect(await inbox(first)).toHaveLength(3);
  await engine().threads.terminate({
    workflow: "month-end",
    identity: operator,
    ...owner,
    threadId: CLOSE,
    reason: "Wrong",
  });
  await advance(0);
  expect([await inbox(first), transfers()]).toEqual([[], []]);
});
