/** The site's root. It is read while the script first runs, the only time that a browser says where that came from. */
export const ROOT = new URL("../", (document.currentScript as HTMLScriptElement).src);
