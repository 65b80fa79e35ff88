/** A fault of the file's, as against a parser that failed to load. The message is a sentence that quotes none of it. */
export class Unreadable extends Error {}
