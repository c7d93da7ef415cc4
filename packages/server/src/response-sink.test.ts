import { once } from "node:events";
import { createServer, type ServerResponse } from "node:http";
import { type AddressInfo, connect } from "node:net";
import { text } from "node:stream/consumers";
import { setImmediate } from "node:timers/promises";
import { expect, onTestFinished, test } from "vitest";
import { responseSink } from "./response-sink.js";

async function exchange() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const socket = connect((server.address() as AddressInfo).port, "127.0.0.1");
  onTestFinished(() => {
    socket.destroy();
    server.close();
  });
  socket.write("GET / HTTP/1.1\r\nHost: localhost\r\nConnection: close\r\n\r\n");
  const [, response] = await once(server, "request");
  return { socket, sink: responseSink(response as ServerResponse) };
}

test("the text of one tick is one chunk, and the end loses none", async () => {
  const { socket, sink } = await exchange();
  await sink.write("a");
  await sink.write("b");
  await setImmediate();
  await sink.write("c");
  sink.end();
  expect((await text(socket)).split("\r\n\r\n")[1]).toBe("2\r\nab\r\n1\r\nc\r\n0");
});

test("a writer that never yields is held up before a megabyte has gathered, until the reader leaves", async () => {
  const { socket, sink } = await exchange();
  let blocked;
  for (let kilobytes = 0; kilobytes < 1000 && !blocked; kilobytes++) blocked = sink.write("x".repeat(1000));
  socket.destroy();
  await expect(blocked).resolves.toBeUndefined();
});
