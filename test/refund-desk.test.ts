import { expect, test } from "vitest";
import { connect, resolved } from "./support/client.js";
import { only } from "./support/drive.js";
import { EXAMPLES, mockOpenAI, payments } from "./support/refund-desk.js";
import { startProcess } from "./support/server-process.js";
import { tempDir } from "./support/temp-dir.js";

test("a refund survives SIGKILL at its pause, and the edited amount is paid once", async () => {
  const { mock, calls, refund, env: model } = await mockOpenAI();
  const dir = tempDir();
  const env = { PORT: "0", DATA_DIR: dir, ...model };
  const first = await startProcess(EXAMPLES, env);
  const client = connect(`${first.base}/refund`);

  const paused = await client.send("My headphones from order A-1001 arrived broken.");
  expect(paused.interrupts).toMatchObject([{ reason: "confirmation", metadata: { data: refund } }]);
  expect(only(paused, "SUBAGENT_STARTED").map(({ name }) => name)).toEqual(["triage", "policy", "fraud"]);
  expect(paused.messages).toEqual(paused.built);
  expect(JSON.stringify(paused.events)).not.toContain("A first refund");
  expect(payments(dir)).toEqual([]);

  await first.kill("SIGKILL");
  const second = await startProcess(EXAMPLES, env);
  client.agent.url = `${second.base}/refund`;

  const paid = await client.approve({ ...refund, amount: 100.5 });
  expect(paid.error).toBeUndefined();
  expect(paid.text).toBe(
    "Paid $100.50 for order A-1001 (payment 1).\nIt will arrive in 3 to 5 working days.",
  );
  expect(client.agent.state).toMatchObject({
    refund: { amount: 100.5 },
    paymentId: 1,
    $machine: { value: "paid" },
  });
  expect(paid.messages).toEqual(paid.built);

  const again = await client.resume(resolved(paused.interrupts[0]!.id, { approved: true }));
  expect(again.notices).toMatchObject([{ code: "INTERRUPT_NOT_OPEN" }]);
  expect(payments(dir)).toEqual([{ order_id: "A-1001", cents: 10_050, approved_by: "local" }]);
  expect(calls.toSorted()).toEqual(["fraud", "policy", "support", "triage", "triage"]);
  expect(mock.getRequests()).toHaveLength(5);
  expect(second.stderr()).toBe("");
});

test("without a key the stand-in runs the desk, a second server is refused, and SIGTERM stops cleanly", async () => {
  const env = { PORT: "0", DATA_DIR: tempDir() };
  const server = await startProcess(EXAMPLES, env);
  await expect(startProcess(EXAMPLES, env)).rejects.toThrow(/Another Waystate server is using .* PostgreSQL/);

  const client = connect(`${server.base}/refund`);
  expect((await client.send("I want my money back")).text).toMatch(/Which order .*offline stand-in/);
  expect((await client.send("$20 for a1001 please")).interrupts[0]?.message).toBe(
    "Reviewer: refund $20.00 for order A-1001?",
  );
  await client.approve();
  expect((await client.send("When will it arrive?")).text).toContain("3 to 5 working days");
  expect(payments(env.DATA_DIR)).toMatchObject([{ cents: 2000 }]);
  expect(await server.kill("SIGTERM")).toBe(0);
});

test("the customer's email is editable state, and support can call the page's tool", async () => {
  const server = await startProcess(EXAMPLES, { PORT: "0", DATA_DIR: tempDir() });
  const client = connect(`${server.base}/refund`);
  client.agent.setState({ email: " buyer@example.com " });
  await client.send("Refund A-1001");
  expect((await client.approve()).text).toContain("Any news will go to buyer@example.com.");

  client.agent.setState({ ...client.agent.state, email: "buyer" });
  const tools = [{ name: "downloadReceipt", description: "Save a receipt", parameters: { type: "object" } }];
  const asked = await client.send("A receipt, please", { tools });
  expect(asked.notices).toEqual([{ code: "INVALID_STATE", message: "state.email: Not an email address" }]);
  expect(client.agent.state.email).toBe("buyer@example.com");
  expect(only(asked, "TOOL_CALL_START")).toMatchObject([{ toolCallName: "downloadReceipt" }]);
});
