import type { Command, Role } from "@tagcade/model";

/** Whether one of the commands is one of the verbs. */
export function hasVerb(commands: readonly Command[], ...verbs: string[]): boolean {
  return commands.some(({ type }) => verbs.includes(type));
}

/** Whether any rule, action or timer of a role has one of the verbs. */
export function usesVerb({ rules, actions, timers }: Role, ...verbs: string[]): boolean {
  const has = ({ commands }: { readonly commands: readonly Command[] }): boolean => hasVerb(commands, ...verbs);
  return rules.some(has) || actions.some(has) || timers.some(has);
}
