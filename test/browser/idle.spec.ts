import { createApi, createClient } from "@waystate/client";
import { simulatedClock } from "@waystate/testing";
import { expect, test } from "vitest";
import { DAY, payment } from "../support/payment.js";
import { as, open, serveStudio } from "./studio-page.js";

test("an idle page sends no request, and still shows another person's answer and a timer", async () => {
  const clock = simulatedClock();
  const { home, url, base } = await serveStudio(
    payment({ approvers: { roles: ["finance"], count: 2 } }).flow,
    { clock },
  );
  await createClient({ url, threadId: "t" }).send("Pay");
  const { page, log, lit, answered } = await open(`${home}#/flow/t`, { clock: true });
  await log.getByText("0 of 2 approved").waitFor();

  const asked: string[] = [];
  page.on("request", (request) => asked.push(request.url()));
  /** What the page asks in 20 s of its own time. Its requests are reported in order, so the marker's is the last. */
  async function askedWhileIdle() {
    asked.length = 0;
    await page.clock.runFor(20_000);
    await Promise.all([page.waitForRequest(/marker/), page.evaluate(() => void fetch("marker"))]);
    return asked.filter((each) => !each.includes("marker"));
  }
  // The first look may still catch the end of the page's loading. One that polled would never pass.
  await expect.poll(askedWhileIdle).toEqual([]);

  const { inbox } = createApi({ url: base, headers: as("approver", "finance").extraHTTPHeaders });
  await inbox.answer((await inbox.list()).items[0]!.id, { payload: { approved: true } });
  await log.getByText("1 of 2 approved").waitFor();
  await expect.poll(answered).toEqual([expect.stringContaining("Approved by approver")]);
  await clock.advance(DAY);
  await expect.poll(lit).toEqual(["expired"]);
});
