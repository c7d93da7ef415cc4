export * from "./browser.js";
export { remoteAgent, type RemoteAgentOptions } from "./remote-agent/remote-agent.js";
