package onbai.authoring.exchange.moodle;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.regex.Pattern;

/** The path of a question category, such as {@code $course$/top/Default for C1/Ohm's law}. */
final class Category {
    private static final Pattern SEPARATOR = Pattern.compile("(?<!/)/(?!/)");
    private static final Pattern BUILT_IN = Pattern.compile("\\$\\w+\\$|top");

    private Category() {}

    static List<String> parse(String path) {
        return SEPARATOR
                .splitAsStream(path)
                .map(name -> name.strip().replace("//", "/").replaceFirst("^Default for ", ""))
                .dropWhile(BUILT_IN.asMatchPredicate())
                .filter(name -> !name.isEmpty())
                .toList();
    }

    static String write(List<String> names) {
        return names.stream().map(name -> name.replace("/", "//")).collect(joining("/", "$course$/top/", ""));
    }
}
