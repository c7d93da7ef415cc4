import { readFile } from "node:fs/promises";
import { expect, test } from "vitest";
import { gate } from "../../../test/support/gate.js";
import { mockOpenAI, payments } from "../../../test/support/refund-desk.js";
import { tempDir } from "../../../test/support/temp-dir.js";
import { openDesk, pausedDesk, QUESTION, REQUEST, shows } from "./desk-page.js";
import { startApp, startServers } from "./servers.js";

test("approve: progress follows the state, one payment is made, and the page's tool saves a receipt", async () => {
  const dir = tempDir();
  // With no WAYSTATE_URL the app starts Waystate itself, as it does for a user.
  const app = await startApp({ DATA_DIR: dir });
  try {
    const desk = await openDesk(app.base);
    await desk.press("Broken headphones");
    await shows(desk.card, QUESTION);
    await shows(desk.progress, "Waiting for a reviewer");
    await shows(desk.progress, "$129.00");
    expect(payments(dir)).toEqual([]);

    await desk.press("Approve");
    await shows(desk.chat, "Your refund is on its way");
    await shows(desk.progress, "Payment 1");
    await expect.poll(() => desk.card.count()).toBe(0);

    const [download] = await Promise.all([
      desk.page.waitForEvent("download"),
      desk.send("A receipt, please"),
    ]);
    expect(await readFile(await download.path(), "utf8")).toBe(
      "Refund of $129.00\nOrder A-1001\nPayment 1\n",
    );
    await shows(desk.chat, "The receipt is in your downloads, as refund-A-1001.txt.");
    expect(payments(dir)).toMatchObject([{ cents: 12_900 }]);
    expect(app.stderr()).toBe("");
  } finally {
    await app.kill("SIGTERM");
  }
});

test("decline: nothing is paid, and a further message is answered", async () => {
  const servers = await startServers();
  const desk = await pausedDesk(servers.url);
  await desk.press("Decline");
  await shows(desk.chat, "This refund was not approved, and nothing was paid.");
  await shows(desk.progress, "Declined");
  await shows(desk.answers, "Declined");

  await desk.send("Please think again");
  await shows(desk.chat, "This conversation has ended.");
  await expect.poll(() => desk.card.count()).toBe(0);
  expect(servers.payments()).toEqual([]);
});

test("a second request for one order is told of the first refund, and pays nothing", async () => {
  const servers = await startServers();
  const [first, second] = [await pausedDesk(servers.url), await pausedDesk(servers.url)];
  await first.press("Approve");
  await shows(first.progress, "Payment 1");
  await second.press("Approve");
  await shows(second.chat, "has already had its one refund, of $129.00");
  await shows(second.progress, "Another request came first");

  await second.send("Thanks");
  await shows(second.chat, "This conversation has ended.");
  expect(servers.payments()).toMatchObject([{ cents: 12_900 }]);
});

test("an invalid email is refused at its field, and a good one survives a reload and reaches the agent", async () => {
  const desk = await openDesk((await startServers()).url);
  const save = async (email: string) => {
    await desk.idle();
    await desk.email.fill(email);
    await desk.press("Save");
  };
  const note = desk.page.locator("#email-note");
  await save("buyer");
  await expect.poll(() => note.innerText()).toBe("Not an email address");
  await expect
    .poll(async () => [await desk.email.inputValue(), await desk.focused()])
    .toEqual(["buyer", "BUTTON"]);
  await expect.poll(() => desk.trouble.count()).toBe(0);
  await save("buyer@example.com ");
  await desk.page.getByRole("button", { name: "Noted" }).waitFor();
  await desk.send(REQUEST);
  await desk.press("Approve");
  await shows(desk.chat, "Any news will go to buyer@example.com.");

  await desk.idle();
  await desk.offline(true);
  await save("other@example.com");
  await desk.trouble.waitFor();
  await expect.poll(() => note.innerText()).toBe("Not confirmed yet.");
  await desk.offline(false);
  await desk.page.reload();
  await desk.idle();
  await expect
    .poll(async () => [await desk.email.inputValue(), await note.innerText()])
    .toEqual(["other@example.com", "Not saved yet."]);
  await desk.press("Save");
  await desk.page.getByRole("button", { name: "Saved" }).waitFor();
  await desk.idle();
  await desk.page.reload();
  await expect.poll(() => desk.email.inputValue()).toBe("other@example.com");
  await desk.send("When will it arrive?");
  await shows(desk.chat, "Any news will go to other@example.com.");
});

test("Stop before the model has answered, and send again", async () => {
  const { mock, env } = await mockOpenAI();
  const model = gate();
  mock.prependFixture({
    match: { userMessage: "A-1003" },
    response: () => model.pass().then(() => ({ content: "Too late" })),
  });
  const servers = await startServers(env);
  const desk = await openDesk(servers.url);
  await desk.send("Refund A-1003");
  await model.reached;
  await shows(desk.progress, "Reading your request");
  await desk.stop();
  await shows(desk.progress, "Stopped");
  await shows(desk.trouble, "Continue");

  await desk.send(REQUEST);
  await shows(desk.card, QUESTION);
  model.open();
  await desk.press("Approve");
  await shows(desk.chat, "Paid $129.00");
  await expect.poll(() => desk.said()).toEqual(["Refund A-1003", REQUEST]);
  await expect.poll(() => desk.trouble.count()).toBe(0);
});

test.for(["stays open", "is reloaded"])("Stop in the middle of a reply, when the page %s", async (how) => {
  const { mock, env } = await mockOpenAI();
  // Longer than any test may run.
  const endless = { content: `Once upon a time${", and then".repeat(5000)}` };
  mock.prependFixture({ match: { userMessage: "a story" }, response: endless, latency: 200 });
  mock.prependFixture({ match: { userMessage: "Shorter" }, response: { content: "The end." } });
  const servers = await startServers(env);
  const desk = await pausedDesk(servers.url);
  await desk.press("Approve");
  await shows(desk.chat, "It will arrive");

  await desk.send("Tell me a story");
  await shows(desk.chat, "Once upon a time");
  if (how === "is reloaded") await desk.page.reload();
  await shows(desk.chat, "Once upon a time");
  const first = await desk.chat.innerText();
  await expect.poll(() => desk.chat.innerText()).not.toBe(first);
  await desk.stop();
  await desk.send("Shorter");
  await shows(desk.chat, "The end.");
  await desk.idle();

  const [story, ...rest] = (await servers.transcript(desk.threadId())).slice(-3);
  expect([story, ...rest]).toEqual([expect.stringMatching(/^Once upon a time/), "Shorter", "The end."]);
  await shows(desk.chat, `${story!.trim()}\n\nShorter`);
  await expect.poll(() => desk.trouble.count()).toBe(0);
});

test("a failed model call shows as failed, also after a reload, and can be tried again", async () => {
  const { mock, env } = await mockOpenAI();
  const desk = await openDesk((await startServers(env)).url);
  mock.nextRequestError(401, { message: "Wrong key" });
  await desk.send(REQUEST);
  await shows(desk.progress, "Could not finish");
  await desk.page.reload();
  await shows(desk.progress, "Could not finish");
  await shows(desk.trouble, "key");

  await desk.press("Try again");
  await shows(desk.card, QUESTION);
  await expect.poll(async () => [await desk.said(), await desk.trouble.count()]).toEqual([[REQUEST], 0]);
});

test("a model failure after an approval is shown, the next message goes on, and it is paid once", async () => {
  const { mock, env } = await mockOpenAI();
  const servers = await startServers(env);
  const desk = await pausedDesk(servers.url);
  mock.nextRequestError(400, { message: "A secret of the provider" });
  await desk.press("Approve");
  await shows(desk.trouble, "model");
  await shows(desk.chat, "Paid $129.00");
  await shows(desk.progress, "Payment 1");
  await expect.poll(() => desk.card.count()).toBe(0);
  expect(await desk.page.content()).not.toContain("A secret");

  await desk.send("Hello?");
  await shows(desk.chat, "It will arrive in 3 to 5 working days.");
  await expect.poll(() => desk.trouble.count()).toBe(0);
  expect(servers.payments()).toMatchObject([{ cents: 12_900 }]);
});

test.for(["stays open", "is reloaded"])(
  "both servers are killed during a pause, and the page %s",
  async (how) => {
    const servers = await startServers();
    const desk = await pausedDesk(servers.url);
    await servers.restartBoth();
    if (how === "is reloaded") await desk.page.reload();

    await shows(desk.card, QUESTION);
    await shows(desk.progress, "Waiting for a reviewer");
    await desk.press("Approve");
    await shows(desk.chat, "Your refund is on its way");
    await desk.send("Thanks");
    await shows(desk.chat, "You are welcome.");
    await expect.poll(() => desk.said()).toEqual([REQUEST, "Thanks"]);
    expect(servers.payments()).toMatchObject([{ cents: 12_900 }]);
  },
);
