/**
 * Says why the page has not started. The build puts this inside index.html. It keeps to ES5 and
 * carries its own words, since it must run where nothing else does.
 */

var EXCUSES = {
  file: [
    "This page can't run from a file. In the project's folder, run: python3 build.py --serve",
    "Hindi ito tatakbo mula sa file. Sa folder ng proyekto, patakbuhin ang: python3 build.py --serve",
  ],
  old: [
    "This browser is too old for the game. It needs Chrome 112, Firefox 114, Safari 16.4 or later.",
    "Masyadong luma ang browser na ito. Kailangan ng Chrome 112, Firefox 114, Safari 16.4 o mas bago.",
  ],
  slash: [
    "This address needs a / at its end, but the site's host keeps removing it. The host must be set to keep it.",
    "Kailangan ng / sa dulo ng address na ito, pero inaalis ito ng host ng site. Kailangang ayusin ang setting ng host.",
  ],
  broken: [
    "Part of the page did not arrive. Check your connection and reload. No saved game is lost.",
    "May bahagi ng pahina na hindi dumating. Tingnan ang koneksiyon at i-reload. Walang naka-save na larong nawala.",
  ],
};

var isOld = !(
  "findLastIndex" in [] &&
  "structuredClone" in window &&
  "HTMLDialogElement" in window
);

/** Some hosts drop the slash that ends a folder's address, which breaks every relative link. */
var lacksSlash = !/(\/|\.html?|\/index)$/.test(location.pathname);
var isLeaving = false;

/** Reload with the slash and return true, unless a redirect led here: that could loop. */
function addSlash() {
  if (isLeaving) return true;
  var arrival = /** @type {any} */ (performance.getEntriesByType("navigation")[0]);
  if (!arrival || arrival.redirectCount) return false;
  isLeaving = true;
  location.replace(location.pathname.concat("/", location.search, location.hash));
  return true;
}

function explainFailure() {
  var isFile = location.protocol === "file:";
  var words = EXCUSES[isFile ? "file" : isOld ? "old" : lacksSlash ? "slash" : "broken"];
  var board = document.getElementById("board");
  var status = document.getElementById("status");
  var notice = document.getElementById("notice");
  if ("morris" in window) return;
  if (words === EXCUSES.slash && addSlash()) return;
  if (!board || !status || !notice) return addEventListener("DOMContentLoaded", explainFailure);
  board.setAttribute("data-state", "failed");
  status.textContent = "";
  notice.innerHTML = '<div><p></p></div><div><p lang="fil"></p></div>';
  notice.querySelectorAll("p")[0].textContent = words[0];
  notice.querySelectorAll("p")[1].textContent = words[1];
  notice.removeAttribute("hidden");
  if (notice.parentElement) notice.parentElement.classList.add("with-notice");
}

/** @param {Event} event */
function onError(event) {
  // A missing style sheet or icon doesn't stop the game.
  if (!(event.target instanceof HTMLLinkElement)) explainFailure();
}

addEventListener("error", onError, true);
if (location.protocol === "file:" || !("noModule" in document.createElement("script"))) {
  explainFailure();
}
