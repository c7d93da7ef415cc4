import { expect, test } from "vitest";
import { openDesk, pausedDesk, QUESTION, shows } from "./desk-page.js";
import { startServers, startWithClock } from "./servers.js";

const EDITED = "Approved $10.00, changed from $129.00";

test("an edit outlasts Enter, a cut network and a reload, and its card stays in the conversation", async () => {
  const servers = await startServers();
  const desk = await pausedDesk(servers.url);
  await desk.amount.fill("10");
  await desk.amount.press("Enter");
  await shows(desk.card, "Approve pays $10.00, not $129.00.");

  await desk.offline(true);
  await desk.press("Approve");
  await shows(desk.answers, "Your approval of $10.00 may or may not have arrived.");
  await shows(desk.trouble, "lost touch with the refund desk");
  await shows(desk.progress, "Not known");
  await desk.offline(false);
  await desk.press("Reconnect");
  await shows(desk.card, "Your approval of $10.00 has not been taken.");
  await expect
    .poll(async () => [await desk.amount.inputValue(), await desk.focused()])
    .toEqual(["10", "MAIN"]);
  await desk.page.reload();
  await expect.poll(() => desk.amount.inputValue()).toBe("10");
  expect(servers.payments()).toEqual([]);

  await desk.page.getByRole("button", { name: "Approve" }).press("Enter");
  await shows(desk.chat, "Your refund is on its way");
  await shows(desk.answers, EDITED);
  await expect.poll(() => desk.focused()).toBe("MAIN");
  expect(servers.payments()).toMatchObject([{ cents: 1000 }]);

  const other = await openDesk(desk.page.url());
  await expect
    .poll(() => other.chat.innerText())
    .toMatch(
      /asked a reviewer.+Reviewer: refund \$129.00.+Approved \$10.00, changed from \$129.00.+Paid \$10.00/s,
    );
});

test("an answer whose reply is lost is in doubt, until the page finds that it was taken", async () => {
  const servers = await startServers();
  const desk = await pausedDesk(servers.url);
  await desk.amount.fill("10");
  await desk.loseNextReply();
  await desk.page.route(/\/api\/threads\//, (route) => route.abort());
  await desk.press("Approve");
  await shows(desk.answers, "may or may not have arrived");
  await expect.poll(servers.payments).toMatchObject([{ cents: 1000 }]);

  await desk.page.unroute(/\/api\/threads\//);
  await desk.press("Reconnect");
  await shows(desk.progress, "Payment 1");
  await desk.idle();
  await expect.poll(() => desk.answers.getByRole("status").allInnerTexts()).toEqual([EDITED]);
  expect(await desk.page.locator("main").innerText()).not.toMatch(/taken|elsewhere/);
});

test("an answer given while Waystate is down is still shown after a reload, and can be given again", async () => {
  const servers = await startServers();
  const desk = await pausedDesk(servers.url);
  await servers.restartWaystate(async () => {
    await desk.press("Decline");
    await desk.trouble.waitFor();
    await desk.page.reload();
    await shows(desk.answers, "Your answer to decline may or may not have arrived.");
    await shows(desk.trouble, "lost touch with the refund desk");
  });
  await desk.press("Reconnect");
  await shows(desk.card, "Your answer to decline has not been taken.");
  await desk.press("Approve");
  await shows(desk.chat, "Your refund is on its way");
  await desk.send("Thanks");
  await shows(desk.chat, "You are welcome.");
  await expect.poll(() => desk.trouble.count()).toBe(0);
  expect(servers.payments()).toMatchObject([{ cents: 12_900 }]);
});

test("other tabs learn of an answer, and say that their own answer or edit was not taken", async () => {
  const servers = await startServers();
  const first = await pausedDesk(servers.url);
  const [late, idle] = [await openDesk(first.page.url()), await openDesk(first.page.url())];
  await shows(late.card, QUESTION);
  await late.goStale();
  await idle.amount.fill("20");
  await first.press("Approve");
  await shows(first.chat, "Your refund is on its way");
  await first.idle();

  await shows(idle.answers, "Approved $129.00 This was answered elsewhere, without the “20”");
  await late.press("Decline");
  await shows(late.chat, "Your answer to decline was not taken: another answer came first.");
  await late.idle();
  await expect.poll(async () => [await late.card.count(), await late.trouble.count()]).toEqual([0, 0]);
  await late.send("Thanks");
  await shows(late.chat, "You are welcome.");
  expect(servers.payments()).toMatchObject([{ cents: 12_900 }]);
});

test("an answer that hangs past its deadline is not taken, and the supervisor's card has the edit", async () => {
  const { url, clock, ledger, api } = await startWithClock();
  const desk = await pausedDesk(url);
  await desk.page.clock.install();
  await desk.page.route(/\/run$/, () => {}, { times: 1 });
  await desk.amount.fill("10");
  await Promise.all([desk.page.waitForRequest(/\/run$/), desk.press("Approve")]);
  await shows(desk.answers, "Your approval of $10.00 is not confirmed yet");
  await clock.advance(86_400_000);
  await desk.page.clock.fastForward(15_000);
  await shows(desk.trouble, "Nothing has come from the refund desk");

  await desk.press("Reconnect");
  await shows(desk.card, "Supervisor");
  await shows(desk.answers, "Your approval of $10.00 was not taken, and this question has closed.");
  await expect.poll(async () => [await desk.amount.inputValue(), ledger.payments()]).toEqual(["10", []]);

  await api.threads.delete({ workflow: "refund", threadId: desk.threadId() });
  await shows(desk.trouble, "This request has been deleted.");
  await expect.poll(() => desk.card.count()).toBe(0);
});
