import fc from "fast-check";

// A property that names no seed still meets the same cases on every run.
fc.configureGlobal({ seed: 1 });
