/** A point as it is being typed: a cell of digits per axis, and a cursor among them. */
export class TypedPoint {
  /** @type {string[]} */
  cells = [];
  /** The cell that takes the next digit; one past the last when the row has been typed through. */
  cursor = 0;
  /** The cursor has just come to this cell, so a digit replaces what it holds. */
  #arrived = true;

  /**
   * @param {number} axes
   * @param {number} size
   */
  constructor(axes, size) {
    this.axes = axes;
    this.digits = String(size - 1).length;
    this.clear();
  }

  get isEmpty() {
    return this.cells.every((cell) => cell === "");
  }

  /** The point, once every axis has a value. */
  get point() {
    return this.cells.includes("") ? null : this.cells.map(Number);
  }

  clear() {
    this.cells = Array(this.axes).fill("");
    this.moveTo(0);
  }

  /** @param {number} axis */
  moveTo(axis) {
    this.cursor = Math.max(0, Math.min(axis, this.axes - 1));
    this.#arrived = true;
  }

  /**
   * @param {string} digit
   * @returns {boolean} whether there was room for it
   */
  type(digit) {
    if (this.cursor === this.axes) return false;
    const cell = (this.#arrived ? "" : this.cells[this.cursor]) + digit;
    this.cells[this.cursor] = cell;
    this.#arrived = false;
    if (cell.length === this.digits) this.endValue();
    return true;
  }

  /** A space or comma ends a short value, and skips nothing after one that ended by itself. */
  endValue() {
    if (this.#arrived) return;
    this.cursor += 1;
    this.#arrived = true;
  }

  erase() {
    if (!this.cells[this.cursor]) this.moveTo(this.cursor - 1);
    this.cells[this.cursor] = this.cells[this.cursor].slice(0, -1);
    this.#arrived = this.cells[this.cursor] === "";
  }

  /**
   * Take a whole point such as "(3, 1, 4)", or digits to go on from the cursor.
   * @param {string} text
   * @returns {boolean} false, with nothing changed, if it does not fit
   */
  paste(text) {
    if (/[-−]\d|\d\.\d/.test(text)) return false;
    const values = text.match(/\d+/g) ?? [];
    if (values.length === 1) {
      const [digits = ""] = values;
      if (digits.length === this.axes * this.digits) this.clear();
      const typed = this.#arrived ? 0 : this.cells[this.cursor].length;
      if (digits.length > (this.axes - this.cursor) * this.digits - typed) return false;
      return [...digits].every((digit) => this.type(digit));
    }
    const cells = values.map((value) => String(Number(value)));
    if (cells.length !== this.axes || cells.some((cell) => cell.length > this.digits)) return false;
    this.cells = cells;
    this.cursor = this.axes;
    this.#arrived = true;
    return true;
  }
}
