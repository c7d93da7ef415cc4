import { approval, ask, workflow } from "@waystate/core";
import { simulatedClock } from "@waystate/testing";
import { expect, test } from "vitest";
import { type AnyActorLogic, createMachine } from "xstate";
import { z } from "zod";
import { DAY } from "../support/payment.js";
import { expectAccessible } from "./accessibility.js";
import { purchase } from "./purchase.js";
import { as, open, serveStudio } from "./studio-page.js";

async function inboxOf(home: string, user: string, roles = "finance") {
  const studio = await open(`${home}#/-/inbox`, { ...as(user, roles), clock: true });
  const { page } = studio;
  return {
    ...studio,
    card: () => page.getByRole("form").first().innerText(),
    tags: async () =>
      (await page.locator(".follow-up li").allInnerTexts()).map((text) => text.split(" · ")[0]),
    questions: () => page.getByRole("form").getByRole("heading").allInnerTexts(),
  };
}

test("a card shows its title and deadline, and reminders and escalation as they come", async () => {
  const clock = simulatedClock(Date.now() - 4.5 * DAY + 1_800_000);
  const order = await purchase({ clock });
  const [approver, controller] = [
    await inboxOf(order.home, "approver-1"),
    await inboxOf(order.home, "chief", "controller"),
  ];
  await expect.poll(approver.tags).toEqual(["Closes in 12 hours"]);
  expect(await approver.card()).toContain("Desks for the second floor");
  await controller.page.getByText("Nothing is waiting for you").waitFor();

  await clock.advance(DAY);
  await expect.poll(approver.tags).toEqual(["Closes in 12 hours", "1 reminder"]);
  await clock.advance(DAY);
  await expect
    .poll(controller.tags)
    .toEqual(["Closes in 12 hours", "2 reminders", "Escalated to controller"]);
  await expectAccessible(controller.page);
  await approver.skip(11 * 3_600_000);
  await expect.poll(async () => (await approver.tags())[0]).toMatch(/^Closes in \d\d minutes$/);
});

test("an approver names a deputy, takes the seat back, and sees the deputy vote", async () => {
  const { home } = await purchase();
  const [approver, deputy] = [await inboxOf(home, "approver-1"), await inboxOf(home, "deputy", "")];
  const name = async (text: string) => {
    await approver.field("Deputy").fill(text);
    await approver.field("Deputy").press("Enter");
  };
  await approver.button("Delegate…").click();
  for (const [text, problem] of [
    [" ", "Enter your deputy"],
    ["approver-1", "That is you"],
    ["owner", "to its requester"],
  ] as const) {
    await name(text);
    await expect.poll(approver.alerts).toEqual([expect.stringContaining(problem)]);
  }
  await expectAccessible(approver.page);
  await name(" deputy ");
  await expect.poll(approver.tags).toContain("Delegated by you to deputy");
  await expect.poll(deputy.tags).toContain("Delegated by approver-1 to you");
  await expect.poll(() => approver.page.locator(":focus").allInnerTexts()).toEqual(["Take your seat back"]);

  await approver.button("Take your seat back").click();
  await expect.poll(deputy.card).toContain("the delegation was taken back");
  await approver.button("Delegate…").click();
  await name("deputy");
  await deputy.button("Approve").click();
  await expect.poll(approver.card).toMatch(/deputy has approved in your place\.$/);
});

async function desk() {
  const asking = (id: string, src: AnyActorLogic) => workflow(createMachine({ id, invoke: { src } }));
  const finance = { roles: ["finance"] };
  const served = await serveStudio([
    asking("later", approval({ message: "Later?", approvers: finance, expiresInMs: 9 * DAY })),
    asking(
      "whenever",
      ask({ message: "Whenever?", assignees: finance, schema: z.object({ note: z.string().optional() }) }),
    ),
    asking("soon", approval({ message: "Soon?", approvers: finance, expiresInMs: DAY })),
  ]);
  async function start(name: string, user = "buyer") {
    await served.engine.start({ workflow: name, identity: { user } });
    await served.engine.idle();
  }
  await start("later");
  await start("whenever");
  await start("soon", "clerk");
  const inbox = await inboxOf(served.home, "approver-1");
  await expect.poll(inbox.questions).toEqual(["Later?", "Whenever?", "Soon?"]);
  return {
    ...inbox,
    start,
    choose: (label: string, option: string) =>
      inbox.page.getByLabel(label, { exact: true }).selectOption(option),
  };
}

test("the order and the filters are kept in the address, and leave the sidebar's count alone", async () => {
  const { page, button, questions, choose } = await desk();
  await choose("Order", "Soonest deadline");
  await expect.poll(questions).toEqual(["Soon?", "Later?", "Whenever?"]);
  await choose("Kind", "Approvals");
  await page.reload();
  await expect.poll(questions).toEqual(["Soon?", "Later?"]);
  await page.getByLabel("Requester").fill(" buyer ");
  await page.keyboard.press("Enter");
  await expect.poll(questions).toEqual(["Later?"]);
  await expect.poll(() => page.getByRole("link", { name: "Inbox" }).innerText()).toMatch(/3$/);
  await choose("Of workflow", "soon");
  await button("Clear the filters").click();
  await expect.poll(questions).toEqual(["Soon?", "Later?", "Whenever?"]);
});

test("no card moves until the user tidies up, and Enter in a deputy's name answers no question", async () => {
  const { page, button, field, questions, choose, start, tags } = await desk();
  await choose("Order", "Soonest deadline");
  await expect.poll(questions).toEqual(["Soon?", "Later?", "Whenever?"]);
  await button("Approve").first().click();
  await page.getByText("Approved by approver-1.").waitFor();
  await button("Delegate…").last().click();
  await field("Deputy").fill("deputy");
  await page.keyboard.press("Enter");
  await expect.poll(tags).toContain("Delegated by you to deputy");
  await start("soon");
  await expect.poll(questions).toEqual(["Soon?", "Later?", "Whenever?", "Soon?"]);
  await expectAccessible(page);
  await button("Tidy up").click();
  expect([await questions(), await page.locator(".outcome").count()]).toEqual([
    ["Soon?", "Later?", "Whenever?"],
    0,
  ]);
});

test("the page and the sidebar share one watch, and nothing is read while nothing changes", async () => {
  const order = await purchase();
  const { page, button, skip } = await inboxOf(order.home, "approver-1");
  await button("Approve").waitFor();
  await page.getByRole("link", { name: "Inbox 1" }).waitFor();
  const asked: string[] = [];
  page.on("request", (request) => void asked.push(new URL(request.url()).pathname));
  await page.reload();
  await button("Approve").waitFor();
  await expect.poll(() => asked.filter((path) => path.endsWith("/-/inbox"))).toHaveLength(2);
  for (let times = 0; times < 3; times++) await skip(3000);
  await page.evaluate(() => fetch("studio.json"));
  expect(
    asked
      .filter((path) => /inbox|watch/.test(path))
      .map((path) => path.split("/").at(-1)!)
      .toSorted(),
  ).toEqual(["inbox", "inbox", "watch"]);
});
