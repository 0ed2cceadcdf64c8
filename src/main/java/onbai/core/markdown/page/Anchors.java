package onbai.core.markdown.page;

import com.google.common.collect.SetMultimap;
import com.google.common.collect.TreeMultimap;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import onbai.core.markdown.source.Problems;
import onbai.core.markdown.source.UniqueNames;

/** The places that one page names, and those that its links aim at. */
public final class Anchors {
    private record Use(String file, String anchor, int line) {}

    private final UniqueNames names = new UniqueNames(1);
    private final Set<String> ofTitle = new HashSet<>();
    private final List<Use> uses = new ArrayList<>();

    UniqueNames names() {
        return names;
    }

    /** The title leaves the body, so its anchor is put back only if a link needs it. */
    void nameTitle(String anchor) {
        names.reserve(anchor);
        ofTitle.add(anchor);
    }

    void use(String file, String anchor, int line) {
        uses.add(new Use(file, anchor, line));
    }

    /** Reports links to places that no page names. Returns, by file, the anchors of titles that links aim at. */
    public static SetMultimap<String, String> check(Map<String, Page> pages, Problems problems) {
        SetMultimap<String, String> titles = TreeMultimap.create();
        pages.forEach((file, page) -> {
            for (Use use : page.anchors().uses) {
                Page target = pages.get(use.file());
                if (target != null && target.anchors().ofTitle.contains(use.anchor())) {
                    titles.put(use.file(), use.anchor());
                } else if (target != null && !target.anchors().names.has(use.anchor())) {
                    problems.in(file)
                            .warning(
                                    use.line(),
                                    "%s has no heading #%s. Correct the link.".formatted(use.file(), use.anchor()));
                }
            }
        });
        return titles;
    }
}
