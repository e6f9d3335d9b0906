// What the model sees of a paragraph. Training and judging both use this, so a change to it needs `npm run train`.

/** In lower case, the words of the players' names and of the characters'. */
export interface Cast {
  players: ReadonlySet<string>;
  characters: ReadonlySet<string>;
}

/** More than this adds time and no certainty. */
const LONGEST = 1200;

const QUOTED = /"[^"]*(?:"|$)|(?<=^|[\s(—–-])'(?=\p{L})(?:[^']|'(?=\p{L}))*[,.!?…—-]'(?!\p{L})/gu;
/** Numbers are left out: they say more of who wrote the training text than of what it is. */
const TOKEN =
  /\p{Extended_Pictographic}|[:;]-?[()DP](?!\p{L})|\d*d\d+|\p{L}[\p{L}\p{M}\d]*(?:'\p{L}+)?|\.{3}|[!?]+|[.,;:*()"—…/@+=-]/gu;

function tokensOf(text: string, { players, characters }: Cast): string[] {
  const tokens = text.match(TOKEN) ?? [];
  return tokens.map((token, at) => {
    if (/^\p{Extended_Pictographic}|^[:;]./u.test(token)) return "<face>";
    if (/^\d*d\d+$/.test(token)) return "<dice>";
    if (/^[!?]/.test(token)) return token.slice(0, 2);
    const word = token.toLowerCase().replace(/'s$/, "");
    const capital = /^\p{Lu}\p{Ll}/u.test(token);
    if (characters.has(word)) return "<character>";
    if (players.has(word) && (capital || !/\p{Lu}/u.test(text))) return "<player>";
    return capital && /^[\p{L},]/u.test(tokens[at - 1] ?? "") ? "<name>" : token.toLowerCase().replace("'", "");
  });
}

const SAYS =
  "(?:said|says|asks|asked|whisper(?:s|ed)|mutter(?:s|ed)|repl(?:ies|ied)|cr(?:ies|ied)|shout(?:s|ed)|murmur(?:s|ed)|snap(?:s|ped)|hiss(?:es|ed)|tells? (?:him|her|them))";
const SPEECH_TAG = new RegExp(
  `[,?!"] +(?:(?:the )?\\w+ ${SAYS}(?:[,.]|$| \\w+ly)|${SAYS} (?:the )?\\w+(?:[,.]|$))`,
  "i",
);

const CLOSED = new Set(
  "i im ive ill id me my we us our you your youre he she him her his they them their it its this that the a an to of in on at for with from into and but or if so as is are was were be been have has had do does did dont not no can could will would should what how just".split(
    " ",
  ),
);

/** An open word by its ending alone, so that "she limps" teaches "she totters". */
const shapeOf = (token: string) =>
  CLOSED.has(token) || !/^\p{L}/u.test(token) ? token : `~${/(?:ed|ing|ly|(?<![su])s)$/.exec(token)?.[0] ?? ""}`;

export function featuresOf(paragraph: string, cast: Cast): Set<string> {
  const text = paragraph
    .slice(0, LONGEST)
    .replace(/[‘’]/g, "'")
    .replace(/[“”„«»]/g, '"')
    .trim();
  // What a character says may be anything, an apology too.
  const outside = text.replace(QUOTED, (quote) => (/[,.!?…—-]["']?$/.test(quote) ? ' " ' : ' " " '));
  const tokens = ["^", ...tokensOf(outside, cast), "$"];
  const shapes = tokens.map(shapeOf);
  const features = new Set([
    `#${Math.round(Math.log2(tokens.length))}`,
    `#quoted${Math.ceil(3 * (1 - outside.length / text.length))}`,
  ]);
  if (SPEECH_TAG.test(outside)) features.add("#tag").add(`#tag${Math.round(Math.log2(tokens.length))}`);
  for (const [at, token] of tokens.entries()) {
    if (at === 0) continue;
    features
      .add(token)
      .add(`${tokens[at - 1]}_${token}`)
      .add(`${shapes[at - 1]}|${shapes[at]}`);
    if (at > 1) features.add(shapes.slice(at - 2, at + 1).join("|"));
    if (/^\p{L}{5}/u.test(token)) features.add(`${token.slice(0, 4)}~`);
  }
  return features;
}

/** A long paragraph is surer than a short one, but not in proportion. */
export const scaleOf = (features: number) => 1 / Math.sqrt(features);

export const BUCKETS = 512;

/** The line of the weights that a feature is on, so that none need be read before it is wanted. */
export function bucketOf(feature: string): number {
  let hash = 0;
  for (let at = 0; at < feature.length; at++) hash = (hash * 31 + feature.charCodeAt(at)) % BUCKETS;
  return hash;
}
