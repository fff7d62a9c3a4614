// The page that an icon on the home screen opens. In the browser it shows its code; in the app it sends it, or goes on to the table.

const code = document.querySelector("input[name=code]");
const onward = document.getElementById("onward");
const inApp = Reflect.get(navigator, "standalone") === true || matchMedia("(display-mode: standalone)").matches;

if (onward instanceof HTMLAnchorElement && inApp) {
  location.replace(onward.href);
} else if (code instanceof HTMLInputElement && location.hash.length > 1) {
  code.value = location.hash.slice(1);
  if (!document.documentElement.dataset.address) code.form?.querySelector("button")?.click(); // unless it has just been refused
}
