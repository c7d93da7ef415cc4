import { createApi } from "@waystate/client";
import { agent, approval, type ChartState, task, workflow } from "@waystate/core";
import { sequential } from "@waystate/patterns";
import { scriptedModel } from "@waystate/testing";
import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import { createMachine, not, setup } from "xstate";
import { z } from "zod";
import { everything, HOSTILE, ringOf } from "../chart/machines.js";
import { gate } from "../support/gate.js";
import { payment } from "../support/payment.js";
import { open, PHONE, serveStudio, startExamples } from "./studio-page.js";

const flat = (state: ChartState): ChartState[] => state.states.flatMap((child) => [child, ...flat(child)]);

/** Text that overlaps other text or leaves its box, and lines that run through a state or a heading. */
function flawsOf(page: Page) {
  return page.locator(".chart-sheet").evaluate((sheet: HTMLElement) => {
    sheet.style.transform = "none";
    const origin = sheet.getBoundingClientRect();
    const parts = [...sheet.querySelectorAll(".state.leaf, .state.group > .heading > *, .link-label")].map(
      (part) => ({ part, name: part.textContent, rect: part.getBoundingClientRect() }),
    );
    const flaws = new Set<string>();
    for (const [index, { part, name, rect }] of parts.entries()) {
      if (part.scrollWidth > part.clientWidth + 1 || part.scrollHeight > part.clientHeight + 1)
        flaws.add(`${name} is clipped`);
      for (const other of parts.slice(index + 1)) {
        const width = Math.min(rect.right, other.rect.right) - Math.max(rect.left, other.rect.left);
        const height = Math.min(rect.bottom, other.rect.bottom) - Math.max(rect.top, other.rect.top);
        if (width > 1 && height > 1) flaws.add(`${name} overlaps ${other.name}`);
      }
    }
    const labels = [...sheet.querySelectorAll(".link-label")];
    for (const [index, line] of sheet.querySelectorAll<SVGPathElement>(".link path").entries()) {
      let labelled = false;
      for (let length = line.getTotalLength(); length > 0; length -= 6) {
        const point = line.getPointAtLength(length);
        const [x, y] = [origin.x + point.x, origin.y + point.y];
        for (const { part, name, rect } of parts) {
          if (x < rect.left + 2 || x > rect.right - 2 || y < rect.top + 2 || y > rect.bottom - 2) continue;
          if (part === labels[index]) labelled = true;
          else flaws.add(`a line runs through ${name}`);
        }
      }
      if (!labelled) flaws.add(`${labels[index]?.textContent} is off its line`);
    }
    return [...flaws];
  });
}

async function flawsOfAll({ base, home }: { base: string; home: string }) {
  const api = createApi({ url: base });
  const { page } = await open(home, { reducedMotion: "reduce" });
  const flaws: string[] = [];
  const crumbs = page.getByRole("navigation", { name: "Machines" }).getByRole("button");

  for (const { name } of await api.workflows()) {
    const { machines } = await api.chart(name);
    const checked = new Set<number>();
    async function check(index: number, depth: number) {
      checked.add(index);
      const machine = machines[index]!;
      await expect.poll(async () => (await crumbs.allInnerTexts()).slice(depth)).toEqual([machine.name]);
      await page.locator(".chart-sheet").waitFor();
      const drawn = await page
        .locator(".state")
        .evaluateAll((states) => states.map((state) => state.ariaLabel));
      expect(drawn).toEqual(expect.arrayContaining(flat(machine.root).map(({ id }) => id)));
      const text = await page.locator(".chart-sheet").textContent();
      flaws.push(
        ...machine.transitions.flatMap(({ label }) =>
          text?.replaceAll(" \n[", " [").includes(label) ? [] : `${name}: no "${label}"`,
        ),
        ...(await flawsOf(page)).map((flaw) => `${name}, ${machine.name}: ${flaw}`),
      );
      for (const actor of [...flat(machine.root).flatMap(({ invokes }) => invokes), ...machine.spawns]) {
        // Every agent has the same chart, and the first one stands for the rest.
        if (actor.machine === undefined || checked.has(actor.machine) || actor.kind === "agent") continue;
        await page
          .getByRole("button", { name: `Open ${actor.name}`, exact: true })
          .first()
          .dispatchEvent("click");
        await check(actor.machine, depth + 1);
        await crumbs.nth(depth).click();
      }
    }
    await page.getByLabel("Workflow", { exact: true }).selectOption(name);
    await check(0, 0);
  }
  return flaws;
}

test("every example's chart is whole, with nothing overlapping or clipped", async () => {
  expect(await flawsOfAll(await startExamples())).toEqual([]);
});

test("so is a chart with history, root handlers and odd names", async () => {
  expect(await flawsOfAll(await serveStudio([everything, ringOf(HOSTILE)]))).toEqual([]);
});

test("a child machine opens, lit as it runs", async () => {
  const thinking = gate();
  const writer = agent({ name: "writer", model: scriptedModel([() => thinking.pass().then(() => "Hi")]) });
  const machine = setup({ actors: { writer } }).createMachine({
    id: "desk",
    initial: "writing",
    states: { writing: { invoke: { src: "writer", onDone: "written" } }, written: { type: "final" } },
  });
  const { send, lit, button } = await open((await serveStudio(workflow(machine))).home);
  await send("Write");
  await expect.poll(lit).toEqual(["writing"]);
  await button("Open writer").click();
  await expect.poll(lit).toEqual(["thinking"]);
  await button("desk").click();
  thinking.open();
  await expect.poll(lit).toEqual(["written"]);
});

test("a pattern's chart shows whose output is reviewed", async () => {
  const agents = ["writer", "editor"].map((name) => agent({ name, model: scriptedModel([]) }));
  const { page } = await open(
    (await serveStudio(workflow(sequential({ name: "desk", agents, review: ["writer"] })))).home,
  );
  const reviewed = page.locator(".state", { has: page.getByLabel("reviewed") });
  await expect
    .poll(() => reviewed.evaluateAll((states) => states.map((state) => state.ariaLabel)))
    .toEqual(["writer"]);
});

test("a state that names its approval has a shield", async () => {
  const { page } = await open((await startExamples()).home);
  await page.getByLabel("Workflow", { exact: true }).selectOption("incident");
  const shielded = page.locator(".state", { has: page.getByLabel("needs approval") });
  await expect
    .poll(() => shielded.evaluateAll((states) => states.map((state) => state.ariaLabel)))
    .toEqual(["applying", "announcing"]);
});

test("so has a task that names its approval, invoked or spawned", async () => {
  const review = approval({ data: z.string() });
  const guarded = () => task({ input: z.string(), approvedBy: review, run() {} });
  const machine = setup({
    actors: { review, pay: guarded(), refund: guarded(), log: task({ run() {} }) },
  }).createMachine({
    initial: "reviewing",
    states: {
      reviewing: { invoke: { src: "review", input: "50", onDone: "paying", onError: "logging" } },
      paying: { invoke: { src: "pay", input: "50", onDone: "logging" } },
      logging: { invoke: { src: "log" } },
    },
  });
  const { page } = await open((await serveStudio(workflow(machine, { name: "desk" }))).home);
  const shielded = page
    .locator(".state, .chart-extras .actor")
    .filter({ has: page.getByLabel("needs approval") });
  await expect.poll(() => shielded.allTextContents()).toEqual(["payingpay", "refund"]);
});

test("two uses of one guard read differently", async () => {
  const over = (limit: number) => ({ type: "over", params: { limit } });
  const order = [over(500), not(over(100))].map((guard) => ({ guard, target: "placed" }));
  const machine = createMachine({
    id: "shop",
    initial: "open",
    states: { open: { on: { order } }, placed: {} },
  });
  const { page } = await open((await serveStudio(workflow(machine))).home);
  await expect
    .poll(() => page.locator(".chart-sheet .link-label > *").allInnerTexts())
    .toEqual(["order\n[over(limit: 500)]", "order\n[not over(limit: 100)]"]);
});

test("after a save, an open child chart stays on its machine, or closes if that is gone", async () => {
  const child = ([id, state]: [string, string]) => [
    id,
    createMachine({ id, initial: state, states: { [state]: {} } }),
  ];
  const deskOf = (children: Record<string, string>) =>
    workflow(
      createMachine(
        { id: "desk", invoke: Object.keys(children).map((src) => ({ id: src, src })) },
        { actors: Object.fromEntries(Object.entries(children).map(child)) },
      ),
    );
  const served = await serveStudio(deskOf({ pack: "packing" }));
  const { page, button } = await open(served.home);
  const shown = () => page.locator(".crumbs button, .chart-sheet .state-name").allTextContents();
  await button("Open pack").click();
  await expect.poll(shown).toEqual(["desk", "pack", "packing"]);
  await served.restart(deskOf({ bill: "billing", pack: "wrapping" }));
  await expect.poll(shown).toEqual(["desk", "pack", "wrapping"]);
  await served.restart(deskOf({ bill: "billing" }));
  await expect.poll(shown).toEqual(["desk", "desk"]);
  await button("Open bill").click();
  await expect.poll(shown).toEqual(["desk", "bill", "billing"]);
});

test.each([
  ["a desktop", {}, 0.8],
  ["a phone", PHONE, 0.45],
])("four regions of three states open whole and readable on %s", async (_, device, least) => {
  const region = (name: string) => ({
    initial: "waiting",
    states: {
      waiting: { on: { [`${name}.requested`]: "checking" } },
      checking: {
        invoke: { src: "check", onDone: "passed", onError: "waiting" },
        after: { 60_000: "waiting" },
      },
      passed: { type: "final" },
    },
  });
  const names = ["identity", "payment", "inventory", "shipping"];
  const machine = createMachine(
    {
      id: "order",
      type: "parallel",
      states: Object.fromEntries(names.map((name) => [name, region(name)])),
    } as never,
    { actors: { check: task({ run() {} }) } },
  );
  const { page, tab } = await open((await serveStudio(workflow(machine))).home, device);
  if (device === PHONE) await tab("Chart");
  await page.locator(".chart-sheet").waitFor();
  const scale = () =>
    page
      .locator(".chart-sheet")
      .evaluate((sheet: HTMLElement) => sheet.getBoundingClientRect().width / sheet.offsetWidth);
  await expect.poll(scale).toBeGreaterThan(least);
  const [sheet, frame] = await Promise.all(
    [".chart-sheet", ".chart-frame"].map((part) => page.locator(part).boundingBox()),
  );
  expect([sheet!.width <= frame!.width, sheet!.height <= frame!.height]).toEqual([true, true]);
  expect(await flawsOf(page)).toEqual([]);
});

test("it pans and zooms by pointer and by keyboard, and tells the kinds of actor apart", async () => {
  const { page, button } = await open((await serveStudio(payment().flow)).home);
  const state = (name: string) => page.getByRole("group", { name, exact: true });
  await state("reviewing").getByRole("img", { name: "approval" }).waitFor();
  await state("paying").getByRole("img", { name: "task" }).waitFor();
  const box = async () => (await state("reviewing").boundingBox())!;
  const fitted = await box();

  await page.mouse.move(fitted.x + 10, fitted.y + 10);
  await page.mouse.down();
  await page.mouse.move(fitted.x + 60, fitted.y + 10);
  await page.mouse.up();
  await expect.poll(async () => (await box()).x).toBeCloseTo(fitted.x + 50, 0);
  await page.mouse.wheel(0, -200);
  await expect.poll(async () => (await box()).width).toBeGreaterThan(fitted.width);
  await button("Fit the chart").click();
  await expect.poll(box).toEqual(fitted);

  await page.getByRole("application").press("ArrowDown");
  await expect.poll(async () => (await box()).y).toBeCloseTo(fitted.y - 80, 0);
  await page.keyboard.press("-");
  await expect.poll(async () => (await box()).width).toBeCloseTo(fitted.width * 0.8, 0);
});
