import type { ClaimRef, ClaimRelease, Engine, Identity } from "@waystate/core";
import { type Request, Router } from "express";
import { pick, type ReadFields } from "./request-fields.js";

/** The routes under `/-/claims`. Even the read takes a body, since a URL cannot carry every key. */
export function claimRoutes(
  { claims }: Engine,
  identify: (request: Request) => Promise<Identity>,
  readFields: ReadFields,
): Router {
  return Router()
    .post("/-/claims/get", async (request, response) => {
      const identity = await identify(request);
      const claim = pick<ClaimRef>(await readFields(request, response), "effect", "key");
      response.json(await claims.get({ identity, ...claim }));
    })
    .post("/-/claims/free", async (request, response) => {
      const identity = await identify(request);
      const release = pick<ClaimRelease>(await readFields(request, response), "effect", "key", "reason");
      await claims.free({ identity, ...release });
      response.json({ freed: true });
    });
}
