def fnv(text):
    """FNV-1a, 32 bits."""
    value = 0x811C9DC5
    for byte in text.encode():
        value = (value ^ byte) * 0x01000193 & 0xFFFFFFFF
    return value


class BloomFilter:
    def __init__(self, bits, hashes):
        pass

    def add(self, key):
        pass

    def might_contain(self, key):
        return False

    def bits_set(self):
        return 0
