import { type Response, Router } from "express";
import { API } from "../serve/listen.js";

/** Why the code that is being served is not that of the last save. The Studio shows it. */
export interface SaveStatus {
  failure?: string;
  /** The effects that must end first. */
  waitingFor?: string[];
}

/**
 * Gives the Studio a save's status with its settings, which it reads again whenever its lists connect anew. So to end
 * their watches tells it of a change, and takes none of the browser's six connections for a stream of its own.
 */
export function saveStatus(): { routes: Router; set: (status: SaveStatus) => void } {
  let save: SaveStatus = {};
  const watches = new Set<Response>();
  const routes = Router()
    .get(
      "/studio.json",
      (_request, response) => void response.set("Cache-Control", "no-cache").json({ api: API, save }),
    )
    .get(`${API}/-/threads/watch`, (_request, response, next) => {
      watches.add(response.on("close", () => watches.delete(response)));
      next();
    });
  return {
    routes,
    set(status) {
      save = status;
      // One that has not begun will have the settings read when it does.
      for (const response of watches) if (response.headersSent) response.end();
    },
  };
}
