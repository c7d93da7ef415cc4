// What fast-server.ts bundles.
import { sqlite } from "@waystate/sqlite";
import { serve } from "./service.mjs";

void serve({ sqlite });
