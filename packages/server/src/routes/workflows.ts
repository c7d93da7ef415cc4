import { capabilitiesOf, chartOf, type RunOptions } from "@waystate/core";
import { aguiFraming, EventStream } from "../event-stream.js";
import { notPost } from "../http-error.js";
import { type Route, route } from "./route.js";

/** The AG-UI endpoint. */
export const RUN: Route = route({
  method: "POST",
  path: "/:workflow",
  id: "run",
  summary: "Takes an AG-UI request, and streams its events",
  takes: "RunAgentInput",
  gives: { 200: { events: "Event" } },
  async handle({ engine, settings: { cancelOnDisconnect }, request, given, body }) {
    const workflow = engine.workflow(given.workflow);
    const input = (await body()) as RunOptions["input"];
    const framing = await aguiFraming(request.header("Accept"));
    const events = engine.run({ workflow, input, identity: given.identity, cancelOnDisconnect });
    request.onLeave(() => void events.return?.());
    return EventStream.open(events, framing);
  },
});

/** For somebody who opens the AG-UI endpoint in a browser. */
export const NOT_RUN: Route = route({
  method: "GET",
  path: "/:workflow",
  id: "explainEndpoint",
  summary: "Says that the AG-UI endpoint takes a POST",
  gives: {},
  async handle({ engine, given }) {
    await engine.directory.get(given);
    throw notPost();
  },
});

export const WORKFLOW_ROUTES: Route[] = [
  route({
    method: "GET",
    path: "/",
    id: "listWorkflows",
    summary: "Names the caller, and the workflows that they may discover",
    gives: { 200: "Directory" },
    async handle({ engine, given: { identity } }) {
      const workflows = await engine.directory.list({ identity });
      return {
        workflows: workflows.map(({ name, description }) => ({ name, description })),
        caller: { user: identity.user, tenant: identity.tenant, operator: identity.privilege !== undefined },
      };
    },
  }),
  RUN,
  NOT_RUN,
  route({
    method: "GET",
    path: "/:workflow/capabilities",
    id: "getCapabilities",
    summary: "Gives a workflow's AG-UI capabilities",
    gives: { 200: "Capabilities" },
    handle: async ({ engine, given }) => capabilitiesOf(await engine.directory.get(given)),
  }),
  route({
    method: "GET",
    path: "/:workflow/machine",
    id: "getChart",
    summary: "Gives a workflow's statechart",
    gives: { 200: "Chart" },
    handle: async ({ engine, given }) => chartOf(await engine.directory.get(given)),
  }),
];
