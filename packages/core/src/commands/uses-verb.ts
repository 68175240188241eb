import type { Command, If, Role } from "@tagcade/model";

/** Whether one of the commands, at any depth, is one of the verbs. */
export function hasVerb(commands: readonly Command[], ...verbs: string[]): boolean {
  return commands.some(({ type, value }) => {
    if (type !== "if") return verbs.includes(type);
    return hasVerb((value as If).commands, ...verbs) || hasVerb((value as If).otherwise, ...verbs);
  });
}

/** Whether any rule, action or timer of a role has one of the verbs. */
export function usesVerb({ rules, actions, timers }: Role, ...verbs: string[]): boolean {
  const has = ({ commands }: { readonly commands: readonly Command[] }): boolean => hasVerb(commands, ...verbs);
  return rules.some(has) || actions.some(has) || timers.some(has);
}
