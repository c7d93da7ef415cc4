import { join } from "node:path";
import Database from "better-sqlite3";
import { expect, test } from "vitest";
import { open, PHONE, startExamples } from "./studio-page.js";

const REQUEST = "Order A-1001 arrived broken. Please refund it.";

function payments(dir: string) {
  const ledger = new Database(join(dir, "ledger.db"), { readonly: true });
  const rows = ledger.prepare("SELECT order_id, cents FROM payments").all();
  ledger.close();
  return rows;
}

test("send, watch the states light up, reload at the pause, edit, approve, scrub back and fork", async () => {
  const { home, dir } = await startExamples();
  const { page, send, lit, status, field, button, log, alerts, tab } = await open(home);

  const seen = await page.locator(".chart-sheet").evaluateHandle((sheet) => {
    const states = new Set<string | null>();
    new MutationObserver(() => {
      for (const state of sheet.querySelectorAll(".state.leaf[aria-current]")) states.add(state.ariaLabel);
    }).observe(sheet, { subtree: true, attributeFilter: ["aria-current"] });
    return states;
  });
  await send(REQUEST);
  await expect.poll(lit).toEqual(["reviewing"]);
  expect((await seen.evaluate((states) => [...states])).slice(0, 3)).toEqual([
    "triaging",
    "checking.policy.running",
    "checking.fraud.running",
  ]);

  await expect.poll(status).toBe("waiting");
  const [address, transcript] = [page.url(), await log.innerText()];
  expect(transcript).toMatch(/triage\s+findOrder/);
  await page.reload();
  await expect.poll(() => log.innerText()).toBe(transcript);
  await expect.poll(lit).toEqual(["reviewing"]);

  const timeline = page.getByRole("slider", { name: "Timeline" });
  const pause = await timeline.inputValue();

  await field("Amount").fill("500");
  await button("Approve").click();
  await expect.poll(alerts).toEqual(["More than the order's total"]);
  expect(await field("Amount").getAttribute("aria-invalid")).toBe("true");
  expect(await field("Amount").inputValue()).toBe("500");
  expect(payments(dir)).toEqual([]);

  await field("Amount").fill("99,50");
  await page.getByText("Was 129").waitFor();
  await button("Approve").click();
  await expect.poll(lit).toEqual(["paid"]);
  await expect.poll(status).toBe("waiting");
  expect(await log.innerText()).toContain("Paid $99.50 for order A-1001");
  expect(payments(dir)).toEqual([{ order_id: "A-1001", cents: 9950 }]);

  await tab("State");
  const state = page.getByRole("region", { name: "Published state" });
  expect(await state.innerText()).toContain("99.5");
  await timeline.fill(pause);
  await expect.poll(lit).toEqual(["reviewing"]);
  await expect.poll(() => state.innerText()).toMatch(/amount\s+129/);
  await tab("Conversation");
  expect(await log.innerText()).not.toContain("Paid");

  await timeline.press("Home");
  await expect.poll(lit).toEqual(["triaging"]);

  // The payment was made after this point, so the fork has to be confirmed.
  await button("Fork from here").click();
  await button("Fork anyway").click();
  await expect.poll(() => page.url()).not.toBe(address);
  await expect.poll(status).toBe("parked");
  await button("Continue").click();
  await expect.poll(lit).toEqual(["clarifying"]);
  await expect.poll(() => log.innerText()).toContain("has already had its one refund, of $99.50");
  expect(payments(dir)).toHaveLength(1);

  await page.locator(`.threads a[href="${new URL(address).hash}"]`).click();
  await expect.poll(lit).toEqual(["paid"]);
});

test("the second of two approved requests for one order is told of the first refund", async () => {
  const { home, dir } = await startExamples();
  const [first, second] = [await open(home), await open(home)];
  for (const { send, status } of [first, second]) {
    await send(REQUEST);
    await expect.poll(status).toBe("waiting");
  }
  await first.button("Approve").click();
  await expect.poll(first.lit).toEqual(["paid"]);
  await second.button("Approve").click();
  await expect.poll(second.lit).toEqual(["duplicate"]);
  await expect.poll(second.status).toBe("finished");
  expect(await second.log.innerText()).toContain("has already had its one refund, of $129.00");
  expect(payments(dir)).toHaveLength(1);
});

test("an approver on a phone answers from the inbox, and the requester's page follows", async () => {
  const { home, dir } = await startExamples();
  const requester = await open(home);
  await requester.send(REQUEST);
  await expect.poll(requester.status).toBe("waiting");

  const { page, button, field } = await open(home, PHONE);
  await button("Menu").tap();
  await page.getByRole("link", { name: "Inbox" }).tap();
  await field("Amount").fill("20");
  const approve = (await button("Approve").boundingBox())!;
  expect(approve.x + approve.width).toBeLessThan(PHONE.viewport.width);
  expect(approve.height).toBeGreaterThanOrEqual(44);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(PHONE.viewport.width);
  await button("Approve").tap();
  await page.getByText("Approved by local.").waitFor();

  await expect.poll(requester.lit).toEqual(["paid"]);
  await expect.poll(() => requester.button("Approve").count()).toBe(0);
  expect(payments(dir)).toEqual([{ order_id: "A-1001", cents: 2000 }]);
});
