// Stands before Dovecot's IMAP port. It passes the encrypted bytes along untouched, unless a test wants to listen in.
import { once } from "node:events";
import { connect, createServer, type Socket } from "node:net";
import { createInterface } from "node:readline";
import tls from "node:tls";
import { certificate } from "./certificate.ts";

export async function imapFront(dovecotPort: number) {
  const sockets = new Set<Socket>();
  const front = {
    port: 0,
    /** While set, new connections are read, and a command for which this returns true is answered NO. */
    refuses: undefined as ((command: string) => boolean) | undefined,
    /** While set, new connections are read, and each command is passed on as this gives it. */
    rewrites: undefined as ((command: string) => string) | undefined,
    hangUp() {
      for (const socket of sockets) socket.destroy();
    },
    close() {
      front.hangUp();
      server.close();
    },
  };

  function join(near: Socket, far: Socket) {
    for (const socket of [near, far]) {
      sockets.add(socket.setNoDelay());
      socket.on("error", () => {}).on("close", () => sockets.delete(socket));
    }
    near.on("close", () => far.destroy());
    far.on("close", () => near.end()).pipe(near);
  }

  const server = createServer((socket) => {
    if (!front.refuses && !front.rewrites) {
      const far = connect(dovecotPort, "127.0.0.1");
      join(socket, far);
      socket.pipe(far);
      return;
    }
    const { cert, key } = certificate();
    const near = new tls.TLSSocket(socket, { isServer: true, cert, key });
    const far = tls.connect({ port: dovecotPort, host: "127.0.0.1", ca: cert });
    join(near, far);
    createInterface({ input: near, crlfDelay: Number.POSITIVE_INFINITY })
      .on("error", () => {})
      .on("line", (line) => {
        const [tag, ...command] = line.split(" ");
        if (front.refuses?.(command.join(" "))) near.write(`${tag} NO [SERVERBUG] Not now, club@example.org\r\n`);
        else far.write(`${front.rewrites?.(line) ?? line}\r\n`);
      });
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  front.port = (server.address() as { port: number }).port;
  return front;
}
