// Runs the bundle in BUNDLE from V8's code cache. With no cache yet, it writes one at SIGTERM, of all that has run by then.
const { existsSync, readFileSync, writeFileSync } = require("node:fs");
const { setFlagsFromString } = require("node:v8");
const { Script } = require("node:vm");

// A life is too short to repay the optimiser or a slowly growing heap. Node's own modules come first, since a change of
// flags voids their code cache.
for (const name of "crypto http module net querystring timers/promises tty zlib".split(" ")) require(name);
for (const flag of ["--no-opt", "--no-parallel-scavenge", "--semi-space-growth-factor=16"])
  setFlagsFromString(flag);

const filename = process.env.BUNDLE;
const cache = `${filename}.cache`;
const cachedData = existsSync(cache) ? readFileSync(cache) : undefined;
const script = new Script(readFileSync(filename, "utf8"), { filename, cachedData });
if (script.cachedDataRejected) throw new Error("V8 has rejected the code cache.");
if (!cachedData)
  process.on("SIGTERM", () => {
    writeFileSync(cache, script.createCachedData());
    process.exit(0);
  });
script.runInThisContext()(require, __filename);
