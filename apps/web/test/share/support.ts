import { deflateSync } from "node:zlib";

/** The part of a link after `#/share/` that holds any text at all, made without the app's own code. */
export const codeOf = (text: string) => `1.${deflateSync(text).toString("base64url")}.end`;
