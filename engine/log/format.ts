export const FORMAT = "arcana-log";

/** The newest version that this engine reads. */
export const VERSION = 2;

/** The package's version. A test holds the two equal. */
export const ENGINE = "0.1.0";

/** The id of the game in every log that is made from Stake Engine's books. No rules have it. */
export const BOOKS_GAME = "stake-books";
