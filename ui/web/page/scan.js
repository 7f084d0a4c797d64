// On a site: the table that the page's address names in its fragment.

const key = "lupus.scan";

let fragment = "";

// Where storage is refused, a reload loses the scan.
try {
  fragment = sessionStorage.getItem(key) ?? "";
} catch {}

/** @param {string} next */
function keep(next) {
  fragment = next;
  try {
    sessionStorage.setItem(key, next);
  } catch {}
}

/** Returns the latest scan. It moves that out of the address, where the back key or a bookmark would scan it again. */
export function takeScan() {
  if (location.hash) {
    keep(location.hash.slice(1));
    history.replaceState(history.state, "", location.pathname + location.search);
  }
  return fragment;
}

/**
 * A scan outlasts a reload only until the person is at a table.
 * @param {model.Page} page
 */
export function spendScan(page) {
  if (fragment && (page.Lobby || page.Game || page.End || page.TableScreen)) keep("");
}
