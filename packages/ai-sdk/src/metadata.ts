import type { SharedV3ProviderMetadata as Metadata } from "@ai-sdk/provider";

export type { Metadata };

const PREFIX = "ai-sdk:";

/** Packages spread the metadata of one block over its start, its deltas and its end. */
export function mergeMetadata(
  known: Metadata | undefined,
  added: Metadata | undefined,
): Metadata | undefined {
  let merged = known;
  for (const [provider, fields] of Object.entries(added ?? {})) {
    const given = Object.entries(fields ?? {}).filter(([, value]) => value !== undefined && value !== null);
    if (given.length > 0)
      merged = { ...merged, [provider]: { ...merged?.[provider], ...Object.fromEntries(given) } };
  }
  return merged;
}

/** Provider metadata as an `encryptedValue`. */
export function seal(metadata: Metadata): string {
  return PREFIX + JSON.stringify(metadata);
}

/** The provider options that send sealed metadata back. Another adapter's value for the same model has none. */
export function unseal(encryptedValue: string | undefined): { providerOptions?: Metadata } {
  if (!encryptedValue?.startsWith(PREFIX)) return {};
  return { providerOptions: JSON.parse(encryptedValue.slice(PREFIX.length)) as Metadata };
}
