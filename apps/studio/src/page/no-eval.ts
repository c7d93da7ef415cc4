import { config } from "zod";

// The content security policy forbids eval, and the browser reports even zod's probe for it as an error.
config({ jitless: true });
