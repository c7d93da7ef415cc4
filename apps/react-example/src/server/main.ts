import type { AddressInfo } from "node:net";
import { createEngine, memoryStore } from "@waystate/core";
import { app } from "./app.js";
import { expenses } from "./expenses.js";

const engine = await createEngine({ workflows: [expenses], store: memoryStore() });

const server = app(engine).listen(Number(process.env.PORT || 3002), "127.0.0.1", (error) => {
  if (error) throw new Error(`${error.message}. Set PORT to a free port.`);
  const origin = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  console.log(`Open these in two windows:\n  ${origin}/?as=employee\n  ${origin}/?as=manager`);
});
