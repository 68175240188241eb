import { MessageChannel, receiveMessageOnPort, Worker } from "node:worker_threads";
import type { Helper, Setup } from "../lanes/messages.js";

export interface Thread extends Helper {
  stop(): Promise<unknown>;
}

/** Starts a lane in a thread of its own. Orders wait for it until it is up. */
export function startThread(setup: Setup): Thread {
  const { port1: port, port2: theirs } = new MessageChannel();
  const worker = new Worker(new URL("./explore-worker.js", import.meta.url), {
    workerData: { setup, port: theirs },
    transferList: [theirs],
    // Some of the program's own flags, such as --input-type, would keep a thread from starting.
    execArgv: [],
  });
  let failure: unknown;
  worker.on("error", (error) => {
    failure = error;
  });
  return {
    send: (order) => port.postMessage(order),
    receive() {
      if (failure) throw failure;
      return receiveMessageOnPort(port)?.message;
    },
    stop: () => worker.terminate(),
  };
}
