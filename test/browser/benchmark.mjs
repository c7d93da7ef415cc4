// Measures the Studio on a chart of 200 states and a thread of over 5,000 events, and then with THREADS threads. See docs/studio.md.
import { once } from "node:events";
import { cpus, loadavg } from "node:os";
import { setTimeout as sleep } from "node:timers/promises";
import { agent, createEngine, memoryStore, workflow } from "@waystate/core";
import { aguiRouter, singleUser } from "@waystate/server";
import { studio } from "@waystate/studio";
import { scriptedModel } from "@waystate/testing";
import express from "express";
import { chromium } from "playwright-core";
import { fromPromise, setup } from "xstate";
import { manyThreads } from "./benchmark-threads.mjs";

const THREADS = Number(process.env.THREADS || 100_000);
const PHASES = 20;
const STEPS = 9;

async function* reply() {
  for (let word = 1; word <= 70; word++) {
    if (word % 5 === 0) await sleep(15);
    yield { type: "text", text: word % 25 === 0 ? "**end**.\n\n" : "word " };
  }
}

/** A compound state whose steps can each fail back to an earlier one. Every third is an agent. */
function phase(index) {
  const steps = Array.from({ length: STEPS }, (_, step) => {
    const onDone =
      step + 1 < STEPS ? `step${step + 1}` : index + 1 < PHASES ? `#phase${index + 1}` : undefined;
    const invoke = {
      src: step % 3 === 0 ? "writer" : "work",
      onDone,
      onError: `step${Math.max(step - 2, 0)}`,
    };
    return [`step${step}`, { invoke }];
  });
  return [`phase${index}`, { id: `phase${index}`, initial: "step0", states: Object.fromEntries(steps) }];
}

const machine = setup({
  actors: {
    writer: agent({ name: "writer", model: scriptedModel(reply) }),
    work: fromPromise(() => sleep(15)),
  },
}).createMachine({
  id: "large",
  initial: "phase0",
  states: Object.fromEntries(Array.from({ length: PHASES }, (_, index) => phase(index))),
});

const engine = await createEngine({ workflows: [workflow(machine)], store: memoryStore() });
const server = express()
  .use("/agents", aguiRouter(engine, { authenticate: singleUser }))
  .use(studio({ api: "/agents" }))
  .listen(0, "127.0.0.1");
await once(server, "listening");
const browser = await chromium.launch({ executablePath: process.env.CHROMIUM || "/usr/bin/chromium" });

try {
  const page = await browser.newPage({ viewport: { width: 1440, height: 900 } });
  page.setDefaultTimeout(300_000);
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Performance.enable", { timeDomain: "threadTicks" });
  const busyMs = async () =>
    (await devtools.send("Performance.getMetrics")).metrics.find(({ name }) => name === "TaskDuration")
      .value * 1000;
  const rows = {};

  async function loading(name, load) {
    const start = performance.now();
    await load();
    await page.locator(".chart-sheet").waitFor();
    rows[name] = { "took ms": Math.round(performance.now() - start) };
  }

  /** Calls `step` in the page once a frame, until it returns false. */
  async function framing(name, step) {
    const inPage = await page.evaluateHandle(`(${step})`);
    const before = await busyMs();
    const gaps = await inPage.evaluate(async (step) => {
      const frame = () => new Promise(requestAnimationFrame);
      const times = [await frame()];
      while (step(times.length)) times.push(await frame());
      return times.slice(1).map((time, index) => time - times[index]);
    });
    const busy = (await busyMs()) - before;
    const took = gaps.reduce((sum, gap) => sum + gap);
    gaps.sort((a, b) => a - b);
    rows[name] = {
      "took ms": Math.round(took),
      "frames/s": Math.round((gaps.length * 1000) / took),
      "p95 gap ms": Math.round(gaps[Math.floor(gaps.length * 0.95)]),
      "CPU ms/frame": Number((busy / gaps.length).toFixed(1)),
    };
  }

  await loading("open the chart", () => page.goto(`http://127.0.0.1:${server.address().port}/`));
  const states = await page.locator(".state").count();
  await framing("pan", (frame) => {
    const type = frame === 1 ? "mousedown" : frame < 180 ? "mousemove" : "mouseup";
    const at = { view: window, bubbles: true, clientX: 1000, clientY: 700 - frame * 20 };
    document.querySelector(".chart-frame").dispatchEvent(new MouseEvent(type, at));
    return frame < 180;
  });
  await framing("zoom", (frame) => {
    const wheel = { deltaY: frame <= 90 ? 20 : -20, clientX: 1000, clientY: 400 };
    document.querySelector(".chart-frame").dispatchEvent(new WheelEvent("wheel", wheel));
    return frame < 180;
  });

  await page.getByRole("textbox", { name: "Message" }).fill("Go");
  await page.keyboard.press("Enter");
  await framing("follow the run", () => document.querySelector(".status")?.textContent !== "waiting");
  await page.getByRole("tab", { name: "Events" }).click();
  const events = await page.locator(".event-filter small").innerText();
  await framing("scroll the events", (frame) => {
    document.querySelector(".event-list").scrollTop -= 300;
    return frame < 180;
  });
  await page.getByRole("tab", { name: "Conversation" }).click();
  await framing("scrub the timeline", (frame) => {
    document.querySelector('[aria-label="Previous step"]').click();
    return frame < 180;
  });
  await loading("reload the thread", () => page.reload());

  console.log(`${states} states, ${events}. Chromium ${browser.version()}.`);
  console.log(`${cpus().length} × ${cpus()[0].model}, load average ${loadavg()[0].toFixed(1)}.`);
  console.table(rows);

  await page.close();
  console.log(`${THREADS} threads in SQLite. Each page is opened five times, with nothing cached.`);
  console.table(await manyThreads(browser, THREADS));
} finally {
  await browser.close();
  await engine.close();
  server.close();
}
