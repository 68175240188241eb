import type { Action, Command, CommandValues, Condition, GameDefinition, Rule, Timer } from "@tagcade/model";
import { commandsInside } from "@tagcade/model";

/** What holds a list of commands. An input has none of these. */
interface Holder {
  readonly rule?: Rule;
  readonly action?: Action;
  readonly timer?: Timer;
  readonly condition?: Condition;
}

/** One list of commands, once however many roles or states share it. */
export interface Script extends Holder {
  /** With those inside its `<if>`s. */
  readonly commands: readonly Command[];
  /** The roles that have it. None, for a state's. */
  readonly roles: readonly number[];
}

export type CommandOf<Type extends keyof CommandValues> = Command & { readonly value: CommandValues[Type] };

export function commandsOf<Type extends keyof CommandValues>(
  { commands }: Pick<Script, "commands">,
  ...types: Type[]
): CommandOf<Type>[] {
  return commands.filter((command): command is CommandOf<Type> => types.includes(command.type as Type));
}

export const uses = (script: Script, ...types: (keyof CommandValues)[]): boolean =>
  commandsOf(script, ...types).length > 0;

export function flatten(commands: readonly Command[]): Command[] {
  return commands.flatMap((command) => [command, ...flatten(commandsInside(command))]);
}

export function scriptsOf({ roles, states }: Pick<GameDefinition, "roles" | "states">): Script[] {
  const scripts = new Map<readonly Command[], Script & { readonly roles: number[] }>();
  const add = (commands: readonly Command[], holder: Holder): number[] => {
    const script = scripts.get(commands) ?? { ...holder, commands: flatten(commands), roles: [] };
    scripts.set(commands, script);
    return script.roles;
  };
  roles.forEach(({ rules, actions, timers, inputs = [] }, role) => {
    for (const input of inputs) add(input.commands, {}).push(role);
    for (const rule of rules) add(rule.commands, { rule }).push(role);
    for (const action of actions) add(action.commands, { action }).push(role);
    for (const timer of timers) add(timer.commands, { timer }).push(role);
  });
  for (const { inputs, conditions, timers } of states) {
    for (const input of inputs) add(input.commands, {});
    for (const condition of conditions) add(condition.commands, { condition });
    for (const timer of timers) add(timer.commands, { timer });
  }
  return [...scripts.values()];
}
