package onbai.learning.search;

import com.google.common.collect.Iterables;
import com.google.common.io.ByteArrayDataInput;
import com.google.common.io.ByteArrayDataOutput;
import com.google.common.io.ByteStreams;
import java.io.ByteArrayOutputStream;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import onbai.platform.scratch.Shelf;

/** The words of a course and their {@link Places}, in pages on the disk. Only each page's first word is in memory. */
final class Dictionary {
    private static final int WORDS_ON_A_PAGE = 64;

    /** No query is long enough to find a longer one, which would only make its page slow to read. */
    private static final int LONGEST_WORD = 5 * SearchLessons.MAX_QUERY_LENGTH;

    /** A word, and where its places are among those of its page. */
    record Entry(Word word, Shelf.Kept all, int start, int bytes) {
        int[] places() {
            return Places.unpack(all.read(start, bytes));
        }
    }

    private record Page(Shelf.Kept words, int count, Shelf.Kept places) {}

    private final List<Page> pages = new ArrayList<>();

    /** Folded. */
    private final List<String> firstWords = new ArrayList<>();

    /** Takes the words in their {@link Word#ORDER}. */
    Dictionary(SortedMap<Word, Places> all, Shelf shelf) {
        var findable = Iterables.filter(
                all.entrySet(),
                entry -> entry.getKey().spelled().length() <= LONGEST_WORD
                        && entry.getKey().folded().length() <= LONGEST_WORD);
        for (List<Map.Entry<Word, Places>> page : Iterables.partition(findable, WORDS_ON_A_PAGE)) {
            ByteArrayDataOutput words = ByteStreams.newDataOutput();
            var places = new ByteArrayOutputStream();
            for (Map.Entry<Word, Places> entry : page) {
                byte[] packed = entry.getValue().pack();
                words.writeUTF(entry.getKey().folded());
                words.writeUTF(entry.getKey().spelled());
                words.writeInt(packed.length);
                places.writeBytes(packed);
            }
            firstWords.add(page.get(0).getKey().folded());
            pages.add(new Page(shelf.put(words.toByteArray()), page.size(), shelf.put(places.toByteArray())));
        }
    }

    List<Entry> foundBy(Term term) {
        String start = term.start();
        // Several spellings may fold alike, and a comparison that never says "equal" leads to the first of them.
        int after = -Collections.binarySearch(firstWords, start, (word, key) -> word.compareTo(key) < 0 ? -1 : 1) - 1;
        List<Entry> found = new ArrayList<>();
        for (Page page : pages.subList(Math.max(0, after - 1), pages.size())) {
            ByteArrayDataInput words = ByteStreams.newDataInput(page.words().read());
            int offset = 0;
            for (int i = 0; i < page.count(); i++) {
                var word = new Word(words.readUTF(), words.readUTF());
                int bytes = words.readInt();
                if (word.folded().compareTo(start) > 0
                        && !(term.takesEndings() && word.folded().startsWith(start))) {
                    return found;
                } else if (term.finds(word)) {
                    found.add(new Entry(word, page.places(), offset, bytes));
                }
                offset += bytes;
            }
        }
        return found;
    }
}
