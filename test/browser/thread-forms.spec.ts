import { createClient } from "@waystate/client";
import { agent, task, tool, workflow } from "@waystate/core";
import { scriptedModel } from "@waystate/testing";
import { expect, test } from "vitest";
import { assign, createMachine, setup } from "xstate";
import { z } from "zod";
import { gate } from "../support/gate.js";
import { order } from "../support/order.js";
import { expectAccessible } from "./accessibility.js";
import { open, serveStudio } from "./studio-page.js";

test("a workflow with no conversation opens on its input's form, whose entries outlast a refusal and a reload", async () => {
  const { flow } = order();
  const { page, field, button, alerts, lit } = await open((await serveStudio(flow)).home);
  await field("Vendor").fill("Acme");
  await button("Start").click();
  await expect.poll(alerts).toEqual(["Fill this in."]);
  await field("Amount").fill("0");
  await button("Start").click();
  await expect.poll(alerts).toEqual(["Must be more than 0."]);
  await expect
    .poll(() => field("Amount").evaluate((box) => [box.ariaInvalid, box === document.activeElement]))
    .toEqual(["true", true]);
  await expectAccessible(page);

  await field("Amount").fill("12,50");
  await page.reload();
  await button("Start").click();
  await expect.poll(lit).toEqual(["open"]);
  await page.getByRole("heading", { name: "Acme, 12.5" }).waitFor();
  expect(await field("Message").count()).toBe(0);
  await page.getByRole("link", { name: "New thread" }).click();
  expect(await field("Vendor").inputValue()).toBe("");
});

test("each declared event has its form, with refusals at their fields and a draft of its own", async () => {
  const { flow, heard } = order();
  const { home, url } = await serveStudio(flow);
  await createClient({ url, threadId: "t" }).run({
    forwardedProps: { input: { vendor: "Acme", amount: 5 } },
  });
  const { page, field, button, alerts, lit } = await open(`${home}#/order/t`);
  const choose = (type: string) => page.getByRole("radio", { name: type }).check();
  await button("Send an event").click();
  await choose("note");
  await field("Text").fill("Call first");
  await choose("deliver");
  await field("Boxes").fill("0");
  await button("Send the event").click();
  await expect.poll(alerts).toEqual(["Deliver at least one box"]);
  expect(await field("Boxes").getAttribute("aria-invalid")).toBe("true");
  await expectAccessible(page);

  await page.reload();
  expect(await field("Boxes").inputValue()).toBe("0");
  await choose("note");
  await button("Send the event").click();
  await button("Send an event").click();
  await choose("deliver");
  await field("Boxes").fill("2");
  await button("Send the event").click();
  await expect.poll(lit).toEqual(["delivered"]);
  expect(heard).toEqual([
    { type: "note", text: "Call first" },
    { type: "deliver", boxes: 2 },
  ]);
  await expect.poll(() => button("Send an event").count()).toBe(0);
});

test("an event reaches a run that is under way", async () => {
  const work = gate();
  const machine = setup({ actors: { work: task({ readOnly: true, run: work.pass }) } }).createMachine({
    id: "job",
    initial: "working",
    states: {
      working: { invoke: { src: "work" }, on: { abandon: "abandoned" } },
      abandoned: { type: "final" },
    },
  });
  const { send, button, lit } = await open(
    (await serveStudio(workflow(machine, { events: { abandon: z.object({}) } }))).home,
  );
  await send("Go");
  await button("Send an event").click();
  await button("Send the event").click();
  await expect.poll(lit).toEqual(["abandoned"]);
});

test("an input that no schema describes is typed as JSON, and starts the thread with a first message", async () => {
  const machine = createMachine({ id: "free", context: ({ input }) => ({ got: input }) });
  const flow = workflow(machine, { input: ({ input, text }) => ({ input, text }), state: ({ got }) => got });
  const { page, field, button, alerts, tab, status } = await open((await serveStudio(flow)).home);
  await button("Start with input").click();
  await field("Input").fill("{");
  await field("First message").fill("Hello");
  await button("Start").click();
  await expect.poll(alerts).toEqual([expect.stringMatching(/^Write JSON/)]);
  await field("Input").fill('{"size": 7}');
  await button("Start").click();
  await expect.poll(status).toBe("waiting");
  await tab("State");
  expect(await page.getByRole("region", { name: "Published state" }).innerText()).toMatch(
    /size\s+7\s+text\s+"Hello"/,
  );
});

const Recipe = z.object({ title: z.string().default("Soup"), serves: z.number().max(12).default(2) });

function cook() {
  const double = tool({
    description: "Doubles it",
    run: ({ update }) => update((state: { recipe: { serves: number } }) => void (state.recipe.serves *= 2)),
  });
  const model = scriptedModel(["Noted.", { toolCalls: [{ name: "double" }] }, "Doubled.", "Noted again."]);
  const flow = workflow(agent({ name: "cook", model, showState: true, tools: { double } }), {
    editable: { recipe: Recipe.default(Recipe.parse({})) },
  });
  return {
    flow,
    seen: (index: number) => JSON.stringify(model.requests.at(index)).replaceAll(/\\n|\\|\s/g, ""),
  };
}

test("edits to shared state reach the next run, before a thread has started and after, and wipe nothing of the agent's", async () => {
  const { flow, seen } = cook();
  const { home, url } = await serveStudio(flow);
  const { page, field, button, send, alerts, log, status } = await open(home);
  await button("Edit the state").click();
  await field("Title").fill("Stew");
  await field("Serves").fill("40");
  await button("Save").click();
  await expect.poll(alerts).toEqual(["Must be at most 12."]);
  await field("Serves").fill("3");
  await button("Save").click();
  await button("Edit the state").waitFor();
  await page.reload();
  await send("Look");
  await expect.poll(status).toBe("finished");
  expect(seen(0)).toContain('{"title":"Stew","serves":3}');

  await button("Edit the state").click();
  await field("Title").fill("Goulash");
  await createClient({ url, threadId: page.url().split("/").at(-1) }).send("Double it");
  await expect.poll(() => field("Serves").inputValue()).toBe("6");
  await page.reload();
  await page.getByText("Was Stew").waitFor();
  await expectAccessible(page);
  await button("Save").click();
  await button("Edit the state").waitFor();
  await page.reload();
  await send("And now?");
  await log.getByText("Noted again.").waitFor();
  expect(seen(-1)).toContain('{"title":"Goulash","serves":6}');

  await page.getByRole("link", { name: "New thread" }).click();
  await button("Edit the state").click();
  expect(await field("Title").inputValue()).toBe("Soup");
});

test("a field of the state that has no value yet does not stand in the way of another", async () => {
  const machine = createMachine({ id: "notes", on: { "user.message": { actions: assign({}) } } });
  const flow = workflow(machine, { editable: { note: z.string(), count: z.number() } });
  const served = await serveStudio(flow);
  await createClient({ url: served.url, threadId: "t" }).send("Go");
  const { field, button } = await open(`${served.home}#/notes/t`);
  await button("Edit the state").click();
  await field("Note").fill("Kept");
  await button("Save").click();
  await button("Edit the state").waitFor();
  const { state } = await served.engine.threads.get({
    workflow: flow,
    threadId: "t",
    identity: { user: "customer" },
  });
  expect(state).toEqual({ note: "Kept", $machine: expect.anything() });
});
