// The tools' declarations and the repair of their arguments, for users of this package. It loads nothing else.
export * from "@multiedit/requests/arguments";
