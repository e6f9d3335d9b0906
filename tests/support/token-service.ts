// An OAuth2 service on loopback, and a Dovecot that takes nothing but its access token.
import { once } from "node:events";
import { createServer } from "node:https";
import { text } from "node:stream/consumers";
import { certificate } from "./certificate.ts";
import { startMailServer } from "./dovecot.ts";

export async function startOAuthMail() {
  const mail = await startMailServer({ password: "raven-access-token", config: "auth_mechanisms = xoauth2" });
  const service = {
    mail,
    clientId: "club-app",
    refreshToken: "raven-refresh-token",
    /** Seconds that an access token lasts. */
    lifetime: 3600,
    /** Whether each refresh replaces the refresh token. */
    rotates: false,
    /** What the device flow answers before it gives the token. */
    deviceErrors: ["authorization_pending"],
    refreshes: 0,
    url: "",
    async close() {
      server.close();
      server.closeAllConnections();
      await mail.close();
    },
  };

  function answer(path, form) {
    if (form.client_id !== service.clientId) return { error: "invalid_client" };
    if (path === "/device") {
      return { device_code: "d3v", user_code: "WXYZ-1234", verification_uri: `${service.url}/enter`, interval: 0 };
    }
    if (form.device_code === "d3v") {
      const error = service.deviceErrors.shift();
      return error ? (error.error ? error : { error }) : { refresh_token: service.refreshToken };
    }
    if (form.grant_type !== "refresh_token" || form.refresh_token !== service.refreshToken) {
      return { error: "invalid_grant", error_description: `No such grant for ${mail.address}` };
    }
    service.refreshes++;
    if (service.rotates) service.refreshToken += "+";
    return { access_token: mail.password, expires_in: service.lifetime, refresh_token: service.refreshToken };
  }

  const server = createServer(certificate(), async (request, response) => {
    const body = answer(request.url, Object.fromEntries(new URLSearchParams(await text(request))));
    response.writeHead(body.error ? 400 : 200, { "content-type": "application/json" }).end(JSON.stringify(body));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  service.url = `https://127.0.0.1:${server.address().port}`;
  return service;
}
