// The draft API for other extensions. It imports nothing of pi.
export * from "@multiedit/drafts/by-id";
