/** The studio never moves to another port by itself, so a client always knows where to look. */
export const STUDIO_PORT = 4717;
export const STUDIO_HOST = "127.0.0.1";
