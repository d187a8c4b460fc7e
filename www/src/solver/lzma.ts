// Unpacks the wasm module. Browsers have gzip built in, but LZMA makes the download a fifth smaller,
// and this decoder is a tenth of the size of the published ones, and several times as quick.

/** Where each group of adaptive probabilities starts. The layout is for lc = 3, lp = 0 and pb = 2. */
const IS_MATCH = 0;
const IS_REPEAT = IS_MATCH + 12 * 4;
const WHICH_REPEAT = IS_REPEAT + 12;
const IS_LONG_REPEAT = WHICH_REPEAT + 12 * 3;
const SLOT = IS_LONG_REPEAT + 12 * 4;
const MIDDLE_BITS = SLOT + 4 * 64;
const LOW_BITS = MIDDLE_BITS + 128;
const LENGTH = LOW_BITS + 16;
const REPEAT_LENGTH = LENGTH + 322;
const LITERAL = REPEAT_LENGTH + 322;
const SIGN = 1 << 31;

/** The range coder. Its two registers are unsigned, but are held as signed so that engines keep them as integers. */
class Bits {
  private readonly chances = new Uint16Array(LITERAL + 8 * 768).fill(1024);
  private readonly registers = new Int32Array([-1, 0]);
  private next = 18;

  constructor(private readonly input: Uint8Array) {
    this.registers[1] = new DataView(input.buffer, input.byteOffset).getInt32(14);
  }

  /** One bit, under the probability at `index`; or an even one, if that is negative. */
  bit(index: number): number {
    const { chances, registers } = this;
    let range = registers[0] as number;
    let code = registers[1] as number;
    const chance = index < 0 ? 0 : (chances[index] as number);
    const bound = index < 0 ? range >>> 1 : Math.imul(range >>> 11, chance);
    const bit = (code ^ SIGN) < (bound ^ SIGN) ? 0 : 1;
    if (index >= 0) chances[index] = bit ? chance - (chance >> 5) : chance + ((2048 - chance) >> 5);
    range = bit && index >= 0 ? (range - bound) | 0 : bound;
    if (bit) code = (code - bound) | 0;
    if (range >>> 24 === 0) {
      range <<= 8;
      code = (code << 8) | (this.input[this.next++] as number);
    }
    registers[0] = range;
    registers[1] = code;
    return bit;
  }

  tree(start: number, count: number): number {
    let node = 1;
    for (let level = 0; level < count; level++) node = (node << 1) | this.bit(start + node);
    return node - (1 << count);
  }

  reversedTree(start: number, count: number): number {
    const forwards = this.tree(start, count);
    let value = 0;
    for (let level = 0; level < count; level++) value = (value << 1) | ((forwards >> level) & 1);
    return value;
  }

  /** Just after a match, the byte that would have continued it is a hint for as long as it agrees. */
  literal(previous: number, hint: number): number {
    const start = LITERAL + 768 * (previous >> 5);
    let node = 1;
    for (let agrees = hint >= 0, place = 7; place >= 0; place--) {
      const hinted = (hint >> place) & 1;
      const bit = this.bit(start + node + (agrees ? (1 + hinted) << 8 : 0));
      agrees &&= bit === hinted;
      node = (node << 1) | bit;
    }
    return node & 255;
  }

  length(start: number, phase: number): number {
    if (!this.bit(start)) return 2 + this.tree(start + 2 + 8 * phase, 3);
    return this.bit(start + 1) ? 18 + this.tree(start + 66, 8) : 10 + this.tree(start + 34 + 8 * phase, 3);
  }

  distance(length: number): number {
    const slot = this.tree(SLOT + 64 * Math.min(length - 2, 3), 6);
    if (slot < 4) return slot + 1;
    const count = (slot >> 1) - 1;
    let distance = (2 | (slot & 1)) << count;
    if (slot < 14) return distance + this.reversedTree(MIDDLE_BITS + distance - slot, count) + 1;
    for (let place = count - 1; place >= 4; place--) distance += this.bit(-1) << place;
    return distance + this.reversedTree(LOW_BITS, 4) + 1;
  }
}

export function unpack(packed: Uint8Array): Uint8Array<ArrayBuffer> {
  const output = new Uint8Array(new DataView(packed.buffer, packed.byteOffset).getUint32(5, true));
  const bits = new Bits(packed);
  const recent = [1, 1, 1, 1];
  // The state sums up the last few packets; below 7, the last was a literal.
  for (let at = 0, state = 0; at < output.length; ) {
    const phase = at & 3;
    if (!bits.bit(IS_MATCH + 4 * state + phase)) {
      output[at] = bits.literal(
        at > 0 ? (output[at - 1] as number) : 0,
        state < 7 ? -1 : (output[at - (recent[0] as number)] as number),
      );
      state = state < 4 ? 0 : state - (state < 10 ? 3 : 6);
      at++;
      continue;
    }
    const isRepeat = bits.bit(IS_REPEAT + state);
    let which = isRepeat ? 0 : 3;
    while (isRepeat && which < 3 && bits.bit(WHICH_REPEAT + 3 * state + which)) which++;
    const isOneByte = which === 0 && !bits.bit(IS_LONG_REPEAT + 4 * state + phase);
    const length = isOneByte ? 1 : bits.length(isRepeat ? REPEAT_LENGTH : LENGTH, phase);
    const distance = isRepeat ? (recent[which] as number) : bits.distance(length);
    for (; which > 0; which--) recent[which] = recent[which - 1] as number;
    recent[0] = distance;
    state = state < 7 ? 7 + isRepeat + Number(isOneByte) : 10 + isRepeat;
    for (const end = at + length; at < end; at++) output[at] = output[at - distance] as number;
  }
  return output;
}
