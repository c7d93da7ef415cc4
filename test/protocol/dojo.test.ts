import { HttpAgent } from "@ag-ui/client";
import { scriptedModel } from "@waystate/testing";
import { describe, expect, test } from "vitest";
import { dojoWorkflows } from "../../apps/examples/dist/dojo/index.js";
import { only } from "../support/drive.js";
import { serve } from "../support/serve.js";
import { callsIn, customValues, frontEnd, Legacy, outline, valuesOf } from "./front-end.js";

const offline = (text: string) => `${text} (offline stand-in)`;

test.each(["agentic_generative_ui", "backend_tool_rendering", "shared_state", "interrupt"])(
  "the stand-in of %s answers a greeting with what to type, and calls nothing",
  async (name) => {
    const { base } = await serve(dojoWorkflows(undefined));
    const run = await frontEnd(`${base}/${name}`).send("Hello there!");
    expect([run.text, callsIn(run.messages)]).toEqual([expect.stringContaining('Try "'), []]);
  },
);

test("every feature is served under its own name, and uses the model that it is given", async () => {
  const workflows = dojoWorkflows(scriptedModel(() => "From the real model"));
  expect(workflows.map(({ name }) => name)).toEqual([
    "agentic_chat",
    "agentic_chat_reasoning",
    "agentic_chat_multimodal",
    "backend_tool_rendering",
    "human_in_the_loop",
    "agentic_generative_ui",
    "tool_based_generative_ui",
    "shared_state",
    "predictive_state_updates",
    "subgraphs",
    "interrupt",
    "error_flow",
  ]);
  const { base } = await serve(workflows);
  for (const { name } of workflows) {
    const ui = frontEnd(`${base}/${name}`);
    if (name === "error_flow") await ui.send("Hello");
    expect((await ui.send("Hello")).text).toBe("From the real model");
  }
});

describe.each([
  { client: "the current client", Agent: HttpAgent, protobuf: false },
  { client: "the current client over protobuf", Agent: HttpAgent, protobuf: true },
  { client: "client 0.0.58", Agent: Legacy, protobuf: false },
])("$client", ({ Agent, protobuf }) => {
  async function visit(feature: string, ...tools: string[]) {
    const { base } = await serve(dojoWorkflows(undefined));
    const ui = frontEnd(`${base}/${feature}`, { Agent, protobuf, tools });
    expect(ui.agent.constructor).toBe(Agent);
    return ui;
  }

  test("agentic_chat", async () => {
    const ui = await visit("agentic_chat", "change_background");
    const greeted = await ui.send("Hello", { context: [{ description: "Theme", value: "dark" }] });
    expect(greeted.text).toMatch(/You said: Hello.*Theme: dark/s);

    const asked = await ui.send("Change the background to teal");
    expect(callsIn(asked.messages)).toMatchObject([
      { name: "change_background", args: { background: "teal" } },
    ]);
    const done = await ui.respond("change_background", "changed");
    expect(done.text).toBe(offline('The front end answered "changed".'));
    expect(done.built).toEqual(done.messages);
  });

  test("agentic_chat_reasoning", async () => {
    const ui = await visit("agentic_chat_reasoning");
    const run = await ui.send("Why is that?");
    expect(only(run, "REASONING_MESSAGE_CONTENT").length).toBeGreaterThan(1);
    expect(outline(ui.agent.messages)).toEqual([
      "user: Why is that?",
      'reasoning: I cannot think about "Why is that?", but I can count its words.',
      `assistant: ${offline("Your message has 3 words.")}`,
    ]);
    expect((await ui.send("Thanks")).text).toBe(offline("Your message has 1 word."));
  });

  test("agentic_chat_multimodal", async () => {
    const ui = await visit("agentic_chat_multimodal");
    const content = [
      { type: "text" as const, text: "What is this?" },
      { type: "image" as const, source: { type: "data" as const, value: "AAAA", mimeType: "image/png" } },
    ];
    expect((await ui.send(content)).text).toBe(offline("I received image/png."));
    expect(ui.agent.messages[0]!.content).toEqual(content);
  });

  test("backend_tool_rendering", async () => {
    const ui = await visit("backend_tool_rendering");
    const run = await ui.send("What is the weather in Oslo?");
    expect(callsIn(run.messages)).toMatchObject([{ name: "get_weather", args: { location: "Oslo" } }]);
    expect(JSON.parse(only(run, "TOOL_CALL_RESULT")[0]!.content as string)).toEqual({
      temperature: 18,
      conditions: "cloudy",
      humidity: 64,
      wind_speed: 14,
      feels_like: 17,
    });
    expect(run.text).toBe(offline("The sample weather is 18 °C and cloudy."));
    expect(run.built).toEqual(run.messages);
  });

  test("human_in_the_loop", async () => {
    const ui = await visit("human_in_the_loop", "generate_task_steps");
    await ui.send("a picnic");
    expect((await ui.respond("generate_task_steps", { accepted: false })).text).toMatch(
      /^What should I change/,
    );

    const { steps } = callsIn((await ui.send("a party")).messages)[1]!.args;
    steps[1].status = "disabled";
    const run = await ui.respond("generate_task_steps", { accepted: true, steps });
    expect(run.text).toBe(offline("Going ahead with: Research: a party; Review: a party."));
  });

  test("agentic_generative_ui", async () => {
    const ui = await visit("agentic_generative_ui");
    const run = await ui.send("a launch");
    const plans = valuesOf(run, "steps") as { status: string }[][];
    expect(plans.map((steps) => steps.map(({ status }) => status).join())).toEqual([
      "",
      "pending,pending,pending",
      "completed,pending,pending",
      "completed,completed,pending",
      "completed,completed,completed",
    ]);
    expect(ui.agent.state.steps[0]).toEqual({ description: "Research: a launch", status: "completed" });
  });

  test("tool_based_generative_ui", async () => {
    const ui = await visit("tool_based_generative_ui", "generate_haiku");
    await ui.send("One about rain");
    ui.addResult("generate_haiku", "Shown");
    const run = await ui.send("One about snow");
    expect(outline(run.messages)).toEqual([
      "user: One about rain",
      "assistant: generate_haiku()",
      "tool: Shown",
      "user: One about snow",
      "assistant: generate_haiku()",
    ]);
    expect(callsIn(run.messages)[1]!.args.english).toContain("a stand-in writes of snow");
  });

  test("shared_state", async () => {
    const ui = await visit("shared_state");
    const carrot = { icon: "🥕", name: "carrot", amount: "2" };
    const recipe = {
      title: "Soup",
      skill_level: "Advanced",
      cooking_time: "45 min",
      special_preferences: ["Vegan"],
      ingredients: [carrot],
      instructions: ["Chop."],
    };
    ui.edit({ recipe });
    await ui.send("Add ginger");
    expect(ui.agent.state.recipe).toEqual({
      ...recipe,
      ingredients: [carrot, { icon: "🥄", name: "ginger", amount: "to taste" }],
      instructions: ["Chop.", "Add ginger."],
    });

    ui.edit({ recipe: { ...ui.agent.state.recipe, title: "Broth", ingredients: [] } });
    const run = await ui.send("Add salt");
    expect(ui.agent.state.recipe).toMatchObject({ title: "Broth", ingredients: [{ name: "salt" }] });
    expect(run).toMatchObject({ notices: [], text: offline('I have added salt to "Broth".') });
  });

  test("predictive_state_updates", async () => {
    const ui = await visit("predictive_state_updates", "write_document", "confirm_changes");
    const run = await ui.send("Owls");
    expect(customValues(run, "PredictState")).toEqual([
      [{ state_key: "document", tool: "write_document", tool_argument: "document" }],
    ]);
    const { document } = callsIn(run.messages)[0]!.args;
    expect(valuesOf(run, "document").length).toBeGreaterThan(4);
    expect(ui.agent.state.document).toBe(document);
    await ui.respond("write_document", { accepted: true });

    await ui.send("Crows");
    expect(ui.agent.state.document).toMatch(/Owls.*Crows/s);
    const rejected = await ui.respond("write_document", { accepted: false });
    expect([ui.agent.state.document, rejected.notices]).toEqual([document, []]);
  });

  test("subgraphs", async () => {
    const ui = await visit("subgraphs");
    const first = await ui.send("Plan a trip");
    expect(first.interrupts).toMatchObject([
      { reason: "input_required", message: "Tailwind Air or Atlantic Hop?" },
    ]);
    expect(ui.agent.state).toMatchObject({
      active_agent: "flights",
      planning_step: "flights",
      itinerary: {},
    });

    const refused = await ui.answer({ airline: "Another" });
    expect(refused.interrupts).toMatchObject([
      {
        id: first.interrupts[0]!.id,
        metadata: { error: "airline: Choose one", data: ui.agent.state.flights },
      },
    ]);
    await ui.answer(ui.agent.state.flights[1]);
    expect(ui.agent.state.active_agent).toBe("hotels");
    await ui.resume({ interruptId: ui.agent.pendingInterrupts[0]!.id, status: "cancelled" });
    const last = await ui.answer(ui.agent.state.experiences[0]);
    expect(last.text).toBe(offline("Your trip: Atlantic Hop, Tram ride."));
    expect(ui.agent.state).toMatchObject({
      planning_step: "complete",
      active_agent: "supervisor",
      itinerary: { flight: { airline: "Atlantic Hop" }, experience: { name: "Tram ride" } },
    });
  });

  test("interrupt", async () => {
    const ui = await visit("interrupt");
    const paused = await ui.send("Budget review");
    expect(paused.interrupts).toMatchObject([{ message: "Pick a time for: Budget review" }]);
    expect((await ui.answer({ chosen_time: " ", chosen_label: "" })).interrupts).toMatchObject([
      { metadata: { error: "chosen_time: Enter a time" } },
    ]);
    const set = await ui.answer({ chosen_time: "2031-05-05T09:00:00Z", chosen_label: "Monday at nine" });
    expect(set.text).toBe(offline("The meeting is set for Monday at nine."));

    await ui.send("Retrospective");
    expect((await ui.answer({ cancelled: true })).text).toBe(offline("No meeting is scheduled."));
  });

  test("error_flow", async () => {
    const ui = await visit("error_flow");
    expect((await ui.send("Hello")).error).toEqual({ code: "TASK_FAILED", message: '"connect" failed.' });
    expect(await ui.send("Again")).toMatchObject({ error: undefined, text: offline("You said: Again") });
  });
});
