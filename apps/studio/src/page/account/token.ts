const TOKEN = "waystate.token";

/** The bearer token of this tab. There is none where the application signs the user in, as with a cookie. */
export function token(): string | undefined {
  return sessionStorage.getItem(TOKEN) ?? undefined;
}

export function setToken(given: string | undefined): void {
  if (given === undefined) sessionStorage.removeItem(TOKEN);
  else sessionStorage.setItem(TOKEN, given);
}
