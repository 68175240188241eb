/** The bytes of some base64, or none if it is damaged. */
export function bytesOf(base64: string | undefined): Uint8Array<ArrayBuffer> {
  try {
    const text = atob(base64 ?? "");
    const bytes = new Uint8Array(text.length);
    for (let at = 0; at < text.length; at++) bytes[at] = text.charCodeAt(at);
    return bytes;
  } catch {
    return new Uint8Array();
  }
}

export function floatsOf(base64: string | undefined): Float32Array {
  const { buffer, length } = bytesOf(base64);
  return new Float32Array(buffer, 0, length >>> 2);
}

export function wholesOf(base64: string | undefined): Uint32Array {
  const { buffer, length } = bytesOf(base64);
  return new Uint32Array(buffer, 0, length >>> 2);
}
