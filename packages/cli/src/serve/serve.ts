import { loadProject } from "../load-project.js";
import type { Output } from "../output.js";
import { announce } from "./announce.js";
import { stopSignal } from "./listen.js";
import { type ServerOptions, startServer } from "./start-server.js";

export type ServeOptions = Omit<ServerOptions, "inspectorUrl">;

export async function serve(files: string[], options: ServeOptions, output: Output): Promise<void> {
  const project = await loadProject(files);
  const stopped = stopSignal();
  const server = await startServer(project, options);
  const names = project.workflows.map(({ name }) => name);
  announce(server.url, names, options, output);
  await stopped;
  await server.close();
}
