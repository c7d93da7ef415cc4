import { once } from "node:events";
import type { AddressInfo } from "node:net";
import { createEngine, type Store } from "@waystate/core";
import { expect, onTestFinished, test } from "vitest";
import { app } from "../../apps/react-example/dist/server/app.js";
import { expenses } from "../../apps/react-example/dist/server/expenses.js";
import { CONFIRM, openExpenses, REVIEW } from "../browser/expenses-page.js";
import { database, eventually } from "./rig.js";

/** One replica of the React example, with a person's browser on it. `asked` lists what that has asked of Waystate. */
async function personAt(store: Store, user: string) {
  const engine = await createEngine({ workflows: [expenses], store });
  const server = app(engine).listen(0, "127.0.0.1");
  await once(server, "listening");
  onTestFinished(async () => {
    server.close().closeAllConnections();
    await engine.close({ runsMs: 0 });
  });
  const asked: string[] = [];
  const unanswered = new Set<object>();
  server.prependListener("request", ({ method, url = "" }, response) => {
    if (url.startsWith("/agents")) asked.push(`${method} ${url.replace(/\?.*/, "")}`);
    if (!url.includes("/watch")) unanswered.add(response.on("close", () => unanswered.delete(response)));
  });
  const person = await openExpenses(`http://127.0.0.1:${(server.address() as AddressInfo).port}`, user);

  return {
    ...person,
    asked,
    /** Lets time pass in the page, once it waits for no answer, and resolves with what it has asked meanwhile. */
    async idle(ms: number) {
      const before = asked.length;
      await eventually(() => expect(unanswered.size).toBe(0));
      await person.page.clock.runFor(ms);
      await person.page.evaluate("fetch('/').then((response) => response.text())");
      return asked.slice(before);
    },
  };
}

test("two people on two replicas each see what the other does, and neither page polls", async () => {
  const db = database();
  const employee = await personAt(db.store(), "employee");
  const manager = await personAt(db.store(), "manager");

  await employee.send("Taxi to the airport, 42.50");
  await employee.answer(CONFIRM, "Yes");
  await eventually(async () =>
    expect(await manager.inbox.innerText()).toContain("$42.50 for Taxi to the airport"),
  );

  // From here on the employee's page gets only the time that it rests between two reads, so the server must make it ask.
  await employee.page.clock.pauseAt(await employee.page.evaluate<number>("Date.now() + 20_000"));
  const before = employee.asked.length;
  await manager.answer(REVIEW, "Yes");
  await eventually(async () => {
    await employee.page.clock.runFor(10);
    expect(await employee.said()).toContain("A manager has approved it.");
  });
  expect(await employee.page.getByRole("heading", { name: "Conversation" }).innerText()).toContain(
    "$42.50 approved",
  );
  await eventually(async () => expect(await manager.inbox.innerText()).toContain("Nothing waits for you."));
  expect(
    new Set(employee.asked.slice(before).filter((request) => request !== "GET /agents/-/inbox")),
  ).toEqual(new Set(["GET /agents/expenses/threads/mine"]));

  for (const person of [employee, manager]) {
    expect(person.asked.filter((request) => request.endsWith("/watch")).sort()).toEqual([
      "GET /agents/-/inbox/watch",
      "GET /agents/expenses/threads/mine/watch",
    ]);
    // The news of the last commit may still be on its way. But a page that polls never comes to rest.
    await eventually(async () => expect(await person.idle(25_000)).toEqual([]));
  }
});
