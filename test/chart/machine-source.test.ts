import { approval, chartOf, toMachineSource, type Workflow, workflow } from "@waystate/core";
import { openRecords } from "@waystate/examples/dist/records.js";
import { openLedger } from "@waystate/examples/dist/refund-desk/ledger.js";
import { exampleWorkflows } from "@waystate/examples/dist/workflows.js";
import fc from "fast-check";
import { expect, test } from "vitest";
import { type AnyStateMachine, type AnyStateNode, createActor, createMachine } from "xstate";
import { randomChart } from "../check/random-chart.js";
import { machineOf, shapes } from "../support/random-machine.js";
import { everything, HOSTILE, ringOf } from "./machines.js";

/** Loads the exported module, as a file that imports XState would be loaded. */
async function load(source: Workflow): Promise<AnyStateMachine> {
  Object.assign(globalThis, { xstateForExport: { createMachine } });
  const code = toMachineSource(source).replace(
    'import { createMachine } from "xstate";',
    "const { createMachine } = globalThis.xstateForExport;",
  );
  return (await import(`data:text/javascript;base64,${Buffer.from(code).toString("base64")}`)).machine;
}

function defaultOf({ config: { target }, machine, parent }: AnyStateNode) {
  return target?.startsWith("#") ? machine.getStateNodeById(target) : target && parent!.states[target]!;
}

/** XState's own reading of a machine, with nothing of Waystate's in between. */
function structure(node: AnyStateNode): object {
  const transitions = [...node.transitions, ["always", node.always ?? []] as const].map(([event, list]) => [
    event.replace("SECRET_ID", "private-1"),
    list.map(({ target, guard, reenter }) => [target?.map(({ path }) => path), guard !== undefined, reenter]),
  ]);
  return {
    id: node.id,
    type: node.type,
    history: node.type === "history" && [node.history || "shallow", defaultOf(node)?.path],
    tags: node.tags,
    description: node.description,
    initial: node.initial.target.map(({ path }) => path),
    invokes: node.invoke.length,
    transitions: Object.fromEntries(transitions),
    states: Object.entries(node.states).map(([key, child]) => [key, structure(child)]),
  };
}

test("every kind of state and transition loads again", async () => {
  const loaded = await load(everything);
  expect(structure(loaded.root)).toEqual(structure(everything.machine.root));
  expect(loaded.implementations.delays).toEqual({ deadline: 7_200_000 });
});

test("random machines load with the same states and transitions", async () => {
  const property = fc.asyncProperty(shapes, async (shape) => {
    const machine = machineOf(shape, { plain: false, effects: [] });
    expect(structure((await load(workflow(machine))).root)).toEqual(structure(machine.root));
  });
  await fc.assert(property, { seed: 6, numRuns: 60 });
});

const cast = { approval: approval(), work: approval(), coin: () => true, entered() {} };
const tangled = Array.from({ length: 100 }, (_, seed) => workflow(randomChart(seed, cast).machine));

test("so do machines with history, wildcards and several targets", async () => {
  for (const flow of tangled)
    expect(structure((await load(flow)).root)).toEqual(structure(flow.machine.root));
});

test("so does every example", async () => {
  for (const flow of exampleWorkflows(undefined, openLedger(":memory:"), openRecords(":memory:")))
    expect(structure((await load(flow)).root)).toEqual(structure(flow.machine.root));
});

test("the JSON has the states and transitions that XState has", () => {
  const nodes = (node: AnyStateNode) => [node, ...Object.values(node.states).flatMap(nodes)];
  const ids = (state) => [state.id, ...state.states.flatMap(ids)];
  const idOf = ({ path }: AnyStateNode) => path.join(".");
  for (const flow of tangled) {
    const [{ root, transitions }] = JSON.parse(JSON.stringify(chartOf(flow))).machines;
    const all = nodes(flow.machine.root);
    expect(ids(root)).toEqual(all.map(idOf));
    expect(
      transitions
        .filter(({ trigger }) => trigger !== "default")
        .map(({ source, targets }) => [source, targets]),
    ).toEqual(
      all
        .flatMap((node) => [...[...node.transitions.values()].flat(), ...(node.always ?? [])])
        .map(({ source, target = [] }) => [idOf(source), target.map(idOf)]),
    );
  }
});

test("hostile names stay text, and the loaded machine runs", async () => {
  const ring = ringOf(HOSTILE);
  const loaded = await load(ring);
  expect(structure(loaded.root)).toEqual(structure(ring.machine.root));

  const guards = Object.fromEntries(HOSTILE.map((name) => [name, () => true]));
  const actor = createActor(loaded.provide({ guards })).start();
  const visited = HOSTILE.map((type) => {
    const { outer } = actor.getSnapshot().value;
    actor.send({ type });
    return outer;
  });
  expect(visited).toEqual(HOSTILE);
});

test("any text may name a state", async () => {
  const names = fc.uniqueArray(fc.string({ unit: "binary", minLength: 1, maxLength: 6 }), { minLength: 1 });
  const property = fc.asyncProperty(names, async (list) => {
    const ring = ringOf(list);
    expect(structure((await load(ring)).root)).toEqual(structure(ring.machine.root));
  });
  await fc.assert(property, { seed: 6, numRuns: 60 });
});
