class HashSlots:
    def slot(self, key):
        data = key.encode()
        return 0

    def same_slot(self, keys):
        return False
