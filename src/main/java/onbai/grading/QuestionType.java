package onbai.grading;

import java.util.List;
import onbai.course.Item;
import onbai.course.ItemRules.Shape;

/** One kind of question. Register it in {@link QuestionTypes}, and give it a template of the same name. */
public interface QuestionType {

    /** The name that follows {@code :::}. */
    String name();

    Shape shape();

    /** What stops the item from being graded, each a sentence with the cause and the remedy. */
    List<String> faults(Item item, String lang);

    /** Never throws on a student's input: what cannot be graded is {@link Grade#UNREADABLE}. */
    Grade grade(Showing showing, List<String> answer);

    /** An answer that grades as correct, as the author would spell it. */
    List<String> key(Showing showing);

    /** For each part, the listed key that the answer matches or is close to, else that of {@link #key}. */
    default List<String> spelling(Showing showing, List<String> answer) {
        return key(showing);
    }

    /** Differs between two versions of an item exactly when some answer may be graded differently. */
    String keyFingerprint(Item item);
}
