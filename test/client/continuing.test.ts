import { type Answer, clientTool, createClient } from "@waystate/client";
import { describe, expect, test } from "vitest";
import { z } from "zod";
import { gate } from "../support/gate.js";
import { calls, finished, otherServer, paused, says, STARTED, write } from "./other-server.js";

const DONE = [...says("done", "Done"), finished()];
const YES: Answer = { payload: { approved: true } };

function doubler() {
  const ran: number[] = [];
  const double = clientTool({
    description: "Doubles",
    input: z.object({ n: z.number() }),
    run({ input: { n } }) {
      ran.push(n);
      if (n < 0) throw new Error("Too small");
      return { doubled: n * 2 };
    },
  });
  return { ran, tools: { double } };
}

describe("local tools", () => {
  test("are offered and run, and the turn continues with their results", async () => {
    const { url, requests } = await otherServer(
      [...calls("c1", "double", '{"n":1}'), ...calls("c2", "double", '{"n":2}'), finished()],
      DONE,
    );
    expect((await createClient({ url, tools: doubler().tools }).send("go")).text).toBe("Done");
    const parameters = { type: "object", properties: { n: { type: "number" } }, required: ["n"] };
    expect(requests[0]!.tools).toEqual([{ name: "double", description: "Doubles", parameters }]);
    expect(requests[1]!.messages).toMatchObject([
      { role: "user" },
      { role: "assistant" },
      { role: "tool", toolCallId: "c1", content: '{"doubled":2}' },
      { role: "assistant" },
      { role: "tool", toolCallId: "c2", content: '{"doubled":4}' },
    ]);
  });

  test.each([
    ['{"n":', "not a JSON object"],
    ['{"n":"one"}', "Invalid arguments. n: "],
    ['{"n":-1}', "Too small"],
  ])("called with %s tell the model what went wrong", async (args, problem) => {
    const { url, requests } = await otherServer([...calls("c", "double", args), finished()], DONE);
    await createClient({ url, tools: doubler().tools }).send("go");
    const told = expect.stringContaining(problem);
    expect(requests[1]!.messages.at(-1)).toMatchObject({ role: "tool", content: told, error: told });
  });

  test("do not run for a call that the server answered, gated, or meant for another tool", async () => {
    const { url, requests } = await otherServer([
      ...calls("answered", "double", '{"n":1}'),
      { type: "TOOL_CALL_RESULT", messageId: "m", toolCallId: "answered", content: "2" },
      ...calls("gated", "double", '{"n":2}'),
      ...calls("other", "constructor"),
      paused({ id: "i", reason: "tool_call", toolCallId: "gated" }),
    ]);
    const { ran, tools } = doubler();
    expect((await createClient({ url, tools }).send("go")).outcome).toBe("interrupt");
    expect([ran, requests.length]).toEqual([[], 1]);
  });

  test("stop at the run limit, and run() goes on from there", async () => {
    const round = (n: number) => [...calls(`c${n}`, "double", `{"n":${n}}`), finished()];
    const { url } = await otherServer(round(1), round(2), DONE);
    const { ran, tools } = doubler();
    const client = createClient({ url, tools, maxRuns: 2 });
    await expect(client.send("go")).rejects.toMatchObject({ code: "RUN_LIMIT" });
    expect([ran, client.getSnapshot().pendingToolCalls]).toMatchObject([[1], [{ id: "c2" }]]);
    expect([(await client.run()).text, ran]).toEqual(["Done", [1, 2]]);
  });

  test("that a new message overtakes get a result, and do not run", async () => {
    const { url, requests } = await otherServer([...calls("c", "double", '{"n":1}'), finished()], DONE);
    const { ran, tools } = doubler();
    const client = createClient({ url, tools, maxRuns: 1 });
    await expect(client.send("go")).rejects.toMatchObject({ code: "RUN_LIMIT" });
    await client.send("never mind");
    const sent = requests[1]!.messages.slice(2).map(({ content }) => content);
    expect([sent, ran]).toEqual([[expect.stringContaining("did not run"), "never mind"], []]);
  });

  test("do not run twice when sending their result fails", async () => {
    const { url, requests } = await otherServer(
      [...calls("c", "double", '{"n":1}'), finished()],
      (response) => response.writeHead(500).end(),
      DONE,
    );
    const { ran, tools } = doubler();
    const client = createClient({ url, tools });
    await expect(client.send("go")).rejects.toMatchObject({ status: 500 });
    expect([(await client.run()).text, ran]).toEqual(["Done", [1]]);
    expect(requests[2]!.messages).toEqual(requests[1]!.messages);
  });

  test("are aborted by cancel, and each call gets an honest result", async () => {
    const running = gate();
    const signals: AbortSignal[] = [];
    const wait = clientTool({ description: "", run: ({ signal }) => signals.push(signal) && running.pass() });
    const { url, requests } = await otherServer([...calls("c1", "wait"), ...calls("c2", "wait"), finished()]);
    const client = createClient({ url, tools: { wait } });
    const turn = client.send("go");
    await running.reached;
    await client.cancel();
    const { outcome, messages } = await turn;
    expect([outcome, signals.map(({ aborted }) => aborted), requests.length]).toEqual([
      "cancelled",
      [true],
      1,
    ]);
    expect(messages.filter(({ role }) => role === "tool").map(({ content }) => content)).toEqual([
      expect.stringContaining("may have had part of its effect"),
      expect.stringContaining("did not run"),
    ]);
  });
});

describe("interrupts", () => {
  const two = [paused({ id: "a" }, { id: "b" })];
  const both = [
    { interruptId: "a", status: "resolved", payload: { approved: true } },
    { interruptId: "b", status: "cancelled" },
  ];

  test("are answered by the handler", async () => {
    const { url, requests } = await otherServer(two, DONE);
    const client = createClient({ url, onInterrupt: ({ id }) => (id === "a" ? YES : { cancelled: true }) });
    expect(await client.send("go")).toMatchObject({ outcome: "success", text: "Done", interrupts: [] });
    expect(requests[1]!.resume).toEqual(both);
  });

  test("answered one at a time are sent together, and only once", async () => {
    const { url, requests } = await otherServer(two, DONE, [finished()]);
    const client = createClient({ url });
    await client.send("go");
    expect(await client.answer({ a: YES })).toMatchObject({
      outcome: "interrupt",
      interrupts: [{ id: "b" }],
    });
    await expect(client.send("hello?")).rejects.toMatchObject({ code: "INTERRUPTS_OPEN" });
    await expect(client.answer({ c: YES })).rejects.toMatchObject({ code: "INTERRUPT_NOT_OPEN" });
    await client.answer({ b: { cancelled: true } });
    await client.send("thanks");
    expect(requests.map(({ resume }) => resume)).toEqual([undefined, both, undefined]);
  });

  test("are open again when their answers did not get through", async () => {
    const { url } = await otherServer(two, (response) => write(response, [STARTED]).end());
    const client = createClient({ url });
    const { interrupts } = await client.send("go");
    await client.answer({ a: YES });
    await expect(client.answer({ b: YES })).rejects.toMatchObject({ code: "STREAM_TRUNCATED" });
    expect(client.getSnapshot().interrupts).toEqual(interrupts);
  });

  test("all stay open when the handler throws", async () => {
    const { url } = await otherServer(two);
    const cause = new Error("No terminal");
    const client = createClient({ url, onInterrupt: ({ id }) => (id === "a" ? YES : Promise.reject(cause)) });
    await expect(client.send("go")).rejects.toMatchObject({ code: "CLIENT_FAILED", cause });
    expect(client.getSnapshot().interrupts).toHaveLength(2);
  });

  test("all stay open when the turn is cancelled while the handler waits", async () => {
    const { url, requests } = await otherServer(two);
    const asking = gate<Answer>();
    const client = createClient({ url, onInterrupt: ({ id }) => (id === "a" ? YES : asking.pass()) });
    const turn = client.send("go");
    await asking.reached;
    await client.cancel();
    expect(await turn).toMatchObject({ outcome: "cancelled", interrupts: [{ id: "a" }, { id: "b" }] });
    expect(requests).toHaveLength(1);
  });

  test("that keep coming back stop at the run limit", async () => {
    const { url, requests } = await otherServer(two);
    await expect(createClient({ url, onInterrupt: () => YES }).send("go")).rejects.toMatchObject({
      code: "RUN_LIMIT",
    });
    expect(requests).toHaveLength(10);
  });
});
