package onbai.lab.experiments;

/** A whole number that the student may set. Its label is the message {@code lab.knob.NAME}. */
public record Knob(String name, int least, int usual, int most) {

    public String labelKey() {
        return "lab.knob." + name;
    }
}
