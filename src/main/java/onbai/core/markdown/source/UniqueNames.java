package onbai.core.markdown.source;

import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;

/** Hands out names, with a number added to those already taken. */
public final class UniqueNames {
    private final Set<String> taken = new HashSet<>();
    private final Map<String, Integer> lastNumbers = new HashMap<>();
    private final int firstNumber;

    public UniqueNames(int firstNumber) {
        this.firstNumber = firstNumber;
    }

    /** False if the name was taken. */
    public boolean reserve(String name) {
        return taken.add(name);
    }

    public String take(String wanted) {
        String name = wanted;
        while (!reserve(name)) {
            name = wanted + "-" + lastNumbers.merge(wanted, firstNumber, (last, first) -> last + 1);
        }
        return name;
    }

    public boolean has(String name) {
        return taken.contains(name);
    }
}
