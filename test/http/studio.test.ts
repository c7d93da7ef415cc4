import { studio } from "@waystate/studio";
import { expect, test } from "vitest";
import { payment } from "../support/payment.js";
import { serve } from "../support/serve.js";

async function mounted(api: string) {
  const { app, base } = await serve(payment().flow);
  app
    .use("/admin", (request, response, next) =>
      request.get("x-user") ? next() : void response.sendStatus(401),
    )
    .use("/admin", studio({ api }))
    .get("/admin/other", (_request, response) => void response.send("The application's own"));
  return (path: string, user = "ada") => fetch(new URL(path, base), { headers: { "x-user": user } });
}

test("serves the page and its files below any path, behind the application's own check", async () => {
  const get = await mounted("/agents");
  const page = await get("/admin");
  expect(new URL(page.url).pathname).toBe("/admin/");
  expect(page.headers.get("content-security-policy")).toContain("default-src 'self'; connect-src 'self';");
  const files = [...(await page.text()).matchAll(/(?:src|href)="(.*?)"/g)].map(
    ([, file]) => `/admin/${file}`,
  );
  expect(files).toHaveLength(3);
  for (const file of files) {
    expect((await get(file)).headers.get("cache-control")).toContain("immutable");
    expect((await get(file, "")).status).toBe(401);
  }
  expect(await (await get("/admin/studio.json")).json()).toEqual({ api: "/agents" });
  expect(await (await get("/admin/other")).text()).toBe("The application's own");
});

test("lets the page call a router on another origin", async () => {
  const page = await (await mounted("https://api.example.com/agents"))("/admin/");
  expect(page.headers.get("content-security-policy")).toContain(
    "connect-src 'self' https://api.example.com;",
  );
});

test.for([undefined, "", "agents", "//example.com", "localhost:3000/agents"])(
  "refuses %j as the api",
  (api) => {
    expect(() => studio({ api: api as string })).toThrow('studio() needs "api"');
  },
);
