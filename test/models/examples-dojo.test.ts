import { describe, expect, test } from "vitest";
import { dojoWorkflows } from "../../apps/examples/dist/dojo/index.js";
import * as offline from "../../apps/examples/dist/dojo/offline.js";
import { standIn } from "../../apps/examples/dist/stand-in.js";
import { callsIn, frontEnd, outline } from "../protocol/front-end.js";
import { serve } from "../support/serve.js";
import { adapters, PNG, refusingNothing } from "../support/strict-provider/index.js";

interface Feature {
  rule: Parameters<typeof standIn>[0];
  tools?: string[];
  /** Uses the feature, and gives its last run. */
  use(ui: ReturnType<typeof frontEnd>): Promise<{ text: string }>;
  says: string;
  state?: object;
}

const features: Record<string, Feature> = {
  agentic_chat: {
    rule: offline.chat,
    tools: ["change_background"],
    async use(ui) {
      await ui.send("Hello", { context: [{ description: "Theme", value: "dark" }] });
      await ui.send("Change the background to teal");
      return ui.respond("change_background", "changed");
    },
    says: 'The front end answered "changed".',
  },
  agentic_chat_reasoning: {
    rule: offline.reasoning,
    async use(ui) {
      await ui.send("Why is that?");
      expect(outline(ui.agent.messages)[1]).toMatch(/^reasoning: I cannot think about "Why is that\?"/);
      return ui.send("Thanks");
    },
    says: "Your message has 1 word.",
  },
  agentic_chat_multimodal: {
    rule: offline.multimodal,
    use: (ui) =>
      ui.send([
        { type: "text", text: "What are these?" },
        { type: "image", source: { type: "data", value: PNG, mimeType: "image/png" } },
        { type: "document", source: { type: "data", value: btoa("%PDF-1.4"), mimeType: "application/pdf" } },
      ]),
    says: "I received image/png and application/pdf.",
  },
  backend_tool_rendering: {
    rule: offline.weather,
    use: (ui) => ui.send("What is the weather in Oslo?"),
    says: "The sample weather is 18 °C and cloudy.",
  },
  human_in_the_loop: {
    rule: offline.proposal,
    tools: ["generate_task_steps"],
    async use(ui) {
      const { steps } = callsIn((await ui.send("a party")).messages)[0]!.args;
      return ui.respond("generate_task_steps", { accepted: true, steps: steps.slice(0, 1) });
    },
    says: "Going ahead with: Research: a party.",
  },
  agentic_generative_ui: {
    rule: offline.plan,
    use: (ui) => ui.send("a launch"),
    says: "(offline stand-in)",
    state: { steps: Array.from({ length: 3 }, () => ({ status: "completed" })) },
  },
  tool_based_generative_ui: {
    rule: offline.haiku,
    tools: ["generate_haiku"],
    async use(ui) {
      await ui.send("One about rain");
      ui.addResult("generate_haiku", "Shown");
      const { messages } = await ui.send("One about snow");
      expect(callsIn(messages)[1]?.args.english).toContain("a stand-in writes of snow");
      return ui.respond("generate_haiku", "");
    },
    says: "There is your haiku.",
  },
  shared_state: {
    rule: offline.cook,
    async use(ui) {
      ui.edit({ recipe: { title: "Soup" } });
      await ui.send("Add ginger");
      return ui.send("Add salt");
    },
    says: 'I have added salt to "Soup".',
    state: { recipe: { instructions: ["Add ginger.", "Add salt."] } },
  },
  predictive_state_updates: {
    rule: offline.writer,
    tools: ["write_document", "confirm_changes"],
    async use(ui) {
      await ui.send("Owls");
      return ui.respond("write_document", { accepted: true });
    },
    says: "The change is kept.",
    state: { document: expect.stringMatching(/^## Owls/) },
  },
  subgraphs: {
    rule: offline.travel,
    async use(ui) {
      await ui.send("Plan a trip");
      await ui.answer(ui.agent.state.flights[1]);
      await ui.answer(ui.agent.state.hotels[0]);
      return ui.answer(ui.agent.state.experiences[0]);
    },
    says: "Your trip: Atlantic Hop, ",
    state: { planning_step: "complete" },
  },
  interrupt: {
    rule: offline.scheduler,
    async use(ui) {
      await ui.send("Retrospective");
      await ui.answer({ cancelled: true });
      await ui.send("Budget review");
      return ui.answer({ chosen_time: "2031-05-05T09:00:00Z", chosen_label: "Monday at nine" });
    },
    says: "The meeting is set for Monday at nine.",
  },
  error_flow: {
    rule: offline.chat,
    async use(ui) {
      expect((await ui.send("Hello")).error?.code).toBe("TASK_FAILED");
      return ui.send("Again");
    },
    says: "Again (offline stand-in)",
  },
};

test("every feature of the Dojo is listed here", () => {
  expect(Object.keys(features)).toEqual(dojoWorkflows(undefined).map(({ name }) => name));
});

describe.each(adapters)("through $name, the strict provider serves", (adapter) => {
  test.each(Object.entries(features))("%s", async (name, feature) => {
    const model = adapter.model(await refusingNothing(standIn(feature.rule)));
    const { url } = await serve(dojoWorkflows(model).filter((workflow) => workflow.name === name));
    const ui = frontEnd(url, { tools: feature.tools });

    expect(await feature.use(ui)).toMatchObject({
      error: undefined,
      notices: [],
      text: expect.stringContaining(feature.says),
      state: feature.state ?? {},
    });
  });
});
