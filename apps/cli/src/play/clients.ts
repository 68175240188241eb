import { randomUUID } from "node:crypto";
import { setTimeout } from "node:timers/promises";
import type { WebSocket } from "ws";
import type { Route } from "./local-server.js";
import type { ServerMessage } from "./messages.js";

/** How long a page has to hand over the end of its recording. */
const FAREWELL_MILLISECONDS = 3000;

/** All who listen to the server. */
export interface Clients {
  /** How a page listens. A browser keeps six requests open to one server at most, and a WebSocket is not among them. */
  onSocket(socket: WebSocket): void;
  /** The same messages, as server-sent events. */
  readonly events: Route;
  send(message: ServerMessage): void;
  /** Tells them to quit, and waits a while for them to go. */
  dismiss(): Promise<void>;
}

type Listener = (message: ServerMessage) => void;

/** `catchUp` gives what a newcomer has missed. */
export function createClients(catchUp: () => readonly ServerMessage[]): Clients {
  const id = randomUUID();
  const listeners = new Set<Listener>();
  let onEmpty: (() => void) | undefined;

  function admit(connection: NodeJS.EventEmitter, listener: Listener): void {
    listeners.add(listener);
    connection.on("close", () => {
      listeners.delete(listener);
      if (listeners.size === 0) onEmpty?.();
    });
    for (const message of catchUp()) listener(message);
  }

  function send(message: ServerMessage): void {
    for (const listener of listeners) listener(message);
  }

  return {
    onSocket(socket) {
      const listener: Listener = (message) => socket.send(JSON.stringify(message));
      listener({ type: "hello", id });
      admit(socket, listener);
    },
    events(response) {
      response.writeHead(200, { "Content-Type": "text/event-stream" });
      admit(response, (message) => response.write(`data: ${JSON.stringify(message)}\n\n`));
    },
    send,
    async dismiss() {
      const gone = new Promise<void>((resolve) => {
        onEmpty = resolve;
      });
      send({ type: "quit" });
      if (listeners.size > 0) await Promise.race([gone, setTimeout(FAREWELL_MILLISECONDS, undefined, { ref: false })]);
    },
  };
}
