function crc16(bytes) {
  let crc = 0;
  for (const byte of bytes) {
    crc ^= byte << 8;
    for (let bit = 0; bit < 8; bit++) crc = ((crc << 1) ^ (crc & 0x8000 ? 0x1021 : 0)) & 0xffff;
  }
  return crc;
}

class HashSlots {
  slot(key) {
    const open = key.indexOf("{");
    const close = key.indexOf("}", open + 1);
    const hashed = open >= 0 && close > open + 1 ? key.slice(open + 1, close) : key;
    return crc16(new TextEncoder().encode(hashed)) % 16384;
  }

  sameSlot(keys) {
    return new Set(keys.map((key) => this.slot(key))).size <= 1;
  }
}
