export * from "./browser.js";
export { remoteAgent, type RemoteAgentOptions } from "./remote-agent/remote-agent.js";
export { copilotKitRunner } from "./copilotkit-runner.js";
