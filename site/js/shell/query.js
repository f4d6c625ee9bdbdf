/** Keeps one request to Python in hand for a mode, and redraws the page as its answer comes. */

/** @import { Requests } from "../lib/types.js" */
import { python } from "../python/client.js";
import { press } from "../ui/buttons.js";
import { complain } from "../ui/notice.js";
import { stage } from "./stage.js";

/** @template {keyof Requests} Op @typedef {Requests[Op]["progress"] | Requests[Op]["answer"]} News */

/** @template {keyof Requests} Op */
export class Query {
  /** @type {"idle" | "working" | "done" | "failed"} */
  state = "idle";
  /** @type {Requests[Op]["answer"] | undefined} */
  answer;
  #subject = "";
  #work = new AbortController();

  /** @param {Op} op */
  constructor(op) {
    this.op = op;
  }

  /**
   * Put a request in place of the last one, unless they are the same.
   * @param {Requests[Op]["fields"]} fields
   * @param {(news: News<Op>) => void} [take] Hears its progress and its answer.
   */
  async ask(fields, take) {
    const subject = JSON.stringify(fields);
    if (subject === this.#subject) return;
    this.stop();
    [this.state, this.#subject, this.#work] = ["working", subject, new AbortController()];
    const { signal } = this.#work;
    /** @param {News<Op>} news */
    const onProgress = (news) => {
      take?.(news);
      stage.refresh();
    };
    try {
      const options = { signal, onProgress, waitsWhileHidden: true };
      const answer = await python.request(this.op, fields, options);
      if (signal.aborted) return;
      [this.state, this.answer] = ["done", answer];
      onProgress(answer);
    } catch (error) {
      if (signal.aborted) return;
      this.state = "failed";
      addEventListener("online", () => press(this.reset), { signal });
      complain(error);
      stage.refresh();
    }
  }

  stop() {
    this.#work.abort();
    [this.state, this.answer, this.#subject] = ["idle", undefined, ""];
  }

  /** Stop and redraw, so that a mode which still wants the answer asks again. */
  reset = () => {
    this.stop();
    stage.refresh();
  };
}
