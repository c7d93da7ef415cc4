import { expect, test, vi } from "vitest";
import { gate } from "../support/gate.js";
import { payment } from "../support/payment.js";
import { expectAccessible } from "./accessibility.js";
import { serveOrders } from "./orders.js";
import { as, open, PHONE } from "./studio-page.js";

const STAFF = { user: "staff", privilege: "operator" } as const;

async function operate(url: string, options: Parameters<typeof open>[1] = {}) {
  const studio = await open(url, { ...as("staff", "operator"), ...options });
  const rows = studio.page.locator(".thread-rows tbody");
  return {
    ...studio,
    /** The orders that are listed, by their numbers. */
    listed: async () =>
      (await rows.locator("th > a").allInnerTexts()).map((text) => text.split(" ").at(-1)).join(),
    row: (order: number) =>
      rows.filter({ has: studio.page.getByText(`Payment of order ${order}`, { exact: true }) }),
    filters: studio.page.getByRole("search"),
    dialog: studio.page.getByRole("dialog"),
  };
}

const failing = (...orders: string[]) =>
  vi.fn((order: string) => {
    if (orders.includes(order)) throw new Error("down");
  });

test("an operator who is told that the payment of order 7 is stuck finds it and releases it", async () => {
  const bank = failing("7", "70");
  const { home, place } = await serveOrders({ bank });
  for (const order of [7, 70, 71]) await place(order, { user: `customer-of-${order}` });
  const { page, listed, row, dialog, status, lit } = await operate(home);
  await page.getByRole("link", { name: "All threads" }).click();
  await expect.poll(listed).toBe("70,7,71");
  await page.getByRole("searchbox", { name: "Search" }).fill("payment of order 7");
  await expect.poll(listed).toBe("7");
  expect(await row(7).innerText()).toMatch(
    /order\s+7\s+amount\s+50\s+held\s+paying\s+customer-of-7\s[^]*A step ended in an error/,
  );
  await row(7).getByRole("button", { name: "Release" }).waitFor();
  await expectAccessible(page);

  await row(7).getByRole("button", { name: "Release" }).click();
  await dialog.getByText("Run the step again").click();
  await expectAccessible(page);
  bank.mockReset().mockImplementation(() => {});
  await dialog.getByRole("button", { name: "Release" }).click();
  await row(7).getByText("finished").waitFor();
  expect(bank.mock.calls).toEqual([["7"]]);

  await page.getByRole("status").filter({ hasText: "was released" }).getByRole("link").click();
  await expect.poll(status).toBe("finished");
  await expect.poll(lit).toEqual(["paid"]);
});

test("a failed thread is tried again, and another is terminated with a reason", async () => {
  const stock = failing("1");
  // Its own tries would race with the operator's.
  const clock = { now: Date.now, at: () => () => {}, sleep: async () => {} };
  const { home, place, engine } = await serveOrders({ stock, bank: failing("2"), clock });
  for (const order of [2, 1]) await place(order);
  await place(3, { reviewed: true });
  const { page, listed, row, dialog, button, field } = await operate(`${home}#/-/threads`);
  await expect.poll(listed).toBe("2,1,3");
  await row(1).getByRole("button", { name: "Try again" }).waitFor();
  stock.mockImplementation(() => {});
  await button("Try again").click();
  await row(1).getByText("finished").waitFor();

  await button("Terminate Payment of order 3").click();
  await button("Terminate").click();
  await dialog.getByText("Give a reason").waitFor();
  await expectAccessible(page, ["phone"]);
  await field("Reason").fill("A duplicate");
  await button("Terminate").click();
  await row(3).getByText("finished").waitFor();
  const thread = { workflow: "order", identity: STAFF, user: "customer" };
  expect((await engine.threads.audit({ ...thread, threadId: "t3" })).items.at(-1)).toMatchObject({
    action: "terminate",
    by: "staff",
    reason: "A duplicate",
  });

  await button("Release…").click();
  await dialog.getByText("Run the step again").waitFor();
  await engine.threads.terminate({ ...thread, threadId: "t2", reason: "A colleague was quicker" });
  await dialog.getByText("This thread is now finished").waitFor();
});

test("an owner sees only their own threads, and is offered only what they may do", async () => {
  const { home, place } = await serveOrders({ bank: failing("1", "2") });
  await place(1, { user: "owner" });
  await place(2);
  const { page, listed, row } = await operate(`${home}#/-/queues`, as("owner"));
  await page.getByText("The queues are for operators").waitFor();
  await page.locator(".sidebar").getByRole("link", { name: "held Payment of order 1" }).waitFor();
  const asked = page.waitForResponse(/t1\/allowed/);
  await page.getByRole("link", { name: "All threads" }).click();
  await (await asked).finished();
  await row(1).getByRole("link", { name: "Open" }).waitFor();
  expect([await listed(), await row(1).getByRole("button").count()]).toEqual(["1", 0]);
  await page.getByRole("link", { name: "Dashboard" }).click();
  await page.getByText("Dashboard of your own threads").waitFor();
  await page.getByRole("link", { name: /^paying: 1 thread/ }).waitFor();
});

test("the filters are kept in the address, and a long list has pages", async () => {
  const { home, place, engine } = await serveOrders({ workflows: [payment().flow] });
  for (let order = 1; order <= 52; order++)
    await place(order, {
      amount: order * 10,
      reviewed: order % 2 === 0,
      user: order > 48 ? "a&b =#?" : "customer",
    });
  await engine.start({ workflow: "flow", identity: { user: "customer" }, threadId: "other", message: "Pay" });
  const { page, listed, filters, button, alerts } = await operate(`${home}#/-/threads`);
  await expect.poll(listed).toMatch(/^other,52,.*,4$/);
  await button("Show more").click();
  await expect.poll(listed).toMatch(/,4,3,2,1$/);

  await filters.getByLabel("Workflow").selectOption("order");
  await filters.getByLabel("Owner").fill(" a&b =#? ");
  await expect.poll(listed).toBe("52,51,50,49");
  await filters.getByLabel("State").selectOption("checks.by.hand");
  await expect.poll(listed).toBe("52,50");
  async function add(name: string, comparison: string, value: string) {
    await filters.getByLabel("Field", { exact: true }).fill(name);
    await filters.getByLabel("Comparison").selectOption(comparison);
    await filters.getByLabel("Value").fill(value);
    await button("Add").click();
  }
  await add("amount", "≥", "5,10");
  await expect.poll(alerts).toEqual([expect.stringContaining("This field is a number")]);
  await add("Amount", "≥", "510");
  await expect.poll(listed).toBe("52");
  await page.reload();
  await expect.poll(listed).toBe("52");
  expect(await filters.getByLabel("Owner").inputValue()).toBe("a&b =#?");
  await expectAccessible(page);
  await button("Remove amount ≥ 510").click();
  await add("order", "=", "50");
  await expect.poll(listed).toBe("50");
  await filters.getByLabel("Status").selectOption("held");
  await page.getByText("No thread matches").waitFor();
  await page.goBack();
  await expect.poll(listed).toBe("50");

  await page.goto(`${home}/#/-/threads?workflow=order&where={"amount":`);
  await page.getByText("This address cannot be read").waitFor();
  await page.goto(`${home}/#/-/threads?workflow=order&state=gone`);
  await expect.poll(alerts).toEqual([expect.stringContaining('has no state "gone"')]);
  await page.getByRole("link", { name: "Clear the filters" }).click();
  await expect.poll(listed).toMatch(/^other,52/);
});

test("the dashboard counts the threads in each state as they come, and lists them by mouse, keyboard or touch", async () => {
  const { home, place } = await serveOrders({ bank: failing("4") });
  for (const order of [1, 2]) await place(order, { reviewed: true, user: `customer-${order}` });
  await place(3);
  const { page, listed, skip } = await operate(`${home}#/-/dashboard?workflow=order`, { clock: true });
  const counts = () =>
    page.locator(".state-count").evaluateAll((links) => links.map((link) => link.textContent));
  await page.getByRole("link", { name: "paid: 1 thread" }).waitFor();
  await place(4);
  await page.getByRole("link", { name: "1 held" }).waitFor();
  await skip(3 * 3_600_000 + 60_000);
  await expect
    .poll(counts)
    .toEqual([
      "checks: 2 threads2, the oldest for3 h",
      "checks.by.hand: 2 threads2, the oldest for3 h",
      "paying: 1 thread1, the oldest for3 h",
      "paid: 1 thread1",
    ]);
  await expectAccessible(page);

  await page.getByRole("link", { name: /^checks\.by\.hand: 2/ }).click();
  await expect.poll(listed).toBe("2,1");
  await page.getByRole("link", { name: /^paying: 1/ }).press("Enter");
  await expect.poll(listed).toBe("4");
  await expect.poll(() => page.locator(":focus").allInnerTexts()).toEqual(["Threads in paying"]);
  await page.getByRole("button", { name: "Release" }).waitFor();
  await expectAccessible(page);

  const phone = await operate(`${home}#/-/dashboard?workflow=order`, PHONE);
  await phone.page.getByRole("link", { name: "paid: 1 thread" }).tap();
  await expect.poll(phone.listed).toBe("3");
  await phone.page.getByRole("link", { name: "All states" }).tap();
  await phone.page
    .getByRole("table", { name: "States" })
    .getByRole("link", { name: "checks", exact: true })
    .tap();
  await expect.poll(phone.listed).toBe("2,1");
  expect(await phone.page.evaluate(() => document.documentElement.scrollWidth)).toBe(375);
});

test("a queue shows what runs and waits in it, until that has run", async () => {
  const slow = gate();
  const { home, place } = await serveOrders({
    bank: () => slow.pass(),
    queues: { bank: { concurrency: 1 } },
  });
  const { page } = await operate(home);
  await page.getByRole("link", { name: "Queues" }).click();
  const queue = () => page.getByRole("article", { name: "bank" }).innerText();
  await expect.poll(queue).toMatch(/At most 1 at once\s+Running\s+0\s+Waiting\s+0/);
  await place(1);
  await slow.reached;
  await place(2);
  await expect.poll(queue).toMatch(/Running\s+1\s+Waiting\s+1[^]*t2\s+order\s+pay\s+customer/);
  expect(await page.getByRole("link", { name: "t2" }).getAttribute("href")).toBe("#/order/t2?user=customer");
  await expectAccessible(page);
  slow.open();
  await expect.poll(queue).toMatch(/Running\s+0\s+Waiting\s+0$/);
});

test("a schedule shows its next run, and links to the thread of its last", async () => {
  const schedule = { workflow: "order", identity: { user: "clock" }, input: { order: "9", amount: 1 } };
  const { home } = await serveOrders({
    schedules: [
      { ...schedule, name: "often", cron: "* * * * * *" },
      { ...schedule, name: "leap day", cron: "0 12 29 2 *" },
    ],
  });
  const { page, lit } = await operate(`${home}#/-/schedules`, { timezoneId: "UTC" });
  await expect
    .poll(() => page.getByRole("article", { name: "leap day" }).innerText())
    .toMatch(/Last run\s+None yet\s+Next run\s+Feb 29, \d{4}, 12:00/);
  const last = page.getByRole("article", { name: "often" }).getByRole("definition").getByRole("link");
  await last.waitFor();
  await expectAccessible(page);
  await last.click();
  await expect.poll(lit).toEqual(["paid"]);
});

test("an idle page holds one stream and asks nothing", async () => {
  const { home, place, server } = await serveOrders();
  await place(1, { reviewed: true, user: "staff" });
  const asked: string[] = [];
  server.prependListener("request", ({ url = "" }) => url.startsWith("/agents") && asked.push(url));
  const { page, listed, skip } = await operate(`${home}#/-/threads`, {
    ...as("staff", "operator,finance"),
    clock: true,
  });
  await expect.poll(listed).toBe("1");
  // Each skip ends any rest of a list, so the reads that were owed are made. From then on there are none.
  async function askedIn(ms: number) {
    const before = asked.length;
    await skip(ms);
    await page.evaluate(() => fetch("studio.json").then(() => {}));
    return asked.length - before;
  }
  await expect.poll(() => askedIn(5000)).toBe(0);
  expect(asked.filter((url) => url.endsWith("/watch"))).toEqual(["/agents/-/threads/watch"]);
});
