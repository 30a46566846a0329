// The turn is the right to edit the project. One tab holds it until it closes or another asks for
// it.

const SILENCE = 5000; // milliseconds after which a tab that does not answer counts as asleep

export class Turn {
  isHeld = false;
  #name;
  #tabs;
  #release;

  constructor(name) {
    this.#name = name;
    this.#tabs = new BroadcastChannel(name);
  }

  /** Try to get the turn, and return whether this tab now has it. */
  async take({ force, finish, onLost }) {
    const lose = () => {
      if (this.isHeld) onLost();
      this.isHeld = false;
      this.#release?.();
    };
    this.isHeld = (await this.#request({ ifAvailable: true }, lose)) || (force && (await this.#takeOver(lose)));
    this.#tabs.onmessage = async ({ data }) => {
      if (data !== "wanted" || !this.isHeld) return;
      // Its last changes may wait behind a long download.
      const signs = setInterval(() => this.#tabs.postMessage("finishing"), SILENCE / 5);
      await finish();
      clearInterval(signs);
      lose();
    };
    return this.isHeld;
  }

  async #takeOver(lose) {
    const patience = new AbortController();
    let timer;
    const waitOn = () => {
      clearTimeout(timer);
      timer = setTimeout(() => patience.abort(), SILENCE);
    };
    this.#tabs.onmessage = waitOn;
    this.#tabs.postMessage("wanted");
    waitOn();
    const isGiven = await this.#request({ signal: patience.signal }, lose);
    clearTimeout(timer);
    return isGiven || this.#request({ steal: true }, lose);
  }

  /**
   * Request the browser's lock, and return whether it was granted.
   * Without locks every tab may edit, and the storage refuses a stale write.
   */
  #request(options, lose) {
    if (!navigator.locks) return true;
    return new Promise((resolve) => {
      let wasGiven = false;
      const hold = (lock) => {
        wasGiven = Boolean(lock);
        resolve(wasGiven);
        return lock && new Promise((release) => (this.#release = release));
      };
      navigator.locks.request(this.#name, options, hold).catch(({ name }) => (wasGiven ? lose() : resolve(name !== "AbortError")));
    });
  }
}
