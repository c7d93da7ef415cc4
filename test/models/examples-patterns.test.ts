import { agent, type AgentOptions, agentTool, decide, say, tool, workflow } from "@waystate/core";
import { concurrent, groupChat, handoff, magentic, mapEach, sequential } from "@waystate/patterns";
import { describe, expect, onTestFinished, test } from "vitest";
import { type AnyActorLogic, setup } from "xstate";
import { z } from "zod";
import { connect } from "../support/client.js";
import { serve } from "../support/serve.js";
import { adapters, type Answer, refusingNothing, variants } from "../support/strict-provider/index.js";

const calling = (name: string, args: object = {}) => ({ calls: [{ name, args }] });
const json = (value: object) => JSON.stringify(value);
const Verdict = z.object({
  approved: z.boolean(),
  score: z.int().min(1).max(5),
  note: z.string().optional(),
});
const look = tool({ description: "Looks it up", idempotent: true, run: () => ({ found: true }) });
const pay = tool({
  description: "Pays",
  input: z.object({ cents: z.int() }),
  needsApproval: true,
  run: () => "Paid",
});

describe.each([...adapters, ...variants])("through $name, the strict provider serves", (adapter) => {
  /** Each agent's instructions start with its name, which picks its script. Every script must be played to its end. */
  async function cast(scripts: Record<string, Answer[]>) {
    const provider = await refusingNothing(({ instructions }) => {
      const answer = scripts[/^\w+/.exec(instructions)![0]]?.shift();
      if (answer === undefined) throw new Error(`Nothing is left to say for "${instructions}".`);
      return answer;
    });
    onTestFinished(() => expect(Object.values(scripts).flat()).toEqual([]));
    const model = adapter.model(provider);
    const role = <Output = string>(name: string, options: Partial<AgentOptions<Output>> = {}) =>
      agent<Output>({ name, description: `The ${name}`, instructions: name, model, ...options });
    return { model, role };
  }
  const visit = async (machine: AnyActorLogic) => connect((await serve(workflow(machine))).url);

  test("sequential, with a review, twice on one thread", async () => {
    const { role } = await cast({
      researcher: [calling("look"), "Facts", "More facts"],
      writer: ["Draft", "Shorter draft", "Second text"],
    });
    const agents = [role("researcher", { tools: { look } }), role("writer")];
    const client = await visit(sequential({ name: "line", agents, review: ["writer"] }));
    expect((await client.send("Write")).text).toBe("Facts\nDraft");
    expect((await client.answer({ approved: false, comment: "Shorter" })).text).toBe("Shorter draft");
    expect((await client.approve()).value).toBe("done");
    expect((await client.send("Another")).text).toBe("More facts\nSecond text");
    expect((await client.approve()).value).toBe("done");
  });

  test("concurrent, with parallel calls, an approval and an agent that combines", async () => {
    const { role } = await cast({
      legal: [{ text: "Checking", calls: [{ name: "look" }, { name: "look" }] }, "No risks"],
      finance: [calling("pay", { cents: 5 }), json({ approved: true, score: 4 })],
      chair: ["Go ahead"],
    });
    const agents = [role("legal", { tools: { look } }), role("finance", { tools: { pay }, output: Verdict })];
    const client = await visit(concurrent({ name: "panel", agents, aggregate: role("chair") }));
    expect((await client.send("Shall we?")).interrupts).toMatchObject([{ reason: "tool_call" }]);
    expect(await client.approve()).toMatchObject({ value: "done", text: "Go ahead" });
  });

  test("handoff, there and back and to its end", async () => {
    const { role } = await cast({
      triage: [
        calling("transfer_to_billing", { reason: "A charge" }),
        "Anything else?",
        calling("end_conversation"),
      ],
      billing: [
        calling("pay", { cents: 5 }),
        "Refunded",
        { text: "One moment", ...calling("transfer_to_triage") },
      ],
    });
    const agents = [role("triage"), role("billing", { tools: { pay } })];
    const handoffs = { triage: ["billing", "done"], billing: ["triage"] } as const;
    const client = await visit(handoff({ name: "desk", agents, handoffs }));
    await client.send("I was charged twice");
    expect((await client.approve()).text).toBe("Refunded");
    expect((await client.send("Another matter")).text).toBe("One moment\nAnything else?");
    expect((await client.send("No, bye")).value).toBe("done");
  });

  test("group chat, in rotation", async () => {
    const { role } = await cast({
      writer: ["Draft", calling("look"), "Better draft"],
      critic: [json({ approved: false, score: 2, note: "Thin" }), json({ approved: true, score: 5 })],
    });
    const chat = groupChat({
      name: "drafting",
      agents: [role("writer", { tools: { look } }), role("critic", { output: Verdict })],
      until: ({ last: { output } }) => typeof output !== "string" && output.approved,
    });
    expect(await (await visit(chat)).send("Write")).toMatchObject({
      value: "done",
      text: "Draft\nBetter draft",
      state: { rounds: 4 },
    });
  });

  test("group chat, with a manager", async () => {
    const pick = (next: string | null) => json({ next, instruction: "Go on" });
    const { role } = await cast({ chair: [pick("poet"), pick("poet"), pick(null)], poet: ["One", "Two"] });
    const chat = groupChat({
      name: "salon",
      agents: [role("poet"), role("painter")],
      manager: role("chair"),
    });
    expect(await (await visit(chat)).send("Begin")).toMatchObject({ value: "done", text: "One\nTwo" });
  });

  test("magentic, with a plan that is reviewed", async () => {
    const plan = (step: string) => json({ facts: ["A fact"], steps: [step] });
    const ledger = (next: string | null) =>
      json({
        summary: "So far",
        satisfied: !next,
        progressing: true,
        looping: false,
        next,
        instruction: "Go",
      });
    const { role } = await cast({
      boss: [plan("Guess"), plan("Look"), ledger("worker"), ledger(null), "The answer"],
      worker: [calling("look"), "Worked"],
    });
    const agents = [role("worker", { tools: { look } })];
    const client = await visit(magentic({ name: "team", agents, manager: role("boss"), reviewPlan: true }));
    await client.send("Find out");
    await client.answer({ approved: false, comment: "Do not guess" });
    expect(await client.approve()).toMatchObject({
      value: "done",
      text: "Worked\nThe answer",
      state: { plan: { steps: ["Look"] } },
    });
  });

  test("mapEach, with a reply that does not fit and is asked for again", async () => {
    const fits = json({ approved: true, score: 3 });
    const { role } = await cast({
      judge: [calling("look"), "Looks fine to me", fits, fits],
      clerk: ["Both pass"],
    });
    const judge = role("judge", { tools: { look }, output: Verdict });
    const client = await visit(
      mapEach({ name: "survey", agent: judge, concurrency: 1, aggregate: role("clerk") }),
    );
    expect(await client.send("First\nSecond")).toMatchObject({
      value: "done",
      text: expect.stringMatching(/Both pass$/),
      state: { progress: { total: 2, finished: 2, failed: 0 } },
    });
  });

  test("decide(), after a choice that a guard refuses", async () => {
    const { model } = await cast({
      router: [calling("scale_up", { by: 9 }), calling("scale_up", { by: 2 })],
    });
    const events = {
      WAIT: "Do nothing",
      "scale.up": { description: "Add servers", payload: z.object({ by: z.int().positive() }) },
    };
    const machine = setup({
      actors: { next: decide({ model, instructions: "router", events }) },
    }).createMachine({
      id: "router",
      initial: "deciding",
      states: {
        deciding: {
          entry: say("Let me think."),
          invoke: { src: "next" },
          on: { WAIT: "waiting", "scale.up": { guard: ({ event }) => event.by <= 5, target: "scaled" } },
        },
        waiting: {},
        scaled: {},
      },
    });
    expect((await (await visit(machine)).send("It is slow")).value).toBe("scaled");
  });

  test("agentTool, with an approval two agents deep", async () => {
    const { role } = await cast({
      concierge: [calling("askGuide", { request: "Book a tour" }), "Your tour is booked", "You are welcome"],
      guide: [calling("pay", { cents: 900 }), "Booked"],
    });
    const askGuide = agentTool(role("guide", { tools: { pay } }));
    const client = await visit(role("concierge", { tools: { askGuide } }));
    expect((await client.send("A tour, please")).interrupts).toMatchObject([{ reason: "tool_call" }]);
    expect((await client.approve()).text).toMatch(/Your tour is booked$/);
    expect((await client.send("Thanks")).text).toBe("You are welcome");
  });
});
