import { checkWorkflow, createEngine, memoryStore, workflow } from "@waystate/core";
import { bench, describe } from "vitest";
import { asking, chart, final, nest, parallel, tags } from "./chart.js";

const times = (count: number, make: (n: number, next: string) => object) =>
  Object.fromEntries(Array.from({ length: count }, (_, n) => [`s${n}`, make(n, `s${(n + 1) % count}`)]));

const paying = (onDone: string) => ({ tags, invoke: { src: "pay", onDone } });

/** Four states, with the one that holds them. */
const desk = (rest: object) =>
  nest({ asking: asking("paying", "done"), paying: paying("done"), done: final }, rest);

const shapes = {
  "a loop of approvals and payments": (size: number) =>
    chart(times(size, (n, next) => (n % 2 ? paying(next) : asking(next, "s0")))),
  "nested stages": (size: number) =>
    chart(times(size / 4, (_, next) => desk({ onDone: next, on: { BACK: "s0" } }))),
  "parallel regions": (size: number) =>
    chart({ all: parallel(times(size / 4, () => desk({ on: { AGAIN: ".asking" } }))) }),
  "a bypass in the last stage": (size: number) =>
    chart({
      ...times(size / 4, (n, next) => desk({ onDone: n === size / 4 - 1 ? "late" : next })),
      late: paying("paid"),
    }),
  "regions that use up the search's budget": (size: number) => {
    const never = { guard: ({ context }) => context.isSkipped, target: ".paying" };
    return chart({ all: parallel(times(size / 4, () => desk({ on: { SKIP: never } }))) });
  },
  "deep history": (size: number) =>
    chart({
      flow: nest({
        ...times(size, (_, next) => ({ on: { NEXT: next, PAUSE: "#paused", SEND: "#asking" } })),
        back: { type: "history", history: "deep" },
      }),
      paused: { id: "paused", on: { RESUME: "flow.back" } },
      asking: { id: "asking", ...asking("paying") },
      paying: paying("paid"),
    }),
};

for (const [shape, build] of Object.entries(shapes)) {
  describe(`${shape}`, () => {
    for (const size of [200, 1000]) {
      const flow = workflow(build(size));
      bench(`checkWorkflow, ${size} states`, () => void checkWorkflow(flow), { throws: true });
    }
    if (shape.includes("bypass")) return;
    const machine = build(200);
    // A workflow that has passed once is not searched again.
    const start = async () =>
      (await createEngine({ workflows: [workflow(machine)], store: memoryStore() })).close();
    bench("createEngine, 200 states", start, { throws: true });
  });
}
