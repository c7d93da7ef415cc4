import { appendFileSync, readFileSync } from "node:fs";
import { answer } from "./raw-rpc.mjs";

const script = JSON.parse(process.argv[2]);
appendFileSync(script.log, "start\n");
console.log("Listening on stdio");

/** From Node 24, `readline` also ends a line at U+2028, which JSON may hold. */
async function* lines(stream) {
  let rest = "";
  for await (const text of stream.setEncoding("utf8")) {
    const parts = (rest + text).split("\n");
    rest = parts.pop();
    yield* parts;
  }
}

for await (const line of lines(process.stdin)) {
  const request = JSON.parse(line);
  if (request.method === "server/discover" && script.probe === "fail") process.exit(1);
  if (request.method === "server/discover" && script.probe === "ignore") continue;
  // As a server does that is still starting: its answer comes after the client has given up.
  if (
    script.probe === "late" &&
    readFileSync(script.log, "utf8") === "start\n" &&
    request.method === "server/discover"
  )
    continue;
  const text = answer(script, request);
  if (text === undefined) continue;
  console.log(JSON.stringify({ level: "info", id: request.id, error: "A log line is not an answer" }));
  console.log(text);
}
