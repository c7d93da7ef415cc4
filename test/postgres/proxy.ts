import { once } from "node:events";
import { type AddressInfo, connect, createServer, type Socket } from "node:net";
import { onTestFinished } from "vitest";

interface Link {
  /** All that the client has sent. */
  sent: string;
  isSilent: boolean;
  sockets: Socket[];
}

/** A loopback proxy before the server at `url`. A link that is silent passes nothing on, not even its end. */
export async function proxy(url: string) {
  const target = new URL(url);
  const links: Link[] = [];
  let isGone = false;
  let lastWords: string | undefined;
  const silence = () => links.forEach((link) => (link.isSilent = true));

  const server = createServer({ allowHalfOpen: true, noDelay: true }, (client) => {
    const port = Number(target.port || 5432);
    const database = connect({ host: target.hostname, port, allowHalfOpen: true, noDelay: true });
    const link: Link = { sent: "", isSilent: isGone, sockets: [client, database] };
    links.push(link);
    for (const [from, to] of [link.sockets, [database, client]] as [Socket, Socket][]) {
      from.on("data", (chunk) => link.isSilent || to.write(chunk));
      for (const event of ["end", "error"]) from.on(event, () => link.isSilent || to.end());
    }
    client.on("data", (chunk: Buffer) => {
      link.sent += chunk.toString();
      if (lastWords === undefined || !chunk.includes(lastWords)) return;
      lastWords = undefined;
      silence();
    });
  }).listen(0, "127.0.0.1");
  await once(server, "listening");
  function cut() {
    server.close();
    for (const { sockets } of links) for (const socket of sockets) socket.destroy();
  }
  onTestFinished(cut);

  return {
    url: Object.assign(new URL(url), { host: `127.0.0.1:${(server.address() as AddressInfo).port}` }).href,
    links,
    /** The links that are open fall silent. New ones work. */
    silence,
    /** The same, once a client has sent `text`, which still arrives. */
    silenceAfter: (text: string) => void (lastWords = text),
    /** New links are silent too. */
    vanish() {
      isGone = true;
      silence();
    },
    refuseNew: () => void server.close(),
    /** Resets every link, and refuses new ones. */
    cut,
  };
}
