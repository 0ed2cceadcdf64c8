package onbai.core.grading.arithmetic;

import com.google.common.collect.BiMap;
import com.google.common.collect.HashBiMap;
import java.util.List;
import java.util.Optional;

/** Greek letters and their names, which are also TeX's. */
public final class Greek {
    static final String CHANGE = "Δ";

    private static final BiMap<String, String> BY_NAME = HashBiMap.create();

    static {
        define(
                "αβγδεζηθικλμνξπρστυφχψω",
                "alpha beta gamma delta epsilon zeta eta theta iota kappa lambda mu nu xi pi"
                        + " rho sigma tau upsilon phi chi psi omega");
        define("ΓΔΘΛΞΣΦΨΩ", "Gamma Delta Theta Lambda Xi Sigma Phi Psi Omega");
    }

    private Greek() {}

    private static void define(String letters, String names) {
        List<String> each = List.of(names.split(" ", -1));
        for (int i = 0; i < each.size(); i++) {
            BY_NAME.put(each.get(i), letters.substring(i, i + 1));
        }
    }

    public static Optional<String> letter(String name) {
        return Optional.ofNullable(BY_NAME.get(name.equalsIgnoreCase("pi") ? "pi" : name));
    }

    static Optional<String> name(String letter) {
        return Optional.ofNullable(BY_NAME.inverse().get(letter));
    }
}
