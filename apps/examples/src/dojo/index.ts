import type { Model, Workflow } from "@waystate/core";
import { standIn } from "../stand-in.js";
import { agenticChatMultimodal } from "./agentic-chat-multimodal.js";
import { agenticChatReasoning } from "./agentic-chat-reasoning.js";
import { agenticChat } from "./agentic-chat.js";
import { agenticGenerativeUi } from "./agentic-generative-ui.js";
import { backendToolRendering } from "./backend-tool-rendering.js";
import { errorFlow } from "./error-flow.js";
import { humanInTheLoop } from "./human-in-the-loop.js";
import { interrupt } from "./interrupt.js";
import * as offline from "./offline.js";
import { predictiveStateUpdates } from "./predictive-state-updates.js";
import { sharedState } from "./shared-state.js";
import { subgraphs } from "./subgraphs.js";
import { toolBasedGenerativeUi } from "./tool-based-generative-ui.js";

/** One workflow for each feature of the AG-UI Dojo, named after it. Without a model, stand-ins play it. */
export function dojoWorkflows(model: Model | undefined): Workflow[] {
  return [
    agenticChat(model ?? standIn(offline.chat)),
    agenticChatReasoning(model ?? standIn(offline.reasoning)),
    agenticChatMultimodal(model ?? standIn(offline.multimodal)),
    backendToolRendering(model ?? standIn(offline.weather)),
    humanInTheLoop(model ?? standIn(offline.proposal)),
    agenticGenerativeUi(model ?? standIn(offline.plan)),
    toolBasedGenerativeUi(model ?? standIn(offline.haiku)),
    sharedState(model ?? standIn(offline.cook)),
    predictiveStateUpdates(model ?? standIn(offline.writer)),
    subgraphs(model ?? standIn(offline.travel)),
    interrupt(model ?? standIn(offline.scheduler)),
    errorFlow(model ?? standIn(offline.chat)),
  ];
}
