import Matter from "matter-js";
import type { Box, Layout } from "../scenes/layouts.js";
import { type Running, wallsOf } from "./engine.js";

const { Bodies, Body, Composite, Engine, Events, Query, Resolver } = Matter;

const ELASTIC = { restitution: 1, friction: 0, frictionAir: 0, frictionStatic: 0, inertia: Number.POSITIVE_INFINITY };

const bodyOf = ({ x, y, width, height }: Box, options: Matter.IChamferableBodyDefinition = {}): Matter.Body =>
  Bodies.rectangle(x + width / 2, y + height / 2, width, height, options);

/** With no `Engine`: bodies are moved by hand, and only the player is tested. */
function crossing(layout: Layout, box: Box): Running {
  const wrapping = [...layout.movers, box].map((mover) => ({
    ...mover,
    body: bodyOf(mover),
    by: { x: mover.vx, y: mover.vy },
  }));
  const bodies = wrapping.map(({ body }) => body);
  const [player] = bodies.splice(-1) as [Matter.Body];
  const others = [...bodies, ...layout.still.map((each) => bodyOf(each))];
  let touches = 0;
  return {
    step() {
      for (const { body, by, width, height } of wrapping) {
        const { min, max } = body.bounds;
        if (by.x > 0 ? min.x >= layout.width : by.x < 0 && max.x <= 0)
          Body.translate(body, { x: -Math.sign(by.x) * (layout.width + width), y: 0 });
        if (max.y <= 0) Body.translate(body, { x: 0, y: layout.height + height });
        Body.translate(body, by);
      }
      touches += Query.collides(player, others).length;
    },
    touches: () => touches,
    places: () => bodies.map(({ position }) => position),
  };
}

export function start(layout: Layout): Running {
  if (layout.player) return crossing(layout, layout.player);
  // Below this speed it would bring boxes to rest instead of bouncing them.
  Object.assign(Resolver, { _restingThresh: 0.001 });
  const engine = Engine.create({ gravity: { x: 0, y: 0 }, positionIterations: 1, velocityIterations: 1 });
  const movers = layout.movers.map((box) => {
    const body = bodyOf(box, { ...ELASTIC, collisionFilter: { group: layout.jostling ? 0 : -1 } });
    Body.setVelocity(body, { x: box.vx, y: box.vy });
    return body;
  });
  const walls = wallsOf(layout).map((wall) => Bodies.rectangle(...wall, { isStatic: true, label: "wall" }));
  Composite.add(engine.world, [...movers, ...walls, ...layout.still.map((box) => bodyOf(box, { isStatic: true }))]);
  let touches = 0;
  Events.on(engine, "collisionStart", ({ pairs }) => {
    for (const { bodyA, bodyB } of pairs) if (bodyA.label !== "wall" && bodyB.label !== "wall") touches++;
  });
  return {
    step: () => Engine.update(engine, 1000 / 60),
    touches: () => touches,
    places: () => movers.map(({ position }) => position),
  };
}
