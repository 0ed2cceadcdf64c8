/** FNV-1a, 32 bits. */
function fnv(text) {
  let hash = 0x811c9dc5;
  for (const byte of new TextEncoder().encode(text)) hash = Math.imul(hash ^ byte, 0x01000193);
  return hash >>> 0;
}

class BloomFilter {
  constructor(bits, hashes) {
  }

  add(key) {
  }

  mightContain(key) {
    return false;
  }

  bitsSet() {
    return 0;
  }
}
