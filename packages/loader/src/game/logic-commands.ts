// The commands that make names, or take further attributes, which a declaration cannot tell.

import {
  type Command,
  commandsInside,
  type Expression,
  type LogicValues,
  PROPERTIES,
  type Target,
  type TreeNode,
} from "@tagcade/model";
import { didYouMean } from "../diagnostics/suggest.js";
import { list, quote } from "../diagnostics/wording.js";
import { IT, type Written } from "../expressions/written.js";
import { checkLocalName } from "../names/reserved.js";
import { byName } from "../tree/declared-names.js";
import { child, fieldsOf } from "../tree/nodes.js";
import type { ExpandedGame } from "./expanded-game.js";
import { checkDeclared } from "./references.js";
import { selectBy } from "./select.js";
import type { Site } from "./site.js";
import { bindTarget, checkWritable } from "./targets.js";

/** A command that is being defined. */
interface Use {
  readonly node: TreeNode;
  readonly site: Site;
  readonly game: ExpandedGame;
  /** Defines the commands that it holds. */
  inside(mayWait: boolean): Command[];
}

type Fields = Record<"of" | "as" | "object" | "routine", string> & { if: Written; ease: LogicValues["tween"]["ease"] };

/** What is faulty has been reported, and may be missing. */
type Definers = { readonly [Type in keyof LogicValues]?: (use: Use) => Partial<LogicValues[Type]> };

const workOut = (tag: string, { node, site, game }: Use): Expression | undefined => {
  const part = child(node, tag);
  return part && game.live(part, site.needs);
};

/** Its further attributes. */
const assignedIn = ({ node, game }: Use): [string, TreeNode][] => [...byName(node.children, "variable", game.report)];

const waits = (commands: readonly Command[]): boolean =>
  commands.some((each) => each.type === "wait" || waits(commandsInside(each)));

export const LOGIC_DEFINERS: Definers = {
  let(use) {
    const { node, site, game } = use;
    const test = fieldsOf<Fields>(node).if;
    const guard = test === undefined ? undefined : game.live(node, site.needs, test);
    const given = assignedIn(use).map(([name, at]) => ({ name, at, value: game.live(at, site.needs) }));
    demandSome(given, 'n="1"', use);
    for (const { name, at } of given) checkLocalName(name, at, game.report);
    return { values: given.map(({ name, value }) => ({ name, slot: game.locals.add(name), value })), if: guard };
  },

  each(use) {
    const { node, site, game } = use;
    const { of, as } = fieldsOf<Fields>(node);
    const selected = selectBy(of, node, site.needs, game);
    const limit = workOut("limit", use);
    if (as !== undefined && as !== IT) checkLocalName(as, node, game.report);
    return game.locals.within(() => ({
      of: selected?.selection,
      slot: game.locals.add(as ?? IT, { drafts: selected?.drafts }),
      where: workOut("where", use),
      by: workOut("by", use),
      limit,
      commands: use.inside(false),
    }));
  },

  repeat(use) {
    const { node, game } = use;
    const { as } = fieldsOf<Fields>(node);
    const times = workOut("times", use);
    if (as !== undefined) checkLocalName(as, node, game.report);
    return game.locals.within(() => {
      const slot = game.locals.add(as ?? "");
      const [test, commands] = [workOut("while", use), use.inside(true)];
      if (times === undefined && test === undefined && !waits(commands) && !game.damage.nodes.has(node)) {
        const message =
          'with no times="…" or while="…" this <repeat> goes round for ever, so it must hold a <wait>, in a <sequence>';
        game.report.add("missing-attribute", node.source, message);
      }
      return { times, while: test, slot, commands };
    });
  },

  call(use) {
    const { node, site, game } = use;
    const { routine, object } = fieldsOf<Fields>(node);
    const selected = selectBy(object, node, site.needs, game);
    const given = new Map(assignedIn(use).map(([name, at]) => [name, { at, value: game.live(at, site.needs) }]));
    checkDeclared("routine", routine, game.routines.declared, node, game);
    const takes = routine === undefined ? undefined : game.routines.takenBy(routine);
    if (routine === undefined || !takes) return {};
    game.routines.noteCall(
      routine,
      site.needs,
      object === undefined || object === "self" ? undefined : { drafts: selected?.drafts },
    );
    const missing = takes.filter((name) => !given.has(name));
    const strange = [...given].filter(([name]) => !takes.includes(name));
    for (const [name, { at }] of strange) {
      const fix = didYouMean(name, () => takes) || "; it takes nothing";
      game.report.add("unknown-attribute", at.source, `the routine ${quote(routine)} takes no ${quote(name)}${fix}`);
    }
    if (missing.length > 0 && strange.length === 0 && !game.damage.nodes.has(node)) {
      const needed = list(
        missing.map((name) => `${name}="…"`),
        "and",
      );
      game.report.add("missing-attribute", node.source, `the routine ${quote(routine)} needs ${needed}`);
    }
    return { routine, of: selected?.selection, values: takes.map((name) => given.get(name)?.value ?? Number.NaN) };
  },

  spawn(use) {
    const { node, site, game } = use;
    const selected = selectBy(fieldsOf<Fields>(node).object, node, site.needs, game);
    const values = assignedIn(use).map(([name, at]) => {
      if (selected && game.selections.partOf(selected, name, name, at))
        checkWritable(name, selected.drafts, name, at, game);
      return { name, value: game.live(at, site.needs) };
    });
    return game.locals.within(() => ({
      of: selected?.selection,
      values,
      slot: game.locals.add(IT, { drafts: selected?.drafts }),
      commands: use.inside(false),
    }));
  },

  tween(use) {
    const { node, site, game } = use;
    const values = assignedIn(use).map(([name, at]) => {
      const variable = bindTarget(name, at, site.needs, game);
      if (typeof variable === "object" && !canTween(variable as Target, game)) {
        const message = `a <tween> changes a global, or an object's variable, x, y, cx, cy or heading, and not ${quote(name)}`;
        game.report.add("bad-value", at.source, message);
      }
      return { variable: variable as Target, value: game.live(at, site.needs) };
    });
    demandSome(values, 'self.x="100"', use);
    return { seconds: workOut("seconds", use), ease: fieldsOf<Fields>(node).ease ?? "linear", values };
  },

  wait(use) {
    if (!use.site.mayWait) {
      const message = "a <wait> stands only in a <sequence>, or in an <if> or <repeat> there";
      use.game.report.add("misplaced-command", use.node.source, message);
    }
    return { seconds: workOut("seconds", use), until: workOut("until", use) };
  },

  load({ node, site, game }) {
    const { object } = fieldsOf<Fields>(node);
    const amount = game.live(node, site.needs);
    if (object === undefined || game.damage.names.has(object)) return {};
    const maps = game.scope.levels.get(object) ?? 0;
    if (maps === 0) {
      const fix = (): string => didYouMean(object, () => game.scope.levels.keys());
      game.report.add(
        "bad-map",
        node.source,
        () => `${quote(object)} is no group that has a <map> of its own${fix()}`,
        object,
      );
    } else if (
      typeof amount === "number" &&
      !Number.isNaN(amount) &&
      !(Number.isInteger(amount) && amount >= 1 && amount <= maps)
    )
      game.report.add(
        "no-effect",
        node.source,
        `${quote(object)} has no map ${amount}: they are numbered from 1 to ${maps}`,
      );
    return { object, amount };
  },
};

function canTween({ op, name }: Target, { scope }: ExpandedGame): boolean {
  if (op !== "object" && op !== "part") return op !== "local";
  return !Object.hasOwn(PROPERTIES, name) || /^(c?[xy]|heading)$/.test(name) || scope.hasVariable(name);
}

function demandSome(values: readonly unknown[], example: string, { node, game }: Use): void {
  if (values.length > 0 || game.damage.nodes.has(node)) return;
  game.report.add("missing-attribute", node.source, `<${node.type}> needs a name and its value, such as ${example}`);
}
