// Counts tokens.
import { countTokens } from "gpt-tokenizer/encoding/o200k_base";

/** Text that spells a special token is plain text here. */
export const tokensOf = (text: string): number => countTokens(text, { disallowedSpecial: new Set() });
