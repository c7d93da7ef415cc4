export { dumpSqlite } from "./dump.js";
export { sqlite, type SqliteOptions } from "./sqlite.js";
