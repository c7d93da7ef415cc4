const TOKEN = "waystate.token";

/** The bearer token of this tab. There is none where the application signs the user in, as with a cookie. */
export function token(): string | undefined {
  return sessionStorage.getItem(TOKEN) ?? undefined;
}

export function setToken(given: string | undefined): void {
  if (given === undefined) sessionStorage.removeItem(TOKEN);
  else sessionStorage.setItem(TOKEN, given);
}

/** Whom a JSON Web Token was issued for, and by whom. It means something only once the server has accepted it. */
export function subjectOf(given: string): string | undefined {
  try {
    const claims = atob((given.split(".")[1] ?? "").replaceAll("-", "+").replaceAll("_", "/"));
    const { iss, sub } = JSON.parse(claims) as { iss?: unknown; sub?: unknown };
    return sub ? JSON.stringify([iss, sub]) : undefined;
  } catch {
    return undefined;
  }
}
