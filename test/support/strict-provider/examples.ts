import type { Model } from "@waystate/core";
import { offlineReader } from "../../../apps/examples/dist/accounts-payable/offline.js";
import { offlineIncidentModel as incident } from "../../../apps/examples/dist/incident-response/offline.js";
import { offlineRefundModel as refund } from "../../../apps/examples/dist/refund-desk/offline.js";
import { offlineResearchModel as research } from "../../../apps/examples/dist/research-report/offline.js";
import { offlineSupportModel as support } from "../../../apps/examples/dist/support-desk/offline.js";
import { replyOf, type View } from "./exchange.js";

/** The stand-in for each agent of the examples, by the start of its instructions. */
const STAND_INS: Record<string, Model> = {
  "You triage": refund("triage"),
  "You check refunds against": refund("policy"),
  "You check refunds for": refund("fraud"),
  "You are customer support": refund("support"),
  "You are the front desk": support("triage"),
  "You handle billing": support("billing"),
  "You handle technical": support("technical"),
  "You write a support ticket": support("clerk"),
  "You plan research": research("planner"),
  "You research": research("researcher"),
  "You write a short report": research("writer"),
  "You check the writer's": research("critic"),
  "You diagnose an incident from the logs": incident("logs"),
  "You diagnose an incident from the metrics": incident("metrics"),
  "You diagnose an incident from the releases": incident("releases"),
  "You lead an incident": incident("commander"),
  "You write a status page": incident("spokesperson"),
  "You read invoices": offlineReader,
};

/** Answers for every agent of the examples, from nothing but what reached the provider. */
export function playExamples(view: View) {
  const [, model] = Object.entries(STAND_INS).find(([start]) => view.instructions.startsWith(start)) ?? [];
  if (!model) throw new Error(`No stand-in has the instructions "${view.instructions}".`);
  return replyOf(model, view);
}
