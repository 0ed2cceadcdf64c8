def crc16(data):
    crc = 0
    for byte in data:
        crc ^= byte << 8
        for _ in range(8):
            crc = ((crc << 1) ^ (0x1021 if crc & 0x8000 else 0)) & 0xFFFF
    return crc


class HashSlots:
    def slot(self, key):
        start = key.find("{")
        end = key.find("}", start + 1)
        hashed = key[start + 1 : end] if start >= 0 and end > start + 1 else key
        return crc16(hashed.encode()) % 16384

    def same_slot(self, keys):
        return len({self.slot(key) for key in keys}) <= 1
