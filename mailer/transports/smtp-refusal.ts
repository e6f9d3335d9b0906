// Whose fault a refused letter is. An address is called dead only when the server says so of the address itself.
import { OVER_LIMIT } from "../sending-limit.ts";
import { droppedFault, type LibraryError, loginFault, type Place, serverAt } from "./faults.ts";
import { type Delivery, MailFault } from "./transport.ts";

// Enhanced status codes, from RFC 3463 and RFC 7505.
const NO_SUCH_RECIPIENT = /^5\.(1\.(1|2|3|6|10)|2\.1)$/;
const BAD_SENDER = /^5\.1\.[78]$/;
const SAYS_NOTHING = /^(5\.[015]\.0)?$/;
const ABOUT_THE_CLUB = /quota|limit|too many|relay|polic|spam|block|denied|auth|sender/i;

/** The outcome for this letter. Throws if the server gave no answer, or would give the same one to any letter. */
export function judgeRefusal(place: Place, error: LibraryError): Delivery {
  const { responseCode: reply, command } = error;
  if (!reply) {
    // nodemailer itself turns these down, without asking the server.
    if (error.code === "EENVELOPE") return { outcome: "dead", code: "malformed address" };
    if (error.code === "EMESSAGE") return { outcome: "deferred", code: "too large" };
    throw droppedFault(place);
  }
  if (reply === 421 || command === "CONN") throw droppedFault(place);

  const prose = String(error.response).replace(/ \S+@\S+/g, "");
  // A relay may put a vague code of its own before the one that it was given.
  const status = /^\d{3}(?:[ -]([45]\.\d{1,3}\.\d{1,3}))+/.exec(prose)?.[1] ?? "";
  const code = `${reply} ${status}`.trim();
  const aboutTheClub = command === "MAIL FROM" || OVER_LIMIT.test(prose) || BAD_SENDER.test(status);
  if (reply < 500 && !aboutTheClub) return { outcome: "deferred", code };
  if (reply === 530 || reply === 535) throw loginFault(place);
  if (aboutTheClub) {
    throw new MailFault(
      "refused",
      `${serverAt(place)} takes no mail from the club (${code}).`,
      "Check that the club's address belongs to this login, and that the account is not past its sending limit. The letters wait.",
    );
  }
  const plainlyUnknown = command === "RCPT TO" && [501, 550, 551, 553].includes(reply) && SAYS_NOTHING.test(status);
  const dead = NO_SUCH_RECIPIENT.test(status) || (plainlyUnknown && !ABOUT_THE_CLUB.test(prose));
  return dead
    ? { outcome: "dead", code }
    : { outcome: "deferred", code, ...(/limit|too many|relay/i.test(prose) && { blameless: true }) };
}
