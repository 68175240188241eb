import { once } from "node:events";
import { createServer, type IncomingMessage, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { text } from "node:stream/consumers";
import { type WebSocket, WebSocketServer } from "ws";
import { Failure, reasonOf } from "../errors/failure.js";
import { LARGEST_REPLAY } from "../files/replay-file.js";

/** Answers one request. What it throws is the sender's fault. */
export type Route = (response: ServerResponse, body: string) => void | Promise<void>;

export interface LocalServer {
  readonly address: string;
  close(): void;
}

const HEADERS = new Map([
  [
    "Content-Security-Policy",
    "default-src 'none'; script-src 'self'; style-src 'self'; connect-src 'self'; img-src data:; base-uri 'none'; form-action 'none'; frame-ancestors 'none'",
  ],
  ["Cache-Control", "no-store"],
  ["Cross-Origin-Resource-Policy", "same-origin"],
  ["X-Content-Type-Options", "nosniff"],
]);

/** Another site can point its own name at 127.0.0.1. The port is not checked, so that a forwarded one works. */
const isOurHost = ({ headers }: IncomingMessage): boolean =>
  /^(127\.0\.0\.1|localhost)(:\d+)?$/.test(headers.host ?? "");

/** Any page may post or open a WebSocket to any address, but a browser always says which one did. */
const isOurPage = ({ headers }: IncomingMessage): boolean => headers.origin === `http://${headers.host}`;

/**
 * Serves `routes`, keyed like `GET /page.js`, and a WebSocket at `/events`, to this computer alone. No request ever
 * names a file.
 */
export async function serveLocally(
  routes: ReadonlyMap<string, Route>,
  onSocket: (socket: WebSocket) => void,
  port: number,
): Promise<LocalServer> {
  const server = createServer((request, response) => {
    answer(routes, request, response).catch(() => refuse(response, 400, "The request is not understood."));
  });
  // A page sends nothing this way.
  const sockets = new WebSocketServer({ noServer: true, path: "/events", maxPayload: 1 });
  server.on("upgrade", (request, connection, head) => {
    if (!isOurHost(request) || !isOurPage(request)) return void connection.destroy();
    // An error closes the socket, which is all that there is to do.
    sockets.handleUpgrade(request, connection, head, (socket) => onSocket(socket.on("error", () => {})));
  });
  try {
    await once(server.listen(port, "127.0.0.1"), "listening");
  } catch (error) {
    throw new Failure(`cannot serve on port ${port}: ${reasonOf(error)}`, "Leave out --port to take any free one.");
  }
  return {
    address: `http://127.0.0.1:${(server.address() as AddressInfo).port}/`,
    close() {
      server.close();
      server.closeAllConnections();
      for (const socket of sockets.clients) socket.terminate();
    },
  };
}

async function answer(
  routes: ReadonlyMap<string, Route>,
  request: IncomingMessage,
  response: ServerResponse,
): Promise<void> {
  const { method, headers, url = "" } = request;
  response.setHeaders(HEADERS);
  if (!isOurHost(request)) return refuse(response, 403, "Wrong host.");
  const route = routes.get(`${method} ${url.split("?")[0]}`);
  if (!route) return refuse(response, 404, "Nothing is here.");
  if (method === "GET") return route(response, "");
  if (!isOurPage(request)) return refuse(response, 403, "Wrong origin.");
  if (!(Number(headers["content-length"]) <= LARGEST_REPLAY)) return refuse(response, 413, "Too long.");
  await route(response, await text(request));
  response.writeHead(204).end();
}

function refuse(response: ServerResponse, status: number, reason: string): void {
  if (!response.headersSent) response.writeHead(status, { "Content-Type": "text/plain" });
  response.end(reason);
}
