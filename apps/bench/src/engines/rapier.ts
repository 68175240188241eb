import Rapier from "@dimforge/rapier2d-compat";
import type { Layout } from "../scenes/layouts.js";
import { type Running, wallsOf } from "./engine.js";

/** Membership in the high half and filter in the low: in group 2, and touching only group 1. */
const APART = 0x0002_0001;

export async function start(layout: Layout): Promise<Running> {
  await Rapier.init();
  const world = new Rapier.World({ x: 0, y: 0 });
  world.numSolverIterations = 1;
  const box = (width: number, height: number): Rapier.ColliderDesc =>
    Rapier.ColliderDesc.cuboid(width / 2, height / 2)
      .setRestitution(1)
      .setFriction(0);
  const walls = new Set(
    wallsOf(layout).map(
      ([x, y, width, height]) => world.createCollider(box(width, height).setTranslation(x, y)).handle,
    ),
  );
  for (const { x, y, width, height } of layout.still)
    world.createCollider(box(width, height).setTranslation(x + width / 2, y + height / 2));
  const movers = layout.movers.map(({ x, y, width, height, vx, vy }) => {
    const description = Rapier.RigidBodyDesc.dynamic()
      .setTranslation(x + width / 2, y + height / 2)
      .setLinvel(vx * 60, vy * 60);
    const body = world.createRigidBody(description.lockRotations().setCanSleep(false));
    const collider = box(width, height).setActiveEvents(Rapier.ActiveEvents.COLLISION_EVENTS);
    world.createCollider(layout.jostling ? collider : collider.setCollisionGroups(APART), body);
    return body;
  });
  const events = new Rapier.EventQueue(true);
  let touches = 0;
  const count = (a: number, b: number, began: boolean): void => {
    if (began && !walls.has(a) && !walls.has(b)) touches++;
  };
  return {
    step() {
      // `world.step` would also walk every body, to keep its JavaScript wrappers in line.
      const { gravity, integrationParameters, islands, broadPhase, narrowPhase, bodies, colliders, softBodies } = world;
      world.physicsPipeline.step(
        gravity,
        integrationParameters,
        islands,
        broadPhase,
        narrowPhase,
        bodies,
        colliders,
        softBodies,
        world.impulseJoints,
        world.multibodyJoints,
        world.ccdSolver,
        events,
      );
      events.drainCollisionEvents(count);
    },
    touches: () => touches,
    places: () => movers.map((body) => body.translation()),
  };
}
