package onbai.report;

/** How far a student is with a lesson. Their totals keep one letter for each lesson. */
enum Stage {
    NEW,
    BEGUN,
    DONE;

    char letter() {
        return name().charAt(0);
    }

    static Stage of(char letter) {
        return letter == DONE.letter() ? DONE : letter == BEGUN.letter() ? BEGUN : NEW;
    }
}
