import { agent } from "@waystate/core";
import { scriptedModel, simulatedClock } from "@waystate/testing";
import { expect, test } from "vitest";
import { published } from "../support/drive.js";
import { expectAccessible } from "./accessibility.js";
import { purchase, runThrough } from "./purchase.js";
import { as, open, serveStudio } from "./studio-page.js";

async function storyAt(url: string, who = as("owner", "operator")) {
  const studio = await open(url, who);
  const { page } = studio;
  await studio.tab("Story");
  return {
    ...studio,
    sentences: () => page.locator(".moment .sentence").allInnerTexts(),
    text: () => page.getByRole("region", { name: "story" }).innerText(),
  };
}

const OPENING = [
  "The thread began.",
  "triage called scripted/large, which was busy or out of reach.",
  "triage called scripted/small.",
  "The thread waited in reviewing.",
];
const ENDING = [
  "The thread was held for an operator in paying.",
  "operator released the thread, and supplied the step’s result.",
  "The thread started a child, booking #1.",
  "The thread waited in booking.",
  "The thread finished in closed.",
];
const WHOLE = [
  ...OPENING,
  "approver-1 edited and approved Pay 900 to Acme?",
  "approver-2 asked deputy to stand in on Pay 800 to Acme?",
  "deputy, standing in for approver-2, approved Pay 800 to Acme?",
  "pay started on the yes of approver-1 and deputy to Pay 800 to Acme?",
  ...ENDING,
];

test("a story grows as its thread moves, and is the same after a restart and a reload", async () => {
  const order = await purchase();
  const { page, tab, sentences, text } = await storyAt(`${order.home}#/purchase/order`);
  await expect.poll(sentences).toEqual(OPENING);
  await runThrough(order);
  await expect.poll(sentences).toEqual(WHOLE);
  const live = await text();
  for (const detail of [
    /It took [\d.]+ m?s and 1,234 tokens \(1,200 in, 34 out\)/,
    "Amount: 900 → 800",
    "We have a <b>discount</b>.",
    "The vote was counted, and more were needed.",
    "Its key is order-7.",
    "It had stopped with TASK_FAILED.",
    "The bank confirmed it.",
  ])
    expect(live).toMatch(detail);

  await order.restart();
  await page.reload();
  await tab("Story");
  await expect.poll(text).toBe(live);
  await page.getByText("What they were shown").first().click();
  await expectAccessible(page);
});

test("the owner of a case reads who did what, and no edit, comment or key", async () => {
  const order = await purchase();
  await runThrough(order);
  const { sentences, text } = await storyAt(`${order.home}#/purchase/order`, as("owner"));
  await expect
    .poll(sentences)
    .toEqual([
      ...OPENING,
      "approver-1 approved Pay 900 to Acme?",
      ...WHOLE.slice(5, 7),
      "An effect started on the yes that it needed.",
      ...ENDING,
    ]);
  expect(await text()).not.toMatch(/discount|order-7|bank|Amount|undefined/);
});

test("a decline, a fork and a termination are told, and nothing of a deleted thread with the same id", async () => {
  const order = await purchase();
  const { threads } = order.engine;
  await order.answer("approver-1", { approved: false, comment: "Too dear." });
  const { page, tab, sentences, text } = await storyAt(`${order.home}#/purchase/order`);
  await expect
    .poll(sentences)
    .toEqual([...OPENING, "approver-1 declined Pay 900 to Acme?", "The thread finished in refused."]);
  expect(await text()).toContain("Too dear.");

  await page.goto("about:blank");
  await threads.fork({ ...order.asOperator, revision: 2, newThreadId: "copy" });
  await threads.delete(order.asOperator);
  await threads.fork({ ...order.asOperator, threadId: "copy", newThreadId: "order" });
  await threads.terminate({ ...order.asOperator, reason: "Ordered twice." });
  await page.goto(`${order.home}#/purchase/order`);
  await tab("Story");
  await expect
    .poll(sentences)
    .toEqual([
      "The thread began.",
      "operator forked it from copy, at step 1.",
      expect.stringMatching(/^The thread was parked/),
      "operator terminated the thread.",
      expect.stringMatching(/^The thread finished/),
    ]);
  expect(await text()).toContain("Ordered twice.");
});

test("a story that cannot be read says so, and one whose audit trail is refused tells the rest", async () => {
  const order = await purchase({ authorize: ({ action, allowed }) => action !== "audit" && allowed });
  const { page, tab, button, sentences, text } = await storyAt(`${order.home}#/purchase/order`);
  await expect.poll(sentences).toEqual(OPENING);
  expect(await text()).toContain("You may not read this thread’s audit trail");
  await tab("State");
  await page.route(/\/audit/, (route) => route.fulfill({ status: 502 }));
  await tab("Story");
  await page.getByText("The story could not be read").waitFor();
  await page.unrouteAll();
  await button("Try again").click();
  await expect.poll(sentences).toEqual(OPENING);
});

test("a long story comes in pages", async () => {
  const model = scriptedModel(() => "Yes");
  const served = await serveStudio(published(agent({ name: "chat", model })));
  const identity = { user: "owner" };
  for (let turn = 0; turn < 210; turn++) {
    const messages = [{ id: `m${turn}`, role: "user", content: "More?" }];
    const run = served.engine.run({
      workflow: "flow",
      identity,
      input: { threadId: "long", messages },
    });
    for await (const _ of run);
  }
  const { button, sentences, text } = await storyAt(`${served.home}#/flow/long`);
  await expect.poll(sentences).toHaveLength(200);
  expect(await text()).toContain("The 199 model calls shown here took");
  await button("Show more").click();
  await expect.poll(text).toContain("In all, 210 model calls took");
  expect((await sentences()).filter((line) => !line.includes("called"))).toEqual([
    "The thread began.",
    "The thread finished in done.",
  ]);
  expect(await button("Show more").count()).toBe(0);
});

test("an operator goes from another user's thread to its child, and back", async () => {
  const order = await purchase({ clock: simulatedClock() });
  await runThrough(order);
  const { page, tab, sentences } = await storyAt(
    `${order.home}#/purchase/order?user=owner`,
    as("operator", "operator"),
  );
  // On this clock all has happened at one time, and is in order all the same.
  await expect.poll(sentences).toEqual(WHOLE);
  await page.getByRole("link", { name: "booking #1" }).click();
  await page.getByRole("heading", { name: "booking", level: 1 }).waitFor();
  await tab("Story");
  await expect
    .poll(sentences)
    .toEqual(["The thread was started by its parent in purchase.", "The thread finished in booked."]);
  await page.getByRole("link", { name: "its parent in purchase" }).click();
  await expect.poll(() => page.url()).toMatch(/#\/purchase\/order\?user=owner$/);
});
