// Links as the writer gave them. Scanners wrap them, and put the reader's own address inside.

const SCANNER =
  /(?:^|\.)(?:safelinks\.protection\.\w+\.\w+|linkprotect\.cudasvc\.com|urldefense(?:\.proofpoint)?\.com)$/;

export function unwrapped(link: string): string {
  if (!URL.canParse(link)) return link;
  const { hostname, pathname, searchParams } = new URL(link);
  const values = [...searchParams.values()];
  const redirects = /^www\.google\./.test(hostname) && pathname === "/url";
  if (!SCANNER.test(hostname) && !redirects && !values.some((value) => value.includes("@"))) return link;
  // Proofpoint has two spellings of its own.
  const spelt = searchParams
    .get("u")
    ?.replaceAll("_", "/")
    .replace(/-([0-7][0-9A-F])/g, (_, hex) => String.fromCharCode(Number.parseInt(hex, 16)));
  const inner = [/\/v3\/__(.+?)__;/.exec(link)?.[1], ...values, spelt];
  return inner.find((value) => /^https?:\/\/\S+$/i.test(value ?? "")) ?? link;
}

/** Also drops what a program adds when it makes plain text of HTML: `<mailto:…>`, `[cid:…]` and a link given twice. */
export const withPlainLinks = (text: string) =>
  text
    .replace(/(?<=\S) ?<(?:mailto|tel):[^<>\s]{0,2000}>|\[cid:[^[\]\s]{0,200}\]/g, "")
    .replace(/https?:\/\/[^\s<>()[\]"]*[^\s<>()[\]".,;:!?*]/gi, unwrapped)
    .replace(/(https?:\/\/[^\s<>]{1,500}) ?<\1\/?>/g, "$1");
