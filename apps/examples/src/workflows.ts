import type { Model, Workflow } from "@waystate/core";
import { payablesWorkflows } from "./accounts-payable/accounts-payable.js";
import { offlineReader } from "./accounts-payable/offline.js";
import { sampleSystems } from "./accounts-payable/systems.js";
import { dojoWorkflows } from "./dojo/index.js";
import { incidentResponse } from "./incident-response/incident-response.js";
import { offlineIncidentModel } from "./incident-response/offline.js";
import { samplePlatform } from "./incident-response/platform.js";
import type { Records } from "./records.js";
import type { Ledger } from "./refund-desk/ledger.js";
import { offlineRefundModel } from "./refund-desk/offline.js";
import { refundDesk } from "./refund-desk/refund-desk.js";
import { sampleLibrary } from "./research-report/library.js";
import { offlineResearchModel } from "./research-report/offline.js";
import { researchReport } from "./research-report/research-report.js";
import { sampleHelpdesk } from "./support-desk/helpdesk.js";
import { offlineSupportModel } from "./support-desk/offline.js";
import { supportDesk } from "./support-desk/support-desk.js";

/** Every example, on sample data. Without a model, stand-ins play it. Invoices are paid in `bankQueue`, if the engine has one. */
export function exampleWorkflows(
  model: Model | undefined,
  ledger: Ledger,
  records: Records,
  bankQueue?: string,
): Workflow[] {
  return [
    refundDesk({ ledger, modelFor: (role) => model ?? offlineRefundModel(role) }),
    supportDesk({
      helpdesk: sampleHelpdesk(records),
      modelFor: (role) => model ?? offlineSupportModel(role),
    }),
    researchReport({
      library: sampleLibrary(records),
      modelFor: (role) => model ?? offlineResearchModel(role),
    }),
    incidentResponse({
      platform: samplePlatform(records),
      modelFor: (role) => model ?? offlineIncidentModel(role),
    }),
    ...payablesWorkflows(model ?? offlineReader, { ...sampleSystems(records), bankQueue }),
    ...dojoWorkflows(model),
  ];
}
