import { task, workflow } from "@waystate/core";
import { expect, test } from "vitest";
import { setup } from "xstate";
import { gate } from "../support/gate.js";
import { open, serveStudio } from "./studio-page.js";

test("the history keeps up with a live run", async () => {
  const [first, second] = [gate(), gate()];
  const actors = { pack: task({ run: () => first.pass() }), ship: task({ run: () => second.pass() }) };
  const machine = setup({ actors }).createMachine({
    id: "order",
    initial: "packing",
    states: {
      packing: { invoke: { src: "pack", onDone: "shipping" } },
      shipping: { invoke: { src: "ship", onDone: "shipped" } },
      shipped: { type: "final" },
    },
  });
  const { page, send, status, button } = await open((await serveStudio(workflow(machine))).home);
  const commits = () => page.locator(".ticks i").count();
  await send("Go");
  await expect.poll(commits).toBe(1);
  first.open();
  await expect.poll(commits).toBe(2);
  await button("Previous step").click();
  await page.locator(".timeline-place", { hasText: "shipping" }).waitFor();
  second.open();
  await expect.poll(status).toBe("finished");
});
