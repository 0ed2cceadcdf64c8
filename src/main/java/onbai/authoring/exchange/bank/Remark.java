package onbai.authoring.exchange.bank;

/** Something that did not carry over, with its place in the source. */
public record Remark(String where, String reason) {}
