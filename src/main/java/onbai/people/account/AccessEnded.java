package onbai.people.account;

/** Fired in the transaction that locks an account or gives it to its address's owner: drop what still opens it. */
public record AccessEnded(long account) {}
