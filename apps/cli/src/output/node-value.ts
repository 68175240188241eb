import type { TreeNode } from "@tagcade/model";

/** A node's value as `tree` shows it: a sound file has the count of its bytes in place of their base64. */
export function shownValue({ tag, value }: TreeNode): unknown {
  const { bytes } = Object(value);
  if (tag !== "path" || typeof bytes !== "string") return value;
  return { ...Object(value), bytes: Buffer.byteLength(bytes, "base64") };
}
