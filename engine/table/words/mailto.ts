/** Gmail fails on links not much longer. */
const LONGEST_LINK = 1500;

/** RFC 6068, section 5. Half a character is mended first, since `encodeURIComponent` would throw on it. */
const encoded = (text: string) =>
  encodeURIComponent(text.replace(/\p{Surrogate}/gu, "\ufffd").replaceAll("\n", "\r\n")).replace(
    /[!'()*]/g,
    (mark) => `%${mark.charCodeAt(0).toString(16).toUpperCase()}`,
  );

export interface Heading {
  to: string;
  subject: string;
}

/** A link that opens an empty email. */
export const mailto = ({ to, subject }: Heading) =>
  `mailto:${encoded(to).replace("%40", "@")}?subject=${encoded(subject)}`;

/** A link that opens an email with this text in it, unless that would be too long. */
export function mailtoWith(addressed: Heading, text: string): string | undefined {
  // The empty line parts the reply from any signature that the mail program adds.
  const href = `${mailto(addressed)}&body=${encoded(`${text}\n\n`)}`;
  return href.length < LONGEST_LINK ? href : undefined;
}
