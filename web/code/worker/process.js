// One run of a command: its streams, and its limits on time and output.
//
// Without special headers a page cannot interrupt a worker, except by ending it. So each program
// calls `check` every few thousand instructions, and a limit is an exception thrown through it.

/**
 * @typedef {object} Command
 * @property {string[]} words
 * @property {string} folder
 * @property {Record<string, string>} variables
 * @property {number} seconds
 * @property {number} mostMemory
 * @property {number} mostOutput
 */

/**
 * @typedef {"exited" | "segfault" | "arithmetic" | "aborted" | "timed-out" | "flooded"
 *   | "out-of-memory"} Ending
 */

/** Something that runs a command, and returns or throws its end. @typedef {(process: Process) => End} Tool */

/** The bytes that a program may write to its files, the log of its probes included. */
const MOST_WRITTEN = 256 * 2 ** 20;

/** How a process ends. It is thrown through the program's own code. */
export class End {
  /**
   * @param {Ending} ending
   * @param {number} status
   */
  constructor(ending, status = 0) {
    this.ending = ending;
    this.status = status;
  }
}

/** The program needs something that a browser lacks. The message says what. */
export class Unsupported extends Error {}

export class Output {
  #room = new Uint8Array(1024);
  length = 0;

  /** @param {Uint8Array} bytes */
  write(bytes) {
    this.#room = enlarged(this.#room.subarray(0, this.length), this.length + bytes.length);
    this.#room.set(bytes, this.length);
    this.length += bytes.length;
  }

  /** @param {string} text */
  print(text) {
    this.write(new TextEncoder().encode(text));
  }

  get bytes() {
    return this.#room.subarray(0, this.length);
  }

  get text() {
    return new TextDecoder().decode(this.bytes);
  }
}

/**
 * A longer view of the same bytes. Their buffer is doubled when it is full, so that many small
 * writes stay quick.
 * @param {Uint8Array<any>} bytes A view from the beginning of its buffer.
 * @param {number} length
 * @returns {Uint8Array<ArrayBuffer>}
 */
export function enlarged(bytes, length) {
  if (length <= bytes.buffer.byteLength) return new Uint8Array(bytes.buffer, 0, length);
  const larger = new Uint8Array(2 * length);
  larger.set(bytes);
  return larger.subarray(0, length);
}

export class Process {
  out = new Output();
  err = new Output();
  bytesRead = 0;
  bytesWritten = 0;
  printedByHalfTime = 0;
  #began = performance.now();

  /**
   * @param {Command} command
   * @param {Uint8Array} input
   */
  constructor(command, input) {
    this.command = command;
    this.input = input;
  }

  get seconds() {
    return (performance.now() - this.#began) / 1000;
  }

  /** @param {number} most */
  read(most) {
    const bytes = this.input.subarray(this.bytesRead, this.bytesRead + most);
    this.bytesRead += bytes.length;
    return bytes;
  }

  /** Ends the process if it is past a limit. */
  check() {
    const printed = this.out.length + this.err.length;
    if (printed > this.command.mostOutput || this.bytesWritten > MOST_WRITTEN) {
      throw new End("flooded");
    }
    const seconds = this.seconds;
    if (seconds >= this.command.seconds) throw new End("timed-out");
    if (seconds < this.command.seconds / 2) this.printedByHalfTime = printed;
  }

  /**
   * Does some work of ours, which does not count as the program's time.
   * @template T
   * @param {() => T} work
   */
  offTheClock(work) {
    const paused = performance.now();
    const result = work();
    this.#began += performance.now() - paused;
    return result;
  }
}
