import Database from "better-sqlite3";

/** What the sample systems have been told to do, such as tickets opened and changes applied. */
export interface Records {
  /** Returns the record's number. */
  add(kind: string, data: object): number;
  /** Oldest first. */
  list<Data>(kind: string): Data[];
  close(): void;
}

/** Records in a SQLite file. Nothing is deduplicated, so an effect that ran twice would show twice. */
export function openRecords(path: string): Records {
  const db = new Database(path);
  db.exec(
    "CREATE TABLE IF NOT EXISTS records (id INTEGER PRIMARY KEY, kind TEXT NOT NULL, data TEXT NOT NULL)",
  );
  const insert = db.prepare("INSERT INTO records VALUES (NULL, ?, ?)");
  const select = db.prepare<[string], string>("SELECT data FROM records WHERE kind = ? ORDER BY id").pluck();
  return {
    add: (kind, data) => Number(insert.run(kind, JSON.stringify(data)).lastInsertRowid),
    list: <Data>(kind: string) => select.all(kind).map((data) => JSON.parse(data) as Data),
    close: () => void db.close(),
  };
}
