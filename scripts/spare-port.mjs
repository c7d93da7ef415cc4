// Prints a free port for a program that cannot choose its own, or that stops and must get the same one again.
// It lies below those that the system hands out, so no other test's socket takes it in the meantime.
import { randomInt } from "node:crypto";
import { createServer } from "node:net";

const server = createServer();
const listen = () => server.listen(randomInt(10_000, 32_768), "127.0.0.1");
listen()
  .on("error", (error) => {
    if (error.code !== "EADDRINUSE") throw error;
    listen();
  })
  .on("listening", () => {
    console.log(`${server.address().port}`);
    server.close();
  });
