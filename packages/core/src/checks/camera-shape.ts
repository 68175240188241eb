import type { StateDefinition } from "@tagcade/model";
import { checkPart, demand, optional, record, type Shape, source } from "./shape.js";

export function trackingShape(value: Shape, live: Shape): Shape {
  const pairOf = (half: Shape): Shape => optional(record({ x: half, y: half }));
  return record({ position: pairOf(value), slack: pairOf(value), lag: optional(value), offset: pairOf(live), source });
}

/** Each state has one way to its view. */
export function checkViews(states: readonly StateDefinition[]): void {
  const tracked = new Set(states.filter(({ tracking }) => tracking).map(({ name }) => name));
  const view = record<StateDefinition>({}, ({ camera, tracking, viewOf }) => {
    demand(camera === undefined || !tracking?.position, "has both an object to follow and a position");
    demand(viewOf === undefined || !tracking, "has both a view of its own and that of another state");
    demand(viewOf === undefined || tracked.has(viewOf), `keeps the view of "${viewOf}", which has none`);
  });
  for (const [index, state] of states.entries()) checkPart(view, state, index);
}
