import { createClient } from "@waystate/client";
import { agent, type ModelChunk, tool, workflow } from "@waystate/core";
import { scriptedModel, type ScriptStep } from "@waystate/testing";
import type { Locator } from "playwright-core";
import { expect, test } from "vitest";
import { z } from "zod";
import { gate } from "../support/gate.js";
import { open, serveStudio } from "./studio-page.js";

async function chat(script: ScriptStep[], result: unknown = { degrees: 21 }) {
  const weather = tool({ description: "Weather", input: z.object({ city: z.string() }), run: () => result });
  const model = scriptedModel(script);
  const served = await serveStudio(workflow(agent({ name: "helper", model, tools: { weather } })));
  return { ...(await open(served.home, { clock: true })), served, model };
}

/** A reply that stops half-way until its gate opens. */
function halting() {
  const half = gate();
  async function* reply(): AsyncIterable<ModelChunk> {
    yield { type: "text", text: "The **first** half" };
    await half.pass();
    yield { type: "text", text: ", and the second." };
  }
  return { half, reply };
}

test("shows Markdown, reasoning, tool calls, citations and usage", async () => {
  const annotation = { type: "url_citation", url: "https://example.com/oslo", title: "The forecast" };
  const { page, send, log, status } = await chat([
    { reasoning: "I should look it up.", toolCalls: [{ name: "weather", args: { city: "Oslo" } }] },
    [
      { type: "text", text: "It is **warm**.\n\n| Day | Degrees |\n|-|-|\n| Monday | 21 |" },
      { type: "annotation", annotation },
      { type: "usage", usage: { inputTokens: 1200, outputTokens: 34 } },
    ],
  ]);
  await send("Weather?");
  await expect.poll(status).toBe("finished");
  expect(await log.getByRole("heading").allInnerTexts()).toEqual(["helper"]);
  expect(await log.locator("strong").innerText()).toBe("warm");
  expect(await log.getByRole("cell").allInnerTexts()).toEqual(["Monday", "21"]);
  expect(await log.getByRole("link", { name: "The forecast" }).getAttribute("href")).toBe(annotation.url);
  expect(await log.innerText()).toMatch(/Reasoning\s+I should look it up\./);
  await log.getByText("weather", { exact: true }).click();
  await expect.poll(() => log.innerText()).toMatch(/city\s+"Oslo"\s+Result\s+degrees\s+21/);
  await page.getByText("scripted: 1,200 tokens in, 34 out").waitFor();
});

test("a call that was declined is not marked as one that succeeded", async () => {
  const tools = {
    look: tool({ description: "Look", run: () => ({ error: null }) }),
    pay: tool({ description: "Pay", needsApproval: true, run: () => "paid" }),
  };
  const model = scriptedModel([{ toolCalls: [{ name: "look" }, { name: "pay" }] }, "Not paid"]);
  const { send, button, log } = await open(
    (await serveStudio(workflow(agent({ name: "clerk", model, tools })))).home,
  );
  const marks = () =>
    log.locator("summary > [aria-label]").evaluateAll((all) => all.map((mark) => mark.ariaLabel));
  await send("Pay");
  await expect.poll(marks).toEqual(["has a result", "no result yet"]);
  await button("Decline").click();
  await expect.poll(marks).toEqual(["has a result", "did not succeed"]);
});

test("a form that is taller than the page opens at its question, and the reply after it is followed", async () => {
  const lines = (word: string) => Array.from({ length: 80 }, (_, line) => `${word} ${line}`).join("\n\n");
  const post = tool({
    description: "Post",
    input: z.object({ text: z.string() }),
    needsApproval: true,
    editable: true,
    run: () => "posted",
  });
  const model = scriptedModel([
    { text: lines("Before"), toolCalls: [{ name: "post", args: { text: lines("Draft") } }] },
    lines("After"),
  ]);
  const { page, send, button, status } = await open(
    (await serveStudio(workflow(agent({ name: "clerk", model, tools: { post } })))).home,
  );
  const inSight = (target: Locator) =>
    target.evaluate((element) => {
      const { x, y, height } = element.getBoundingClientRect();
      return element.contains(document.elementFromPoint(x + 4, y + height / 2));
    });
  await send("Post");
  await expect.poll(status).toBe("waiting");
  await expect.poll(() => inSight(page.getByRole("form").getByRole("heading"))).toBe(true);
  await button("Approve").click();
  await expect.poll(status).toBe("finished");
  await expect.poll(() => inSight(page.getByText("After 79"))).toBe(true);
});

test("text from users, models and tools stays text", async () => {
  const html = '<img src="/seen" onerror="document.title = 1"><script>document.title = 1</script>';
  const markdown = "[click](javascript:alert(1)) ![secret](/seen)";
  const { send, log, status, tab, page } = await chat(
    [{ toolCalls: [{ name: "weather", args: { city: html } }] }, `${html}\n\n${markdown}`],
    html,
  );
  await send(`${html} **plain**`);
  await expect.poll(status).toBe("finished");
  await log.getByText("weather", { exact: true }).click();
  await expect.poll(async () => (await log.innerText()).split(html).length - 1).toBe(4);
  expect(await log.innerText()).toContain("**plain**");
  await tab("Events");
  await page.getByRole("option", { name: "TOOL_CALL_RESULT" }).click();
  expect(await page.locator("main").locator("img, script, a").count()).toBe(0);
});

test("a reload in the middle of a run shows the same thread, and follows it", async () => {
  const { half, reply } = halting();
  const { page, send, log, status, lit, model } = await chat([reply]);
  await send("Tell me");
  await expect.poll(() => log.innerText()).toContain("The first half");
  await expect.poll(() => page.url()).toMatch(/#\/helper\/./);
  await page.reload();
  await expect.poll(() => log.innerText()).toMatch(/^Tell me\s+helper\s+The first half\s*$/);
  await expect.poll(lit).toEqual(["thinking"]);
  expect(await status()).toBe("running");
  half.open();
  await expect.poll(status).toBe("finished");
  expect(await log.innerText()).toMatch(/^Tell me\s+helper\s+The first half, and the second\.\s*$/);
  expect(model.requests).toHaveLength(1);
});

test.for([false, true])("Stop parks the thread and keeps its text (after a reload: %s)", async (reload) => {
  const { page, send, log, status, button } = await chat([halting().reply, "Again."]);
  await send("Tell me");
  await expect.poll(() => page.url()).toMatch(/#\/helper\/./);
  if (reload) await page.reload();
  await expect.poll(() => log.innerText()).toContain("The first half");
  await button("Stop").click();
  await expect.poll(status).toBe("parked");
  expect(await log.innerText()).toContain("The first half");
  await button("Continue").click();
  await expect.poll(status).toBe("finished");
  await expect.poll(() => log.innerText()).toContain("Again.");
});

test("a run elsewhere that ends before the page has read its own turn's history is shown", async () => {
  const { page, send, log, served } = await chat(["Hello", "Meanwhile"]);
  const reading = gate();
  await page.route(/\/history/, (route) => reading.pass().then(() => route.continue()));
  await send("Hi");
  await reading.reached;
  await expect.poll(() => page.url()).toMatch(/#\/helper\/./);
  const messages = [{ id: "other", role: "user", content: "From another tab" }];
  const response = await fetch(served.url, {
    method: "POST",
    headers: { "content-type": "application/json" },
    body: JSON.stringify({ threadId: page.url().split("/").at(-1), runId: "other", messages }),
  });
  expect(await response.text()).toContain("Meanwhile");
  reading.open();
  await expect.poll(() => log.innerText()).toContain("Meanwhile");
});

test("what another tab has said meanwhile stands before a later message", async () => {
  const { page, send, log, served, status } = await chat(["One", "Two", "Three"]);
  await send("First");
  await expect.poll(status).toBe("finished");
  const leaving = gate();
  await page.route(served.url, async (route) => {
    if (route.request().postData()?.includes("Third")) await leaving.pass();
    await route.continue();
  });
  await send("Third");
  await leaving.reached;
  await createClient({ url: served.url, threadId: page.url().split("/").at(-1) }).send("Second");
  leaving.open();
  await expect
    .poll(() => log.locator("p").allInnerTexts())
    .toEqual(["First", "One", "Second", "Two", "Third", "Three"]);
});

test("shows each patch and the raw stream, by keyboard", async () => {
  const { page, send, status } = await chat(["Hello there"]);
  await send("Hi");
  await expect.poll(status).toBe("finished");
  await page.getByRole("tab", { name: "Story" }).click();
  await page.keyboard.press("ArrowRight");
  await page.getByRole("listbox", { name: "Patches" }).getByText('/$machine/value = "done"').waitFor();
  await page.keyboard.press("ArrowRight");
  const events = page.getByRole("listbox", { name: "Events" });
  await events.press("Home");
  await page.getByRole("region", { name: "Event 1" }).getByText("RUN_STARTED").waitFor();
  await page.getByRole("searchbox").fill("there");
  await expect
    .poll(() => events.getByRole("option").allInnerTexts())
    .toEqual([expect.stringContaining("TEXT_MESSAGE_CONTENT")]);
});

test("a failed run says so, and can be tried again", async () => {
  const { send, status, button, log, alerts } = await chat([new Error("secret"), "Better."]);
  await send("Hi");
  await expect.poll(status).toBe("failed");
  expect(await alerts()).toEqual([expect.not.stringContaining("secret")]);
  await button("Try again").click();
  await expect.poll(() => log.innerText()).toContain("Better.");
  await expect.poll(alerts).toEqual([]);
});

test("a message that did not arrive is kept, and sent again once", async () => {
  const { page, send, button, status, log, served, skip } = await chat(["Hello", "Found"]);
  await send("Hi");
  await expect.poll(status).toBe("finished");
  await page.route(served.url, (route) => route.abort());
  await send("Do not lose me");
  await expect.poll(() => skip().then(() => button("Send again").count())).toBe(1);
  await page.unroute(served.url);
  await button("Send again").click();
  await expect
    .poll(() => log.innerText())
    .toMatch(/^Hi\s+helper\s+Hello\s+Do not lose me\s+helper\s+Found\s*$/);
});

test("a message that is refused goes back into the box", async () => {
  const flow = workflow(agent({ name: "helper", model: scriptedModel([]) }));
  const { send, field, alerts, log } = await open(
    (await serveStudio(flow, { router: { maxBodyBytes: 1000 } })).home,
  );
  const text = "long ".repeat(300);
  await send(text);
  await expect.poll(alerts).toHaveLength(1);
  await expect.poll(() => field("Message").inputValue()).toBe(text);
  expect(await log.innerText()).not.toContain("long long");
});
