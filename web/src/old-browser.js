// Runs before the client, in any browser at all. If the client has not started by the end of loading, it says why.
var tooOld = !("noModule" in document.createElement("script"));

function noteError() {
  tooOld = true;
}

function sayWhy() {
  var note = document.getElementById(tooOld ? "old-browser" : "not-loaded");
  if (!document.documentElement.hasAttribute("data-started")) note.removeAttribute("hidden");
}

window.addEventListener("error", noteError);
window.addEventListener("load", sayWhy);
