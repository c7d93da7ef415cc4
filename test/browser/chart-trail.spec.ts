import { createClient } from "@waystate/client";
import { agent, agentTool, approval, workflow } from "@waystate/core";
import { sequential } from "@waystate/patterns";
import { scriptedModel } from "@waystate/testing";
import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import { type AnyStateMachine, createMachine, setup, spawnChild } from "xstate";
import { open, serveStudio } from "./studio-page.js";

/** The labels of the transitions that are lit, in alphabetical order. */
const trailOn = (page: Page) => async () =>
  (await page.locator(".link-label > [data-light], .state-note[data-light]").allTextContents())
    .map((label) => label.replace("\n", ""))
    .sort();

const says = (text: string) => ({
  description: text,
  guard: ({ event }) => event.message.content === text,
});

async function started(machine: AnyStateMachine) {
  const served = await serveStudio(workflow(machine, { name: "flow" }));
  const studio = await open(served.home);
  async function say(text: string) {
    await studio.send(text);
    await studio.log.getByText(text, { exact: true }).waitFor();
    await expect.poll(studio.status).toBe("waiting");
  }
  await say("Start");
  return { ...studio, served, say, trail: trailOn(studio.page) };
}

test("a yes lights its own way, not the shorter one of a no", async () => {
  const { button, lit, trail } = await started(
    setup({ actors: { review: approval() }, guards: { isLarge: () => false } }).createMachine({
      initial: "reviewing",
      states: {
        reviewing: { invoke: { src: "review", onDone: "routing", onError: "idle" } },
        routing: { always: [{ guard: "isLarge", target: "idle" }, "idle"] },
        idle: { on: { "user.message": "reviewing" } },
      },
    }),
  );
  await button("Approve").click();
  await expect.poll(lit).toEqual(["idle"]);
  await expect.poll(trail).toEqual(["[else]", "approved"]);
});

test("it lights what stays in a state, a history's default only when it is used, and no region that lost", async () => {
  const on = (text: string, transition: object = {}) => ({ ...says(text), ...transition });
  const { say, lit, trail, page } = await started(
    createMachine({
      id: "m",
      initial: "a.b",
      states: {
        "a.b": {
          on: {
            "user.message": [
              on("stay", { actions() {} }),
              on("again", { target: "#m.a\\.b", reenter: true }),
              on("never"),
              on("in", { target: "both.left.back" }),
            ],
          },
        },
        both: {
          type: "parallel",
          states: {
            left: {
              initial: "one",
              states: {
                one: {},
                two: { on: { "user.message": on("out", { target: "#m.won" }) } },
                back: { type: "history", target: "two" },
              },
            },
            right: { on: { "user.message": { target: "#m.lost" } } },
          },
        },
        won: { on: { other: "lost" } },
        lost: {},
      },
    }),
  );
  for (const text of ["stay", "again", "in", "out"]) await say(text);
  const taken = ["default", ...["again] ↻", "in]", "out]", "stay]"].map((end) => `user.message [${end}`)];
  await expect.poll(lit).toEqual(["won"]);
  await expect.poll(trail).toEqual(taken);
  await page.reload();
  await expect.poll(trail).toEqual(taken);
});

test("spawned machines are told apart by their source, whatever their ids", async () => {
  const errand = (id: string) =>
    createMachine({
      id,
      context: ({ input }) => ({ way: input }),
      initial: "choosing",
      states: {
        choosing: {
          always: ["north", "south", "east"].map((way) => ({
            description: way,
            guard: ({ context }) => context.way === way,
            target: way,
          })),
        },
        north: {},
        south: {},
        east: {},
      },
    });
  const { button, lit, trail } = await started(
    setup({ actors: { scout: errand("scout"), courier: errand("courier") } }).createMachine({
      entry: [
        spawnChild("scout", { id: "a/b", input: "north" }),
        spawnChild("scout", { id: "courier.1", input: "south" }),
        spawnChild("courier", { id: "scout", input: "east" }),
      ],
      on: { "user.message": {} },
    }),
  );
  await button("Open scout").click();
  await expect.poll(lit).toEqual(["north", "south"]);
  await expect.poll(trail).toEqual(["[north]", "[south]"]);
  await button("flow").click();
  await button("Open courier").click();
  await expect.poll(lit).toEqual(["east"]);
  await expect.poll(trail).toEqual(["[east]"]);
});

test("an agent in a pattern, and one that it calls as a tool, each have their trail", async () => {
  const researcher = agent({ name: "researcher", description: "Finds", model: scriptedModel(["Found"]) });
  const model = scriptedModel([
    { toolCalls: [{ name: "research", args: { request: "Find it" } }] },
    "Written",
  ]);
  const writer = agent({ name: "writer", model, tools: { research: agentTool(researcher) } });
  const editor = agent({ name: "editor", model: scriptedModel(["Edited"]) });
  const { page, send, button, status } = await open(
    (await serveStudio(workflow(sequential({ name: "desk", agents: [writer, editor] })))).home,
  );
  await send("Write");
  await expect.poll(status).toBe("finished");
  await button("Open writer").click();
  await expect
    .poll(trailOn(page))
    .toEqual(["[results are in]", "any done", "done [calls tools]", "done [else]"]);
  await button("Open researcher").click();
  await expect.poll(trailOn(page)).toEqual(["done [else]"]);
});

const steps = (first: object = {}) =>
  createMachine({
    initial: "one",
    states: {
      one: { on: { ...first, "user.message": "two" } },
      two: { on: { "user.message": [{ ...says("last"), target: "three" }] } },
      three: { on: { other: "one" } },
    },
  });

test("a fork's trail starts with its first move", async () => {
  const { say, send, button, page, lit, trail, status } = await started(steps());
  await say("next");
  const original = page.url();
  await page.getByRole("button", { name: "Fork from here" }).click();
  await page.waitForURL((url) => url.href !== original);
  await expect.poll(status).toBe("parked");
  await expect.poll(lit).toEqual(["two"]);
  expect(await trail()).toEqual([]);
  await send("last");
  await expect.poll(lit).toEqual(["three"]);
  await expect.poll(trail).toEqual(["user.message [last]"]);
  await expect.poll(status).toBe("waiting");
  await button("Previous step").click();
  await expect.poll(lit).toEqual(["two"]);
  expect(await trail()).toEqual([]);
});

test("a transition that a deploy has put in the place of a taken one is not lit", async () => {
  const { say, served, page, trail } = await started(steps());
  for (const text of ["next", "last"]) await say(text);
  await served.restart(workflow(steps({ skip: "two" }), { name: "flow" }));
  await page.reload();
  await page.locator(".chart-sheet").getByText("skip").waitFor();
  await expect.poll(trail).toEqual(["user.message [last]"]);
});

test("a move that a rewind has undone is not lit", async () => {
  const { say, served, page, lit, trail } = await started(steps());
  for (const text of ["next", "last"]) await say(text);
  await expect.poll(trail).toEqual(["user.message", "user.message [last]"]);
  const client = createClient({ url: served.url, threadId: page.url().split("/").at(-1) });
  await client.connect();
  const rewindTo = client.getSnapshot().messages.at(-1)?.id;
  await client.send("instead", { forwardedProps: { rewindTo } });
  await expect.poll(lit).toEqual(["two"]);
  await expect.poll(trail).toEqual(["user.message"]);
});
