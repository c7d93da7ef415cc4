import { createHash } from "node:crypto";
import type { WireName } from "./exchange.js";

/** Depends on nothing but its arguments, so it outlives a restart of the provider. */
export function sign(wire: WireName, signed: string) {
  const digest = createHash("sha256").update(`${wire}\n${signed}`).digest("hex").slice(0, 24);
  return Buffer.from(digest).toString("base64");
}

/** A signature that stands for nothing in the request, and differs from reply to reply. */
export function seal(wire: WireName, serial: number | string) {
  return Buffer.from(`${serial}:${sign(wire, String(serial))}`).toString("base64");
}

export function isSealed(wire: WireName, value: string) {
  return value === seal(wire, Buffer.from(value, "base64").toString().split(":")[0]!);
}

/** What Google documents for a call that Gemini did not make. */
const WAIVER = "skip_thought_signature_validator";

export function isThoughtSignature(wire: WireName, value: string) {
  return isSealed(wire, value) || [value, Buffer.from(value, "base64").toString()].includes(WAIVER);
}
