import java.nio.charset.StandardCharsets;
import java.util.*;

public class HashSlots {
    public int slot(String key) {
        byte[] bytes = key.getBytes(StandardCharsets.UTF_8);
        return 0;
    }

    public boolean sameSlot(List<String> keys) {
        return false;
    }
}
