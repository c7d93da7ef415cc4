import { once } from "node:events";
import { dirname, relative } from "node:path";
import { type FSWatcher, watch } from "chokidar";

/** Editors save in several steps, and often several files at once. */
const SETTLE_MS = 100;
const SOURCE = /\.([cm]?[jt]sx?|json)$/;
const NOT_SOURCE = /(^|[\\/])(node_modules|\.[^.\\/][^\\/]*)([\\/]|$)/;

/** Calls `onChange` when the files that matter have changed. */
export class SourceWatcher {
  readonly #onChange: () => void;
  #watcher: FSWatcher | undefined;
  #timer: NodeJS.Timeout | undefined;

  constructor(onChange: () => void) {
    this.#onChange = onChange;
  }

  /** Watches exactly `files`, so that the data a workflow writes beside them reloads nothing. */
  files(files: string[]): Promise<void> {
    const folders = new Set(files.map(dirname));
    const wanted = new Set([...files, ...folders]);
    return this.#replace(watch([...folders], { ignoreInitial: true, ignored: (path) => !wanted.has(path) }));
  }

  /** Watches all the code near `files`. A load that failed does not say which file it was missing. */
  around(files: string[]): Promise<void> {
    const folders = [...new Set(files.map(dirname))];
    const watcher = watch(folders, {
      ignoreInitial: true,
      ignorePermissionErrors: true,
      depth: 3,
      ignored: (path, stats) =>
        folders.every((folder) => NOT_SOURCE.test(relative(folder, path))) ||
        (stats?.isFile() === true && !SOURCE.test(path)),
    });
    return this.#replace(watcher);
  }

  async #replace(watcher: FSWatcher): Promise<void> {
    watcher.on("all", () => {
      clearTimeout(this.#timer);
      this.#timer = setTimeout(this.#onChange, SETTLE_MS);
    });
    await once(watcher, "ready");
    await this.#watcher?.close();
    this.#watcher = watcher;
  }
}
