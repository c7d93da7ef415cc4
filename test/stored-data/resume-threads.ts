import { readFileSync } from "node:fs";
import type { Interrupt } from "@ag-ui/core";
import type { Store } from "@waystate/core";
import { simulatedClock } from "@waystate/testing";
import { afterAll, beforeAll, expect, test } from "vitest";
import { eventually } from "../support/waiting.js";
import { type Application, approver, operator, startApplication } from "./application.js";
import { cases } from "./cases.js";
import { CENTURY } from "./workflows.js";

/** The form of an answer is not stored. It follows today's rules, by which these tools are not `editable`. */
function withoutToolEdits(_: string, value?: Partial<Interrupt>) {
  if (value?.reason === "tool_call") delete value.responseSchema?.properties.editedArgs;
  return value;
}

/** Declares the tests of one fixture. `restore` gives a copy of it, and `record` is what its writer read. */
export function resumeThreads(record: string, restore: () => Store | Promise<Store>) {
  const written = JSON.parse(readFileSync(record, "utf8"), withoutToolEdits);
  let store: Store;
  let application: Application;
  const settled = (name: string, status: string) =>
    eventually(async () => {
      const thread = await application.thread(name, cases[name]!.threadId).get();
      expect(thread.status).toBe(status);
      return thread;
    }, 50);

  beforeAll(async () => {
    store = await restore();
    application = await startApplication(store, { writing: false });
  });
  afterAll(() => application.close());

  const [unprompted, prompted] = [true, false].map((alone) =>
    Object.keys(written).filter((name) => (cases[name]!.resume === "by itself") === alone),
  );

  test.each(unprompted!)("%s goes on with no client", async (name) => {
    const { messages } = await settled(name, "finished");
    expect(messages).toMatchObject([...written[name].thread.messages, { content: cases[name]!.says }]);
  });

  test("every thread fits its workflow", async () => {
    expect(await application.engine.verify()).toEqual([]);
  });

  test("its threads are found by their state, and a request with a deadline comes first", async () => {
    const { engine } = application;
    await engine.idle();
    const { workflow, identity } = application.thread("approval").ref;
    const { items } = await engine.threads.list({ workflow, identity, state: "reviewing" });
    expect(items).toMatchObject([{ threadId: "thread", states: ["reviewing"] }]);
    const inbox = await engine.inbox.list({ identity, sort: "deadline", limit: 1 });
    expect(inbox.items).toMatchObject([{ workflow: "expiring" }]);
  });

  test("votes is a case, whose approvers see the edit and whose owner does not", async () => {
    const { engine } = application;
    const thread = application.thread("votes");
    await expect(engine.threads.delete(thread.ref)).rejects.toMatchObject({ code: "FORBIDDEN" });
    expect(JSON.stringify(await thread.whole())).not.toMatch(/"(shown|edited|payload|metadata)"/);
    expect((await engine.inbox.list({ identity: approver("second") })).items).toMatchObject([
      {
        votes: ["first"],
        metadata: { votes: [{ by: "first", edits: [{ path: "amount", from: 50, to: 40 }] }] },
      },
    ]);
  });

  test.each(prompted!)("%s opens whole, and resumes", async (name) => {
    const { threadId, resume, asked = [], paid, says = "Paid", endsAs = "finished" } = cases[name]!;
    const { world, engine } = application;
    const thread = application.thread(name, threadId);
    // An operator is not asked, so what it waits for differs.
    const { state, pending, ...rest } = written[name].thread;
    expect(await thread.whole(operator)).toMatchObject({ ...written[name], thread: rest });
    expect(await thread.get()).toMatchObject({ state, ...(pending && { pending }) });

    Object.assign(world, { asked: [], paid: [] });
    await (typeof resume === "function" ? resume(thread, application) : thread.answer());
    await engine.idle();
    const { messages } = await settled(name, endsAs);
    expect(messages.at(-1)?.content).toContain(says);
    expect(world).toMatchObject({ asked, paid: paid ? [paid] : [] });
  });

  test("sleeping keeps its due time", async () => {
    await application.close();
    const dueAt = Date.parse(written.sleeping.history[0].at) + CENTURY;
    const clock = simulatedClock(dueAt - 60_000);
    application = await startApplication(store, { writing: false, clock });
    const thread = application.thread("sleeping");
    expect((await thread.run()).value).toBe("asleep");
    await clock.advance(60_000, () => application.engine.idle());
    expect((await thread.run()).value).toBe("awake");
  });
}
