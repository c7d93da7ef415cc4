import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { LLMock } from "@copilotkit/aimock";
import Database from "better-sqlite3";
import { onTestFinished } from "vitest";

export const EXAMPLES = fileURLToPath(new URL("../../apps/examples/dist/main.js", import.meta.url));

export function payments(dir: string) {
  const ledger = new Database(join(dir, "ledger.db"), { readonly: true });
  const rows = ledger.prepare("SELECT order_id, cents, approved_by FROM payments").all();
  ledger.close();
  return rows;
}

/** An OpenAI server on loopback that plays the refund desk's four agents, for order A-1001. */
export async function mockOpenAI() {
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
  return { mock, calls, refund, env: { OPENAI_API_KEY: "test", OPENAI_BASE_URL: `${mock.url}/v1` } };
}
