import type { Model } from "@waystate/core";
import { standIn } from "../stand-in.js";
import type { Reading } from "./reader.js";
import { VENDORS } from "./systems.js";

const NUMBER = /\binvoice\s*(?:number|no\.?)?[\s:#]*([a-z/-]*\d[\w/-]*)/gi;
// "$1.250,00" and "-$40" are left to a clerk.
const DOLLARS = String.raw`(?<![\w(-])(?:US)?\$ ?((?:\d{1,3}(?:,\d{3})+|\d+)(?:\.\d\d?)?)(?![.,]?\w)`;
const TOTAL = new RegExp(String.raw`\b(?:total|due)[\s:]*${DOLLARS}`, "gi");

/** A stand-in does not guess between two. */
const only = <Value>(found: Value[]): Value | null => (new Set(found).size === 1 ? (found[0] ?? null) : null);
const matches = (text: string, pattern: RegExp): string[] =>
  [...text.matchAll(pattern)].map(([, part = ""]) => part);

export function readInvoice(text: string): Reading {
  const totals = matches(text, TOTAL);
  const amounts = totals.length > 0 ? totals : matches(text, new RegExp(DOLLARS, "gi"));
  return {
    vendor: only(VENDORS.filter((vendor) => text.toLowerCase().includes(vendor.toLowerCase()))),
    number: only(matches(text, NUMBER)),
    amount: only(amounts.map((amount) => Number(amount.replaceAll(",", "")))),
  };
}

export const offlineReader: Model = standIn(({ text }) => ({ output: readInvoice(text) }));
