import { agent, chartOf, type ChartState, toMachineSource, toMermaid, workflow } from "@waystate/core";
import { scriptedModel } from "@waystate/testing";
import { describe, expect, test } from "vitest";
import { and, type AnyStateMachine, createMachine, not, or, stateIn } from "xstate";
import { everything, HOSTILE, ringOf } from "./machines.js";

const flat = (state: ChartState): ChartState[] => [state, ...state.states.flatMap(flat)];

describe("chartOf", () => {
  const chart = chartOf(everything);
  const [desk] = chart.machines;

  test("is plain JSON", () => {
    expect(JSON.parse(JSON.stringify(chart))).toStrictEqual(chart);
  });

  test("has nested, parallel and history states, and says what each invokes", () => {
    const states = flat(desk.root).map(({ id, type, invokes }) =>
      [id, type, ...invokes.map(({ kind, name }) => `${kind}:${name}`)].join(" "),
    );
    expect(states).toEqual([
      " compound",
      "working compound",
      "working.writing atomic agent:writer",
      "working.asking atomic question:which",
      "working.written final",
      "working.back history",
      "paused atomic",
      "checking parallel",
      "checking.left compound",
      "checking.left.busy atomic",
      "checking.left.over final",
      "checking.right final",
      "reviewing atomic approval:review",
      "sending atomic task:send actor:clock",
      "routing atomic",
      "failed final",
    ]);
    expect(desk.root.states[0]).toMatchObject({ initial: "working.writing" });
    expect(desk.root.states[4]).toMatchObject({ tags: ["needs-approval"] });
  });

  test("labels every transition", () => {
    expect(desk.transitions.map((t) => `${t.source} > ${t.targets.join("+")}: ${t.label}`)).toEqual([
      " > failed: private-1 error",
      " > : reset",
      "working > paused: pause [isOpen and (not isLate)]",
      "working > checking: done",
      "working.writing > : pause",
      "working.writing > working.asking: done",
      "working.asking > working.written: answered",
      "working.asking > failed: cancelled",
      "working.back > working.asking: default",
      "paused > checking.left.busy+checking.right: both",
      "paused > : after 1500ms",
      "paused > working.back: after backOff",
      "checking > reviewing: done [if…]",
      "checking > failed: done [else]",
      "checking.left.busy > checking.left.over: done",
      "reviewing > sending: approved",
      "reviewing > failed: declined",
      "reviewing > failed: after 2h",
      "sending > routing: send done",
      "sending > failed: clock error",
      "routing > working: [isOpen]",
      "routing > failed: [else]",
    ]);
  });

  test("a brief description names a guard that has no name", () => {
    const guard = () => true;
    const go = ["in stock", "x".repeat(41), "two\nlines"].map((description) => ({ guard, description }));
    const machine = createMachine({ id: "shop", on: { go, stay: { description: "no guard" } } });
    const [{ transitions }] = chartOf(workflow(machine)).machines;
    expect(transitions.map(({ label }) => label)).toEqual(["go [in stock]", "go [if…]", "go [if…]", "stay"]);
  });

  test("two uses of a guard are told apart by the params that differ, and no others are shown", () => {
    const over = (limit: number) => ({ type: "over", params: { limit, key: "SECRET" } });
    const go = [
      over(1),
      over(2),
      over(1),
      and([or([not(over(3)), "isOpen"]), { type: "once", params: { key: "SECRET" } }]),
      and([over(4), () => true]),
      { type: "is", params: "gold" },
      { type: "is", params: () => "computed" },
      { type: "is", params: "x".repeat(41) },
      "is",
      stateIn("a"),
      stateIn({ b: "c" }),
    ].map((guard) => ({ guard }));
    const flow = workflow(createMachine({ id: "shop", on: { go } }));
    const [{ transitions }] = chartOf(flow).machines;
    expect(transitions.map(({ label }) => label.slice("go ".length))).toEqual([
      "[over(limit: 1)]",
      "[over(limit: 2)]",
      "[over(limit: 1)]",
      "[((not over(limit: 3)) or isOpen) and once]",
      "[over(limit: 4) and …]",
      "[is('gold')]",
      "[is(#2)]",
      "[is(#3)]",
      "[is]",
      "[stateIn('a')]",
      "[stateIn(b: 'c')]",
    ]);
    expect(transitions[0]!.guard).toBe("over");
    const mermaid = toMermaid(flow).replaceAll(/#(\d+);/g, (_, code) => String.fromCodePoint(code));
    for (const text of [mermaid, toMachineSource(flow)]) expect(text).toContain("over(limit: 2)");
  });

  test("holds child machines, those of tools and spawns included", () => {
    expect(chart.machines.map(({ name, kind }) => `${kind}:${name}`)).toEqual([
      "machine:desk",
      "agent:writer",
      "machine:spare",
      "agent:researcher",
    ]);
    expect(desk.root.states[0]!.states[0]!.invokes[0]!.machine).toBe(1);
    expect(chart.machines[1]).toMatchObject({
      spawns: [{ name: "researcher", machine: 3 }],
      tools: [
        { name: "publish", needsApproval: true },
        { name: "research", needsApproval: false },
      ],
    });
  });

  test("lists a machine once, however many paths lead to it", () => {
    let machine: AnyStateMachine = createMachine({ id: "level0" });
    for (let level = 1; level <= 40; level++)
      machine = createMachine({ id: `level${level}`, invoke: [{ src: machine }, { src: machine }] });
    expect(chartOf(workflow(machine)).machines).toHaveLength(41);
  });

  test("draws an agent that is served alone", () => {
    const alone = workflow(agent({ name: "helper", model: scriptedModel([]) }), { name: "help" });
    const [{ name, kind, root }] = chartOf(alone).machines;
    expect([name, kind, root.states.map(({ key }) => key)]).toEqual([
      "help",
      "agent",
      ["thinking", "acting", "done"],
    ]);
  });

  test("gives a dotted key and a nested state different ids", () => {
    const states = { "a.b": {}, a: { initial: "b", states: { b: {} } } };
    const [{ root }] = chartOf(workflow(createMachine({ id: "m", initial: "a", states }))).machines;
    expect(flat(root).map(({ id }) => id)).toEqual(["", "a\\.b", "a", "a.b"]);
  });
});

test.each([
  ["JSON", JSON.stringify(chartOf(everything))],
  ["Mermaid", toMermaid(everything).replaceAll(/#(\d+);/g, (_, code) => String.fromCodePoint(code))],
  ["source", toMachineSource(everything)],
])("%s has no private actor, prompt, input or context", (_, text) => {
  expect(text).toContain("writer");
  expect(text).not.toContain("SECRET");
});

describe("toMermaid", () => {
  test("nests states and divides regions", () => {
    const region = { initial: "on", states: { on: { after: { 60_000: "off" } }, off: { type: "final" } } };
    const config = {
      id: "m",
      initial: "both",
      states: { both: { type: "parallel", states: { a: region, b: {} } } },
    };
    expect(toMermaid(workflow(createMachine(config as never)))).toMatchInlineSnapshot(`
      "stateDiagram-v2
        state "both" as s0 {
          state "a" as s1 {
            state "on" as s2
            state "off" as s3
            [*] --> s2
            s3 --> [*]
          }
          --
          state "b" as s4
        }
        [*] --> s0
        s2 --> s3 : after 1min
      "
    `);
  });

  test("keeps hostile names as text", () => {
    const lines = toMermaid(ringOf(HOSTILE)).trim().split("\n").slice(1);
    const text = String.raw`(?:[\p{L}\p{N} .,/'?!-]|#\d+;)+`;
    const statement = new RegExp(
      String.raw`^ +(?:state "(${text})" as s\d+(?: \{)?|\}|\[\*\] --> s\d+|s\d+ --> s\d+ : ${text})$`,
      "u",
    );
    expect(lines.filter((line) => !statement.test(line) || /direction\s/.test(line))).toEqual([]);
    const names = lines
      .flatMap((line) => statement.exec(line)?.[1] ?? [])
      .map((name) => name.replaceAll(/#(\d+);/g, (_, code) => String.fromCodePoint(code)));
    expect(names).toEqual(["outer", ...HOSTILE]);
  });
});
