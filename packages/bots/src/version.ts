/** Goes up whenever a bot of this package plays otherwise, so that figures of two versions are not compared. */
export const BOTS_VERSION = 1;
