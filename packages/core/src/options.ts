// The part of extend.ts that a browser can load. It is not for applications either: it may change in any release.

export { checkOptions } from "./base/options/check-options.js";
export { is, type Rules } from "./base/options/rule.js";
