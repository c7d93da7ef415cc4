// npm run bench:holds [-- ROW ...]: how long one request that is inside the limits holds the event loop.
import { setTimeout as sleep } from "node:timers/promises";
import { show } from "../../postgres/benchmark/figures.mjs";
import { launch, runRows } from "./launch.mjs";
import { post, saying } from "./post.mjs";

const list = (length, make) => Array.from({ length }, (_, n) => make(n));
const name = (n) => `k${n.toString(36)}`;
const keys = (count, value = 0) => Object.fromEntries(list(count, (n) => [name(n), value]));
const shapes = (count) => list(count, (n) => ({ [name(n)]: 0 }));
const hello = { id: "hello", role: "user", content: "Hello" };
const chat = (fields) => ["instant", JSON.stringify({ threadId: "t", messages: [hello], ...fields })];
const tool = (parameters, n = 0) => ({ name: name(n), description: "A tool.", parameters });
const calls = (count, n) =>
  list(count, (at) => ({ id: `${n}-${at}`, type: "function", function: { name: "f", arguments: "{}" } }));

const heavy = (n) => chat({ messages: [{ ...hello, id: name(n), metadata: keys(49_000) }] })[1];

/** Each gives a workflow's name, a body, and any that go before it. */
const REQUESTS = {
  keys: () => chat({ messages: [{ ...hello, metadata: keys(49_000) }] }),
  // As much metadata as one read of a thread returns.
  pile: () => ["instant", ...list(8, heavy)],
  shapes: () => chat({ messages: [{ ...hello, metadata: { rows: shapes(24_000) } }] }),
  refused: () => chat({ messages: [{ ...hello, metadata: keys(490_000) }] }),
  state: () => chat({ state: keys(490_000) }),
  props: () => chat({ forwardedProps: { rows: shapes(240_000) } }),
  schema: () => chat({ tools: [tool({ type: "object", properties: keys(49_000, {}) })] }),
  tools: () => chat({ tools: list(2000, (n) => tool({ type: "object", properties: keys(18, {}) }, n)) }),
  messages: () =>
    chat({
      messages: list(19_999, (n) => ({ id: name(n), role: n % 2 ? "assistant" : "user", content: "a" })),
    }),
  questions: () => chat({ messages: list(2000, (n) => ({ id: name(n), role: "user", content: "a" })) }),
  parts: () =>
    chat({
      messages: list(80, (n) => ({
        ...hello,
        id: name(n),
        content: list(2000, () => ({ type: "text", text: "a" })),
      })),
    }),
  history: () =>
    chat({
      messages: [...list(40, (n) => ({ id: name(n), role: "assistant", toolCalls: calls(2000, n) })), hello],
    }),
  text: () => chat({ messages: [{ ...hello, content: "word\n".repeat(2_500_000) }] }),
  calls: () => ["calls", saying("256", { threadId: "t" })],
};

await runRows(Object.keys(REQUESTS), async (row, DB) => {
  const [workflow, body, ...earlier] = REQUESTS[row]();
  const server = await launch(DB);
  const send = (user, text) => post(`${server.base}/${workflow}`, { tenant: "one", user }, text);
  for (let n = 0; n < 20; n++) await send("warm", saying("2"));
  await send("begun", saying("2", { threadId: "t" }));
  for (const text of earlier) await send("begun", text);

  for (const [when, user, text] of [
    ["on a new thread", "new", body],
    ["the turn after it", "new", saying("2", { threadId: "t" })],
    ["on a thread that exists", "begun", body],
  ]) {
    const before = await server.ask();
    const ending = await send(user, text);
    await sleep(20);
    const { longestHoldMs, cpuMs } = await server.ask();
    show(`${row}, ${when} (${ending})`, { longestHoldMs, cpuMs: cpuMs - before.cpuMs });
  }
  await server.stop();
});
