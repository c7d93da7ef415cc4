import { agent, agentTool, ask, checkWorkflow, workflow } from "@waystate/core";
import { scriptedModel } from "@waystate/testing";
import { describe, expect, test } from "vitest";
import { createMachine, enqueueActions, raise, sendParent } from "xstate";
import { z } from "zod";
import { asking, chart, final, findings, nest, parallel, paying, tags } from "./chart.js";
import { replay } from "./replay.js";

let passes = false;
const guard = () => passes;
const waiting = ask({ schema: z.string(), message: "Paid?" });
const reviewing = asking("#paying");
const region = (no?: string) => nest({ asking: asking("yes", no), yes: final });
const approver = (no: string | undefined) =>
  chart({}, nest({ asking: { invoke: { src: "review", onDone: "yes", onError: no } }, yes: final }));
const child = (onDone: string) => ({ invoke: { src: "child", onDone, onError: "#declined" } });

describe("proves", () => {
  test.each(
    Object.entries({
      "a yes that leads straight there": chart({ reviewing, paying }),
      "steps between the yes and the entry": chart({
        reviewing: asking("waiting"),
        waiting: { on: { "user.message": "preparing" }, after: { 10: "preparing" } },
        preparing: { always: [{ guard, target: "paying" }, "waiting"] },
        paying,
      }),
      "an escalation": chart({ first: { ...reviewing, after: { 10: "second" } }, second: reviewing, paying }),
      "two approvals in a row": chart({ first: asking("second"), second: reviewing, paying }),
      "a loop that asks each time": chart({
        reviewing,
        paying: { ...paying, invoke: { src: "pay", onDone: "reviewing", onError: "reviewing" } },
      }),
      "retries inside the tagged state": chart({
        reviewing,
        paying: nest(
          {
            trying: { invoke: { src: "pay", onDone: "#paid", onError: "resting" } },
            resting: { after: { 5: "trying" } },
          },
          { id: "paying", tags },
        ),
      }),
      "a self-transition that does not re-enter": chart({
        reviewing,
        paying: { ...paying, on: { PING: "paying" } },
      }),
      "root handlers that lead elsewhere": chart({ reviewing, paying }, { on: { "*": ".reviewing" } }),
      "a parent handler on states that all have the yes": chart({
        reviewing: asking("ready"),
        ready: nest({ a: { on: { NEXT: "b" } }, b: {} }, { on: { GO: "paying" } }),
        paying,
      }),
      "the yes taken by an ancestor": chart(
        { reviewing: { invoke: { id: "review", src: "review" } }, paying },
        { on: { "xstate.done.actor.review": ".paying" } },
      ),
      "a compound state that is done only after a yes": chart(
        { reviewing: { ...region(), onDone: "paying" }, paying },
        { on: { RESET: ".reviewing" } },
      ),
      "two approvals side by side": chart({
        reviewing: parallel({ legal: region(), finance: region() }, { onDone: "paying" }),
        paying,
      }),
      "an approval beside other work": chart({
        reviewing: parallel(
          { work: nest({ working: { on: { DONE: "done" } }, done: final }), legal: region() },
          { onDone: "paying" },
        ),
        paying,
      }),
      "a yes that passes through a parallel state": chart({
        reviewing: asking("preparing"),
        preparing: parallel({ a: {}, b: { on: { GO: "#paying" } } }),
        paying,
      }),
      "a yes that one of two regions needs": chart({
        reviewing: asking("acting"),
        acting: parallel({ telling: {}, money: nest({ waiting: { on: { GO: "paying" } }, paying }) }),
      }),
      "history that cannot have the tagged state on record": chart({
        flow: nest({
          drafting: { on: { PAUSE: "#paused", SEND: "reviewing" } },
          reviewing,
          paying,
          back: { type: "history" },
        }),
        paused: { id: "paused", on: { RESUME: "flow.back" } },
      }),
      "a child machine that ends only with a yes": chart(
        { reviewing: child("paying"), paying },
        {},
        { child: approver(undefined) },
      ),
      "a child machine with its own approval": chart(
        { working: child("paid") },
        {},
        { child: chart({ reviewing, paying }) },
      ),
      "one id on approvals that take turns": chart({
        first: { invoke: { ...reviewing.invoke, id: "review", onError: "second" } },
        second: { invoke: { ...reviewing.invoke, id: "review" } },
        paying,
      }),
    }),
  )("%s", (_, machine) => {
    expect(findings("approval-bypass", machine)).toEqual([]);
  });
});

describe("refuses", () => {
  const forged = { type: "xstate.done.actor.review" };
  const named = { invoke: { ...reviewing.invoke, id: "review" } };

  test.each(
    Object.entries({
      "a tagged initial state": [chart({ paying }), "paying"],
      "a tagged root": [chart({ reviewing: asking("paid") }, { tags }), "(root)"],
      "a guarded short cut": [
        chart({ routing: { always: [{ guard, target: "paying" }, "reviewing"] }, reviewing, paying }),
        "routing paying",
      ],
      "a deadline": [
        chart({ reviewing: { ...reviewing, after: { 10: "paying" } }, paying }),
        "reviewing paying",
      ],
      "a no": [chart({ reviewing: asking("paying", "paying"), paying }), "reviewing paying"],
      "a root handler": [chart({ reviewing, paying }, { on: { FORCE: ".paying" } }), "reviewing paying"],
      "a parent handler": [
        chart({ flow: nest({ reviewing: asking("ready"), ready: {} }, { on: { GO: "paying" } }), paying }),
        "flow.reviewing paying",
      ],
      "a target inside the tagged state": [
        chart({
          reviewing: { ...reviewing, on: { SKIP: "paying.b" } },
          paying: nest({ a: {}, b: {} }, { id: "paying", tags }),
        }),
        "reviewing paying",
      ],
      "the end of a task": [
        chart({ working: { invoke: { src: "pay", onDone: "paying" } }, paying }),
        "working paying",
      ],
      "a retry on the same yes": [
        chart({
          reviewing,
          paying: { ...paying, on: { FAILED: "resting" } },
          resting: { after: { 5: "paying" } },
        }),
        "reviewing paying resting paying",
      ],
      "a self-transition that re-enters": [
        chart({ reviewing, paying: { ...paying, on: { AGAIN: { target: "paying", reenter: true } } } }),
        "reviewing paying paying",
      ],
      "two tagged states on one yes": [
        chart({ reviewing: asking("first"), first: { tags, always: "paying" }, paying }),
        "reviewing first paying",
      ],
      "an earlier yes after a later no": [
        chart({ first: asking("second"), second: asking("paying", "paying"), paying }),
        "first second paying",
      ],
      "a flag in context": [
        chart({ reviewing: { ...asking({ actions() {} }), always: { guard, target: "paying" } }, paying }),
        "reviewing paying",
      ],
      "history that restores the tagged state": [
        chart({
          flow: nest({ reviewing, paying, back: { type: "history" } }, { on: { PAUSE: "paused" } }),
          paused: { on: { RESUME: "flow.back" } },
        }),
        "flow.reviewing flow.paying paused flow.paying",
      ],
      "the default of a history state": [
        chart({
          idle: { on: { GO: "flow.back" } },
          flow: nest({ reviewing, paying, back: { type: "history", target: "paying" } }),
        }),
        "idle flow.paying",
      ],
      "a region beside the approval": [
        chart({
          both: parallel({ legal: region(), money: nest({ idle: { on: { GO: "paying" } }, paying }) }),
        }),
        "both.money.idle both.money.paying",
      ],
      "a region that listens for its neighbour's yes": [
        chart({
          both: parallel({
            legal: nest({ named, paying }),
            money: nest({ idle: { on: { [forged.type]: "again" } }, again: { tags } }),
          }),
        }),
        "both.money.idle both.money.again",
      ],
      "a region that loops while its neighbour holds the yes": [
        chart({
          reviewing: asking("both"),
          both: parallel({
            a: nest({ holding: {}, spare: { tags } }),
            b: nest({ idle: { on: { GO: "paying" } }, paying: { tags, on: { PAID: "idle" } } }),
          }),
        }),
        "reviewing both.b.idle both.b.paying both.b.idle both.b.paying",
      ],
      "two tagged regions on one yes": [
        chart({ reviewing: asking("both"), both: parallel({ a: { tags }, b: { tags } }) }),
        "reviewing both.b",
      ],
      "a region that is entered again with its neighbour": [
        chart({
          reviewing: asking("both"),
          both: parallel({ a: { tags }, b: { on: { X: { target: "b", reenter: true } } } }),
        }),
        "reviewing both.a both.a",
      ],
      "a child machine that also ends after a no": [
        chart({ reviewing: child("paying"), paying }, {}, { child: approver("yes") }),
        "reviewing paying",
      ],
      "a tagged state in a child machine": [
        chart({ reviewing: asking("working"), working: child("paid") }, {}, { child: chart({ paying }) }),
        "child/paying",
      ],
      "a tagged state in an inline child": [
        chart({ working: { invoke: { id: "payout", src: chart({ paying }) } } }),
        "payout/paying",
      ],
      "a tagged state in a child that is only spawned": [
        chart(
          { idle: { entry: enqueueActions(({ enqueue }) => enqueue.spawnChild("child", { id: "c" })) } },
          {},
          { child: chart({ paying }) },
        ),
        "child/paying",
      ],
      "an id that makes the approval's onDone a wildcard": [
        chart({ "*": reviewing, paying }, { invoke: { src: "pay" } }),
        "* paying",
      ],
      "an id that makes a state's onDone a wildcard": [
        chart({
          flow: nest(
            { asking: nest({ inner: final }, asking("yes")), yes: final },
            { id: "*", onDone: "paying" },
          ),
          paying,
        }),
        "flow.asking.inner paying",
      ],
      "a raised yes": [chart({ reviewing: { ...named, entry: raise(forged) }, paying }), "reviewing paying"],
      "a yes that a child sends": [
        chart(
          { reviewing: named, paying },
          { invoke: { src: createMachine({ entry: sendParent(forged) }) } },
        ),
        "reviewing paying",
      ],
    } satisfies Record<string, [unknown, string]>),
  )("%s", async (_, [machine, way]) => {
    const path = way.split(" ");
    const found = findings("approval-bypass", machine);
    expect(found).toMatchObject([{ severity: "error", state: path.at(-1), path }]);
    const end = await replay(machine.provide({ actors: { pay: waiting } }), found[0], ({ guards }) => {
      passes = guards.some((each) => each.passes);
    });
    expect(end).toEqual({ heldAt: path.at(-1).replace(/.*\/|\(root\)/, "") });
  });

  test.each([
    ["an always", { always: "#paying" }],
    ["a raised event", { entry: raise({ type: "HURRY" }), on: { HURRY: "#paying" } }],
    [
      "an event that a function raises",
      { entry: enqueueActions(({ enqueue }) => enqueue.raise({ type: "HURRY" })), on: { HURRY: "#paying" } },
    ],
  ])("an onDone that %s overtakes, so that it is taken in the next visit", (_, hurry) => {
    const overtaken = (next: object) =>
      chart({
        flow: nest({ asking: asking("yes"), yes: { ...final, ...hurry } }, { onDone: "paying" }),
        paying: { id: "paying", tags, ...next },
      });
    expect(findings("approval-bypass", overtaken({ always: "flow" }))).toHaveLength(1);
    expect(findings("approval-bypass", overtaken({ after: { 5: "flow" } }))).toEqual([]);
  });

  test.each(
    Object.entries({
      "one of two regions": chart({
        reviewing: parallel({ legal: region(), finance: region("yes") }, { onDone: "paying" }),
        paying,
      }),
      "the second of two approvals in a region": chart({
        all: parallel({
          other: {},
          main: nest({ first: asking("second"), second: asking("paying", "paying"), paying }),
        }),
      }),
    }),
  )("a no in %s, which a grant for the other would overrule", async (_, machine) => {
    const [finding] = findings("approval-bypass", machine);
    expect(finding).toMatchObject({
      severity: "error",
      message: expect.stringContaining("has not said yes"),
    });
    expect(finding.steps.map(({ type }) => type).sort()).toEqual(["no", "start", "yes"]);
    expect(await replay(machine, finding)).toEqual({ heldAt: finding.state });
  });

  test.each(["review", "child"])(
    "a tagged state that an earlier yes opens while %s around it starts to ask",
    async (src) => {
      const second = nest({ paying }, { invoke: { src, onDone: "paid", onError: "declined" } });
      const machine = chart({ first: asking("second"), second }, {}, { child: approver(undefined) });
      const [finding] = findings("approval-bypass", machine);
      expect(finding.message).toContain('the approval in "second" has not said yes');
      expect(await replay(machine, finding)).toEqual({ heldAt: "second.paying" });
    },
  );

  test("a tagged state in a workflow that an agent has as a tool", () => {
    const payout = agentTool(workflow(chart({ paying })), { description: "Pay" });
    const clerk = agent({ name: "clerk", model: scriptedModel([]), tools: { payout } });
    expect(checkWorkflow(workflow(clerk))[0]).toMatchObject({
      code: "approval-bypass",
      state: expect.stringMatching(/payout.*\/paying$/),
    });
  });
});

test("a bypass names the way, the transition and the fix", () => {
  const messages = [
    chart({ reviewing: { ...reviewing, after: { 10: "paying" } }, paying }),
    chart({
      reviewing,
      paying: { ...paying, invoke: { src: "pay", onError: { target: "paying", reenter: true } } },
    }),
    chart({ working: child("paid") }, {}, { child: chart({ paying }) }),
  ].map((machine) => findings("approval-bypass", machine)[0]?.message);

  expect(messages).toEqual([
    '"paying" can be entered without a fresh yes: reviewing → paying, by the "after" of "reviewing". The steps: the thread starts; 10 milliseconds pass in "reviewing". Only the onDone of the approval in "reviewing" counts, for one entry.',
    '"paying" can be entered without a fresh yes: reviewing → paying → paying, by the "onError" of "paying". The steps: the thread starts; "review" in "reviewing" gets a yes; "pay" in "paying" fails. "paying" has used up the yes. Ask again, or tag one parent state that holds all the steps of one yes.',
    '"child/paying" can be entered without a fresh yes: it is entered when its machine starts. The steps: the thread starts. A child machine needs an approval of its own. Or move the tag to the state that invokes it.',
  ]);
});

test("forty regions, whose combinations nobody could list, are proved one by one", () => {
  const desk = (no: string) =>
    nest({
      idle: { on: { GO: "asking" } },
      asking: asking("paying", no),
      paying: { tags, on: { PAID: "done" } },
      done: final,
    });
  const regions = Object.fromEntries(Array.from({ length: 40 }, (_, n) => [`r${n}`, desk("idle")]));

  expect(findings("approval-bypass", chart({ all: parallel(regions) }))).toEqual([]);
  expect(
    findings("approval-bypass", chart({ all: parallel({ ...regions, r17: desk("paying") }) })),
  ).toMatchObject([{ state: "all.r17.paying" }]);
});
