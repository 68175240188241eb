const LONGEST_NAME = 60;

/** A name from the file, on one line. */
export const quote = (name: string): string =>
  JSON.stringify(name.length > LONGEST_NAME ? `${name.slice(0, LONGEST_NAME)}…` : name);

export const figure = (value: number): string => value.toLocaleString("en-US");
