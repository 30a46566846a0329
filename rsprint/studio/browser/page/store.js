// Keeps the project's files in IndexedDB. A revision number stops a stale tab from overwriting
// them.

const FILES = "files";
const REVISION = ""; // no file has this name

const outcome = (request) =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

const ended = (transaction) =>
  new Promise((resolve, reject) => {
    transaction.oncomplete = resolve;
    transaction.onabort = () => reject(transaction.error);
  });

export class Store {
  trouble = null;
  #name;
  #onTrouble;
  #database;
  #revision; // that this tab has
  #isBehind = false; // whether this tab has work that is not stored

  constructor(name, onTrouble) {
    this.#name = name;
    this.#onTrouble = onTrouble;
  }

  /** Return the contents of all stored files, by path. */
  async read() {
    try {
      const files = await this.#files("readonly");
      const [names, contents] = await Promise.all([files.getAllKeys(), files.getAll()].map(outcome));
      const { [REVISION]: revision, ...stored } = Object.fromEntries(names.map((name, index) => [name, contents[index]]));
      this.#revision = revision;
      return stored;
    } catch {
      this.#report("forbidden");
      return {};
    }
  }

  /**
   * Return all stored files if another tab has changed them, and null otherwise.
   * It also returns null if this tab has unstored work, or if the storage was emptied.
   */
  async readIfNewer() {
    if (this.#isBehind) return null;
    try {
      const revision = await outcome((await this.#files("readonly")).get(REVISION));
      return revision === this.#revision || revision === undefined ? null : this.read();
    } catch {
      return null;
    }
  }

  /**
   * Store the changed files, and return whether that worked.
   * `changes(false)` returns the changed files by path, and `changes(true)` all files. A file
   * without bytes is deleted.
   */
  async write(changes) {
    let files = changes(false);
    if (!Object.keys(files).length) return true;
    this.#isBehind = true;
    try {
      const stored = await this.#files("readwrite");
      const done = ended(stored.transaction);
      const revision = await outcome(stored.get(REVISION));
      if (revision === undefined) files = changes(true);
      else if (revision !== this.#revision) return this.#report("overtaken");
      const next = Math.random();
      for (const [name, data] of Object.entries({ ...files, [REVISION]: next })) {
        if (data == null) stored.delete(name);
        else stored.put(data, name);
      }
      await done;
      [this.#revision, this.#isBehind] = [next, false];
      return this.#report(null);
    } catch (error) {
      return this.#report(error?.name === "QuotaExceededError" ? "full" : "forbidden");
    }
  }

  /** Delete all stored files. Other tabs then find a newer revision that has no files. */
  async clear() {
    try {
      const files = await this.#files("readwrite");
      const next = Math.random();
      files.clear();
      files.put(next, REVISION);
      await ended(files.transaction);
      [this.#revision, this.#isBehind] = [next, false];
      this.#report(null);
    } catch {
      this.#report("forbidden");
    }
  }

  async #files(mode) {
    if (!this.#database) {
      const request = indexedDB.open(this.#name, 1);
      request.onupgradeneeded = () => request.result.createObjectStore(FILES);
      this.#database = await outcome(request);
      this.#database.onclose = () => (this.#database = null);
    }
    return this.#database.transaction(FILES, mode).objectStore(FILES);
  }

  /** Record the storage's problem, or null for none, and return true if there is none. */
  #report(trouble) {
    if (trouble !== this.trouble) this.#onTrouble(trouble);
    this.trouble = trouble;
    return !trouble;
  }
}
