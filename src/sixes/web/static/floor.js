// Picks the reader's language and fetches its words. Then it starts the page that `data-page` names, unless the
// browser is below the floor in package.json. This file is ES5, so that such a browser can read it.
(function () {
  var KEPT = "sixes:language";
  var own = /** @type {HTMLScriptElement} */ (document.currentScript);
  var codes = String(own.getAttribute("data-languages")).split(" ");
  var asked = (/[?&]lang=([\w-]+)/.exec(location.search) || [])[1];

  /** @param {string} property @param {string} value */
  function supports(property, value) {
    return Boolean(window.CSS && window.CSS.supports && window.CSS.supports(property, value));
  }
  // Each engine is dated by something that it gained in the floor's version.
  var oldChromium = !supports("inset", "0");
  var oldSafari = !window.HTMLDialogElement;
  var oldFirefox = supports("-moz-orient", "inline") && !("toSorted" in []);

  /** For `es-MX`: that, or else `es`, or else any other Spanish. @param {string | null | undefined} tag */
  function nearest(tag) {
    var whole = String(tag).toLowerCase().replace("_", "-");
    var base = whole.split("-")[0];
    var kin = codes.filter(function (code) { return code.split("-")[0] === base; });
    return kin.indexOf(whole) >= 0 ? whole : kin.sort()[0];
  }

  /** The address's, which this device then keeps; or the one that it has kept; or the browser's. */
  function chosen() {
    var code = nearest(asked);
    try {
      if (code) localStorage.setItem(KEPT, code);
      else code = nearest(localStorage.getItem(KEPT));
    } catch (blocked) { /* so it lasts for this page alone */ }
    return code || (navigator.languages || [navigator.language]).map(nearest).filter(Boolean)[0] || "en";
  }

  /** @param {string} english */
  function _(english) {
    return String((window.sixesWords && window.sixesWords.said[english]) || english);
  }

  function start() {
    var tooOld = /** @type {Element} */ (document.getElementById("too-old"));
    document.documentElement.lang = window.sixesWords ? window.sixesWords.code : "en";
    tooOld.textContent = _("This browser is too old for Sixes. Update it, or open the link on a newer device.");
    if (oldChromium || oldSafari || oldFirefox) return tooOld.removeAttribute("hidden");
    if (asked) {
      // Left there, it would undo a later choice at each reload.
      var address = new URL(location.href);
      address.searchParams.delete("lang");
      history.replaceState(null, "", address.href);
    }
    var page = document.createElement("script");
    page.type = "module";
    page.src = String(own.getAttribute("data-page"));
    document.head.appendChild(page);
  }

  var language = chosen();
  if (language === "en") return start();
  // Modules word their labels as they load, so the words come first. If those fail, the page is in English.
  var words = document.createElement("script");
  words.src = own.src.replace(/floor\.js$/, "words/" + language + ".js");
  words.onload = words.onerror = start;
  document.head.appendChild(words);
})();
