package onbai.learning.exercise;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import jakarta.inject.Singleton;
import onbai.catalog.LiveItem;
import onbai.core.course.Item;
import onbai.core.grading.Exercise;
import onbai.platform.database.Database;
import onbai.platform.database.StoredJson;

/** Exercises by the version of their item, so that any replica grades a run on the cases that it was sent to. */
@Singleton
class Exercises {
    private static final int MOST_KEPT = 50;

    private final Cache<Long, Exercise> byVersion =
            Caffeine.newBuilder().maximumSize(MOST_KEPT).executor(Runnable::run).build();
    private final Database database;

    Exercises(Database database) {
        this.database = database;
    }

    Exercise of(LiveItem item) {
        return ofVersion(item.version());
    }

    Exercise ofVersion(long version) {
        return byVersion.get(version, unused -> {
            String json =
                    database.one("select content from item_version where id = ?", row -> row.text("content"), version);
            return Exercise.of(StoredJson.read(json, Item.class));
        });
    }
}
