import { once } from "node:events";
import { get as httpGet, type ServerResponse } from "node:http";
import { workflow } from "@waystate/core";
import { describe, expect, test, vi } from "vitest";
import { createMachine } from "xstate";
import { gate } from "../support/gate.js";
import { post, type ServeOptions } from "../support/serve.js";
import { HOSTS } from "./hosts.js";
import { invoices, PEOPLE, YES } from "./invoices.js";

const { clerk, approver, operator } = PEOPLE;
const WATCHES = ["/invoice/threads/t/watch", "/-/inbox/watch"];

async function* framesOf(response: Response) {
  let text = "";
  for await (const chunk of response.body!.pipeThrough(new TextDecoderStream())) {
    const frames = (text + chunk).split("\n\n");
    text = frames.pop()!;
    yield* frames;
  }
}

async function until(frames: AsyncGenerator<string>, wanted: RegExp) {
  for (let next = await frames.next(); !next.done; next = await frames.next())
    if (wanted.test(next.value)) return next.value;
  return "ended";
}

describe.each(HOSTS)("on $name", ({ serve }) => {
  async function office(options: ServeOptions = {}) {
    const served = await serve(invoices(), {
      ...options,
      router: { operatorRole: "operator", ...options.router },
    });
    const { base, url, engine } = served;
    const get = (path: string, headers: Record<string, string> = clerk, init: RequestInit = {}) =>
      fetch(base + path, { headers, ...init });
    return {
      ...served,
      get,
      result: async (query = "") => {
        const response = await get(`/invoice/threads/t/result${query}`);
        return [response.status, await response.json()];
      },
      start: async (vendor = "Acme") => {
        await post(`${url}/threads`, { threadId: "t", input: { vendor, amount: 7 } }, clerk);
        await engine.idle();
      },
      approve: async () => {
        const { items } = await (await get("/-/inbox", approver)).json();
        await post(`${base}/-/inbox/${items[0].id}`, YES, approver);
      },
      /** Resolves once the next ticket has been ended. */
      nextTicketEnded: () => {
        const [ended, admit] = [gate(), engine.admit.bind(engine)];
        vi.spyOn(engine, "admit").mockImplementationOnce(async (given) => {
          const ticket = await admit(given);
          return { ...ticket, end: () => (ticket.end(), void ended.pass()) };
        });
        return ended.reached;
      },
    };
  }

  describe("a watch", () => {
    test("tells of a thread's start, another person's answer, and its deletion", async () => {
      const { get, start, approve } = await office();
      const response = await get(WATCHES[0]!);
      expect(Object.fromEntries(response.headers)).toMatchObject({
        "content-type": "text/event-stream",
        "cache-control": "no-cache, no-transform",
        "x-accel-buffering": "no",
      });
      const [thread, inbox] = [framesOf(response), framesOf(await get(WATCHES[1]!, approver))];
      expect([await until(thread, /./), await until(inbox, /./)]).toEqual([
        'data: {"revision":0}',
        "data: {}",
      ]);
      await start();
      expect(await until(thread, /waiting/)).toMatch(/^data: {"revision":[1-9]\d*,"status":"waiting"}$/);
      expect(await until(inbox, /data/)).toBe("data: {}");
      await approve();
      expect(await until(thread, /finished/)).toContain("finished");
      await get("/invoice/threads/t?user=clerk", operator, { method: "DELETE" });
      expect(await until(thread, /"revision":0/)).toBe('data: {"revision":0}');
    });

    test.for(WATCHES)("at %s is kept alive, holds no ticket, and ends with the engine", async (path) => {
      const { get, engine, nextTicketEnded, errors } = await office({ router: { keepAliveMs: 5 } });
      const ticketEnded = nextTicketEnded();
      const frames = framesOf(await get(path));
      await ticketEnded;
      expect(await until(frames, /^:/)).toBe(": keepalive");
      await engine.close();
      expect([await until(frames, /data/), (await get(path)).status, errors]).toEqual(["ended", 503, []]);
    });

    test.for(WATCHES)("at %s ends after maxWatchMs, so expired credentials are noticed", async (path) => {
      const callers = [{ user: "clerk" }];
      const { get } = await office({ router: { maxWatchMs: 20, authenticate: () => callers.pop() } });
      expect(await (await get(path)).text()).toMatch(/^data: {.*}\n\n$/);
      expect((await get(path)).status).toBe(401);
    });

    test("gives up its place when its client leaves, or only asks for the head", async () => {
      const { store, start, engine } = await office();
      await start();
      await engine.close();
      // That is room for one watcher.
      const { get, server, nextTicketEnded } = await office({ store, maxMemoryBytes: 8000 });
      const isFree = async () => (await get(WATCHES[1]!, clerk, { method: "HEAD" })).ok;
      for (const path of [...WATCHES, "/invoice/threads/t/result"]) {
        expect(await isFree()).toBe(true);
        const isWaiting = nextTicketEnded();
        const leaving = new AbortController();
        const served = once(server, "request") as Promise<[unknown, ServerResponse]>;
        const asked = get(path, clerk, { signal: leaving.signal }).catch(() => undefined);
        const closed = once((await served)[1], "close");
        await isWaiting;
        expect([path, await isFree()]).toEqual([path, false]);
        leaving.abort();
        await Promise.all([asked, closed]);
      }
      expect(await isFree()).toBe(true);
    });

    test("ends at the next change once its caller has lost the right to read", async () => {
      let mayRead = true;
      const { get, start, errors } = await office({
        authorize: ({ action, allowed }) => allowed && (mayRead || action !== "read"),
      });
      const frames = framesOf(await get(WATCHES[0]!));
      await frames.next();
      mayRead = false;
      const rest = until(frames, /data/);
      await start();
      expect([await rest, (await get(WATCHES[0]!)).status, errors]).toEqual(["ended", 403, []]);
    });
  });

  describe("a result", () => {
    test("is waited for with no ticket, and is there at once afterwards", async () => {
      const { result, start, approve, nextTicketEnded } = await office();
      await start();
      const ticketEnded = nextTicketEnded();
      const waiting = result();
      await ticketEnded;
      await approve();
      const done = [200, { done: true, output: { paid: 7 } }];
      expect([await waiting, await result("?waitMs=0")]).toEqual([done, done]);
    });

    test("is a 202 when the wait is over, or the engine closes", async () => {
      const { result, start, engine, nextTicketEnded } = await office();
      await start();
      const notYet = [202, { done: false, status: "waiting" }];
      expect(await result("?waitMs=10")).toEqual(notYet);
      const ticketEnded = nextTicketEnded();
      const waiting = result("?waitMs=60000");
      await ticketEnded;
      await engine.close();
      expect([await waiting, (await result())[0]]).toEqual([notYet, 503]);
    });

    test("is a 409 with the code of a held or terminated thread, and no failure of the server's", async () => {
      const { result, start, approve, url, get, errors } = await office();
      await start("Down");
      await approve();
      const held = await result();
      const { error } = await (await get("/invoice/threads/t")).json();
      expect(held).toEqual([409, { error: { code: error.code, message: error.message } }]);
      errors.length = 0;
      expect(await result()).toEqual(held);
      await post(`${url}/threads/t/terminate?user=clerk`, { reason: "No bank" }, operator);
      expect([await result(), errors]).toMatchObject([[409, { error: { code: "TERMINATED" } }], []]);
    });

    test("that is large is admitted anew, so that it counts against the budget of memory", async () => {
      const output = "x".repeat(200_000);
      const machine = createMachine({
        id: "large",
        initial: "done",
        states: { done: { type: "final" } },
        output,
      });
      const { url, engine } = await serve(workflow(machine), { rateLimit: { limit: 3, perMs: 600_000 } });
      await engine.start({ workflow: "large", identity: { user: "customer" }, threadId: "t" });
      expect(await (await fetch(`${url}/threads/t/result`)).json()).toEqual({ done: true, output });
      expect((await fetch(`${url}/threads/t/result`)).status).toBe(429);
    });

    test("of no thread is a 404, and a wait that is out of range a 400", async () => {
      const { result } = await office();
      expect(await result()).toMatchObject([404, { error: { code: "NOT_FOUND" } }]);
      for (const waitMs of ["60001", "-1", "30s"])
        expect(await result(`?waitMs=${waitMs}`)).toMatchObject([
          400,
          { error: { message: "waitMs: expected a number from 0 to 60000" } },
        ]);
    });
  });
});

test.for(HOSTS)(
  "a watcher that comes back to a closing engine loses its connection, so that $name can stop",
  async ({ serve }) => {
    const { base, engine } = await serve(invoices());
    await engine.close();
    const [response] = await once(
      httpGet(base + WATCHES[1]!, { headers: { connection: "keep-alive" } }),
      "response",
    );
    expect([response.resume().statusCode, response.headers.connection]).toEqual([503, "close"]);
  },
);
