// Tells a browser that is too old for these pages so. It is ES5 and no module, so that any of them can run it.

(function () {
  if ("inert" in HTMLElement.prototype && CSS.supports("selector(:has(a))")) return;
  var notice = document.createElement("p");
  notice.className = "notice bad too-old";
  notice.setAttribute("role", "alert");
  notice.textContent = "This browser is too old for House Rules, which needs at least Safari 15.5, Chrome 105 or Firefox 121. " +
    "On an iPad or iPhone, open Settings, then General, then Software Update. If it offers nothing, use a newer device.";
  document.body.insertBefore(notice, document.body.firstChild);
})();
