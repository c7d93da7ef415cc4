import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { expect, test } from "vitest";
import { startProcess } from "../support/server-process.js";
import { sparePort } from "../support/spare-port.js";
import { CONFIRM, openExpenses, REVIEW } from "./expenses-page.js";
import { PHONE } from "./studio-page.js";

const MAIN = fileURLToPath(new URL("../../apps/react-example/dist/server/main.js", import.meta.url));
const start = (PORT = "0") => startProcess(MAIN, { PORT }, /http:\/\/127\.0\.0\.1:\d+/);

test("an expense is confirmed on a phone, declined by a manager, and all there after a reload", async () => {
  const { base } = await start();
  const [employee, manager] = [
    await openExpenses(base, "employee", PHONE),
    await openExpenses(base, "manager"),
  ];
  await employee.send("Hotel 1,200");
  await expect.poll(employee.said).toEqual(["Hotel 1,200", expect.stringContaining("end with the amount")]);
  const purpose = `<b>${"Taxi".repeat(30)}</b>`;
  await employee.send(`${purpose}, $42.5`);
  await employee.answer(CONFIRM, "Yes");
  await expect.poll(() => manager.inbox.innerText()).toContain(`$42.50 for ${purpose}, from employee`);
  expect(await employee.page.evaluate("document.documentElement.scrollWidth")).toBe(PHONE.viewport.width);

  await employee.box.fill("A draft");
  await manager.answer(REVIEW, "No");
  await expect.poll(employee.said).toContain("A manager has declined it.");
  expect(await employee.box.inputValue()).toBe("A draft");
  const said = await employee.said();
  await employee.page.reload();
  await expect.poll(employee.said).toEqual(said);
});

test("a refused message returns to its box, and a server that is gone is reported and found again", async () => {
  const port = String(await sparePort());
  const server = await start(port);
  const employee = await openExpenses(server.base, "employee");
  await employee.page.route(/\/expenses$/, (route) => route.fulfill({ status: 413 }));
  await employee.send("Taxi, 5");
  await expect.poll(employee.alerts).toEqual([expect.stringContaining("413")]);
  expect([await employee.box.inputValue(), await employee.said()]).toEqual(["Taxi, 5", []]);
  await employee.page.reload();
  await employee.inbox.getByText("Nothing waits").waitFor();

  await server.kill();
  await expect.poll(employee.alerts).toHaveLength(2);
  await start(port);
  await employee.page.evaluate("dispatchEvent(new Event('online'))");
  await expect.poll(employee.alerts).toEqual([]);
});

test("the page is as short as the manual says", () => {
  const source = readFileSync(new URL("../../apps/react-example/src/page/main.tsx", import.meta.url), "utf8");
  expect(source.split("\n").length).toBeLessThan(150);
});
