package onbai.core.markdown;

import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;

/** Hands out names, with a number added to those already taken. */
final class UniqueNames {
    private final Set<String> taken = new HashSet<>();
    private final Map<String, Integer> lastNumbers = new HashMap<>();
    private final int firstNumber;

    UniqueNames(int firstNumber) {
        this.firstNumber = firstNumber;
    }

    /** False if the name was taken. */
    boolean reserve(String name) {
        return taken.add(name);
    }

    String take(String wanted) {
        String name = wanted;
        while (!reserve(name)) {
            name = wanted + "-" + lastNumbers.merge(wanted, firstNumber, (last, first) -> last + 1);
        }
        return name;
    }

    boolean has(String name) {
        return taken.contains(name);
    }
}
