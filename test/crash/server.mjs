// The server that the crash test kills, on any store.
import { serve, settings } from "./service.mjs";

await serve(await import(settings.store.module));
