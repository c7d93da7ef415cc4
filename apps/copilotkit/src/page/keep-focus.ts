/**
 * Takes the focus from a control that is about to go. It does not go to the message box: there a second Enter would
 * stop the run, and a phone would cover the reply with its keyboard.
 */
export function keepFocus(): void {
  document.querySelector("main")?.focus({ preventScroll: true });
}
