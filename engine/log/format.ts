export const FORMAT = "arcana-log";

/** The newest version that this engine reads. */
export const VERSION = 2;

/** The package's version. A test holds the two equal. */
export const ENGINE = "0.1.0";
