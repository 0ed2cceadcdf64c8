/** FNV-1a, 32 bits. */
function fnv(text) {
  let hash = 0x811c9dc5;
  for (const byte of new TextEncoder().encode(text)) hash = Math.imul(hash ^ byte, 0x01000193);
  return hash >>> 0;
}

class BloomFilter {
  constructor(bits, hashes) {
    this.bits = bits;
    this.hashes = hashes;
    this.bytes = new Uint8Array(Math.ceil(bits / 8));
    this.count = 0;
  }

  add(key) {
    for (const position of this.#positions(key)) {
      if (!this.#isSet(position)) this.count++;
      this.bytes[position >> 3] |= 1 << (position & 7);
    }
  }

  mightContain(key) {
    return this.#positions(key).every((position) => this.#isSet(position));
  }

  bitsSet() {
    return this.count;
  }

  #isSet(position) {
    return (this.bytes[position >> 3] & (1 << (position & 7))) !== 0;
  }

  #positions(key) {
    const a = fnv(key);
    const b = fnv(key + "#");
    return Array.from({ length: this.hashes }, (_, i) => (a + i * b) % this.bits);
  }
}
