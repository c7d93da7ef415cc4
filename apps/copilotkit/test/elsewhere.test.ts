// What happens to a thread while its page sends nothing, and what reaches it through another process.

import { expect, test } from "vitest";
import { expiringDesk } from "../../../test/support/expiring-desk.js";
import { mockOpenAI } from "../../../test/support/refund-desk.js";
import { openDesk, pausedDesk, QUESTION, REQUEST, shows } from "./desk-page.js";
import { startServers, startWithClock } from "./servers.js";

const DAY = 86_400_000;

test("a timer and another person's answer show with no reload, and a page that waits asks nothing", async () => {
  const { url, clock, ledger, api } = await startWithClock();
  const desk = await openDesk(url, { clock: true });
  await desk.send(REQUEST);
  await shows(desk.card, QUESTION);
  await desk.idle();
  const requests: string[] = [];
  desk.page.on("request", (request) => requests.push(new URL(request.url()).pathname));
  // Late news of the run may still cause a read. A page that polled would never have a quiet half minute.
  await expect
    .poll(async () => {
      await desk.page.clock.runFor(30_000);
      await Promise.all([desk.page.waitForRequest(/marker$/), desk.page.evaluate("fetch('/marker')")]);
      return requests.splice(0);
    })
    .toEqual(["/marker"]);

  await clock.advance(DAY);
  await shows(desk.card, "Supervisor");
  const { id } = (await api.inbox.list()).items[0]!;
  await api.inbox.answer(id, { payload: { approved: true } });
  await shows(desk.chat, "Your refund is on its way");
  await shows(desk.answers, "Approved $129.00");
  await expect.poll(async () => [await desk.card.count(), ledger.payments().length]).toEqual([0, 1]);
  expect(requests).not.toContain("/");
});

test.for(["hears of it", "does not hear of it"])(
  "an approval expires, the page %s, and the chat goes on",
  async (how) => {
    const { url, clock } = await startWithClock(expiringDesk(QUESTION, DAY));
    const desk = await pausedDesk(url);
    if (how !== "hears of it") await desk.goStale();
    await clock.advance(DAY);
    await desk.page.clock.setFixedTime(clock.now() + DAY);
    if (how !== "hears of it") {
      await desk.press("Approve");
      await shows(desk.answers, "was not taken, and this question has closed.");
    }
    await shows(desk.chat, "Nobody answered in time.");
    await desk.send("Hello?");
    await shows(desk.chat, "I am still here.");
    await expect.poll(async () => [await desk.card.count(), await desk.trouble.count()]).toEqual([0, 0]);
  },
);

test("Stop works when it reaches another process than the run did, also after a reload", async () => {
  const { mock, env } = await mockOpenAI();
  // Longer than any test may run.
  const endless = { content: `Once upon a time${", and then".repeat(5000)}` };
  mock.prependFixture({ match: { userMessage: "a story" }, response: endless, latency: 200 });
  const servers = await startServers(env);
  const [replica, desk] = await Promise.all([servers.replica(), pausedDesk(servers.url)]);
  const stops: unknown[] = [];
  await desk.page.route(/\/stop\//, async (route) => {
    const response = await route.fetch({
      url: new URL(new URL(route.request().url()).pathname, replica).href,
    });
    const { stopped } = await response.json();
    await route.fulfill({ response });
    stops.push(stopped);
  });
  await desk.press("Approve");
  await shows(desk.chat, "It will arrive");

  for (const count of [1, 2]) {
    await desk.send("Tell me a story");
    await expect.poll(async () => (await desk.chat.innerText()).split("Once upon").length - 1).toBe(count);
    if (count === 2) await desk.page.reload();
    await expect.poll(async () => (await desk.chat.innerText()).split("Once upon").length - 1).toBe(count);
    await desk.stop();
    await shows(desk.trouble, "Stopped.");
  }
  // The run's own stream can end before the other process has answered.
  await expect.poll(() => stops).toEqual([true, true]);
});
