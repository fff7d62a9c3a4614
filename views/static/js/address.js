// Keeps the address bar true to a page that changes without loading.

const retryPause = 1000;
let retry = 0;

/**
 * Safari allows 100 changes of address in 30 seconds, and then throws. The page is
 * right all the same, so the latest address waits until it is allowed.
 * @param {string} address
 */
export function showAddress(address) {
  clearTimeout(retry);
  try {
    history.replaceState(null, "", address); // eslint-disable-line no-restricted-syntax
  } catch {
    retry = setTimeout(showAddress, retryPause, address);
  }
}
