import { execFileSync } from "node:child_process";
import { userInfo } from "node:os";

const me = userInfo();
const root = me.uid === 0;

/** Dovecot will not touch mail as root. */
export const mailOwner = root ? { uid: 65534, gid: 65534 } : { uid: me.uid, gid: me.gid };

const unprivileged = () => `
default_internal_user = ${me.username}
default_login_user = ${me.username}
default_internal_group = ${execFileSync("id", ["-gn"], { encoding: "utf8" }).trim()}`;

/** For Dovecot 2.3. `extra` is more of the same. */
export const dovecotConfig = (folder, ports, extra) => `
base_dir = ${folder}/run
state_dir = ${folder}/state
log_path = ${folder}/dovecot.log
mail_location = maildir:${folder}/mail/%Ln
protocols = imap submission
listen = 127.0.0.1
hostname = localhost
ssl = required
ssl_cert = <${folder}/cert.pem
ssl_key = <${folder}/key.pem
auth_mechanisms = plain login
auth_failure_delay = 0
first_valid_uid = 1
mail_fsync = never
mail_max_userip_connections = 100
submission_relay_host = 127.0.0.1
submission_relay_port = ${ports.relay}
${root ? "" : unprivileged()}
passdb {
  driver = passwd-file
  args = ${folder}/%s.passwd
}
userdb {
  driver = static
  args = uid=${mailOwner.uid} gid=${mailOwner.gid} home=${folder}/mail/%Ln
}
service anvil {
  chroot =
  unix_listener anvil-auth-penalty {
    mode = 0
  }
}
service imap-login {
  chroot =
  inet_listener imap {
    port = ${ports.imap}
  }
  inet_listener imaps {
    port = ${ports.imaps}
  }
}
service submission-login {
  chroot =
  inet_listener submission {
    port = ${ports.smtp}
  }
  inet_listener submissions {
    port = ${ports.smtps}
    ssl = yes
  }
}
${extra}
`;
