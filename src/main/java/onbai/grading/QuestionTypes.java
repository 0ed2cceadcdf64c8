package onbai.grading;

import static java.util.stream.Collectors.toUnmodifiableMap;

import java.util.List;
import java.util.Map;
import onbai.course.Item;
import onbai.course.ItemRules;

/** Every question type. A new one is registered by a line in {@link #ALL}. */
public final class QuestionTypes {
    private static final List<QuestionType> ALL = List.of(new Blank(), new Card(), new Code());

    private static final Map<String, QuestionType> BY_NAME =
            ALL.stream().collect(toUnmodifiableMap(QuestionType::name, type -> type));

    public static final ItemRules RULES =
            new Rules(ALL.stream().collect(toUnmodifiableMap(QuestionType::name, QuestionType::shape)));

    private QuestionTypes() {}

    /** The type of an item that was read under {@link #RULES}. */
    public static QuestionType of(Item item) {
        QuestionType type = BY_NAME.get(item.type());
        if (type == null) {
            throw new IllegalArgumentException("Item " + item.id() + " has the unknown type " + item.type());
        }
        return type;
    }

    private record Rules(Map<String, Shape> shapes) implements ItemRules {
        @Override
        public List<String> faults(Item item, String lang) {
            return of(item).faults(item, lang);
        }
    }
}
