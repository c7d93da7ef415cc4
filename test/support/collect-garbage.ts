import { setFlagsFromString } from "node:v8";
import { runInNewContext } from "node:vm";

setFlagsFromString("--expose-gc");
const gc = runInNewContext("gc") as () => void;

/** With any argument, even `undefined`, Node 24 would collect only young objects. */
export const collectGarbage = () => gc();
