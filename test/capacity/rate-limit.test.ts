import { aguiHandler, singleUser } from "@waystate/server";
import { expect, onTestFinished, test, vi } from "vitest";
import { post, serve } from "../support/serve.js";
import { heldTask, oneStep } from "./rig.js";

const flow = () => oneStep(heldTask().work, 60_000);
const rateLimit = { limit: 3, perMs: 90_000 };

test("one user's requests count together, on every route and through either server, until the window ends", async () => {
  vi.useFakeTimers({ toFake: ["Date"] });
  onTestFinished(() => void vi.useRealTimers());
  const { base, url, engine } = await serve(flow(), { rateLimit });
  const handle = aguiHandler(engine, { authenticate: () => ({ user: "customer" }) });
  const viaHandler = () =>
    handle(
      new Request(url, {
        method: "POST",
        headers: { "content-type": "application/json" },
        body: '{"messages":[]}',
      }),
    );
  const ways = [() => fetch(`${base}/-/inbox`), () => post(url, { messages: [] }), viaHandler];
  for (const send of ways) expect((await send()).status).toBe(200);

  vi.setSystemTime(Date.now() + 30_000);
  for (const send of ways) {
    const response = await send();
    expect([response.status, response.headers.get("Retry-After"), await response.json()]).toEqual([
      429,
      "60",
      {
        error: {
          code: "TOO_MANY_REQUESTS",
          message: "You have sent over 3 requests in 90 s (rateLimit). Try again in 60 s.",
        },
      },
    ]);
  }
  const others: Record<string, string>[] = [{ "x-user": "other" }, { "x-tenant": "other" }];
  for (const headers of others) expect((await fetch(base, { headers })).status).toBe(200);
  expect((await fetch(`${base}/-/health`)).status).toBe(200);

  vi.setSystemTime(Date.now() + 60_001);
  expect((await fetch(base)).status).toBe(200);
});

test("the default is 1,000 in 30 s", async () => {
  vi.useFakeTimers({ toFake: ["Date"] });
  onTestFinished(() => void vi.useRealTimers());
  const { engine } = await serve(flow());
  const admit = () => engine.admit({ identity: { user: "user" } });
  await Promise.all(Array.from({ length: 1000 }, admit));
  await expect(admit()).rejects.toMatchObject({ code: "TOO_MANY_REQUESTS", retryAfterMs: 30_000 });
});

test.for([{ rateLimit: false as const }, { rateLimit, router: { authenticate: singleUser } }])(
  "nothing is counted with %j",
  async (options) => {
    const { base } = await serve(flow(), options);
    for (let n = 0; n < 5; n++) expect((await fetch(base)).status).toBe(200);
  },
);
