import type { ClaimRef, ClaimRelease, Engine } from "@waystate/core";
import { Router } from "express";
import type { Door } from "./door.js";
import { pick } from "./request-fields.js";

/** The routes under `/-/claims`. Even the read takes a body, since a URL cannot carry every key. */
export function claimRoutes({ claims }: Engine, door: Door): Router {
  return Router()
    .post(
      "/-/claims/get",
      door(async ({ identity, fields }) =>
        claims.get({ identity, ...pick<ClaimRef>(await fields(), "effect", "key") }),
      ),
    )
    .post(
      "/-/claims/free",
      door(async ({ identity, fields }) => {
        await claims.free({ identity, ...pick<ClaimRelease>(await fields(), "effect", "key", "reason") });
        return { freed: true };
      }),
    );
}
