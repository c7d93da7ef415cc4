import { singleUser } from "@waystate/server";
import { describe, expect, test } from "vitest";
import { bank } from "./bank.js";

const APP = "https://app.example.com";

const preflight = (url: string, origin: string, method = "POST") =>
  fetch(url, {
    method: "OPTIONS",
    headers: {
      origin,
      "access-control-request-method": method,
      "access-control-request-headers": "authorization,content-type",
    },
  });
const corsHeaders = ({ headers }: Response) =>
  Object.fromEntries([...headers].filter(([name]) => name.startsWith("access-control-")));

describe("CORS", () => {
  test("is off until it is configured", async () => {
    const { server } = await bank();
    expect(corsHeaders(await preflight(server.url, APP))).toEqual({});
    expect(corsHeaders(await fetch(server.base, { headers: { origin: APP } }))).toEqual({});
  });

  test("answers a preflight without credentials, and only for the origins that are allowed", async () => {
    const { server } = await bank({ router: { cors: { origin: [APP] }, authenticate: () => undefined } });
    const allowed = await preflight(`${server.url}/threads/t`, APP, "DELETE");
    expect([allowed.status, corsHeaders(allowed)]).toMatchObject([
      204,
      {
        "access-control-allow-origin": APP,
        "access-control-allow-methods": expect.stringContaining("DELETE"),
        "access-control-allow-headers": "authorization,content-type",
      },
    ]);
    const other = await preflight(server.url, "https://other.example.com");
    expect(other.headers.get("access-control-allow-origin")).toBeNull();
  });

  test.for([
    [undefined, "Retry-After"],
    ["X-Trace", "X-Trace,Retry-After"],
  ])("lets a page read Retry-After, beside %s", async ([exposedHeaders, exposed]) => {
    const { server } = await bank({ router: { cors: { origin: APP, exposedHeaders } } });
    const { headers } = await fetch(server.base, { headers: { origin: APP } });
    expect(headers.get("access-control-expose-headers")).toBe(exposed);
  });

  test("lets a page read streams and errors alike", async () => {
    const { call, start } = await bank({ router: { cors: { origin: APP } } });
    const replies = [await start("reviewing"), await call({ user: "a" }, "POST /transfer", "{")];
    expect(
      replies.map(({ status, headers }) => [status, headers.get("access-control-allow-origin")]),
    ).toEqual([
      [200, APP],
      [400, APP],
    ]);
  });
});

describe("a POST that needs no preflight", () => {
  async function held() {
    const made = await bank({
      router: { authenticate: singleUser },
      pay: () => Promise.reject(new Error("down")),
    });
    await made.start("paying");
    const retry = async (headers: Record<string, string>, body?: string) => {
      const { status } = await fetch(`${made.server.url}/threads/t/retry`, { method: "POST", headers, body });
      await made.server.engine.idle();
      return [status, made.paid.length];
    };
    return retry;
  }

  test("cannot make a page on another site rerun a payment, with a body or without", async () => {
    const retry = await held();
    const page = { origin: "https://other.example.com", "sec-fetch-site": "cross-site" };
    expect(await retry({ ...page, "content-type": "text/plain" }, "{}")).toEqual([415, 1]);
    expect(await retry({ ...page, "content-type": "application/x-www-form-urlencoded" })).toEqual([415, 1]);
    expect(await retry(page)).toEqual([415, 1]);
    // Over plain HTTP a browser sends only the origin.
    expect(await retry({ origin: page.origin })).toEqual([415, 1]);
  });

  test.for<Record<string, string>>([
    {},
    { origin: APP, "sec-fetch-site": "same-origin" },
    { origin: APP, "sec-fetch-site": "cross-site", "content-type": "application/json" },
  ])("may have no body with the headers %j", async (headers) => {
    expect(await (await held())(headers)).toEqual([200, 2]);
  });
});
