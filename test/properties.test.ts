import { join } from "node:path";
import type { Interrupt } from "@ag-ui/core";
import { memoryStore } from "@waystate/core";
import { sqlite } from "@waystate/sqlite";
import { simulatedClock } from "@waystate/testing";
import fc from "fast-check";
import { expect, test } from "vitest";
import { assign, createActor, createMachine, fromPromise, toPromise } from "xstate";
import { z } from "zod";
import { connect, resolved } from "./support/client.js";
import { published } from "./support/drive.js";
import { machineOf, saysYes, type Shape, shapes } from "./support/random-machine.js";
import { serve } from "./support/serve.js";
import { tempDir } from "./support/temp-dir.js";

const SEED = Number(process.env.SEED ?? 20_261_225);

function answerTo({ id, reason, message, metadata }: Interrupt) {
  if (reason === "input_required") return resolved(id, message);
  return resolved(id, { approved: saysYes(metadata?.data.id ?? metadata?.data) });
}

/** Drives a machine to its end through the official client, answering in the order that `picks` gives. */
async function play(shape: Shape, picks: number[], file?: string) {
  const effects: string[] = [];
  const clock = simulatedClock();
  const store = file ? sqlite(file, { synchronous: "normal" }) : memoryStore();
  const server = await serve(published(machineOf(shape, { plain: false, effects })), { clock, store });
  const client = connect(server.url);
  let run = await client.send("go");
  for (let turn = 0; run.state.$machine.status !== "done"; turn++) {
    expect(run.error).toBeUndefined();
    expect(turn).toBeLessThan(200);
    if (file) await server.restart();
    const pick = picks[turn % picks.length]!;
    if (run.interrupts.length === 0) {
      await clock.advance(60_000, () => server.engine.idle());
      run = await connect(server.url).run();
      client.agent.setMessages(run.messages);
      continue;
    }
    // The stock client insists on answering all that it holds, so it is made to forget the others.
    const chosen = run.interrupts.filter(
      (_, n) => n === pick % run.interrupts.length || (pick >> (n + 4)) & 1,
    );
    client.agent.pendingInterrupts = chosen;
    run = await client.resume(...chosen.map(answerTo).reverse());
    expect(run.built).toEqual(run.messages);
    expect(client.agent.state).toEqual(run.state);
  }
  const { $machine: _, ...context } = run.state;
  await server.close();
  return { context, effects: effects.sort() };
}

test("random machines end as bare XState ends them, with or without a restart at each pause", async () => {
  const dir = tempDir();
  let files = 0;
  await fc.assert(
    fc.asyncProperty(shapes, fc.array(fc.nat(1023), { minLength: 1, maxLength: 6 }), async (shape, picks) => {
      const effects: string[] = [];
      const context = await toPromise(createActor(machineOf(shape, { plain: true, effects })).start());
      const expected = { context, effects: effects.sort() };
      expect(await play(shape, picks)).toEqual(expected);
      expect(await play(shape, picks.toReversed(), join(dir, `${files++}.db`))).toEqual(expected);
    }),
    { seed: SEED, numRuns: Number(process.env.RUNS ?? 40) },
  );
});

test("the client's state is the server's after every delta, for any JSON", async () => {
  const key = fc.oneof(
    fc.constantFrom(
      "a",
      "b",
      "",
      "0",
      "-",
      "~",
      "~1",
      "a/b",
      "length",
      "toString",
      "constructor",
      "prototype",
      "__proto__",
    ),
    fc.string(),
  );
  const json = fc.letrec((tie) => ({
    value: fc.oneof(
      { maxDepth: 4 },
      fc.constantFrom(null, true, 0, 1, "x"),
      fc.string({ unit: "binary", maxLength: 3 }),
      fc.array(tie("value"), { maxLength: 5 }),
      fc.array(fc.tuple(key, tie("value")), { maxLength: 4 }).map((entries) => Object.fromEntries(entries)),
    ),
  })).value;
  const machine = createMachine({
    context: ({ input }) => ({ values: JSON.parse(input as string) as unknown[], step: 0 }),
    initial: "next",
    states: {
      next: {
        always: { guard: ({ context }) => context.step === context.values.length - 1, target: "end" },
        invoke: {
          src: fromPromise(async () => {}),
          onDone: {
            target: "next",
            reenter: true,
            actions: assign({ step: ({ context }) => context.step + 1 }),
          },
        },
      },
      end: {},
    },
  });
  const { url } = await serve(
    published(machine, {
      input: z.string(),
      state: ({ values, step }) => ({ step, value: (values as unknown[])[step as number] }),
    }),
  );
  const canonical = (value: unknown): string => {
    if (typeof value !== "object" || value === null) return JSON.stringify(value);
    const fields = Object.entries(value).map(
      ([name, field]) => `${JSON.stringify(name)}:${canonical(field)}`,
    );
    return `${Array.isArray(value) ? "array" : "object"}(${fields.sort().join()})`;
  };

  let threads = 0;
  await fc.assert(
    fc.asyncProperty(fc.array(json, { minLength: 2, maxLength: 8 }), async (values) => {
      const { agent } = connect(url, { threadId: `t${threads++}` });
      const seen: string[] = [];
      await agent.runAgent(
        { forwardedProps: { input: JSON.stringify(values) } },
        {
          onEvent: ({ state }) => {
            if (state.step !== undefined) seen[state.step] = canonical(state.value);
          },
        },
      );
      expect(seen).toEqual(values.map(canonical));
    }),
    { seed: SEED, numRuns: Number(process.env.RUNS ?? 100) },
  );
});
