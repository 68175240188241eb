import type { Plugin } from "vite";

/** CodeMirror and xterm.js write `<style>` elements, so styles may be inline. Scripts may not. */
const POLICY = [
  "default-src 'none'",
  "script-src 'self'",
  "worker-src 'self'",
  "style-src 'self' 'unsafe-inline'",
  "img-src 'self' data: blob:",
  "media-src blob:",
  "base-uri 'none'",
  "form-action 'none'",
].join("; ");

/** Only the built page has the policy, since the development server needs a socket. */
export function contentPolicy(): Plugin {
  return {
    name: "content-policy",
    apply: "build",
    transformIndexHtml: (html) =>
      html.replace(/<meta charset.*/, `$&\n    <meta http-equiv="Content-Security-Policy" content="${POLICY}">`),
  };
}
