// The lists of commands that only a <tagcade> has.

import type { Expression, Routine, Sequence, TreeNode, When } from "@tagcade/model";
import { quote } from "../diagnostics/wording.js";
import type { Written } from "../expressions/written.js";
import { checkLocalName } from "../names/reserved.js";
import { child, fieldsOf } from "../tree/nodes.js";
import type { Needs } from "../values/needs.js";
import { defineCommands } from "./commands.js";
import type { ExpandedGame } from "./expanded-game.js";
import type { Site } from "./site.js";

export function defineWhen(node: TreeNode, site: Site, game: ExpandedGame): When {
  return {
    test: game.live(child(node, "test"), site.needs),
    commands: defineCommands(node, site, game),
    source: node.source,
  };
}

export function defineSequence(node: TreeNode, site: Site, game: ExpandedGame): Sequence {
  return { commands: defineCommands(node, { ...site, mayWait: true }, game), source: node.source };
}

/** The `if` of a rule, a timer or an input, if it has one. */
export function guardOf(node: TreeNode, needs: Needs | undefined, game: ExpandedGame): { if?: Expression } {
  const test = fieldsOf<{ if: Written }>(node).if;
  return test === undefined ? {} : { if: game.live(node, needs, test) };
}

/** A `<call>` uses these attributes itself. */
const OF_A_CALL = ["routine", "object", "if", "type"];

export function defineRoutines(game: ExpandedGame): Routine[] {
  const { routines, locals, report } = game;
  return [...routines.declared].map(([name, node]) =>
    locals.within(() => {
      const takes = routines.takenBy(name) ?? [];
      for (const each of takes) {
        checkLocalName(each, node, report);
        if (locals.number(each))
          report.add("duplicate-name", node.source, `this routine takes ${quote(each)} twice`, each);
        if (OF_A_CALL.includes(each))
          report.add(
            "bad-name",
            node.source,
            `${quote(each)} is an attribute of <call> itself; choose another name`,
            each,
          );
        locals.add(each);
      }
      const commands = defineCommands(node, { place: "O", needs: routines.needsOf(name) }, game);
      return { name, takes, commands, source: node.source };
    }),
  );
}
