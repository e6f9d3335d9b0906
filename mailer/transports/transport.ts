// What the turn needs of a mailbox, whether it is a server or a folder.

/** How far each mail folder has been read. Plain JSON, kept in the mail state, and the transport's own business. */
export type Cursors = Record<string, unknown>;

/** A message of which only the headers have been fetched. */
export interface Arrival {
  /** When the server took it in, in milliseconds. Absent for a file, whose time means nothing. */
  arrived?: number;
  size: number;
  headers: Uint8Array;
  /** An earlier turn left it waiting. */
  again?: boolean;
}

export interface Fetched {
  /** All that is new in any folder that a reply may have been put in, in order of arrival. */
  arrivals: Arrival[];
  /** A name for each message or folder that the server has and would not hand over. They are tried again. */
  withheld: string[];
  /** The whole of each of these messages, in the order given, a few at a time. Null for one that did not come. */
  sources(wanted: Arrival[]): AsyncIterable<[Arrival, Uint8Array | null]>;
  /** Cursors past all of `arrivals`, except that those in `waiting` will be fetched again. */
  cursors(waiting: Arrival[]): Cursors;
  /** Called once the turn's work on them is safely stored. */
  acknowledge(waiting: Arrival[]): void;
}

export interface Outgoing {
  from: { name: string; address: string };
  to: { name: string; address: string };
  replyTo?: string;
  subject: string;
  text: string;
  html: string;
  messageId: string;
  inReplyTo?: string;
  references: string[];
  date: Date;
  headers: Record<string, string>;
}

/** `deferred` and `dead` are the server's answers about this recipient or message. `code` holds no address. */
export type Delivery =
  | { outcome: "sent" }
  | { outcome: "deferred" | "dead"; code: string /** The cause is not the address. */; blameless?: true };

export interface Transport {
  /** Cursors at the present end of the mailbox, so that older mail is left alone. */
  start(): Promise<Cursors>;
  /** Throws a MailFault if the inbox cannot be read. */
  fetch(cursors: Cursors): Promise<Fetched>;
  /** Loads what `send` needs, and connects to nothing. */
  prepare(): Promise<unknown>;
  /** Throws a MailFault if the server gave no answer about the message, or will take no mail at all. */
  send(mail: Outgoing): Promise<Delivery>;
  close(): Promise<void>;
}

export interface Server {
  /** `imaps://USER@HOST:PORT` and the like. With no user in it, the login is the club's address. */
  url: string;
  password?: string;
}

export interface OAuth {
  tokenUrl: string;
  clientId: string;
  clientSecret?: string;
  /** The likeliest to work first. */
  refreshTokens: string[];
  /** Told of each that the provider gives in place of the last. */
  renewed?(refreshToken: string): void;
  scope?: string;
}

export interface ServerMailbox {
  kind: "server";
  address: string;
  imap: Server;
  smtp: Server;
  oauth?: OAuth;
}

export type Mailbox = { kind: "folder"; folder: string } | ServerMailbox;

/** A failure of the mailbox. Its message is safe to print: it holds no address, password or server's prose. */
export class MailFault extends Error {
  constructor(
    readonly code: "unreachable" | "certificate" | "no-tls" | "login" | "refused" | "dropped",
    message: string,
    /** What the host can do about it. */
    readonly mend: string,
  ) {
    super(message);
  }
}
