import { approval, task } from "@waystate/core";
import { expect, test } from "vitest";
import { assign, setup } from "xstate";
import { z } from "zod";
import { drive } from "../support/drive.js";
import { asOperator } from "../support/organisation.js";

type Receipt = { receipt: { id: string } };
const GOOD = { receipt: { id: "r1" } };

/** A payment whose receipt is read, and then booked or shown for approval. */
async function held({
  next = "book",
  output = undefined as z.ZodType<Receipt> | undefined,
  run = (): Receipt => {
    throw new Error("Down");
  },
} = {}) {
  const booked: unknown[] = [];
  const machine = setup({
    types: { context: {} as { id?: string } },
    actors: {
      pay: task({ output, run }),
      book: task({ input: z.string(), run: ({ input }) => booked.push(input) }),
      check: approval({ data: z.string() }),
      show: approval<string>({ message: (id) => id.toUpperCase() }),
    },
  }).createMachine({
    context: {},
    initial: "paying",
    states: {
      paying: {
        invoke: {
          src: "pay",
          onDone: { target: "next", actions: assign({ id: ({ event }) => event.output.receipt.id }) },
        },
      },
      next: { invoke: { src: next as "book", input: ({ context }) => context.id!, onDone: "done" } },
      done: { type: "final" },
    },
  });
  const thread = await drive(machine);
  await thread.send("pay");
  const { threads } = thread.engine;
  const read = async () => [await threads.get(asOperator), await threads.audit(asOperator)];
  async function supply(given: unknown) {
    await threads.retry({ ...asOperator, action: "output", output: given });
    await thread.engine.idle();
  }
  return { thread, booked, read, supply };
}

test.for([
  [{}, undefined, /threw on it/],
  [{}, null, /threw on it/],
  [{}, {}, /threw on it/],
  [{}, { receipt: {} }, /"book" was given invalid input/],
  [{ next: "check" }, { receipt: { id: 7 } }, /was given invalid input/],
  [{ next: "show" }, { receipt: {} }, /threw on it/],
  [
    { output: z.object({ receipt: z.object({ id: z.string().startsWith("r") }) }) },
    { receipt: { id: "x" } },
    /^output\.receipt\.id: /,
  ],
] as const)(
  "an output that will not do is refused, changes nothing, and gives way to a better one (%#)",
  async ([options, output, says]) => {
    const { thread, read, supply } = await held(options);
    const before = await read();
    await expect(supply(output)).rejects.toMatchObject({
      code: "INVALID_REQUEST",
      message: expect.stringMatching(says),
    });
    await thread.advance(60_000);
    expect(await read()).toEqual(before);
    await supply(GOOD);
    expect(await thread.run()).toMatchObject({ state: { id: "r1" }, error: undefined });
  },
);

test("an output that the machine has failed on can be replaced, and the effect does not run again", async () => {
  let runs = 0;
  const { booked, read, supply } = await held({ run: () => (runs++, {} as Receipt) });
  expect((await read())[0]).toMatchObject({ status: "held", error: { code: "WORKFLOW_FAILED" } });
  await supply(GOOD);
  expect([booked, runs]).toEqual([["r1"], 1]);
});

test("an event that arrives with a refused output is not lost with it", async () => {
  const { thread, supply } = await held();
  const [release, event] = await Promise.allSettled([
    supply({ receipt: {} }),
    thread.engine.send({ ...asOperator, event: { type: "note" } }),
  ]);
  expect([release.status, event.status]).toEqual(["rejected", "fulfilled"]);
});

test("an output is not refused for the failure of another step", async () => {
  const region = {
    initial: "paying",
    states: { paying: { invoke: { src: "pay", onDone: "paid" } }, paid: { type: "final" } },
  } as const;
  const pay = task({ run: () => Promise.reject(new Error("Down")) });
  const thread = await drive(
    setup({ actors: { pay } }).createMachine({ type: "parallel", states: { a: region, b: region } }),
  );
  await thread.send("pay");
  for (const status of ["held", "finished"]) {
    await thread.engine.threads.retry({ ...asOperator, output: "ok" });
    await thread.engine.idle();
    expect((await thread.engine.threads.get(asOperator)).status).toBe(status);
  }
});
