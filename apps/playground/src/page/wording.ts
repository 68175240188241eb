export const grouped = (value: number): string => value.toLocaleString("en");

/** `1 error`, `2 errors`. */
export const counted = (count: number, noun: string): string => `${grouped(count)} ${noun}${count === 1 ? "" : "s"}`;

export const capitalized = (name: string): string => name.replace(/./, (first) => first.toUpperCase());
