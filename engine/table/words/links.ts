// Where things are on the site, relative to its root. Letters and pages both link by these.
export const links = {
  guide: () => "guide/",
  orders: (rules: string) => `guide/${rules}/`,
  game: (game: string) => `${game}/`,
  story: (game: string) => `${game}/story/`,
  /** A small page that sends the reader on to the passage's chapter. */
  passage: (game: string, number?: number) => `${game}/story/find.html${number ? `#p${number}` : ""}`,
  /** The reply key is in the subject, and all of it in the fragment, which no server is sent. */
  composer: (game: string, reply?: { seat: number; to: string; subject: string }) =>
    `${game}/compose/${reply ? `#${new URLSearchParams({ ...reply, seat: String(reply.seat) })}` : ""}`,
};

/** The site's own top-level names, which no game may take. */
export const RESERVED_NAMES = ["guide", "assets", "search", "pagefind"];
