package onbai.learning.discussion;

import jakarta.inject.Singleton;
import java.util.Optional;
import onbai.people.account.Viewer;
import onbai.platform.web.Refusal;

/** Finds a post by its id, and refuses one that the reader may not see as if it were not there. */
@Singleton
record FindPost(Threads threads, ShowThreads showThreads) {
    record Found(Threads.Seen seen, Post post) {
        Participant reader() {
            return seen.reader();
        }
    }

    Found get(Viewer viewer, long id) {
        return showThreads
                .find(id)
                .flatMap(post -> threads.find(Optional.of(viewer), post.threadId())
                        .filter(seen -> !post.hidden()
                                || post.accountId() == viewer.id()
                                || seen.reader().moderates(seen.thread()))
                        .map(seen -> new Found(seen, post)))
                .orElseThrow(() -> new Refusal(404, "discussion.gone"));
    }
}
