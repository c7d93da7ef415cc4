/**
 * Compatible servers stream reasoning as `reasoning_content` or as `reasoning`. Some need it back beside
 * their tool calls, and some refuse the name they do not use. This `encryptedValue` records the second name.
 */
export const IN_REASONING_FIELD = "field:reasoning";
