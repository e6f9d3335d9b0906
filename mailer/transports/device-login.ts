// Gets a refresh token by the device flow (RFC 8628): the host types a short code into the provider's own page.
import { setTimeout as sleep } from "node:timers/promises";
import { askIssuer, knownRefusal, refusal } from "./oauth.ts";
import { MailFault, type OAuth } from "./transport.ts";

export async function deviceLogin(
  { deviceUrl, tokenUrl, clientId, clientSecret, scope }: Omit<OAuth, "refreshTokens"> & { deviceUrl: string },
  show: (page: string, code: string) => void,
): Promise<string> {
  const offer = await askIssuer(deviceUrl, { client_id: clientId, scope });
  if (typeof offer.device_code !== "string") throw refusal(offer);
  show(String(offer.verification_uri), String(offer.user_code));

  let seconds = Number(offer.interval ?? 5);
  for (;;) {
    await sleep(seconds * 1000);
    const answer = await askIssuer(tokenUrl, {
      grant_type: "urn:ietf:params:oauth:grant-type:device_code",
      device_code: offer.device_code,
      client_id: clientId,
      client_secret: clientSecret,
    });
    if (typeof answer.refresh_token === "string") return answer.refresh_token;
    if (answer.error === "slow_down") seconds += 5;
    else if (answer.error !== "authorization_pending") {
      throw (
        knownRefusal(answer) ??
        new MailFault(
          "login",
          "The sign-in was declined, ran out of time, or gave no refresh token.",
          "Sign in again as the club's mailbox and accept. The scope must include offline_access. If the page said that a policy blocks it, only the organisation's admin can allow it.",
        )
      );
    }
  }
}
