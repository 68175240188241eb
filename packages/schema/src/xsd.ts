import text from "../tagcade.xsd?raw";

/** The text of `tagcade.xsd`. It is bundled in, so that validating reads no file and works in a browser. */
export const XSD: string = text;
