/** Two frames of one page may have the same address, and share its session storage. */
const frameNumber = Array.from({ length: parent.length }, (_, i) => parent[i]).indexOf(window);

/** @param {'localStorage'|'sessionStorage'} area @param {() => string} key */
const store = (area, key) => ({
  /** @returns {Record<string, any>} */
  read() {
    try {
      return JSON.parse(window[area].getItem(key()) ?? '{}');
    } catch {
      return {}; // Browsers may deny storage to a frame, which then starts afresh.
    }
  },
  /** @param {Record<string, unknown>} changes */
  write(changes) {
    try {
      window[area].setItem(key(), JSON.stringify({ ...this.read(), ...changes }));
    } catch {
      // As above.
    }
  },
});

/** What this browser keeps for every visit. */
export const preferences = store('localStorage', () => `mce ${location.pathname}`);

/** What this tab or frame keeps for a reload of the same address. */
export const visit = store('sessionStorage', () => `mce ${frameNumber} ${location.pathname}${location.search}`);
