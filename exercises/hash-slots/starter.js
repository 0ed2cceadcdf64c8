class HashSlots {
  slot(key) {
    const bytes = new TextEncoder().encode(key);
    return 0;
  }

  sameSlot(keys) {
    return false;
  }
}
