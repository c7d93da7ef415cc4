import { fileURLToPath } from "node:url";
import type { Engine } from "@waystate/core";
import { aguiRouter, type Caller } from "@waystate/server";
import express, { type Express } from "express";

const PEOPLE: Caller[] = [{ user: "employee" }, { user: "manager", roles: ["manager"] }];

/** The page, and Waystate's routes. Each request says who it is from: a real app checks a session or a token instead. */
export function app(engine: Engine): Express {
  return (
    express()
      // Nobody signs in, so a web page must not get here by pointing its own name at 127.0.0.1.
      .use(({ hostname }, response, next) =>
        /^(127\.0\.0\.1|localhost)$/.test(hostname) ? next() : response.sendStatus(403),
      )
      .use(
        "/agents",
        aguiRouter(engine, {
          authenticate: (request) => PEOPLE.find(({ user }) => user === request.get("x-user")),
        }),
      )
      .use(express.static(fileURLToPath(new URL("../page", import.meta.url))))
  );
}
