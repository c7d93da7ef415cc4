/** A point at which test code holds something up. `reached` resolves when it gets there. */
export function gate<T = void>() {
  let arrive!: () => void;
  let open!: (value: T) => void;
  const reached = new Promise<void>((resolve) => (arrive = resolve));
  const opened = new Promise<T>((resolve) => (open = resolve));
  return {
    reached,
    open,
    pass: () => {
      arrive();
      return opened;
    },
  };
}
