import { find, onShow } from "../screen";

// A screen that is only watched would go to sleep. Browsers offer this on HTTPS and localhost alone.
function stayAwake(): void {
  if (find("#room") && !document.hidden) navigator.wakeLock?.request("screen").catch(() => undefined);
}
onShow(({ isFrame }) => isFrame || stayAwake());
document.addEventListener("visibilitychange", stayAwake);
