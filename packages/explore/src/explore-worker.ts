// What each of Node's threads runs.

import { type MessagePort, receiveMessageOnPort, workerData } from "node:worker_threads";
import { Lane } from "./lanes/lane.js";
import type { Order, Setup } from "./lanes/messages.js";

/** Steps between two reports, and between two looks for a new order. */
const STRIDE = 512;

const { setup, port }: { setup: Setup; port: MessagePort } = workerData;
const lane = new Lane(setup);

port.on("message", (order: Order) => {
  lane.take(order);
  while (lane.isBusy) {
    const next = receiveMessageOnPort(port);
    if (next) lane.take(next.message);
    else port.postMessage(lane.advance(STRIDE));
  }
});
