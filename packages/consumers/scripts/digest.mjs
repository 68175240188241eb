import { createHash } from "node:crypto";

/** Stands for all that a program can see of a game or a world, in the fields that every release has had. */
export function digestOf(played) {
  const seen = played.findAll
    ? [
        played.state,
        played.variables,
        played
          .findAll()
          .map(({ name, x, y, vx, vy, width, height, inPlay, active, variables, heading, look, text }) => [
            [name, x, y, vx, vy, width, height, inPlay, active, variables, heading, look, text],
          ]),
      ]
    : played.joints.map(({ path, position, tip, orientation }) => [path, position, tip, orientation]);
  return createHash("sha256")
    .update(JSON.stringify([played.frame, seen]))
    .digest("hex")
    .slice(0, 16);
}
