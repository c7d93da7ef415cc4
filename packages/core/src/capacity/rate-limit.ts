import type { RateLimiterRes } from "rate-limiter-flexible";
// The package's index would load a limiter for every database that it knows.
import RateLimiterMemory from "rate-limiter-flexible/lib/RateLimiterMemory.js";
import { type Rate, WaystateError } from "../base/index.js";
import { type Owner, userName } from "./owner.js";

/** Returns a function that counts a user's request, and rejects if it is one too many. */
export function rateLimiter({ limit, perMs }: Rate): (owner: Owner) => Promise<void> {
  const limiter = new RateLimiterMemory({ points: limit, duration: perMs / 1000 });
  return async (owner) => {
    await limiter.consume(userName(owner)).catch((refusal: RateLimiterRes) => {
      // The limiter works this out by the wall clock, though it forgets a user by a timer.
      const msBeforeNext = Math.min(refusal.msBeforeNext, perMs);
      const message = `You have sent over ${limit} requests in ${perMs / 1000} s (rateLimit). Try again in ${Math.ceil(msBeforeNext / 1000)} s.`;
      throw Object.assign(new WaystateError("TOO_MANY_REQUESTS", message), { retryAfterMs: msBeforeNext });
    });
  };
}
