import { createApi, createClient } from "@waystate/client";
import { expect, test } from "vitest";
import { gate } from "../support/gate.js";
import { payment } from "../support/payment.js";
import { as, open, serveStudio } from "./studio-page.js";

const isAnswer = (url: URL) => url.pathname.includes("/-/inbox/") && url.search === "";

/** A payment that waits for `count` people, and the inbox of the first of them. */
async function waiting(count: number) {
  const { flow, paid } = payment({ approvers: { roles: ["finance"], count } });
  const { home, url, base } = await serveStudio(flow);
  const ask = () => createClient({ url }).send("Pay");
  await ask();
  async function inboxOf(user: string) {
    const studio = await open(`${home}#/-/inbox`, { ...as(user, "finance"), clock: true });
    await studio.button("Approve").waitFor();
    return { ...studio, card: () => studio.page.getByRole("form").first().innerText() };
  }
  async function answerAs(user: string, payload: object) {
    const { inbox } = createApi({ url: base, headers: as(user, "finance").extraHTTPHeaders });
    await inbox.answer((await inbox.list()).items[0]!.id, { payload });
  }
  return { ...(await inboxOf("first")), inboxOf, answerAs, ask, paid };
}

test("two approvers each see a count and an outcome that stay true", async () => {
  const { page, button, card, inboxOf, paid } = await waiting(2);
  await button("Approve").press("Enter");
  await expect
    .poll(card)
    .toMatch(/1 of 2 approved \(first\)[^]*Your approval is counted\. It needs 1 more\.$/);
  expect(await page.locator("form:focus-within").count()).toBe(1);

  const second = await inboxOf("second");
  expect(await second.card()).toContain("from customer · 1 of 2 approved (first)");
  await second.button("Approve").click();
  await expect.poll(second.card).toMatch(/Approved by first and second\.$/);
  await expect.poll(card).toMatch(/Approved by first and second\.$/);
  expect((await card()) + (await second.card())).not.toContain("of 2");
  await expect.poll(() => paid).toEqual([{ to: "shop", amount: 50 }]);
});

test.for([
  [{ approved: false }, /You approved, but somebody else declined\.$/],
  [
    { approved: true, editedArgs: { to: "shop", amount: 5 } },
    /You approved this version\. It has been edited since\.$/,
  ],
] as const)("a counted approval is overtaken by %j", async ([payload, outcome]) => {
  const { button, card, answerAs } = await waiting(2);
  await button("Approve").click();
  await expect.poll(card).toContain("It needs 1 more");
  await answerAs("second", payload);
  await expect.poll(card).toMatch(outcome);
  expect(await card()).not.toContain("of 2");
});

test("an approver's own edit stands until somebody edits it again", async () => {
  const { button, field, card, answerAs } = await waiting(2);
  await field("Amount").fill("30");
  await button("Approve").click();
  await expect.poll(card).toMatch(/1 of 2 approved[^]*You approved it with edits\. It needs 1 more\.$/);
  await answerAs("second", { approved: true, editedArgs: { to: "shop", amount: 5 } });
  await answerAs("third", { approved: true });
  await expect.poll(card).toMatch(/You approved this version\. It has been edited since\.$/);
});

test("a card that somebody else has answered drops the edits that were not used", async () => {
  const { field, card, answerAs } = await waiting(1);
  await field("Amount").fill("10");
  await answerAs("second", { approved: true });
  await expect.poll(card).toContain("No longer open");
  expect(await field("Amount").inputValue()).toBe("50");
});

test("an answer whose reply is lost is found to have arrived", async () => {
  const { page, button, field, card, alerts, paid } = await waiting(1);
  await field("Amount").fill("10");
  await page.route(/\/-\/inbox\//, async (route) => {
    if (route.request().method() === "POST") await route.fetch();
    await route.abort();
  });
  await button("Approve").click();
  await expect.poll(alerts).toEqual([expect.stringContaining("not known yet whether your answer arrived")]);
  await page.unrouteAll();
  await expect.poll(card).toMatch(/Approved by first\.$/);
  expect([await alerts(), await field("Amount").inputValue()]).toEqual([[], "10"]);
  await expect.poll(() => paid).toEqual([{ to: "shop", amount: 10 }]);
});

test("an answer that hangs says so, is given up, and can be sent again", async () => {
  const { page, button, card, alerts, skip, paid } = await waiting(1);
  const hung = gate();
  await page.route(isAnswer, () => void hung.pass(), { times: 1 });
  await button("Approve").click();
  await hung.reached;
  await expect.poll(card).toContain("Sending");
  await skip(20_000);
  await expect.poll(alerts).toEqual(["Your answer has not arrived. Send it again."]);
  await button("Approve").click();
  await expect.poll(() => paid).toHaveLength(1);
});

test("a list that cannot be read any more says so", async () => {
  const { page, alerts, ask, button } = await waiting(1);
  await page.route(/\/-\/inbox$/, (route) => route.fulfill({ status: 502 }));
  await ask();
  await expect.poll(alerts).toEqual([expect.stringContaining("may be out of date")]);
  await page.unrouteAll();
  await expect.poll(() => button("Approve").count()).toBe(2);
  await expect.poll(alerts).toEqual([]);
});
