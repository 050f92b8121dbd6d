// The API key lasts as long as the tab, and goes nowhere but into a header.

const item = "puzzled-api-key";

let key = "";
try {
  key = sessionStorage.getItem(item) ?? "";
} catch {
  // The browser blocks storage, so there is no key from before.
}

export const apiKey = () => key;

/** @param {string} entered */
export function setAPIKey(entered) {
  key = entered;
  try {
    sessionStorage.setItem(item, key);
  } catch {
    // The key then lasts until the page reloads.
  }
}
