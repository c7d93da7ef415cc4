import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { LLMock } from "@copilotkit/aimock";
import Database from "better-sqlite3";
import { expect, onTestFinished, test } from "vitest";
import { connect, resolved } from "./support/client.js";
import { only } from "./support/drive.js";
import { startProcess } from "./support/server-process.js";
import { tempDir } from "./support/temp-dir.js";

const MAIN = fileURLToPath(new URL("../apps/examples/dist/main.js", import.meta.url));

function payments(dir: string) {
  const ledger = new Database(join(dir, "ledger.db"), { readonly: true });
  const rows = ledger.prepare("SELECT order_id, cents, approved_by FROM payments").all();
  ledger.close();
  return rows;
}

async function mockOpenAI() {
  const mock = new LLMock({ port: 0, host: "127.0.0.1" });
  const calls: string[] = [];
  const on = (role: string, prompt: string, afterTool: boolean, response: Parameters<LLMock["on"]>[1]) =>
    mock.on(
      {
        predicate: ({ messages }) => {
          const matches =
            JSON.stringify(messages[0]).includes(prompt) && (messages.at(-1)?.role === "tool") === afterTool;
          if (matches) calls.push(role);
          return matches;
        },
      },
      response,
    );
  const refund = { orderId: "A-1001", amount: 129, reason: "Broken" };
  on("triage", "You triage", false, { toolCalls: [{ name: "findOrder", arguments: '{"id":"A-1001"}' }] });
  on("triage", "You triage", true, { content: JSON.stringify({ refund, question: null }) });
  on("policy", "against policy", false, { content: '{"ok":true,"note":"In time."}' });
  on("fraud", "for fraud", false, { content: '{"ok":true,"note":"A first refund."}' });
  on("support", "customer support", false, { content: "It will arrive in 3 to 5 working days." });
  await mock.start();
  onTestFinished(() => mock.stop());
  return { mock, calls, refund };
}

test("a refund survives SIGKILL at its pause, and the edited amount is paid once", async () => {
  const { mock, calls, refund } = await mockOpenAI();
  const dir = tempDir();
  const env = { PORT: "0", DATA_DIR: dir, OPENAI_API_KEY: "test", OPENAI_BASE_URL: `${mock.url}/v1` };
  const first = await startProcess(MAIN, env);
  const client = connect(`${first.base}/refund`);

  const paused = await client.send("My headphones from order A-1001 arrived broken.");
  expect(paused.interrupts).toMatchObject([{ reason: "confirmation", metadata: { data: refund } }]);
  expect(only(paused, "SUBAGENT_STARTED").map(({ name }) => name)).toEqual(["triage", "policy", "fraud"]);
  expect(paused.messages).toEqual(paused.built);
  expect(JSON.stringify(paused.events)).not.toContain("A first refund");
  expect(payments(dir)).toEqual([]);

  await first.kill("SIGKILL");
  const second = await startProcess(MAIN, env);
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
  const server = await startProcess(MAIN, env);
  await expect(startProcess(MAIN, env)).rejects.toThrow(/Another Waystate server is using .* PostgreSQL/);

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
