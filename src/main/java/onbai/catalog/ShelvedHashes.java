package onbai.catalog;

import com.google.common.primitives.Longs;
import java.nio.ByteBuffer;
import java.util.AbstractList;
import java.util.List;
import java.util.RandomAccess;
import onbai.platform.scratch.Shelf;

/** A list of numbers that reads each from the disk when it is asked for, as a binary search does for a few. */
final class ShelvedHashes extends AbstractList<Long> implements RandomAccess {
    private final Shelf.Kept kept;

    ShelvedHashes(List<Long> hashes, Shelf shelf) {
        ByteBuffer bytes = ByteBuffer.allocate(hashes.size() * Long.BYTES);
        hashes.forEach(bytes::putLong);
        kept = shelf.put(bytes.array());
    }

    @Override
    public Long get(int index) {
        return Longs.fromByteArray(kept.read(index * Long.BYTES, Long.BYTES));
    }

    @Override
    public int size() {
        return kept.length() / Long.BYTES;
    }
}
