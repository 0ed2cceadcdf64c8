package onbai.platform.jobs;

import java.util.List;
import java.util.Set;
import java.util.TreeSet;

/** Reads {@code ONBAI_JOBS}: kinds to add, kinds to take out after a minus sign, {@code all} or {@code none}. */
final class Kinds {
    private Kinds() {}

    static Set<String> chosen(List<String> words, Set<String> known) {
        Set<String> chosen = new TreeSet<>(words.get(0).strip().startsWith("-") ? known : Set.of());
        for (String written : words) {
            String word = written.strip();
            if (word.equals("all")) {
                chosen.addAll(known);
            } else if (known.contains(word)) {
                chosen.add(word);
            } else if (word.startsWith("-") && known.contains(word.substring(1))) {
                chosen.remove(word.substring(1));
            } else if (!word.equals("none")) {
                throw new IllegalArgumentException("ONBAI_JOBS names " + word + ", but takes all, none, or some of "
                        + String.join(", ", new TreeSet<>(known)) + ", with a minus sign to leave one out.");
            }
        }
        return chosen;
    }
}
