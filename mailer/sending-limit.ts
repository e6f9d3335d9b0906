/** How providers say that the account has sent too much, whether they refuse a letter or take it and return it. */
export const OVER_LIMIT =
  /\b5\.4\.5\b|SubmissionQuotaExceeded|OutboundSpamException|RefuseQuota|reached a limit for sending|(?:sending|daily|message) (?:limit|quota) (?:has been |was )?(?:exceeded|reached)|exceeded (?:the|your) (?:daily |hourly )?(?:sending|message) (?:limit|quota)/i;
