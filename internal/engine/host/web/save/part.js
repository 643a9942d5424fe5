/**
 * Even naming localStorage throws where storage is denied, and some web views leave it null.
 * @param {(storage: Storage) => unknown} use
 */
function attempt(use) {
  try {
    return { value: use(localStorage) };
  } catch (error) {
    return /** @type {Error} */ (error).name === "QuotaExceededError" ? { full: true } : { denied: true };
  }
}

export default function () {
  return {
    /** @param {string} key */
    get: (key) => attempt((storage) => storage.getItem(key)),
    /** @param {string} key @param {string} value */
    set: (key, value) => attempt((storage) => storage.setItem(key, value)),
    /** @param {string} key */
    delete: (key) => attempt((storage) => storage.removeItem(key)),
    /** @param {string} prefix */
    keys: (prefix) => attempt((storage) => Object.keys(storage).filter((key) => key.startsWith(prefix))),
  };
}
