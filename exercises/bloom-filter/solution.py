def fnv(text):
    """FNV-1a, 32 bits."""
    value = 0x811C9DC5
    for byte in text.encode():
        value = (value ^ byte) * 0x01000193 & 0xFFFFFFFF
    return value


class BloomFilter:
    def __init__(self, bits, hashes):
        self.bits = bits
        self.hashes = hashes
        self.bytes = bytearray((bits + 7) // 8)

    def add(self, key):
        for position in self._positions(key):
            self.bytes[position // 8] |= 1 << position % 8

    def might_contain(self, key):
        return all(self.bytes[position // 8] >> position % 8 & 1 for position in self._positions(key))

    def bits_set(self):
        return sum(bin(byte).count("1") for byte in self.bytes)

    def _positions(self, key):
        a, b = fnv(key), fnv(key + "#")
        return [(a + i * b) % self.bits for i in range(self.hashes)]
