import { MessageSchema } from "@ag-ui/core/schemas";
import fc from "fast-check";
import { expect, test } from "vitest";
import { normaliseMessage } from "./normalise-request.js";
import { isPlainMessage } from "./plain-message.js";

const call = { id: "c", type: "function", function: { name: "look", arguments: "{}" } };
const PLAIN = [
  { id: "1", role: "user", content: "Hello" },
  { id: "2", role: "reasoning", content: "Hm" },
  { id: "3", role: "assistant", content: "Hi", name: "chat", subagentRunId: "s" },
  { id: "4", role: "assistant", toolCalls: [call] },
  { id: "5", role: "tool", toolCallId: "c", content: "Nothing" },
];

test.each(PLAIN)("a usual $role message is plain", (message) => {
  expect(isPlainMessage(message)).toBe(true);
});

test("a message that is taken for plain is valid, and normalising leaves it as it is", () => {
  const odd = fc.constantFrom(undefined, null, 0, "", "user", "tool", "assistant", "activity", [], {});
  const changed = (base: object, keys: string[], value: fc.Arbitrary<unknown>) =>
    fc
      .dictionary(fc.constantFrom(...keys), value, { maxKeys: 2 })
      .map((changes) => JSON.parse(JSON.stringify({ ...base, ...changes })) as Record<string, unknown>);
  const named = changed(call.function, ["name", "arguments", "other"], odd);
  const calls = fc.array(changed(call, ["id", "type", "function", "metadata"], fc.oneof(odd, named)), {
    maxLength: 1,
  });
  const keys = "id role content name toolCallId tool_call_id toolCalls subagentRunId metadata error".split(
    " ",
  );
  const messages = fc.oneof(...PLAIN.map((base) => changed(base, keys, fc.oneof(odd, calls))));
  fc.assert(
    fc.property(messages, (message) => {
      fc.pre(isPlainMessage(message));
      expect(MessageSchema.parse(normaliseMessage(message))).toStrictEqual(message);
    }),
    { seed: 1, numRuns: 3000 },
  );
});
