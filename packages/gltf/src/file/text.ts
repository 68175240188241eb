declare const TextDecoder: new () => { decode(bytes: Uint8Array): string };

/** UTF-8, less any byte order mark. */
export const textOf = (bytes: Uint8Array): string => new TextDecoder().decode(bytes);

/** Text from a file, short enough for a message. */
export const quote = (text: string): string => JSON.stringify(text.length > 80 ? `${text.slice(0, 80)}…` : text);
