// How a watch keeps its connection. The test plays the server, and moves the time.

import { type ClientOptions, createApi, createClient } from "@waystate/client";
import { afterEach, beforeEach, expect, onTestFinished, test, vi } from "vitest";
import { page, refusal, stream, wire } from "./wire.js";

beforeEach(() => {
  vi.useFakeTimers();
  vi.spyOn(Math, "random").mockReturnValue(0);
});
afterEach(() => {
  vi.useRealTimers();
  vi.restoreAllMocks();
  vi.unstubAllGlobals();
});

const pass = (ms = 0) => vi.advanceTimersByTimeAsync(ms);
const down = () => Promise.reject(new TypeError("fetch failed"));
const at = (revision: number) => async () =>
  Response.json({ revision, status: "waiting", state: { revision }, messages: [], interrupts: [] });

function start(options: Partial<ClientOptions> = {}) {
  const net = wire();
  const client = createClient({ url: "http://127.0.0.1/agents/w", fetch: net.fetch, ...options });
  const streams = [stream(), stream(), stream()] as const;
  net.next("watch", ...streams.map(({ respond }) => respond));
  net.next("read", at(1), at(2));
  function watch() {
    const stop = client.watch();
    onTestFinished(stop);
    return stop;
  }
  return { net, streams, watch, now: client.getSnapshot };
}

/** A client that has read revision 1 through its first stream. */
async function live() {
  const started = start();
  const stop = started.watch();
  expect(started.now().connection).toBe("connecting");
  started.streams[0].say({ revision: 1 });
  await pass(1000);
  expect(started.now()).toMatchObject({ connection: "live", state: { revision: 1 } });
  return { ...started, stop };
}

test("the waits double up to half a minute, and the cause shows until it is over", async () => {
  const { net, streams, watch, now } = start();
  const waits = [500, 1000, 2000, 4000, 8000, 16_000, 30_000, 30_000];
  net.next("watch", refusal(502, "HTTP_ERROR"), ...waits.slice(1).map(() => down), streams[0].respond);
  streams[0].say({ revision: 1 });
  watch();
  await pass();
  expect(now()).toMatchObject({ connection: "reconnecting", connectionError: { status: 502 } });
  for (const [tried, ms] of waits.entries()) {
    await pass(ms - 1);
    expect(net.count("watch")).toBe(tried + 1);
    await pass(1);
  }
  await pass(1);
  expect(now()).toMatchObject({ connection: "live", connectionError: undefined, state: { revision: 1 } });
});

test.for(["120", "date"])(
  "a Retry-After of %s is waited out, also by a page that is shown again",
  async (form) => {
    const show = page();
    const { net, streams, watch } = start();
    const header = form === "date" ? new Date(Date.now() + 121_000).toUTCString() : form;
    net.next("watch", refusal(429, "TOO_MANY_REQUESTS", { "Retry-After": header }), streams[0].respond);
    watch();
    await pass(60_000);
    show("visible");
    await pass(59_999);
    expect(net.count("watch")).toBe(1);
    await pass(1100);
    expect(net.count("watch")).toBe(2);
  },
);

test.for([
  ["watch", refusal(401, "UNAUTHENTICATED"), "UNAUTHENTICATED"],
  ["watch", refusal(404, "NOT_FOUND"), "NOT_FOUND"],
  ["watch", async () => new Response("<!doctype html>"), "INVALID_RESPONSE"],
  ["read", refusal(403, "FORBIDDEN"), "FORBIDDEN"],
  ["read", async () => Response.json({}), "INVALID_RESPONSE"],
] as const)(
  "a lasting refusal of the %s stops it and shows, until watch() is called again (%#)",
  async ([kind, refuse, code]) => {
    const { net, streams, watch, now } = start();
    for (const each of streams) each.say({ revision: 1 });
    net.next(kind, refuse, kind === "watch" ? streams[0].respond : at(1));
    watch();
    await pass(600_000);
    expect(now()).toMatchObject({ connection: "refused", connectionError: { code } });
    expect([net.count(kind), net.open()]).toEqual([1, 0]);

    watch();
    await pass(1);
    expect(now()).toMatchObject({ connection: "live", connectionError: undefined, state: { revision: 1 } });
  },
);

test("another kind of server is not asked", async () => {
  const { net, watch, now } = start({ waystate: false });
  watch();
  await pass();
  expect([now().connectionError?.code, net.kinds()]).toEqual(["UNSUPPORTED", []]);
});

test("a stream that the server ends is opened again with fresh headers, and is no error", async () => {
  let token = 0;
  const { net, streams, watch, now } = start({ headers: () => ({ authorization: String(++token) }) });
  const second = vi.fn((_url: string, _init: RequestInit) => streams[1].respond());
  net.next("watch", streams[0].respond, second);
  for (const each of streams) each.say({ revision: 1 });
  watch();
  await pass(1000);
  const before = now();
  net.next("outline", at(1));
  streams[0].end();
  await pass(1000);
  expect(now()).toBe(before);
  expect(net.kinds()).toEqual(["watch", "read", "watch", "outline"]);
  expect(new Headers(second.mock.calls[0]![1].headers).get("authorization")).toBe("3");
});

test("what changed while the stream was cut is read when it is back", async () => {
  const { streams, now } = await live();
  streams[0].cut();
  streams[1].say({ revision: 2 });
  await pass();
  expect(now()).toMatchObject({ connection: "reconnecting", connectionError: { code: "NETWORK_ERROR" } });
  await pass(501);
  expect(now()).toMatchObject({ connection: "live", state: { revision: 2 } });
});

test("keepalives hold a stream open, and a minute without one ends it", async () => {
  const { net, streams } = await live();
  for (let beat = 0; beat < 10; beat++) {
    streams[0].write(": keepalive\n\n");
    await pass(15_000);
  }
  expect(net.count("watch")).toBe(1);
  await pass(46_000);
  expect([net.count("watch"), net.open()]).toEqual([2, 1]);
});

test("an item that a proxy has split, or given other line ends, is the same item", async () => {
  const { streams, now } = await live();
  for (const part of ['data:{"revi', 'sion":2}\r', "\n\r\n"]) streams[0].write(part);
  await pass(1);
  expect(now().state).toEqual({ revision: 2 });
});

test.for([
  ["fails", refusal(503, "STORE_FAILED")],
  ["hangs", () => new Promise<never>(() => {})],
] as const)("a read that %s is made again with no further news", async ([, fault]) => {
  const { net, streams, now } = await live();
  net.next("read", fault, at(2));
  streams[0].say({ revision: 2 });
  await pass(45_000);
  streams[0].write(": keepalive\n\n");
  await pass(45_000);
  expect(now()).toMatchObject({ connection: "live", state: { revision: 2 } });
  expect(net.kinds()).toEqual(["watch", "read", "read", "read"]);
});

test("a burst of commits costs two reads, and news that lags behind a read costs none", async () => {
  const { net, streams, now } = await live();
  net.next("read", at(2), at(60));
  for (let revision = 2; revision <= 60; revision++) {
    streams[0].say({ revision });
    await pass(revision < 50 ? 1 : 500);
  }
  expect([now().state, net.count("read")]).toEqual([{ revision: 60 }, 3]);
});

test("a thread that was deleted and begun again is read, though its revision is no higher", async () => {
  const { net, streams, now } = await live();
  net.next("read", at(9), at(3), at(3), at(2));
  net.next("outline", async () => Response.json({ ...(await (await at(3)()).json()), updatedAt: "later" }));
  for (const revision of [9, 3, 3]) {
    streams[0].say({ revision });
    await pass(1000);
    expect(now().state).toEqual({ revision });
  }
  streams[1].say({ revision: 2 });
  streams[0].end();
  await pass(1000);
  expect([now().state, net.count("read")]).toEqual([{ revision: 2 }, 5]);
});

test("of a thread too large for one read, earlier messages stay if they join up with the page", async () => {
  const { net, streams, now } = await live();
  const shown: string[] = [];
  for (const [index, ids] of ["abc", "cd", "fg"].entries()) {
    const messages = ids.split("").map((id) => ({ id, role: "user", content: id }));
    const revision = index + 2;
    net.next("read", async () => Response.json({ revision, state: {}, messages, earlier: index * 2 }));
    streams[0].say({ revision });
    await pass(1000);
    shown.push(
      now()
        .messages.map(({ id }) => id)
        .join(""),
    );
  }
  expect(shown).toEqual(["abc", "abcd", "fg"]);
});

test("a hidden page holds no connection, and catches up when it is shown", async () => {
  const show = page();
  const { net, streams, now } = await live();
  show("hidden");
  await pass(600_000);
  expect([now().connection, net.open(), net.count("watch")]).toEqual(["paused", 0, 1]);
  streams[1].say({ revision: 2 });
  show("visible");
  await pass(1);
  expect(now()).toMatchObject({ connection: "live", state: { revision: 2 } });
});

test("callers share one connection, and the last to stop leaves no request and no timer", async () => {
  const { net, streams, watch, now, stop } = await live();
  const other = watch();
  stop();
  stop();
  await pass();
  expect([now().connection, net.open()]).toEqual(["live", 1]);

  net.next("read", down);
  streams[0].say({ revision: 2 });
  await pass();
  other();
  await pass();
  expect([now().connection, now().connectionError, net.open(), vi.getTimerCount()]).toEqual([
    "off",
    undefined,
    0,
    0,
  ]);
});

test("the API's watch goes on through a drop, and hangs up when its loop is left", async () => {
  const { net, streams } = start();
  const { threads } = createApi({ url: "http://127.0.0.1/agents", fetch: net.fetch });
  const heard: number[] = [];
  const loop = (async () => {
    for await (const { revision } of threads.watch({ workflow: "w", threadId: "t" }))
      if (heard.push(revision) === 2) break;
  })();
  streams[0].say({ revision: 1 });
  streams[1].say({ revision: 4 });
  await pass();
  streams[0].cut();
  await pass(500);
  await loop;
  expect([heard, net.open()]).toEqual([[1, 4], 0]);
});
