// Letters know a passage's number but not its page. This finds the page, which is far lighter than the whole story.
import { byId } from "./dom.ts";
import { ROOT } from "./root.ts";

/** Each page of the story, with the first passage on it. */
const leaves: [first: number, path: string][] = JSON.parse(byId("finding").dataset.leaves ?? "[]");
const wanted = Number(location.hash.slice("#p".length));
// A letter can come before the site has its passage, and then the last page is the nearest.
const [, path] = leaves.findLast(([first]) => first <= wanted) ?? [];
if (path) location.replace(new URL(path + location.hash, ROOT));
