import { expect, test } from "vitest";
import { proseHtml } from "../../engine/table/words/prose-html.ts";

const rendered = (text) => proseHtml(text).markup.replaceAll(' dir="auto"', "");

test.each([
  ["emphasis", "She *knew*, and **ran**.", "<p>She <em>knew</em>, and <strong>ran</strong>.</p>"],
  ["paragraphs with CRLF", "One.\r\n \r\nTwo.", "<p>One.</p>\n<p>Two.</p>"],
  ["verse", "Ring the bell,\nbar the door.", "<p>Ring the bell,<br />\nbar the door.</p>"],
  ["verse with emphasis", "Ring the *bell*,\nbar the door.", "<p>Ring the <em>bell</em>,<br />\nbar the door.</p>"],
  ["a scene break", "One.\n\n---\n\nTwo.", "<p>One.</p>\n<hr />\n<p>Two.</p>"],
  ["a list", "- salt\n- iron", "<ul>\n<li>salt</li>\n<li>iron</li>\n</ul>"],
  ["a heading", "# The Letter", "<p><strong>The Letter</strong></p>"],
  ["an indented line", "One.\n\n      *Two.*", "<p>One.</p>\n<p><em>Two.</em></p>"],
  ["a link", "[map](https://example.org/)", '<p><a href="https://example.org/" rel="nofollow ugc">map</a></p>'],
  ["a script link", "[map](javascript:alert(1))", "<p>[map](javascript:alert(1))</p>"],
  ["a script autolink", "<javascript:alert(1)>", "<p>&#x3C;javascript:alert(1)></p>"],
  ["an image", "![eye](https://example.org/a.png)", "<p>![eye](https://example.org/a.png)</p>"],
  ["HTML", "<b onclick=x>hi</b>", "<p>&#x3C;b onclick=x>hi&#x3C;/b></p>"],
])("%s", (_, typed, markup) => {
  expect(rendered(typed)).toBe(markup);
});

test("a line that a mail program wrapped flows on", () => {
  const wrapped = "The tide came in over the causeway a full hour before the almanac\nallowed, and she *ran*.";
  expect(rendered(wrapped)).not.toContain("<br");
  expect(rendered(wrapped.replaceAll("*", ""))).not.toContain("<br");
});

test("a long letter keeps its emphasis", () => {
  expect(rendered("It was *not* the wind, and she knew it.\n\n".repeat(400)).match(/<em>/g)).toHaveLength(400);
});

test.each([
  "*",
  "*a ",
  "a_",
  "[",
  "[a](",
  "![",
  "]",
  ">",
  "> ",
  ">\n",
  "- ",
  "1. ",
  "- a\n",
  "`a``",
  "<",
  "&",
  "\\",
  "\n",
  " ",
  "-",
  "1",
  "a\n",
])("100 KB of %j is set as plain text", (mark) => {
  const markup = rendered(`Then:\n${mark.repeat(100_000 / mark.length)}\n*end*`);
  expect(markup).toContain("end");
  expect(markup).not.toMatch(/<(blockquote|ul|ol|a|code)\b/);
});

test("quotations nest only so deep", () => {
  expect(rendered(`${">".repeat(200)} deep`).match(/<blockquote>/g)).toHaveLength(8);
});
