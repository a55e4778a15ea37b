// Starts the page that `data-page` names, unless the browser is below the floor in package.json.
// This file is ES5, so that such a browser can read it.
(function () {
  /** @param {string} property @param {string} value */
  function supports(property, value) {
    return Boolean(window.CSS && window.CSS.supports && window.CSS.supports(property, value));
  }
  // Each engine is dated by something that it gained in the floor's version.
  var oldChromium = !supports("inset", "0");
  var oldSafari = !window.HTMLDialogElement;
  var oldFirefox = supports("-moz-orient", "inline") && !("toSorted" in []);

  if (oldChromium || oldSafari || oldFirefox) {
    /** @type {Element} */ (document.getElementById("too-old")).removeAttribute("hidden");
  } else {
    var page = document.createElement("script");
    page.type = "module";
    page.src = String(/** @type {Element} */ (document.currentScript).getAttribute("data-page"));
    document.head.appendChild(page);
  }
})();
