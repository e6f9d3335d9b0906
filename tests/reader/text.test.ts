import { describe, expect, test } from "vitest";
import { readMail } from "../../mailer/read/index.ts";
import { eml, readHtml, readText } from "./mail.ts";

describe("rich text arrives as Markdown", () => {
  test.each([
    ["She <i>knows</i>, and <b>runs</b>.", "She *knows*, and **runs**."],
    ["<i>one </i><i>thought </i>more", "*one thought* more"],
    ["<i>two<br>lines</i>", "*two*\n*lines*"],
    ["<i>I <b>will</b> go</i>", "*I **will** go*"],
    ["<b>I <i>will</i> go</b>", "**I *will* go**"],
    ['<b style="font-weight:normal"><span style="font-style:italic">Pasted</span> text</b>', "*Pasted* text"],
    [
      "claim: *the* key_ring, Room #13, [write it] &lt;now&gt; &amp; $&",
      "claim: *the* key_ring, Room #13, [write it] <now> & $&",
    ],
    ["<ul><li>claim: a key</li><li><p>pass</p></li></ul>", "- claim: a key\n- pass"],
    ["<ol start=3><li>assign:<ul><li>A1: 5</ul><li>pass</ol>", "3. assign:\n  - A1: 5\n4. pass"],
    ["<p>One\n  line.</p><p>Two.</p><hr><p>Three.</p>", "One line.\n\nTwo.\n\n---\n\nThree."],
    ["<p class=MsoNormal>seize: it</p><p class=MsoNormal>spend: 2</p>", "seize: it\nspend: 2"],
    ["<style>P {margin-top:0;margin-bottom:0;}</style><p>seize: it</p><p>spend: 2</p>", "seize: it\nspend: 2"],
    ["<div>a<br></div><div><br></div><div>&nbsp; b</div>", "a\n\n  b"],
    ["<pre>seize: it\n  spend: 2</pre>", "seize: it\n  spend: 2"],
    ['She reads:<blockquote class="gmail_quote">Come.</blockquote>', "She reads:\n\n> Come."],
    ['<blockquote style="margin:0 0 0 40px;border:none;padding:0px">Indented.</blockquote>', "Indented."],
    ['See <a href="https://example.org/map">the map</a>.', "See [the map](https://example.org/map)."],
    ['to: Cleo &lt;<a href="mailto:c@example.org">c@example.org</a>&gt;', "to: Cleo <c@example.org>"],
    ['<title>x</title><script>x</script><div style="display:none">x</div>Boo <img alt="👻" src="x">', "Boo 👻"],
  ])("%j", async (html, text) => expect((await readHtml(html)).text).toBe(text));
});

describe("plain text", () => {
  test("flowed lines are joined", async () => {
    const source = eml("seize: I learn \nwhere\n > mine", { type: "text/plain; format=flowed" });
    expect((await readMail(source)).text).toBe("seize: I learn where\n> mine");
  });

  test("any charset is read", async () => {
    const source = Buffer.from("Content-Type: text/plain; charset=windows-1252\n\n\x93Ren\xe9e\x94", "latin1");
    expect((await readMail(source)).text).toBe("“Renée”");
  });

  test.each([
    "https://eur01.safelinks.protection.outlook.com/?url=https%3A%2F%2Fexample.org%2Fmap&data=05%7Cann%40example.org",
    "https://urldefense.com/v3/__https://example.org/map__;!!abc$",
    "https://urldefense.proofpoint.com/v2/url?u=https-3A__example.org_map&d=x",
    "https://scanner.example/check?to=https%3A%2F%2Fexample.org%2Fmap&for=ann%40example.org",
    "https://example.org/map<https://example.org/map>",
  ])("a link is given back as typed: %s", async (link) => {
    expect((await readText(`See ${link}.`)).text).toBe("See https://example.org/map.");
  });

  test("a scanner's link is unwrapped where it is its own label", async () => {
    const link =
      "https://eur01.safelinks.protection.outlook.com/?url=https%3A%2F%2Fexample.org%2F&data=ann%40example.org";
    expect((await readHtml(`<a href="${link}">${link}</a>`)).text).toBe("https://example.org/");
  });
});

describe("signatures", () => {
  test.each([
    "Sent from my iPhone",
    "Sent from my Fairphone 5",
    "Get Outlook for iOS<https://aka.ms/o0ukef>",
    "Von meinem iPad gesendet",
    "Envoyé de mon iPhone",
    "iPhoneから送信",
    "-- \nAnn Example\nHead of Tides",
    "--\u00a0\nAnn",
    "--\nAnn Example\n+44 20 7946 0000",
  ])("%j is cut", async (signature) => {
    expect(await readText(`claim: a key\n\n${signature}\n`)).toMatchObject({ text: "claim: a key", notes: [] });
    expect((await readText(`claim: a key\n${signature}\n`)).text).toBe("claim: a key");
  });

  test.each([
    "Yours ever,\nMina",
    "--\nMina",
    "Sent from my prison cell",
    "Sent from Whitby",
    "Sent from my run, for the phone is dead.",
    "The message ends:\n\nSent from my iPhone\n\nBut he never owned one.",
  ])("%j is story", async (end) => expect((await readText(`She reads.\n\n${end}`)).text).toBe(`She reads.\n\n${end}`));

  test("in HTML, only a typed space makes `-- `", async () => {
    expect((await readHtml("One.<br>-- <br>Ann")).text).toBe("One.");
    expect((await readHtml("One.<div>\n--\n</div>Two.")).text).toBe("One.\n--\nTwo.");
  });

  test("a declared one is cut at its last start", async () => {
    const body = "Ann is what they call her.\n\nsignature: Ann\n\n*Ann* Example\nAnn’s Agency\n\nAnnual report out now";
    expect((await readText(body, { signature: "ann" })).text).toBe("Ann is what they call her.\n\nsignature: Ann");
  });

  test("the receipt says so if orders were cut with one", async () => {
    expect((await readText("One.\n-- \nclaim: a key")).notes).toEqual([expect.stringContaining("signature")]);
  });
});

describe("attachments", () => {
  const mixed = (part) => eml(`--b\n\npass\n--b\n${part}\n--b--`, { type: "multipart/mixed; boundary=b" });

  test.each(["Content-Type: image/png\n\nxx", "Content-Type: message/rfc822\n\nSubject: x\n\nclaim: a key"])(
    "%j is ignored, and the sender told",
    async (part) => {
      expect(await readMail(mixed(part))).toMatchObject({
        text: "pass",
        notes: [expect.stringContaining("Attachments")],
      });
    },
  );

  test("a cryptographic signature is none", async () => {
    expect((await readMail(mixed("Content-Type: application/pgp-signature\n\nxx"))).notes).toEqual([]);
  });
});

describe("limits", () => {
  test.each([
    ["25 MB", () => readMail(Buffer.alloc(25 * 1024 * 1024 + 1, "a"))],
    ["100 KB", () => readText("é".repeat(52_000))],
    ["100 KB", () => readText("\n".repeat(500_000))],
    ["nested", () => readHtml(`${"<div>".repeat(5000)}pass`)],
    ["nested", () => readHtml(`${"<div><!--</div>-->".repeat(5000)}pass`)],
    ["nested", () => readHtml(`${'<div title="</div>">'.repeat(5000)}pass`)],
  ])("past one, the refusal says %s", async (cause, read) => {
    expect(await read()).toMatchObject({ text: "", refused: expect.stringContaining(cause) });
  });

  test("a long quote does not count as new text", async () => {
    expect((await readText(`pass\n\n> [Nightpost]\n${"> The tide comes in.\n".repeat(10_000)}`)).text).toBe("pass");
  });

  test("the plain part stands in for HTML that is too deep", async () => {
    const body = `--b\n\npass\n--b\nContent-Type: text/html\n\n${"<div>".repeat(5000)}pass\n--b--`;
    expect((await readMail(eml(body, { type: "multipart/alternative; boundary=b" }))).text).toBe("pass");
  });
});
