import { createApi, createClient } from "@waystate/client";
import { workflow } from "@waystate/core";
import { expect, test } from "vitest";
import { createMachine } from "xstate";
import { gate } from "../support/gate.js";
import { payment } from "../support/payment.js";
import { as, open, serveStudio } from "./studio-page.js";

const THREAD = { workflow: "flow", threadId: "original" };

async function atItsApproval(options?: Parameters<typeof payment>[0]) {
  const { flow, paid } = payment(options);
  const served = await serveStudio(flow);
  const start = () => createClient({ url: served.url, threadId: THREAD.threadId }).send("Pay the shop");
  await start();
  const studio = await open(`${served.home}#/flow/original`, { clock: true });
  await expect.poll(studio.lit).toEqual(["reviewing"]);
  return { ...studio, served, paid, start, api: createApi({ url: served.base }) };
}

test("a double click makes one fork, which says what it is a fork of", async () => {
  const { page, button, api, status } = await atItsApproval();
  await button("Fork from here").evaluate((fork: HTMLElement) => [fork.click(), fork.click()]);
  await expect.poll(status).toBe("parked");
  // A slower second half lands on the fork's own button.
  await button("Fork from here").dispatchEvent("click", { detail: 2 });
  await page.reload();
  await page.getByText("A fork of").getByRole("link", { name: "original" }).click();
  await expect.poll(status).toBe("waiting");
  expect((await api.threads.list(THREAD)).items).toHaveLength(2);
  expect(await page.getByText("A fork of").count()).toBe(0);
});

test("a fork whose reply is lost is not made twice", async () => {
  const { page, button, api, status, alerts } = await atItsApproval();
  await page.route(/\/fork$/, (route) => route.fetch().then(() => route.abort()));
  await page.route(/\/history\?limit=1$/, (route) => route.abort());
  await button("Fork from here").click();
  await expect.poll(alerts).toEqual([expect.stringContaining("could not be reached")]);
  await page.unrouteAll();
  await button("Fork from here").click();
  await expect.poll(status).toBe("parked");
  expect((await api.threads.list(THREAD)).items).toHaveLength(2);
});

test("an approval whose reply is lost shows as given", async () => {
  const { page, button, served, status, answered, log, paid } = await atItsApproval();
  await page.route(served.url, (route) => route.fetch().then(() => route.abort()), { times: 1 });
  await button("Approve").click();
  await expect.poll(status).toBe("finished");
  await expect.poll(answered).toEqual([expect.stringContaining("Approved by customer")]);
  await expect.poll(() => log.locator(".banner").allInnerTexts()).toEqual([]);
  expect(paid).toHaveLength(1);
});

test("an approval that never arrived keeps its edits, and says so when the server is back", async () => {
  const { page, button, field, served, skip, alerts, log, paid } = await atItsApproval();
  await page.route(served.url, (route) => route.abort());
  await field("Amount").fill("10");
  await button("Approve").click();
  await log.getByText("Sending").waitFor();
  await expect
    .poll(() => skip().then(alerts))
    .toContain("The server could not be reached. Check your connection.");
  await page.unrouteAll();
  await log.getByText("Your answer has not arrived").waitFor();
  await button("Approve").click();
  await expect.poll(() => paid).toEqual([{ to: "shop", amount: 10 }]);
});

test("the owner of a case is offered no fork, delete or stop", async () => {
  const bank = gate();
  const { page, button, served, status } = await atItsApproval({
    approvers: { roles: ["finance"] },
    bank: bank.pass,
  });
  const offers = () => page.getByRole("button", { name: /^(Fork|Delete|Stop)/ }).count();
  await Promise.all([page.waitForResponse(/\/allowed$/), page.reload()]);
  await button("Withdraw").waitFor();
  expect(await offers()).toBe(0);

  const { inbox } = createApi({ url: served.base, headers: as("approver", "finance").extraHTTPHeaders });
  await inbox.answer((await inbox.list()).items[0]!.id, { payload: { approved: true } });
  await expect.poll(status).toBe("running");
  await expect.poll(offers).toBe(0);
  bank.open();
});

test("a fork that would repeat an effect is offered only to an operator", async () => {
  const { page, button, status, alerts } = await atItsApproval();
  await button("Approve").click();
  await expect.poll(status).toBe("finished");
  await page.getByRole("slider").press("Home");
  await button("Fork from here").click();
  await expect.poll(alerts).toEqual([expect.stringContaining("Only an operator")]);
  expect(await button("Fork anyway").count()).toBe(0);
});

test.for([false, true])(
  "a thread that is deleted elsewhere closes (its id used again: %s)",
  async (reused) => {
    const { page, button, api, start, status } = await atItsApproval();
    await api.threads.delete(THREAD);
    if (reused) await start();
    await page.getByText("This thread has been deleted").waitFor();
    expect([await button("Approve").count(), await status()]).toEqual([0, ""]);
  },
);

test("a thread that no longer fits its workflow shows its messages and why", async () => {
  const { page, served, log, alerts, button } = await atItsApproval();
  await served.restart(
    workflow(createMachine({ initial: "other", states: { other: {} } }), { name: "flow" }),
  );
  await page.reload();
  await expect
    .poll(alerts)
    .toEqual([expect.stringMatching(/^This thread cannot go on, because its workflow has changed\./)]);
  expect(await log.innerText()).not.toContain("migrate(stored)");
  await page.getByText("For the developer").click();
  expect(await log.innerText()).toMatch(/reviewing[^]*migrate\(stored\)/);
  expect(await log.innerText()).toContain("Pay the shop");

  await served.restart();
  await button("Approve").waitFor();
  await expect.poll(alerts).toEqual([]);
});

test("a thread that fails to load at a reload is read again", async () => {
  const { page, button, alerts } = await atItsApproval();
  await page.route(/\/threads\/original$/, (route) => route.fulfill({ status: 500 }));
  await page.reload();
  await expect.poll(alerts).toEqual([expect.stringContaining("HTTP 500")]);
  await page.unrouteAll();
  await button("Approve").waitFor();
  await expect.poll(alerts).toEqual([]);
});
