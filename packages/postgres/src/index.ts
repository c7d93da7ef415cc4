export { importDump, type ImportOptions, type ImportReport } from "./import/import-dump.js";
export type { PostgresOptions } from "./options.js";
export { postgres } from "./postgres.js";
