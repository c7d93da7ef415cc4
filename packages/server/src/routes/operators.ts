import type { ClaimRef, ClaimRelease } from "@waystate/core";
import { pick } from "../body/fields.js";
import { type OpenRoute, type Route, route } from "./route.js";

export const OPERATOR_ROUTES: (Route | OpenRoute)[] = [
  // A load balancer has no credentials, and learns nothing here but whether to send traffic.
  {
    method: "GET",
    path: "/-/health",
    async open(engine) {
      await engine.checkHealth();
      return { status: "ok" };
    },
  },
  // Even the read takes a body, since a URL cannot carry every key.
  route({
    method: "POST",
    path: "/-/claims/get",
    handle: async ({ engine, given, fields }) =>
      engine.claims.get({ ...given, ...pick<ClaimRef>(await fields(), "effect", "key") }),
  }),
  route({
    method: "POST",
    path: "/-/claims/free",
    async handle({ engine, given, fields }) {
      await engine.claims.free({
        ...given,
        ...pick<ClaimRelease>(await fields(), "effect", "key", "reason"),
      });
      return { freed: true };
    },
  }),
];
