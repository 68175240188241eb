import type { ServerMessage } from "../play/messages.js";

const RETRY_MILLISECONDS = 500;

/** The page's line to the command that served it. */
export interface Connection {
  /** Whether that command is there. While it is not, a post might reach another. */
  readonly isOpen: boolean;
  /** Hangs up, which tells a command that is quitting that the page has no more to post. */
  hangUp(): void;
}

export interface ConnectionOptions {
  onMessage(message: Exclude<ServerMessage, { type: "hello" }>): void;
  onChange(isOpen: boolean): void;
}

/** Keeps calling for as long as the page lasts. If a new command answers, the page is loaded again from that one. */
export function connect({ onMessage, onChange }: ConnectionOptions): Connection {
  let socket: WebSocket;
  let serverId: string | undefined;
  let hasLeft = false;
  const connection = {
    isOpen: false,
    hangUp() {
      hasLeft = true;
      socket.close();
    },
  };

  function setOpen(isOpen: boolean): void {
    if (connection.isOpen === isOpen) return;
    connection.isOpen = isOpen;
    onChange(isOpen);
  }

  function onHello(id: string): void {
    serverId ??= id;
    if (id !== serverId) location.reload();
    else if (hasLeft) socket.close();
    else setOpen(true);
  }

  function call(): void {
    socket = new WebSocket(`ws://${location.host}/events`);
    socket.addEventListener("message", ({ data }) => {
      const message: ServerMessage = JSON.parse(data);
      if (message.type === "hello") onHello(message.id);
      else if (connection.isOpen) onMessage(message);
    });
    socket.addEventListener("close", () => {
      setOpen(false);
      setTimeout(callIfThere, RETRY_MILLISECONDS);
    });
  }

  /** A browser holds back each WebSocket longer after one that failed, so a plain request goes first. */
  function callIfThere(): void {
    fetch("page.css").then(call, () => setTimeout(callIfThere, RETRY_MILLISECONDS));
  }

  call();
  return connection;
}
