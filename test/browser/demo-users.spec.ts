import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import { open, startExamples } from "./studio-page.js";

test("four windows of one browser are four people, who pass a quorum and release a payment", async () => {
  const { home, base } = await startExamples();
  const foreign = { authorization: "Bearer demo-operator", origin: "http://localhost:1" };
  expect((await fetch(base, { headers: foreign })).status).toBe(401);
  const owner = await open(`${home}#/invoice`);
  async function become(user: string, { page }: { page: Page }) {
    await Promise.all([
      page.waitForEvent("load"),
      page.getByLabel("Acting as").selectOption({ label: user }),
    ]);
  }
  async function windowOf(user: string, hash: string) {
    const opened = await owner.another(home + hash);
    await become(user, opened);
    return opened;
  }
  await become("owner", owner);
  const approvers = [await windowOf("approver-1", "#/-/inbox"), await windowOf("approver-2", "#/-/inbox")];
  const operator = await windowOf("operator", "#/-/threads");

  await owner.send("Acme Supplies, invoice A-7, total $7,500.00");
  await owner.page.locator(".threads").getByText("Acme Supplies A-7").waitFor();
  for (const { button, page } of approvers) {
    await operator.page.getByRole("row").filter({ hasText: "approving" }).waitFor();
    await button("Approve").click();
    await page.getByText(/Your approval is counted|Approved by/).waitFor();
  }
  await owner.log.getByText("The invoice is paid").waitFor();

  await owner.page.getByRole("link", { name: "New thread" }).click();
  await owner.send("City Power, invoice K-8, total $404.00");
  await approvers[0]!.button("Approve").click();
  await operator.button("Release…").click();
  await operator.page.getByText("Run the step again").click();
  await operator.button("Release").click();
  await owner.log.getByText("The bank's receipt is T-2.").waitFor();
  await operator.page.getByRole("link", { name: "City Power K-8" }).first().click();
  await operator.tab("Story");
  await operator.page
    .getByText("pay-invoice had not happened, so it was safe to try again.")
    .last()
    .waitFor();

  for (const [link, name] of [
    ["Queues", "bank"],
    ["Schedules", "close"],
  ] as const) {
    await operator.page.getByRole("link", { name: link }).click();
    await operator.page.getByRole("article", { name }).waitFor();
  }
  expect(await owner.page.getByRole("link", { name: "Queues" }).count()).toBe(0);
});

test("four windows that each show a thread leave the browser a connection for their requests", async () => {
  const { home } = await startExamples();
  const first = await open(`${home}#/invoice`);
  await first.send("Acme Supplies, invoice A-7, total $1,250.00");
  await first.button("Approve").waitFor();
  const windows = [first];
  for (let more = 0; more < 3; more++) {
    const opened = await first.another(first.page.url());
    await opened.button("Approve").waitFor();
    windows.push({ ...first, ...opened });
  }
  await first.button("Approve").click();
  for (const { status } of windows) await expect.poll(status).toBe("finished");
});
