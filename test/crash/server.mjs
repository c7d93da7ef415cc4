// The server that the crash test kills, on any store.
import { settings } from "./points.mjs";
import { serve } from "./service.mjs";

await serve(await import(settings.store.module));
