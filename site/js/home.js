/** The folder that this copy of the site is served from. */
export const HOME = new URL(".", location.href);

/** Begins the name of all that this copy stores, so that copies on one origin stay apart. */
export const NAMESPACE = `morris:${HOME.pathname}:`;

/** In another site's frame, Safari keeps what is stored only until it is closed. */
export const IN_FOREIGN_FRAME = window !== top && !frameElement;
