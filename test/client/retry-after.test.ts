import { createApi, createClient } from "@waystate/client";
import { agent, workflow } from "@waystate/core";
import { scriptedModel } from "@waystate/testing";
import { expect, onTestFinished, test, vi } from "vitest";
import { serve } from "../support/serve.js";
import { until } from "../support/waiting.js";

const url = "http://127.0.0.1/agents";
const refusal = (status: number, code: string, seconds: number) =>
  Response.json({ error: { code, message: "No." } }, { status, headers: { "Retry-After": String(seconds) } });

test.for([
  [429, "TOO_MANY_REQUESTS"],
  [503, "OVERLOADED"],
] as const)("a turn that meets a %i is sent again", async ([status, code]) => {
  const server = await serve(workflow(agent({ name: "chat", model: scriptedModel(["Hello"]) })));
  const send = vi.fn(fetch).mockResolvedValueOnce(refusal(status, code, 0));
  expect((await createClient({ url: server.url, fetch: send }).send("Hi")).text).toBe("Hello");
  expect(send).toHaveBeenCalledTimes(2);
});

test("a call waits as long as it is told to, and gives up after three more tries", async () => {
  vi.useFakeTimers();
  onTestFinished(() => void vi.useRealTimers());
  const send = vi.fn(async () => refusal(429, "TOO_MANY_REQUESTS", 10));
  const failed = createApi({ url, fetch: send })
    .workflows()
    .catch((error: unknown) => error);
  await vi.advanceTimersByTimeAsync(9999);
  expect(send).toHaveBeenCalledOnce();
  await vi.advanceTimersByTimeAsync(100_000);
  expect(await failed).toMatchObject({ code: "TOO_MANY_REQUESTS", status: 429 });
  expect(send).toHaveBeenCalledTimes(4);
});

test.for([
  [503, "STORE_FAILED", 0],
  [429, "TOO_MANY_REQUESTS", 3600],
] as const)("a %i %s with a wait of %i s is left to the caller", async ([status, code, seconds]) => {
  const send = vi.fn(async () => refusal(status, code, seconds));
  const event = { workflow: "w", threadId: "t", event: { type: "pay" } };
  await expect(createApi({ url, fetch: send }).threads.send(event)).rejects.toMatchObject({ code });
  expect(send).toHaveBeenCalledOnce();
});

test("a turn that is cancelled while it waits is not sent again", async () => {
  const send = vi.fn(async (to: string) =>
    to.endsWith("/cancel") ? Response.json({ cancelled: false }) : refusal(429, "TOO_MANY_REQUESTS", 30),
  );
  const client = createClient({ url, fetch: send, waystate: true });
  const turn = client.send("Hi");
  await until(() => send.mock.calls.length > 0);
  await client.cancel();
  expect((await turn).outcome).toBe("cancelled");
  expect(send.mock.calls.filter(([to]) => to === url)).toHaveLength(1);
});
