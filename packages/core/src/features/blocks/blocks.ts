import type { Span } from "@tagcade/model";
import { IndexList } from "../../bodies/index-list.js";
import { axisOf, sideToward, signOf } from "../../bodies/sides.js";
import { arrivalOf } from "../../collisions/edges.js";
import { turnAway } from "../../collisions/verbs.js";
import { withAmount } from "../../commands/verb.js";
import type { Feature } from "../../frame/feature.js";

// What a block may do only once a frame. Each is shifted by a side.
const EDGE_RULES = 1;
const MOVE = 16;

/** `<lockstep>`: objects that meet an edge, and move, as one. */
export const blocks: Feature = {
  name: "blocks",
  isUsedBy: ({ objects }) => objects.some(({ block }) => block !== undefined),

  start({ names, bodies, forces, headings, collisions }) {
    const { blockOf, blocks: pieces } = names;
    const { cause } = collisions;
    /** For each block, what it has done in this frame. */
    const done = new Uint8Array(pieces.length);
    const locked = new IndexList(pieces.length);

    /** True the first time in a frame that this piece's block asks to do something. */
    function claim(piece: number, what: number): boolean {
      const block = blockOf[piece];
      if (done[block] & what) return false;
      done[block] |= what;
      locked.add(block);
      return true;
    }

    function unlockBlocks(): void {
      for (let block = locked.pop(); block >= 0; block = locked.pop()) done[block] = 0;
    }

    function bounce({ start, end }: Span): void {
      const axis = axisOf(cause.side);
      for (let piece = start; piece < end; piece++) {
        turnAway(collisions, piece, arrivalOf(collisions, piece));
        // One that falls would gain that much height with each bounce.
        if (forces.weightOn(piece, cause.side) === 0) bodies.shift(piece, axis, bodies.velocityOf(piece, axis));
      }
    }

    collisions.hooks.touchesEdge = (object, edge) =>
      blockOf[object] < 0 ||
      (signOf(edge) * bodies.motionOf(object, axisOf(edge)) > 0 && claim(object, EDGE_RULES << edge));

    return {
      stages: { unlockBlocks },
      refinements: {
        bounce: (_, { place }, plain) =>
          place === "edge" ? (self) => (blockOf[self] < 0 ? plain(self) : bounce(pieces[blockOf[self]])) : plain,

        move({ direction, amount }, context, plain) {
          if (context.place !== "edge" && context.place !== "touch") return plain;
          const side = sideToward(direction);
          const moveAll = withAmount(context, amount, (self, distance) => {
            if (!claim(self, MOVE << side)) return;
            const { start, end } = pieces[blockOf[self]];
            for (let piece = start; piece < end; piece++) {
              bodies.shift(piece, axisOf(side), signOf(side) * distance);
              bodies.notePlaced?.(piece);
              headings.face(piece, side);
            }
          });
          return (self) => (blockOf[self] < 0 ? plain(self) : moveAll(self));
        },
      },
    };
  },
};
