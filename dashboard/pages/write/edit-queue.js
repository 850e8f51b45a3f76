/**
 * The edits to one draft, on their way to the server, which gives back the new text. One request is
 * out at a time. An edit is to the card in hand, as the edits before it leave that.
 */

const MOST_AT_ONCE = 50;
const MOST_UNDOS = 200;

/**
 * @typedef {{do: string, box?: string} & Record<string, unknown>} Edit
 * @typedef {{text: string, card: number}} Version
 */

export class EditQueue {
  /** @type {Edit[]} */
  waiting = [];
  /** How many of those are in the request that is out. */
  sent = 0;
  isOut = false;
  number = 0;
  /** Another whenever the form of the card in hand must be drawn afresh. */
  formKey = 0;
  /** @type {Version[]} */
  undos = [];
  /** @type {Version[]} */
  redos = [];
  /** The box that was last typed in. One Undo takes back all that was typed there. */
  typedIn = "";

  /** @param {(request: object) => void} send */
  constructor(send) {
    this.send = send;
    /** @type {Version} */
    this.version = { text: "", card: 0 };
  }

  /** Whether the form on show is about to give way to another, so that nothing should be typed in it. */
  get isMoving() {
    return this.waiting.some((edit) => edit.do !== "fill");
  }

  /** Begin again from this text. @param {Version} version @param {Edit[]} waiting */
  start(version, waiting = []) {
    Object.assign(this, { version, waiting, isOut: false, sent: 0, typedIn: "" });
    this.formKey++;
    this.ask();
  }

  /** A fill holds the whole form, so it replaces one that has not gone. @param {Edit} edit */
  add(edit) {
    const last = this.waiting.slice(this.sent).at(-1);
    if (edit.do === "fill" && last?.do === "fill" && last.box === edit.box) this.waiting.pop();
    this.waiting.push(edit);
  }

  ask() {
    if (this.isOut) return;
    const edits = this.waiting.slice(0, MOST_AT_ONCE);
    if (edits.some((edit) => edit.do !== "fill" || edit.redraws)) this.formKey++;
    Object.assign(this, { isOut: true, sent: edits.length, number: this.number + 1 });
    const plain = edits.map((edit) =>
      edit.do === "fill" ? { do: "fill", form: edit.form } : edit,
    );
    this.send({ ...this.version, number: this.number, form_key: this.formKey, edits: plain });
  }

  /** Whether it answers the latest request. @param {Version & {number: number}} answer */
  receive({ number, text, card }) {
    if (number !== this.number) return false;
    const done = this.waiting.splice(0, this.sent);
    const boxes = new Set(done.map((edit) => (edit.do === "fill" ? edit.box : "")));
    const typedIn = boxes.size === 1 ? ([...boxes][0] ?? "") : "";
    if (done.length && text !== this.version.text) {
      if (!typedIn || typedIn !== this.typedIn) this.undos.push(this.version);
      this.undos = this.undos.slice(-MOST_UNDOS);
      this.redos = [];
    }
    if (done.length) this.typedIn = text === this.version.text ? "" : typedIn;
    Object.assign(this, { version: { text, card }, isOut: false, sent: 0 });
    if (this.waiting.length) this.ask();
    return true;
  }

  /** The text has been typed under Source. @param {string} text */
  replace(text) {
    if (this.typedIn !== "source") this.undos.push(this.version);
    Object.assign(this, { version: { ...this.version, text }, redos: [], typedIn: "source" });
    Object.assign(this, { waiting: [], isOut: false, sent: 0, number: this.number + 1 });
    this.formKey++;
  }

  /** @param {"undos" | "redos"} from */
  goBack(from) {
    const version = this[from].pop();
    if (!version) return;
    this[from === "undos" ? "redos" : "undos"].push(this.version);
    this.start(version);
  }
}
